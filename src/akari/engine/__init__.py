"""The engine's one door. Boards, cells and the names of techniques go in and come out.

Inside is plain typed Python, which Cython compiles with the C types in each .pxd. Bounds checks
are off when compiled, so only valid boards may be loaded. A cell there is an index into one flat
grid with a wall border. A *constraint* is a clue or a dark cell. A *move* or *conclusion* on a
cell is signed: plus for a bulb, minus for a dot.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

try:
    _compiled = import_module("akari.engine.compiled")
except ModuleNotFoundError:
    COMPILED = False
else:
    # The one extension stands in for every module that it was made from.
    sys.modules.update(dict.fromkeys(_compiled.MODULES, _compiled))
    COMPILED = True

# Each name is imported on first use, so that solving does not wait for the rest.
_HOMES = {
    "core.position": ("Position",),
    "deduce.arguments": ("Argument", "Group", "Supposition"),
    "deduce.reasoner": ("Reasoner",),
    "deduce.rounds": ("Round", "finishes", "rounds"),
    "making.maker": ("candidates",),
    "making.orders": ("Below", "Design", "Order"),
    "search.settled": (
        "Constraints",
        "Region",
        "Settled",
        "settle",
        "spare_clues",
    ),
    "translation": ("EXTENSION", "LIMITED_API", "translate"),
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}

if TYPE_CHECKING:
    from akari.engine.core.position import Position as Position
    from akari.engine.deduce.arguments import Argument as Argument
    from akari.engine.deduce.arguments import Group as Group
    from akari.engine.deduce.arguments import Supposition as Supposition
    from akari.engine.deduce.reasoner import Reasoner as Reasoner
    from akari.engine.deduce.rounds import Round as Round
    from akari.engine.deduce.rounds import finishes as finishes
    from akari.engine.deduce.rounds import rounds as rounds
    from akari.engine.making.maker import candidates as candidates
    from akari.engine.making.orders import Below as Below
    from akari.engine.making.orders import Design as Design
    from akari.engine.making.orders import Order as Order
    from akari.engine.search.settled import Constraints as Constraints
    from akari.engine.search.settled import Region as Region
    from akari.engine.search.settled import Settled as Settled
    from akari.engine.search.settled import settle as settle
    from akari.engine.search.settled import spare_clues as spare_clues
    from akari.engine.translation import EXTENSION as EXTENSION
    from akari.engine.translation import LIMITED_API as LIMITED_API
    from akari.engine.translation import translate as translate
else:

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOME_OF[name]}"), name)
        return value
