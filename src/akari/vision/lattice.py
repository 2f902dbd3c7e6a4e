"""Fits an endless grid to the squares round a seed, through perspective and a page's curl.

On a lattice, a position is (column, row), and whole numbers are the middles of cells.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from akari.vision.pixels import Floats, Picture
from akari.vision.squares import Squares

_PITCHES = np.geomspace(0.97, 1.75, 60)  # as multiples of a square's side: lines and gaps add to it
_REACHES = (2.5, 4, 6, 9, 13, 19, 27, 38, 55, 55)
_SLACK = 0.2
_CURL = 1.5  # how many cells away a square still tells how the page is bent


def project(matrix: Floats, points: Floats) -> Floats:
    seen = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], 1e-3))


def perspective(positions: Floats, points: Floats, stiffness: float = 0) -> Floats:
    """The projection that best takes positions to points. Stiffness keeps it close to affine."""
    origin = points.mean(axis=0)
    scale = float(np.abs(points - origin).mean()) + 1e-9
    seen, known = (points - origin) / scale, np.column_stack([positions, np.ones(len(positions))])
    terms = np.zeros((2, len(known), 8))
    terms[0, :, :3] = terms[1, :, 3:6] = known
    terms[:, :, 6:] = -seen.T[:, :, None] * positions
    rows = terms.reshape(-1, 8)
    ridge = np.diag([1e-9] * 6 + [stiffness + 1e-9] * 2)
    solved = np.linalg.solve(rows.T @ rows + ridge, rows.T @ seen.T.ravel())
    back = np.array([[scale, 0, origin[0]], [0, scale, origin[1]], [0, 0, 1]])
    return np.asarray(back @ np.append(solved, 1).reshape(3, 3))


class Lattice(NamedTuple):
    """A projection; and for each square on it, its cell, how far off that is, and its middle."""

    matrix: Floats
    anchors: Floats = np.zeros((0, 2))
    slips: Floats = np.zeros((0, 2))
    middles: Floats = np.zeros((0, 2))

    def bend(self, columns: Floats, rows: Floats) -> Floats:
        """How far the page strays from the projection, at each of these rows and columns."""
        if not self.slips.any():
            return np.zeros((len(rows), len(columns), 2))
        across, down = (
            np.exp(-0.5 * ((lines[:, None] - self.anchors[:, axis]) / _CURL) ** 2)
            for axis, lines in enumerate((columns, rows))
        )
        sums = np.stack([(down * slip) @ across.T for slip in self.slips.T], axis=-1)
        return np.asarray(sums / (down @ across.T + 0.3)[..., None])

    def nodes(self, left: int, top: int, right: int, bottom: int) -> Floats:
        """The points at the corners of these cells, row by row. Right and bottom are left out."""
        columns, rows = np.arange(left, right + 1) - 0.5, np.arange(top, bottom + 1) - 0.5
        positions = np.stack(np.meshgrid(columns, rows), axis=-1)
        return project(self.matrix, positions + self.bend(columns, rows))

    def settled(self, middles: Floats, reach: float) -> "Lattice":
        """Fitted anew to the middles that lie on it, within `reach` cells of its origin."""
        positions = project(np.linalg.inv(self.matrix), middles)
        near = np.abs(positions).max(axis=1) < reach
        positions, middles = positions[near], middles[near]
        lines = np.arange(-np.ceil(reach), np.ceil(reach) + 1)
        column, row = (np.rint(positions) + np.ceil(reach)).astype(np.intp).T
        positions = positions - self.bend(lines, lines)[row, column]
        cells = np.rint(positions)
        on = np.abs(positions - cells).max(axis=1) < _SLACK
        if on.sum() < 2 or np.array_equal(cells[on], self.anchors):
            return self
        return self.fitted(cells[on], middles[on])

    def fitted(self, cells: Floats, middles: Floats) -> "Lattice":
        """The lattice that has these cells' middles at these points."""
        # The present fit has a small say, as squares that all lie in one row settle nothing.
        cross = np.array([(0.3, 0), (-0.3, 0), (0, 0.3), (0, -0.3)])
        known = (
            np.concatenate([cells, cross]),
            np.concatenate([middles, project(self.matrix, cross)]),
        )
        # A screenshot's lines are level and plumb, which a few squares are enough to place.
        matrix = _trimmed(_upright, *known)
        slips = project(np.linalg.inv(matrix), middles) - cells
        if _miss(slips) < 0.012 + 0.4 / abs(matrix[0, 0]):
            return Lattice(matrix, cells, np.zeros_like(cells), middles)
        tilted = _trimmed(partial(perspective, stiffness=3), *known)
        fewer = project(np.linalg.inv(tilted), middles) - cells
        if 1.5 * _miss(fewer) < _miss(slips):
            return Lattice(tilted, cells, fewer, middles)
        return Lattice(matrix, cells, slips, middles)


def _miss(slips: Floats) -> float:
    """A distance that most of the slips are within."""
    return float(np.sort(np.abs(slips).max(axis=1))[len(slips) * 7 // 10])


def _upright(positions: Floats, points: Floats) -> Floats:
    """The best projection that only stretches and moves."""
    offsets = positions - positions.mean(axis=0)
    scales = (offsets * points).sum(axis=0) / (offsets * offsets).sum(axis=0)
    matrix = np.diag([*scales, 1])
    matrix[:2, 2] = points.mean(axis=0) - scales * positions.mean(axis=0)
    return matrix


def _trimmed(fit: Callable[[Floats, Floats], Floats], positions: Floats, points: Floats) -> Floats:
    """The fit, made again without the points that are far off it. The last four always stay."""
    matrix = fit(positions, points)
    for _ in range(2):
        off = np.abs(project(matrix, positions) - points).max(axis=1)
        off[-4:] = 0
        kept = off <= 2.5 * np.sort(off)[len(off) // 2 + 2]
        matrix = fit(positions[kept], points[kept])
    return matrix


def grow(squares: Squares, seed: int) -> Lattice:
    """The lattice that the seed and the squares like it lie on."""
    sizes, offsets = squares.sizes, squares.middles - squares.middles[seed]
    likeness = np.abs(np.log(sizes / sizes[seed]))
    likeness[squares.sides[:, 0] @ squares.sides[seed, 0] < 0.6 * sizes * sizes[seed]] = np.inf
    distances = np.where(likeness < 0.2, np.hypot(*offsets.T) / sizes[seed], np.inf)
    reach = max(3.3, min(np.sort(distances)[:30][-1], 7))
    near = distances <= reach
    sides = np.median(squares.sides[near], axis=0)
    if abs(np.linalg.det(sides)) < sizes[seed] ** 2 / 2:
        sides = squares.sides[seed]
    steps = offsets[near] @ np.linalg.inv(sides)
    fits = np.cos(2 * np.pi * steps[:, :, None] / _PITCHES).sum(axis=0)
    shared = int(fits.sum(axis=0).argmax())
    # Cells need not be quite square, and a line's width is the same both ways.
    own = fits - 0.02 * near.sum() * np.abs(np.arange(len(_PITCHES)) - shared)
    matrix = np.eye(3)
    matrix[:2] = np.column_stack([sides.T * _PITCHES[own.argmax(axis=1)], squares.middles[seed]])

    lattice, middles = Lattice(matrix), squares.middles[likeness < 0.3]
    for reach in _REACHES:
        lattice, before = lattice.settled(middles, reach), lattice
        if lattice is before and reach > 9:
            break
    return lattice


def pitch(nodes: Floats) -> float:
    """The usual side of a cell, in pixels."""
    sides = (np.linalg.norm(np.diff(nodes, axis=axis), axis=-1) for axis in (0, 1))
    return float(min(np.median(side) for side in sides))


def middles(nodes: Floats) -> Floats:
    return (nodes[:-1, :-1] + nodes[1:, 1:]) / 2


def cut(picture: Picture, nodes: Floats, across: Floats, down: Floats, spacing: float) -> Floats:
    """Each cell's colours at these shares of its width and height: [row, column, y, x, colour]."""
    nodes = nodes.astype(np.float32)
    x, y = across.astype(np.float32)[:, None], down.astype(np.float32)[:, None, None]
    lines = nodes[:, :-1, None, None] + np.diff(nodes, axis=1)[:, :, None, None] * x
    return picture.at(lines[:-1] + np.diff(lines, axis=0) * y, spacing)
