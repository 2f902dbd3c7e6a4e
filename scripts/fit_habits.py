"""Counts the habits of setter/habits.py: python scripts/fit_habits.py PUZZLES.jsonl...

Each line of a file has a hand-made puzzle's `grid`. For each 10x10, `mixed` makes one with as many
walls and the same symmetry. A weight is fitted when its count is alike in both: to refit, add its
step to it, and run this again. Habits of whole puzzles are given in a hundred.
"""

import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

import akari
from akari import Board
from akari.model.rules import neighbours
from akari.setter import habits
from akari.setter.shapes import SYMMETRIES, has_symmetry

SIDE = 10
FEWEST_WALLS, MOST_WALLS = 10, 36

THEMES = sorted({digits for level in habits.DIGITS.values() for digits in level})

Habit = tuple[str, object]


def walls_of(puzzle: Board) -> Board:
    return puzzle.edit(dict.fromkeys(puzzle.clues, "#"))


def like(puzzle: Board, seed: int, style: str = "mixed") -> Board:
    walls = walls_of(puzzle)
    symmetry = next(name for name in reversed(SYMMETRIES) if has_symmetry(walls, name))
    share = walls.cells.count("#")
    return akari.generate(SIDE, walls=share, symmetry=symmetry, style=style, seed=seed).puzzle


def weighed(puzzle: Board) -> Iterator[Habit]:
    """Each use of a weight, by its table and its key."""
    walls = walls_of(puzzle).find("#")
    for cell in walls:
        near = [min(each, SIDE - 1 - each, 3) for each in cell]
        yield "MARGINS", (min(near), max(near))
    for (row, column), (other_row, other_column) in combinations(walls, 2):
        gaps = tuple(sorted((abs(row - other_row), abs(column - other_column))))
        if gaps in habits.PAIRS:
            yield "PAIRS", gaps
    for cell, number in puzzle.clues.items():
        yield "WORTHS", (len(neighbours(puzzle, cell)), number)


def shown(puzzle: Board) -> Iterator[Habit]:
    """The habits that show in the puzzle as a whole."""
    walls, clues = walls_of(puzzle), puzzle.clues
    used = set(map(str, clues.values()))
    yield "DIGITS", min((each for each in THEMES if used <= set(each)), key=len)
    plain = puzzle.cells.count("#")
    if not plain:
        yield "SPARE", 100
    if plain and all((SIDE - 1 - row, SIDE - 1 - column) in clues for row, column in clues):
        yield "PAIRED", ""
    if all(walls[row, column] == "#" for row in (4, 5) for column in (4, 5)):
        yield "CORED", ""
    yield from (("FOLDS", fold) for fold in habits.FOLDS if fold and has_symmetry(walls, fold))
    yield "WALLS", walls.cells.count("#") // 2 * 2


def report(theirs: Sequence[Board]) -> Iterator[str]:
    ours = [like(puzzle, seed) for seed, puzzle in enumerate(theirs)]
    yield f"{f'In 100 of {len(theirs)} puzzles':<24}{'hand-made':>10}{'mixed':>8}{'step':>6}"
    for count in (weighed, shown):
        one, other = (Counter(h for each in side for h in count(each)) for side in (theirs, ours))
        for habit in sorted(one | other):
            rates = [round(100 * side[habit] / len(theirs)) for side in (one, other)]
            step = round(10 * math.log((one[habit] + 1) / (other[habit] + 1)))
            line = f"{habit[0]:<8}{habit[1]!s:<16}{rates[0]:>10}{rates[1]:>8}"
            yield line + f"{step:>+6}" * (count is weighed)


if __name__ == "__main__":
    tens = [
        board.puzzle
        for path in sys.argv[1:]
        for board in akari.load_all(path)
        if board.width == board.height == SIDE
        and FEWEST_WALLS <= SIDE * SIDE - board.puzzle.cells.count(".") <= MOST_WALLS
    ]
    print(*report(tens), sep="\n")
