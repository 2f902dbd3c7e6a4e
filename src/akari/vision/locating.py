"""Finds the boards in a picture, or the cells between four corners that the user gave."""

import math
from collections.abc import Iterator

import numpy as np

from akari.support.clock import check_time
from akari.vision.extent import Outline, outline_on
from akari.vision.islands import find_islands
from akari.vision.lattice import grow, pitch
from akari.vision.pixels import Floats, Picture
from akari.vision.rhythm import LEAST_PITCH, MOST_CELLS_A_SIDE, ruling
from akari.vision.squares import Squares, find_squares

_FIRST_LOOK = 650_000  # pixels
_MOST_SEEDS = 12  # besides those that find a board
_MOST_BOARDS = 24


def searches(picture: Picture) -> Iterator[list[Outline]]:
    """The grids found, largest first, on each closer look at the picture."""
    factor = _first_factor(picture)
    yield _outlines(picture, find_squares(picture, [factor, 2 * factor]))
    yield _outlines(picture, find_squares(picture, [factor], discs=True))
    rulings = (ruling(picture, corners) for corners in find_islands(picture, factor))
    grids = (nodes for each in rulings if each.plain for nodes in _and_doubled(each.nodes))
    yield [Outline(nodes, closed=False) for nodes in grids]
    while factor > 1:
        factor //= 2
        yield _outlines(picture, find_squares(picture, [factor]))


def _and_doubled(nodes: Floats) -> list[Floats]:
    """The grid, and that of cells twice the size: a gloss can part each tile in the middle."""
    return [nodes] if any(side % 2 == 0 for side in nodes.shape[:2]) else [nodes, nodes[::2, ::2]]


def _first_factor(picture: Picture) -> int:
    factor = round(math.sqrt(picture.width * picture.height / _FIRST_LOOK))
    return max(1, min(factor, min(picture.width, picture.height) // 8))


def _outlines(picture: Picture, squares: Squares) -> list[Outline]:
    sizes, middles = squares.sizes, squares.middles
    # A seed should have many like it close by, and large cells make the large board.
    largest_first = np.argsort(-sizes, kind="stable")
    seeds = np.union1d(largest_first[:100], largest_first[:: len(sizes) // 200 + 1])
    alike = np.abs(np.log(sizes / sizes[seeds, None])) < 0.2
    x, y = (np.abs(along - along[seeds, None]) / sizes[seeds, None] for along in middles.T)
    distance = np.maximum(x, y)
    closeness = alike * np.maximum(1 - distance / 8, 0)
    # Both beside it and below or above: a row of buttons is no board.
    company = np.minimum((closeness * (x > 0.7)).sum(axis=1), (closeness * (y > 0.7)).sum(axis=1))
    promise = np.where(company > 0.7, company * sizes[seeds], 0)

    found: list[Outline] = []
    tries = _MOST_SEEDS
    while (tries := tries - 1) >= 0 and promise.any():
        check_time()
        best = int(promise.argmax())
        seed = int(seeds[best])
        promise[alike[best, seeds]] *= 0.6  # so that other sizes get their turn
        whole = [outline for outline in found if outline.closed]
        outline = None
        if not whole or company[best] * sizes[seed] ** 2 > whole[0].area / 100:
            taken = [other for other in whole if 0.6 < sizes[seed] / pitch(other.nodes) < 1.1]
            outline = outline_on(picture, grow(squares, seed), taken)
        # Once there is a board, squares that make no other get one try, as they are likely buttons.
        reach = 12 if whole and not outline else 2.5
        promise[alike[best, seeds] & (distance[best, seeds] < reach)] = 0
        if outline and _is_new(outline, found):
            shares = sizes[seeds] / pitch(outline.nodes)
            spent = (shares < 1.1) & (shares > (0 if outline.closed else 0.7))
            promise[outline.holds(middles[seeds]) & spent] = 0
            tries += outline.closed and len(whole) < _MOST_BOARDS
            found = sorted([*found, outline], key=_rank)
    return found


def _is_new(outline: Outline, found: list[Outline]) -> bool:
    """Whether it is of a size that can be read, and has not been found from another seed."""
    fit = pitch(outline.nodes) >= LEAST_PITCH and max(outline.nodes.shape) <= MOST_CELLS_A_SIDE + 1
    return fit and not any(outline.is_like(other, 0.1) for other in found)


def _rank(outline: Outline) -> tuple[float, float]:
    """Largest first, and of two that are much the same size, the one that is read first."""
    return -round(math.log(outline.area) / 0.05), float(outline.corners[0] @ (1, 3))


def between(picture: Picture, corners: Floats) -> list[Outline]:
    """The grids that may fill these corners, which are given clockwise and need not be exact."""
    lattice, columns, rows, _ = ruling(picture, corners)
    rough = Outline(lattice.nodes(0, 0, columns, rows))
    squares = find_squares(picture, [_first_factor(picture)])
    cells = rough.holds(squares.middles) & (np.abs(squares.sizes / pitch(rough.nodes) - 0.9) < 0.3)
    for _ in range(3 if cells.sum() >= 12 else 0):
        lattice = lattice.settled(squares.middles[cells], max(columns, rows))
    return [Outline(nodes) for nodes in _and_doubled(lattice.nodes(0, 0, columns, rows))]
