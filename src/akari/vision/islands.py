"""Finds the rectangles that stand out from a screen's background.

A board with no grid lines, or with glossy or round tiles, has few squares to grow a lattice from.
"""

import numpy as np

from akari.vision.pixels import Flags, Floats, Picture
from akari.vision.squares import runs

_BACKGROUNDS = 3
_MOST = 5
_LEAST_SIDE = 50  # pixels


def find_islands(picture: Picture, factor: int) -> list[Floats]:
    """The corners of the largest, clockwise, as seen in the picture shrunk by `factor`."""
    planes = picture.shrunk(factor).astype(np.int16)
    colours, counts = np.unique(planes[:, ::9, ::9].reshape(3, -1), axis=1, return_counts=True)
    boxes: set[tuple[int, ...]] = set()
    commonest = np.argsort(-counts)[:_BACKGROUNDS]
    # A photo has no colour that is common.
    for colour in colours.T[commonest[counts[commonest] > 0.04 * counts.sum()]]:
        land = np.abs(planes - colour[:, None, None]).max(axis=0) > 10
        for reach in (1, 5):  # the wider one joins tiles across their gaps
            boxes.update(_boxes(land, reach, _LEAST_SIDE / factor))
    largest = sorted(boxes, key=lambda box: ((box[2] - box[0]) * (box[1] - box[3]), box))[:_MOST]
    return [np.array(box, float)[[[0, 1], [2, 1], [2, 3], [0, 3]]] * factor for box in largest]


def _boxes(land: Flags, reach: int, least: float) -> list[tuple[int, ...]]:
    """The left, top, right and bottom of each piece that goes most of the way round its box."""
    joined = np.pad(land, ((0, reach), (0, reach)))
    for axis in (0, 1) * reach:
        joined |= np.roll(joined, 1, axis)
    rows, starts, ends, piece = runs(joined)
    boxes: list[tuple[int, ...]] = []
    for each in np.flatnonzero(np.bincount(piece) > least):
        own = piece == each
        left, right = int(starts[own].min()), int(ends[own].max()) - reach
        top, bottom = int(rows[own].min()), int(rows[own].max()) + 1 - reach
        inside = land[top:bottom, left:right]
        if min(inside.shape) < max(least, max(inside.shape) / 4):
            continue
        shores = (np.rot90(inside, turns)[: 2 + min(inside.shape) // 50] for turns in range(4))
        if min(shore.any(axis=0).mean() for shore in shores) > 0.5:
            boxes.append((left, top, right, bottom))
    return boxes
