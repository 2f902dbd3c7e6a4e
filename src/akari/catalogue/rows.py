"""One row a technique, easiest first."""

from akari.catalogue.technique import Technique

_SHARED_PAIR = "How many bulbs can the two cells between diagonal clues hold?"

# fmt: off
ROWS = (
    Technique(
        "tight-clue", "Tight clue", 4, "easy", 1,
        "A clue has just enough free neighbours, so they are all bulbs.",
        ".#... .2... ..2.. ..... ..1#1",
        "pattern",
        sentence="{First} {is_tight}.",
        asks="How many bulbs does it still need, and which of its neighbours are free?",
    ),
    Technique(
        "finished-clue", "Finished clue", 3, "easy", 1,
        "A clue has all its bulbs, so its other neighbours are dotted.",
        "..11# ..... #.... ....2 .0...",
        "pattern", needs=0, trivial=True,
        sentence="{First} {is_finished}, so dot {dots}.",
        asks="How many more bulbs does it allow?",
    ),
    Technique(
        "lone-cell", "Lone cell", 1, "easy", 2,
        "A free cell sees no other free cell, so it must light itself.",
        ".1... .#... ...1. ..2.+ ...10",
        "pattern",
        sentence="{is_alone}, so it needs a bulb of its own.",
        asks="Is there a dark cell that no other cell could light?",
    ),
    Technique(
        "only-source", "Only source", 2, "easy", 3,
        "Just one free cell can light a dotted cell, so it is a bulb.",
        "...#. ..... ...3. ....1 #.1+0",
        "pattern",
        sentence="{first_cell} is dotted but must be lit, and only {bulbs} can light it, so "
        "{are_bulbs}.",
        asks="Which free cells could light it?",
    ),
    Technique(
        "knights-move", "Knight's move", None, "medium", 5,
        "Two 3s a knight's move apart force their four outward neighbours.",
        "....# .3..# ...3. ..... .1...",
        "count", short_cut=True,
    ),
    Technique(
        "clue-corner", "Clue's corner", 5, "medium", 5,
        "A clue that can spare one neighbour allows no bulb that lights two.",
        "..... 1.... 1.... ....1 ..2.#",
        "pattern",
        sentence="{First} needs {wants} from its {free_neighbours}, so it can spare only one. A "
        "bulb at {either} would light two, so dot {them}.",
    ),
    Technique(
        "cross-fill", "Cross fill", 6, "medium", 7,
        "A diagonal clue allows one bulb in the shared pair, so the far side is bulbs.",
        "...1. ...1. .#2.. ...+. .1..1",
        "pattern", needs=1, short_cut=True,
        sentence="{shared_pair} both touch {second}, so at most one of them is a bulb. {First} "
        "needs {wants}, so {are_bulbs}.",
        asks=_SHARED_PAIR, joint=True,
    ),
    Technique(
        "cross-share", "Cross share", 7, "medium", 7,
        "A clue's last bulb lies in the shared pair, which settles the diagonal clue.",
        "..... ..... .#11. .1... 1..1.",
        "pattern", short_cut=True,
        sentence="{First} needs exactly one bulb in {either_shared}, and both touch {second}. "
        "{rest_of_second}",
        asks=_SHARED_PAIR, joint=True,
    ),
    Technique(
        "far-corner", "Far corner", None, "medium", 8,
        "A dotted cell has two sources, so the cell that sees both is dotted.",
        "....# ...+0 *.... 2*.#1 ....*",
        "pattern",
        sentence="{is_lit_from}. A bulb at {either} would light both, so dot it.",
    ),
    Technique(
        "reserved-clue", "Reserved clue", None, "medium", 9,
        "Every source of a dark cell touches a clue, which claims that clue's last bulb.",
        "......# .....+. ...#1.. +.#0+.1 .3.+.1. .*.##.. .2.....",
        "pattern", needs=1,
        sentence="{is_lit_from}. Either bulb would finish {second}, so dot {dots}.",
    ),
    Technique(
        "starved-clue", "Starved clue", None, "medium", 9,
        "A bulb would finish one clue and leave another too few neighbours.",
        "..2.. .+.2. #1... ..+.. .1.#.",
        "pattern", needs=1,
        sentence="{First} needs {wants} among {candidates}. A bulb at {either} would {starve}. "
        "That leaves too few, so dot {dots}.",
    ),
    Technique(
        "starved-cell", "Starved cell", None, "medium", 9,
        "A bulb would light some sources of a dark cell, and a clue would bar the rest.",
        "...1. ..... #1.1# ..... ...1.",
        "pattern", needs=1,
        sentence="{is_lit_from}. A bulb at {either} would {starve}. Nothing could then light "
        "{first_cell}, so dot {dots}.",
    ),
    Technique(
        "diagonal-pair", "Diagonal pair", None, "medium", 14,
        "One clue limits the shared pair, so a diagonal clue needs its far side.",
        "#.... ....# 1.1.. .2... ...1.",
        "pattern",
        sentence="{bounds} {far_side}",
        asks=_SHARED_PAIR, joint=True,
    ),
    Technique(
        "side-by-side", "Side by side", None, "medium", 14,
        "Two touching clues get one bulb from each flank, which forces their ends.",
        "..#.. ....+ .112. ....+ ..1..",
        "count",
    ),
    Technique(
        "in-line", "In line", None, "medium", 15,
        "Two clues in a line get one bulb from each corridor, which forces the rest.",
        "....1 ..#+. ....+ #1#2. ....+",
        "count",
    ),
    Technique(
        "along-edge", "Along an edge", None, "medium", 15,
        "Two clues share one corridor and the gap between them, which forces their ends.",
        "....1 1..+. ..#+. .1#.2 ...+.",
        "count",
    ),
    Technique(
        "linked-pair", "Linked pair", None, "medium", 16,
        "Two clues or dark cells get in each other's way, and have only just enough room.",
        ".11.. +..+. .2..2 ...#. .....",
        "count",
    ),
    Technique(
        "pointing", "Pointing", None, "medium", 16,
        "Two clues or dark cells claim a segment's bulb, so the rest of it is dotted.",
        "#1... ..+11 #.... ..2.. .....",
        "count",
    ),
    Technique(
        "shared-cell", "Shared cell", None, "medium", 17,
        "Two clues or dark cells have too little room unless one bulb serves them both.",
        ".2... +.+.# .2.2. ..... .#.1.",
        "count",
    ),
    Technique(
        "pincer", "Pincer", None, "medium", 18,
        "Two clues or dark cells need a bulb in one of two cells; what sees both is dotted.",
        "#..1. ...+. .2..2 ..2+. .+...",
        "count",
    ),
    Technique(
        "staircase", "Staircase", None, "medium", 19,
        "A limit on the shared pair passes along a diagonal run of clues.",
        ".#.*. ...3. +.2.+ .2... ..1#.",
        "pattern",
        sentence="{bounds} {far_side}",
        asks=_SHARED_PAIR, joint=True,
    ),
    Technique(
        "cell-cases", "Cases of a dark cell", None, "hard", 25,
        "Every workable way to light a dark cell agrees on a cell.",
        ".+..# 2..+. .+.1. ..#.# ....#",
        "split",
    ),
    Technique(
        "relay", "Relay", None, "hard", 25,
        "A few clues or dark cells have one place to spare; what blocks two is dotted.",
        "...1. .#.#. .+... ..2.. ...1.",
        "count",
    ),
    Technique(
        "squeeze", "Squeeze", None, "hard", 25,
        "A bulb would leave a few clues or dark cells too few places for the bulbs that they need.",
        "..... 1.2.# ..... .#... ....#",
        "squeeze", rated=False,
    ),
    Technique(
        "bulb-cul-de-sac", "Cul-de-sac from a bulb", 8, "hard", 25,
        "A supposed bulb breaks a rule within three forced moves, so it is a dot.",
        ".1#.. +.1.. ..... ....* #.+01",
        "cul-de-sac",
    ),
    Technique(
        "dot-cul-de-sac", "Cul-de-sac from a dot", 9, "hard", 25,
        "A supposed dot breaks a rule within three forced moves, so it is a bulb.",
        "...#. +.+.. .2... .1... .#.#.",
        "cul-de-sac", rivals=("bulb-cul-de-sac", "long-bulb-cul-de-sac"),
    ),
    Technique(
        "counting", "Counting", None, "hard", 32,
        "Some clues or dark cells have just enough places for their bulbs: none to waste.",
        "#.2.. .+.+# 1...1 .+++. #....",
        "count",
    ),
    Technique(
        "clue-cases", "Cases of a clue", None, "hard", 32,
        "Every workable way to finish a clue agrees on a cell.",
        "...2. .1+.+ ..... ##.#. ...#.",
        "split",
    ),
    Technique(
        "wide-squeeze", "Wide squeeze", None, "expert", 55,
        "A bulb would leave many clues or dark cells too few places for the bulbs that they need.",
        "....1# ...+.. ..#... .+...+ 1..#+. #+1..1",
        "squeeze", rated=False,
    ),
    Technique(
        "long-bulb-cul-de-sac", "Long cul-de-sac from a bulb", 8, "expert", 60,
        "A supposed bulb breaks a rule after a longer chain, so it is a dot.",
        "...1. ....+ ..2.+ #+..+ ..#1.",
        "cul-de-sac",
    ),
    Technique(
        "long-dot-cul-de-sac", "Long cul-de-sac from a dot", 9, "expert", 60,
        "A supposed dot breaks a rule after a longer chain, so it is a bulb.",
        "..#.... .2.2.*# ..+..3. #.+.+.+ .....#. ..2..#. .+.##..",
        "cul-de-sac", rivals=("bulb-cul-de-sac", "long-bulb-cul-de-sac"),
    ),
    Technique(
        "invariant", "Invariant", 10, "expert", 90,
        "What follows from both a bulb and a dot in one cell is true.",
        "..1.#.. ++...+1 0++.... +.+.... .1...+. .1..#1+ +#.*2*.",
        "invariant",
    ),
    Technique(
        "nested", "Nested supposition", None, "extreme", 200,
        "A supposition breaks a rule, but only by way of suppositions inside it.",
        "...++# 12*..# ...+++ .....# .+01.. ..+.#.",
        "cul-de-sac",
    ),
)
# fmt: on
