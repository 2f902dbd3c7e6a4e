"""One-cell edits that give a draft exactly one solution."""

from collections.abc import Iterator, Sequence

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
    for number, repair in enumerate(_edits(puzzle, trouble)):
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


def _edits(puzzle: Puzzle, trouble: Sequence[Cell]) -> Iterator[Repair]:
    """Every edit, best first: those that keep the walls, and then by nearness to the trouble."""
    rings = _rings(puzzle, trouble)
    for part in (rings[:3], rings[3:]):
        cells = [cell for ring in part for cell in ring]
        walls = [cell for cell in cells if puzzle[cell] not in WHITE + OUTSIDE]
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


def _rings(puzzle: Puzzle, centre: Sequence[Cell]) -> list[list[Cell]]:
    """The board's cells, grouped by their distance from the nearest of some."""
    rings = [sorted(centre)]
    left = set(puzzle).difference(centre)
    while left and rings[-1]:
        rings.append(sorted(left.intersection(s for cell in rings[-1] for s in _sides(cell))))
        left.difference_update(rings[-1])
    return rings
