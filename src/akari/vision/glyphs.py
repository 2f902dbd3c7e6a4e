"""Names the shape in a cell, whatever its colours, with a small convolutional network."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from akari.vision.network import chances, stored
from akari.vision.pixels import LUMA, Flags, Floats

SIDE = 32
"""A cell is looked at as a patch of this many samples a side."""

MARGIN = 5
INNER = np.s_[:, MARGIN:-MARGIN, MARGIN:-MARGIN]
"""The part of each patch that is clear of grid lines and of gaps between tiles."""

GLYPHS = "012349*+x #@~?"
"""The clues, a number above 4, a bulb, a point, a cross and nothing. Then what is none of these: a
letter, an icon, a numeral that is not upright, and anything else."""
HIGH, BLANK, TURNED = (GLYPHS.index(glyph) for glyph in "9 ~")

LAYERS = (
    (4, 2, 1, 24),
    (3, 2, 1, 40),
    (3, 1, 1, 48),
    (3, 2, 1, 64),
    (4, 1, 0, 128),
    (1, 1, 0, len(GLYPHS)),
)
"""Each layer's window, stride, padding and channels."""

_BATCH = 128
_FAINTEST = 0.03
FROM_EDGE = np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])
_RING = np.minimum.outer(FROM_EDGE, FROM_EDGE) == MARGIN
_YELLOW = np.array([0.5, 0.5, -1], np.float32)


def rings(patches: Floats) -> Floats:
    """The samples that go round each cell's sign."""
    return patches[:, _RING]


def grounds(patches: Floats) -> Floats:
    """The colour that each cell's sign stands on."""
    return np.asarray(np.median(rings(patches), axis=1))


def is_drawn(patches: Floats) -> Flags:
    """Which cells have anything on them at all."""
    inner = patches[INNER].transpose(0, 3, 1, 2).reshape(len(patches), 3, -1)
    return np.asarray(np.ptp(inner, axis=2).max(axis=1) > _FAINTEST)


def features(patches: Floats, grounds: Floats) -> Floats:
    """How each sample differs from its cell's ground: lighter, yellower, and how much in all."""
    change = (patches - grounds[:, None, None]).astype(np.float32)
    distance = np.sqrt((change * change) @ np.full(3, 1 / 3, np.float32))
    contrast = distance[INNER].max(axis=(1, 2), keepdims=True) + 0.06
    relative = [change @ LUMA / contrast, change @ _YELLOW / contrast / 2, distance / contrast]
    return np.asarray(np.stack([*relative, np.sqrt(distance)], axis=-1).clip(-1.5, 1.5))


def _scores(maps: Floats) -> Floats:
    for layer, (size, stride, padding, made) in enumerate(LAYERS):
        # Each window becomes a row, so that a convolution is a product of matrices.
        maps = np.pad(maps, ((0, 0), (padding, padding), (padding, padding), (0, 0)))
        view = sliding_window_view(maps, (size, size), axis=(1, 2))[:, ::stride, ::stride]
        rows = view.transpose(0, 1, 2, 4, 5, 3).reshape(*view.shape[:3], -1)
        scores = stored("glyphs").linear(str(layer), rows, made)
        maps = np.maximum(scores, 0)
    return np.asarray(scores[:, 0, 0])


def classify(maps: Floats) -> Floats:
    """The chance of each glyph, from these cells' features."""
    batches = (maps[start : start + _BATCH] for start in range(0, len(maps), _BATCH))
    return chances(np.concatenate([_scores(batch) for batch in batches]))
