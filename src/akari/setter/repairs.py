"""One-cell edits that give a draft exactly one solution."""

from collections.abc import Iterator, Sequence
from itertools import islice

from akari.exact.solver import decide, is_readily_unique
from akari.model.board import CLUES, OUTSIDE, WALL, WHITE, Cell, Puzzle
from akari.model.inspections import Repair
from akari.support.clock import Clock

MOST_REPAIRS = 12
FEWEST_TRIES = 40
MOST_HARD_TRIES = 10
CELLS_TO_SOLVE = 700_000
"""The search stops after solving boards with this many cells in all."""


def find_repairs(
    puzzle: Puzzle, trouble: Sequence[Cell], clock: Clock
) -> tuple[tuple[Repair, ...], bool]:
    """The best repairs, each proved, and whether the search ran its course."""
    found: list[Repair] = []
    hard = 0
    cells, width = puzzle.cells, puzzle.width
    tries = max(CELLS_TO_SOLVE // len(cells), FEWEST_TRIES)
    for number, repair in enumerate(_edits(puzzle, trouble, clock)):
        if number == tries:
            return tuple(found), False
        clock.check()
        index = repair.cell[0] * width + repair.cell[1]
        edited = Puzzle._unchecked(cells[:index] + repair.to + cells[index + 1 :], width, puzzle)
        unique = is_readily_unique(edited, clock)
        hard += unique is None
        if hard > MOST_HARD_TRIES:
            return tuple(found), False
        if unique or (unique is None and decide(edited, clock).status == "unique"):
            found.append(repair)
            if len(found) == MOST_REPAIRS:
                break
    return tuple(found), True


def _edits(puzzle: Puzzle, trouble: Sequence[Cell], clock: Clock) -> Iterator[Repair]:
    """Every edit, best first: those that keep the walls, and then by nearness to the trouble."""
    rings = _rings(puzzle, trouble, clock)
    for count in (3, None):
        cells = [cell for ring in islice(rings, count) for cell in ring]
        walls = (cell for cell in _paced(cells, clock) if puzzle[cell] not in WHITE + OUTSIDE)
        yield from (Repair(c, to) for c in walls for to in _numbers(puzzle, c) if to != puzzle[c])
        for cell in cells:
            if puzzle[cell] != OUTSIDE:
                choices = _numbers(puzzle, cell) if puzzle[cell] == WHITE else WHITE
                yield from (Repair(cell, to) for to in choices)


def _sides(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def _numbers(puzzle: Puzzle, cell: Cell) -> str:
    return WALL + CLUES[: 1 + sum(puzzle[side] == WHITE for side in _sides(cell))]


def _rings(puzzle: Puzzle, centre: Sequence[Cell], clock: Clock) -> Iterator[list[Cell]]:
    """The board's cells, grouped by their distance from the nearest of some."""
    ring = sorted(centre)
    width, reached = puzzle.width, bytearray(len(puzzle.cells))
    for row, column in ring:
        reached[row * width + column] = True
    while ring:
        yield ring
        beyond = []
        for cell in _paced(ring, clock):
            for side in _sides(cell):
                if side in puzzle and not reached[index := side[0] * width + side[1]]:
                    reached[index] = True
                    beyond.append(side)
        ring = sorted(beyond)


def _paced(cells: list[Cell], clock: Clock) -> Iterator[Cell]:
    for cell in cells:
        clock.check()
        yield cell
