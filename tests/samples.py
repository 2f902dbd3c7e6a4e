"""One puzzle of our own at each level."""

import akari
from akari import Puzzle

BY_LEVEL = {
    "easy": Puzzle("......# .2....# ....#1. ....... .#0.... 1....4. #......"),
    "medium": Puzzle("....... .1..#.2 ....... ..##2.. ....... #.1..2. ......."),
    "hard": Puzzle("#.#.... 1..2... ......1 ....... 2...... ...#..0 ....0.#"),
    "expert": Puzzle("......# ..0..2. ....#.. #.....0 ..3.... .4..1.. #......"),
    "extreme": Puzzle(
        "......2.# ...#.2... ..1...... .0.1...#. ......... .0...2.2. ......2.. ...2.2... 1.#......"
    ),
}


def stuck_hints(puzzle):
    """The hint at each position where cases 1 to 4 give no more bulbs, with no dots."""
    board = puzzle
    while True:
        board = puzzle.mark(bulbs=akari.explain(board, cases="1-4").position.bulbs)
        if not (hint := akari.hint(board)).step:
            return
        yield hint
        board = board.mark(bulbs=hint.step.bulbs)
