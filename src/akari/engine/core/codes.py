"""The engine's constants. Translating writes them into a codes.pxd for the C compiler."""

from typing import TYPE_CHECKING

from akari.engine.core import kinds

# What a cell is. A dot that is lit later stays DOT.
FREE = 0
DOT = 1
LIT = 2
BULB = 3
WALL = 4

# The kinds of deduction, named after the catalogue's rows: TIGHT_CLUE is that of "tight-clue".
globals().update({name.upper().replace("-", "_"): kind for name, kind in kinds.KIND_OF.items()})
if TYPE_CHECKING:

    def __getattr__(name: str) -> int: ...


SHORT_BULB, LONG_BULB = kinds.KIND_OF["bulb-cul-de-sac"], kinds.KIND_OF["long-bulb-cul-de-sac"]
SHORT_DOT, LONG_DOT = kinds.KIND_OF["dot-cul-de-sac"], kinds.KIND_OF["long-dot-cul-de-sac"]
LAST_KIND = len(kinds.KIND_OF)

# What an entry in the list of deductions is.
START = 0
CONCLUSION = 1
KIND = 2
PREMISE = 3
GROUP = 4
MEMBER = 5
SUPPOSED = 6

# A move in a chain is its constraint times WAYS, plus one of these.
BASIC = 0
CORNERS = 1
FILL = 2
SHARE = 6
REFUTE = 10
WAYS = 16

# The most forced moves in a short supposition; the most candidates of a listed need; and the
# longest chain that is sought exhaustively, or recast as a count.
SHORT_CHAIN = 3
FEW = 4
SEARCHED_CHAIN = 6

# The work allowed for seeking one chain that is not short.
CHAIN_WORK = 20_000

# The most needs in a squeeze, and the longest chain that may suggest them.
WIDEST_SQUEEZE = 9
LONGEST_RECAST = 14

# The work for each cell that supposing may spend in vain, in exact solving.
PATIENCE = 8

# The ladder's stages; where the stage lies in the key of a deduction; and the key of none.
STAGES = 4
STAGE_SHIFT = 26
NO_KEY = 1 << 30
