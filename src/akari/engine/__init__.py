"""The engine's one door. Only the data of `model`, and techniques, go in and come out.

Inside is plain typed Python, which Cython compiles with the C types in each .pxd. Bounds checks
are off when compiled, so only valid boards may be loaded. A cell there is an index into one flat
grid with a wall border. A *constraint* is a clue or a dark cell. A *move* or *conclusion* on a
cell is signed: plus for a bulb, minus for a dot.
"""

import sys
from importlib import import_module

from lazy_loader import attach_stub

try:
    _compiled = import_module("akari.engine.compiled")
except ModuleNotFoundError:
    COMPILED = False
else:
    # The one extension stands in for every module that it was made from.
    sys.modules.update(dict.fromkeys(_compiled.MODULES, _compiled))
    COMPILED = True

# Each name of __init__.pyi is imported on first use, so that solving does not wait for the rest.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
