"""A brute-force solver and random boards. It uses nothing of the package but Board."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from akari.model.board import Board

SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def fixture(name):
    path = Path(__file__).parent / "fixtures" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def sight(board, cell):
    seen = {cell}
    for down, right in SIDES:
        other = (cell[0] + down, cell[1] + right)
        while board[other] in ".*+":
            seen.add(other)
            other = (other[0] + down, other[1] + right)
    return seen


class Sight:
    """What a player can read off a position."""

    def __init__(self, board):
        self.board = board
        self.dark = set(board.find(".+")).difference(*(sight(board, c) for c in board.bulbs))
        self.free = self.dark.difference(board.dots)

    def around(self, need):
        if self.board[need] in ".*+":
            return sight(self.board, need)
        return {(need[0] + down, need[1] + right) for down, right in SIDES}

    def candidates(self, need):
        return self.around(need) & self.free

    def missing(self, need):
        if self.board[need] in ".*+":
            return int(need in self.dark)
        return int(self.board[need]) - len(self.around(need).intersection(self.board.bulbs))


def brute_force(board, marks=False):
    """Every solution, as a frozenset of bulbs. With `marks`, only those that keep them."""
    sees = {cell: sight(board, cell) for cell in board.find(".*+")}
    clues = [
        ({(row + down, column + right) for down, right in SIDES}, number)
        for (row, column), number in board.clues.items()
    ]

    def extend(bulbs, dark, allowed):
        if any(not len(s & bulbs) <= n <= len(s & (bulbs | allowed)) for s, n in clues):
            return
        if not dark:
            yield bulbs
            return
        for cell in sorted(min((sees[cell] & allowed for cell in dark), key=len)):
            yield from extend(bulbs | {cell}, dark - sees[cell], allowed - sees[cell])
            allowed = allowed - {cell}

    found = set(extend(frozenset(), set(sees), set(sees)))
    if marks:
        return {s for s in found if s.issuperset(board.bulbs) and s.isdisjoint(board.dots)}
    return found


def random_board(seed, longest=6):
    """Clues read off a random lighting, so that it is solvable, unless one is then spoilt."""
    chance = random.Random(seed)
    width, height = chance.randint(1, longest), chance.randint(1, longest)
    share = chance.choice((0.1, 0.2, 0.2, 0.3, 0.5))
    board = Board(
        "".join("#" if chance.random() < share else "." for _ in range(width))
        for _ in range(height)
    )
    bulbs, lit = set(), set()
    whites = list(board.find("."))
    for cell in chance.sample(whites, len(whites)):
        if cell not in lit:
            bulbs.add(cell)
            lit |= sight(board, cell)
    shown = chance.choice((0.4, 0.7, 1))
    clues = {
        (row, column): str(sum((row + down, column + right) in bulbs for down, right in SIDES))
        for row, column in board.find("#")
        if chance.random() < shown
    }
    if clues and chance.random() < 0.25:
        clues[chance.choice(sorted(clues))] = chance.choice("01234")
    return board.edit(clues)


def any_boards(longest=4):
    """Boards of any symbols at all, which Hypothesis can shrink."""
    symbols = st.sampled_from(".......##~0112234")
    return st.integers(1, longest).flatmap(
        lambda width: st.lists(
            st.text(symbols, min_size=width, max_size=width), min_size=1, max_size=longest
        ).map(Board)
    )


boards = any_boards() | st.integers(0, 10**6).map(random_board)


def with_marks(board, seed, count=3):
    chance = random.Random(seed)
    whites = board.find(".")
    cells = chance.sample(whites, min(count, len(whites)))
    cut = chance.randint(0, len(cells))
    return board.mark(bulbs=cells[:cut], dots=cells[cut:])


def status_of(solutions):
    return ("none", "unique", "multiple")[min(len(solutions), 2)]
