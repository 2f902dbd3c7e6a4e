"""Counts the rows and columns between four corners, from the rhythm of the edges there."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from akari.vision.lattice import Lattice, perspective, project
from akari.vision.pixels import Floats, Picture

MOST_CELLS_A_SIDE = 60
LEAST_PITCH = 8  # pixels
_MOST_OBLONG = 1.6
_UNIT = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)


class Ruling(NamedTuple):
    lattice: Lattice
    columns: int
    rows: int
    plain: bool
    """Whether most of its lines, both ways, have an edge on them."""

    @property
    def nodes(self) -> Floats:
        return self.lattice.nodes(0, 0, self.columns, self.rows)


class _Beat(NamedTuple):
    """A number of columns, how well they fit, and where the first begins and the last ends."""

    cells: int
    fit: float
    start: float
    end: float
    plain: bool


def ruling(picture: Picture, corners: Floats) -> Ruling:
    """The corners go clockwise, and need not be exact."""
    matrix = perspective(_UNIT, corners)
    top, right, bottom, left = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    length = float(top + right + bottom + left) / 4
    count = int(np.clip(length, 100, 700))
    shares = np.linspace(-0.06, 1.06, count)
    points = project(matrix, np.stack(np.meshgrid(shares, shares), axis=-1))
    colours = picture.at(points, length / count)
    most = max(2, min(int(length / LEAST_PITCH), MOST_CELLS_A_SIDE))

    def worth(pair: tuple[_Beat, ...]) -> tuple[bool, float]:
        shape = (top + bottom) / pair[0].cells * pair[1].cells / (left + right)
        worse, better = sorted(beat.fit for beat in pair)
        return 1 / _MOST_OBLONG < shape < _MOST_OBLONG, 3 * worse + better

    beats = (_beats(way, shares, most) for way in (colours, colours.swapaxes(0, 1)))
    across, down = max(product(*beats), key=worth)
    xs, ys = (across.start, across.end), (down.start, down.end)
    exact = project(matrix, np.array([(xs[x], ys[y]) for x, y in _UNIT.astype(int)]))
    lattice = Lattice(perspective(_UNIT * (across.cells, down.cells) - 0.5, exact))
    return Ruling(lattice, across.cells, down.cells, across.plain and down.plain)


def _beats(colours: Floats, shares: Floats, most: int) -> list[_Beat]:
    """The best fit for each number of columns."""
    steps = np.abs(colours[:, 2:] - colours[:, :-2]).max(axis=-1)
    profile = np.minimum(steps, 0.1).mean(axis=0)
    slips = np.linspace(-0.05, 0.05, 21)
    starts, ends = (part.ravel() for part in np.meshgrid(slips, 1 + slips))
    beats = []
    for count in range(2, most + 1):
        window = np.hanning(int(0.08 * len(shares) / count) * 2 + 5)
        smooth = np.convolve(profile - profile.mean(), window, "same")
        lines = np.interp(np.linspace(starts, ends, count + 1), shares[1:-1], smooth)
        fits = lines.sum(axis=0) / math.sqrt((count + 1) * (len(window) - 2))
        fits[np.maximum(np.abs(starts), np.abs(ends - 1)) * count > 0.45] = -math.inf
        at = int(fits.argmax())
        beats.append(_Beat(count, fits[at], starts[at], ends[at], np.median(lines[:, at]) > 0))
    return beats
