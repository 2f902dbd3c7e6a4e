"""The core: plain typed Python, which Cython compiles with the C types in each .pxd.

Bounds checks are off when compiled, so only valid boards may be loaded. A cell here is an index
into one flat grid with a wall border. A *place* is a clue or a dark cell. A *move* or *conclusion*
on a cell is signed: plus for a bulb, minus for a dot.
"""

from akari.engine.core import state

COMPILED = not state.__file__.endswith(".py")
