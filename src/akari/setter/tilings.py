"""Exact designs: one figure at the points of a lattice, and no other wall."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from akari.engine import Below
from akari.model.board import WHITE, Cell, Puzzle
from akari.setter.shapes import images

Copy = tuple[int, ...]
"""The cells of one copy of the figure, in the figure's own order, as places in reading order."""


class Lattice(NamedTuple):
    """Points `across` apart, in rows that are `down` apart. Each row is shifted from the last."""

    across: int
    down: int
    shift: int

    def holds(self, offset: Cell) -> bool:
        rows, spare = divmod(offset[0], self.down)
        return not spare and (offset[1] - rows * self.shift) % self.across == 0


def tiling(
    below: Below, outline: Puzzle, symmetry: str, figure: Sequence[Cell], area: int
) -> list[list[Copy]]:
    """A figure to about every `area` cells, each with its twins. No two touch, even at a corner.

    The lattice is centred if it can be, and fills as much of the board as the symmetry leaves free.
    """
    down = 1 + below(min(area // 2, 6))
    across = (area + down // 2) // down
    lattice = Lattice(across, down, below(across) if below(3) else across // 2 * below(2))
    if any(map(lattice.holds, _touching(tuple(figure)))):
        return []
    width, moves = outline.width, images(symmetry, outline.width, outline.height)
    taken: set[int] = set()
    sets: list[list[Copy]] = []
    for copy in _copies(below, outline, figure, lattice):
        twins = {frozenset(cells): cells for move in moves[::-1] for cells in [_moved(copy, move)]}
        if min(map(sum, twins)) < sum(copy):
            continue
        around = [_around(cells, width) for cells in twins]
        if any(not each.isdisjoint(taken) for each in around):
            return []
        # On an axis a copy may meet its own twin. That leaves a seam, which is no blemish.
        if sum(not each.isdisjoint(cells) for each in around for cells in twins) == len(twins):
            taken.update(*twins)
            sets.append(list(twins.values()))
    return sets


@cache
def _touching(figure: tuple[Cell, ...]) -> list[Cell]:
    """The offsets at which two copies touch, each in one direction only."""
    offsets = {
        (row - other_row + down, column - other_column + right)
        for (row, column), (other_row, other_column) in product(figure, repeat=2)
        for down, right in product((-1, 0, 1), repeat=2)
    }
    return sorted(offset for offset in offsets if offset > (0, 0))


def _moved(copy: Copy, move: list[int]) -> Copy:
    return tuple(move[index] for index in copy)


def _copies(
    below: Below, outline: Puzzle, figure: Sequence[Cell], lattice: Lattice
) -> Iterator[Copy]:
    """Those that lie wholly on the board, or wholly inside its border."""
    width, height, (across, down, shift) = outline.width, outline.height, lattice
    leftmost = min(column for _, column in figure)
    offsets = [row * width + column - leftmost for row, column in figure]
    spare_rows = height - 1 - max(row for row, _ in figure)
    spare_columns = width - 1 - max(column for _, column in figure) + leftmost
    # A lattice has four centres: at a point, or half way to one of three others.
    halves = ((0, 0), (0, across), (down, shift), (down, shift + across))
    centred = [(r + spare_rows, c + spare_columns) for r, c in halves]
    whole = [(r // 2, c // 2) for r, c in centred if r % 2 == c % 2 == 0]
    whole = whole or [(below(down), below(across))]
    (row, column), margin = whole[below(len(whole))], int(below(3) == 0)
    for top in range(margin + (row - margin) % down, spare_rows - margin + 1, down):
        first = margin + (column + (top - row) // down * shift - margin) % across
        for left in range(first, spare_columns - margin + 1, across):
            copy = tuple(top * width + left + offset for offset in offsets)
            if all(outline.cells[index] == WHITE for index in copy):
                yield copy


def _around(cells: frozenset[int], width: int) -> set[int]:
    wide = {
        index + step for index in cells for step in (-1, 0, 1) if 0 <= index % width + step < width
    }
    return {index + step for index in wide for step in (-width, 0, width)}
