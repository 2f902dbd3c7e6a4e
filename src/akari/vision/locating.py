"""Finds the boards in a picture, or the cells between four corners that the user gave."""

import math
from collections.abc import Iterator

import numpy as np

from akari.support.clock import check_time
from akari.vision.extent import Outline, outline_on
from akari.vision.lattice import Lattice, grow, perspective, pitch, project
from akari.vision.pixels import Floats, Picture
from akari.vision.squares import Squares, find_squares

MOST_CELLS_A_SIDE = 60
_FIRST_LOOK = 650_000  # pixels
_MOST_SEEDS = 12
_LEAST_PITCH = 8
_UNIT = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)


def searches(picture: Picture) -> Iterator[list[Outline]]:
    """The grids found, largest first, on each closer look at the picture."""
    factor = _first_factor(picture)
    yield _outlines(picture, find_squares(picture, [factor, 2 * factor]))
    while factor > 1:
        factor //= 2
        yield _outlines(picture, find_squares(picture, [factor]))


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
    for _ in range(_MOST_SEEDS):
        check_time()
        if not promise.any():
            break
        best = int(promise.argmax())
        seed = int(seeds[best])
        promise[alike[best, seeds]] *= 0.6  # so that other sizes get their turn
        whole = [outline for outline in found if outline.closed]
        # Once there is a board, other squares get one try, as they are most likely buttons.
        promise[alike[best, seeds] & (distance[best, seeds] < (12 if whole else 2.5))] = 0
        if whole and company[best] * sizes[seed] ** 2 < whole[0].area / 100:
            continue
        taken = [outline for outline in whole if 0.6 < sizes[seed] / pitch(outline.nodes) < 1.1]
        outline = outline_on(picture, grow(squares, seed), taken)
        if outline and _is_new(outline, found):
            shares = sizes[seeds] / pitch(outline.nodes)
            spent = (shares < 1.1) & (shares > (0 if outline.closed else 0.7))
            promise[outline.holds(middles[seeds]) & spent] = 0
            found = sorted([*found, outline], key=_rank)
    return found


def _is_new(outline: Outline, found: list[Outline]) -> bool:
    """Whether it is of a size that can be read, and has not been found from another seed."""
    side, shape = pitch(outline.nodes), outline.nodes.shape
    rivals = (other for other in found if other.nodes.shape == shape)
    known = any(np.abs(other.nodes - outline.nodes).max() < 0.1 * side for other in rivals)
    return side >= _LEAST_PITCH and max(shape) <= MOST_CELLS_A_SIDE + 1 and not known


def _rank(outline: Outline) -> tuple[float, float]:
    """Largest first, and of two that are much the same size, the one that is read first."""
    return -round(math.log(outline.area) / 0.05), float(outline.corners[0] @ (1, 3))


def between(picture: Picture, corners: Floats) -> Outline:
    """The cells that fill these corners, which are given clockwise and need not be exact."""
    matrix = perspective(_UNIT, corners)
    length = float(np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1).mean())
    count = int(np.clip(length, 100, 700))
    shares = np.linspace(-0.06, 1.06, count)
    points = project(matrix, np.stack(np.meshgrid(shares, shares), axis=-1))
    colours = picture.at(points, length / count)
    (columns, left, right), (rows, top, bottom) = (
        _rhythm(way, shares, int(length / _LEAST_PITCH))
        for way in (colours, colours.swapaxes(0, 1))
    )
    exact = project(matrix, np.array([(left, top), (right, top), (right, bottom), (left, bottom)]))
    lattice = Lattice(perspective(_UNIT * (columns, rows) - 0.5, exact))
    rough = Outline(lattice.nodes(0, 0, columns, rows))

    squares = find_squares(picture, [_first_factor(picture)])
    cells = rough.holds(squares.middles) & (np.abs(squares.sizes / pitch(rough.nodes) - 0.9) < 0.3)
    for _ in range(3 if cells.sum() >= 12 else 0):
        lattice = lattice.settled(squares.middles[cells], max(columns, rows))
    return Outline(lattice.nodes(0, 0, columns, rows))


def _rhythm(colours: Floats, shares: Floats, most: int) -> tuple[int, float, float]:
    """The number of columns, and where the first begins and the last ends."""
    steps = np.abs(colours[:, 2:] - colours[:, :-2]).max(axis=-1)
    profile = np.minimum(steps, 0.1).mean(axis=0)
    slips = np.linspace(-0.05, 0.05, 21)
    starts, ends = (part.ravel() for part in np.meshgrid(slips, 1 + slips))
    best = (-math.inf, 2, 0.0, 1.0)
    for count in range(2, max(2, min(most, MOST_CELLS_A_SIDE)) + 1):
        width = int(0.08 * len(shares) / count) * 2 + 3
        smooth = np.convolve(profile - profile.mean(), np.hanning(width + 2), "same")
        lines = np.interp(np.linspace(starts, ends, count + 1), shares[1:-1], smooth)
        fits = lines.sum(axis=0) / math.sqrt((count + 1) * width)
        fits[np.maximum(np.abs(starts), np.abs(ends - 1)) * count > 0.45] = -math.inf
        at = int(fits.argmax())
        best = max(best, (float(fits[at]), count, float(starts[at]), float(ends[at])))
    return best[1:]
