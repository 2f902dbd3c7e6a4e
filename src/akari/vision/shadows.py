"""Takes the shadows out of a photo.

A wall ends sharply at the side of its cell, and a shadow takes no notice of cells. So only large
steps in brightness across sides are kept, and each cell's shade is worked out again from those.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from akari.vision.glyphs import MARGIN
from akari.vision.pixels import Flags, Floats

_NEAR_SIDE = np.s_[MARGIN:-MARGIN, MARGIN : MARGIN + 3]


def evened(patches: Floats, bright: Floats, clues: Flags, bulbs: Flags, width: int) -> Floats:
    """How bright each cell would be in an even light, with the lighter ones at 1."""
    ways = (np.rot90(patches, turns, (1, 2))[:, *_NEAR_SIDE].max(axis=-1) for turns in range(4))
    # A side that is far from the rest of its cell has a line or a mark on it.
    sides = (np.median(way, axis=(1, 2)).clip(0.8 * bright, 1.25 * bright) for way in ways)
    left, top, right, bottom = (np.log(side + 0.02) for side in sides)
    cells = np.arange(len(patches)).reshape(-1, width)
    one = np.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
    other = np.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])
    beside = np.arange(len(one)) < cells[:, 1:].size
    steps = np.where(beside, left[other] - right[one], top[other] - bottom[one])

    at_clues = np.abs(steps[clues[one] != clues[other]])
    at_clues = at_clues[at_clues > max(0.1, 0.15 * at_clues.max(initial=0))]  # not to another wall
    contrast = float(np.quantile(at_clues, 0.25)) if len(at_clues) else 1.0
    steps = np.where(np.abs(steps) > 0.4 * contrast, steps, 0)

    def gathered(flows: Floats) -> Floats:
        return np.asarray(
            np.bincount(other, flows, cells.size) - np.bincount(one, flows, cells.size)
        )

    # Least squares by conjugate gradients; again and again, with less trust in steps that do not
    # add up, which are those that a shadow's edge happens to run along.
    shades: Floats = np.zeros(cells.size)
    trust = clear = np.where(bulbs[one] | bulbs[other], 0.03, 1)
    for _ in range(6):
        way = error = gathered(trust * (steps - shades[other] + shades[one]))
        for _ in range(2 * sum(cells.shape)):
            if (size := error @ error) < 1e-8:
                break
            pushed = gathered(trust * (way[other] - way[one]))
            stride = size / (way @ pushed)
            shades, error = shades + stride * way, error - stride * pushed
            way = error + (error @ error) / size * way
        trust = clear / (np.abs(steps - shades[other] + shades[one]) / contrast + 0.03)
    shades = np.exp(shades - np.quantile(shades, 0.85))
    # No light is brighter than white paper near it shows, and no shadow is black.
    near = sliding_window_view(np.pad(bright.reshape(-1, width), 2), (5, 5)).max(axis=(2, 3))
    paper = near.ravel() if np.quantile(shades, 0.45) > 0.8 else bright.max()
    return np.asarray(shades.clip(0.9 * bright / paper, bright / (0.25 * paper)))
