"""Finds the patches of even colour that are shaped like a cell, at any size and angle."""

from typing import NamedTuple

import numpy as np

from akari.support.clock import check_time
from akari.vision.pixels import Flags, Floats, Picture, Planes, Whole

_LEAST_AREA = 20
_COMPASS = np.array([(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)])


class Squares(NamedTuple):
    """Each square's middle, and its two sides as vectors: rightwards, then downwards."""

    middles: Floats
    sides: Floats

    @property
    def sizes(self) -> Floats:
        return np.asarray(np.sqrt(np.abs(_cross(self.sides[:, 0], self.sides[:, 1]))))


def find_squares(picture: Picture, factors: list[int], *, discs: bool = False) -> Squares:
    """The squares seen when the picture is shrunk by each factor, or else those round its discs."""
    found = []
    for factor in factors:
        steps = _steps(picture.shrunk(factor))
        grain = int(np.median(steps[::5, ::5]))
        # The lower bar finds faint lines, and the higher one sees past texture and JPEG's ripples.
        for bar in (3 + 2 * grain, 12 + 3 * grain):
            check_time()
            patches = _patches(*runs(steps <= min(bar, 255)))
            found.append((_round_discs if discs else _squares_among)(*patches) * factor)
    corners = np.concatenate(found)
    a, b, c, d = corners.swapaxes(0, 1)
    return Squares(corners.mean(axis=1), np.stack([b - a + c - d, d - a + c - b], axis=1) / 2)


def _steps(planes: Planes) -> Whole:
    """The most that any colour varies within each block of 2x2 pixels."""
    above, below = planes[:, :-1], planes[:, 1:]
    high, low = np.maximum(above, below), np.minimum(above, below)
    spread = np.maximum(high[..., 1:], high[..., :-1]) - np.minimum(low[..., 1:], low[..., :-1])
    return np.asarray(spread.max(axis=0))


def runs(even: Flags) -> tuple[Whole, Whole, Whole, Whole]:
    """Each run of even pixels: its row, first column, end, and the first run of its patch."""
    width = even.shape[1] + 1
    flat = np.pad(even, ((0, 0), (1, 0))).ravel()
    turns = np.flatnonzero(flat != np.append(flat[1:], False))
    starts, ends = turns[::2], turns[1::2]
    first = np.searchsorted(ends, starts - width, "right")
    touching = np.maximum(np.searchsorted(starts, ends - width) - first, 0)
    lower = np.repeat(np.arange(len(starts)), touching)
    upper = np.arange(len(lower)) + np.repeat(first - np.cumsum(touching) + touching, touching)

    patch = np.arange(len(starts))
    while len(lower):
        patch[np.maximum(lower, upper)] = np.minimum(lower, upper)
        while not np.array_equal(higher := patch[patch], patch):
            patch = higher
        lower, upper = patch[lower], patch[upper]
        lower, upper = lower[lower != upper], upper[lower != upper]
    rows = starts // width
    return rows, starts - rows * width, ends - rows * width, patch


def _patches(rows: Whole, starts: Whole, ends: Whole, patch: Whole) -> tuple[Floats, Floats]:
    """For each patch: its farthest points by the compass, and its area."""
    areas = np.bincount(patch, ends - starts)
    kept = np.flatnonzero(areas[patch] >= _LEAST_AREA)
    kept = kept[np.argsort(patch[kept], kind="stable")]
    if not len(kept):
        return np.zeros((0, len(_COMPASS), 2)), np.zeros(0)
    firsts = np.flatnonzero(np.diff(patch[kept], prepend=-1))
    outline = np.zeros((len(firsts), len(_COMPASS), 2))
    for index, (right, down) in enumerate(_COMPASS):
        x, y = (ends if right > 0 else starts)[kept], rows[kept] + (down > 0)
        ranked = (right * x + down * y).astype(np.int64) * len(kept) + np.arange(len(kept))
        farthest = (np.maximum.reduceat(ranked, firsts) % len(kept)).astype(np.intp)
        outline[:, index] = np.stack([x[farthest], y[farthest]], axis=1) + 0.5
    return outline, areas[patch[kept[firsts]]].astype(float)


def _squares_among(outline: Floats, areas: Floats) -> Floats:
    """The corners, clockwise from the top left, of the patches that are nearly square."""
    upright, tilted = outline[:, ::2], outline[:, 1::2]
    corners = np.where((_area(upright) >= 0.9 * _area(tilted))[:, None, None], upright, tilted)
    a, b, c, d = corners.swapaxes(0, 1)
    across, down, skew = (
        np.hypot(*side.T) for side in (b - a + c - d, d - a + c - b, a + c - b - d)
    )
    area, whole = _area(corners), _area(outline)
    square = (
        (area > 0.78 * whole)
        & (areas > 0.25 * whole)
        & (areas < 1.4 * area)
        & (np.maximum(across, down) < 1.7 * np.minimum(across, down))
        & (4 * area > 0.85 * across * down)
        & (skew < 0.12 * across + 1)
    )
    return np.asarray(corners[square])


def _round_discs(outline: Floats, areas: Floats) -> Floats:
    """The corners of the upright square round each patch that is a disc or a very rounded tile."""
    low, high = outline.min(axis=1), outline.max(axis=1)
    sides, whole = high - low, _area(outline)
    disc = (sides.max(axis=1) < 1.2 * sides.min(axis=1)) & (areas > 0.25 * whole)
    disc &= whole > 0.62 * sides.prod(axis=1)
    corners = low[:, None] + sides[:, None] * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    return np.asarray(corners[disc])


def _cross(one: Floats, other: Floats) -> Floats:
    return one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]


def _area(polygons: Floats) -> Floats:
    return np.asarray(_cross(polygons, np.roll(polygons, -1, axis=1)).sum(axis=1) / 2)
