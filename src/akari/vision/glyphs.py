"""Names the sign in a cell, whatever its colours, with a small convolutional network.

scripts/train_glyphs.py makes the weights, from cells that it draws itself.
"""

import sys
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from akari.support.clock import check_time
from akari.vision.pixels import LUMA, Flags, Floats

SIDE = 32
"""A cell is looked at as a patch of this many samples a side."""

MARGIN = 5
INNER = np.s_[:, MARGIN:-MARGIN, MARGIN:-MARGIN]
"""The part of each patch that is clear of grid lines and of gaps between tiles."""

GLYPHS = "01234*+ #9?/"
"""The clues, a bulb, a dot, nothing, a wall's `#`, a digit above 4, any other sign, and a patch
that is no cell, since a wall's edge runs through it."""
BULB, DOT, BLANK, HASH, HIGH, FOREIGN, ASKEW = range(5, 12)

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
_BLAS = sys.platform != "emscripten"  # without it, einsum's own loops are twice as fast as `@`
_FAINTEST = 0.03
_FROM_EDGE = np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])
_RING = np.minimum.outer(_FROM_EDGE, _FROM_EDGE) == MARGIN
_CORNERS = np.isin(_FROM_EDGE, (3, 4))[:, None] & np.isin(_FROM_EDGE, (3, 4))
_YELLOW = np.array([0.5, 0.5, -1], np.float32)


def grounds(patches: Floats) -> Floats:
    """The colour that each cell's sign stands on."""
    return np.asarray(np.median(patches[:, _RING], axis=1))


def tints(patches: Floats) -> Floats:
    """The same on average, so that even a narrow beam of light shows in it."""
    return np.asarray(patches[:, _RING].mean(axis=1))


def corners(patches: Floats) -> Floats:
    """The colour in each cell's corners, which even a large bulb leaves free."""
    return np.asarray(np.median(patches[:, _CORNERS], axis=1))


def is_drawn(patches: Floats) -> Flags:
    """Which cells have anything on them at all."""
    inner = patches[INNER].transpose(0, 3, 1, 2).reshape(len(patches), 3, -1)
    return np.asarray(np.ptp(inner, axis=2).max(axis=1) > _FAINTEST)


def features(patches: Floats) -> Floats:
    """How each sample differs from its cell's ground: lighter, yellower, and how much in all."""
    change = (patches - grounds(patches)[:, None, None]).astype(np.float32)
    distance = np.sqrt((change * change) @ np.full(3, 1 / 3, np.float32))
    contrast = distance[INNER].max(axis=(1, 2), keepdims=True) + 0.06
    relative = [change @ LUMA / contrast, change @ _YELLOW / contrast / 2, distance / contrast]
    return np.asarray(np.stack([*relative, np.sqrt(distance)], axis=-1).clip(-1.5, 1.5))


def _scores(maps: Floats) -> Floats:
    for (size, stride, padding, _), (matrix, bias) in zip(LAYERS, _weights(), strict=True):
        # Each window becomes a row, so that a convolution is a product of matrices.
        maps = np.pad(maps, ((0, 0), (padding, padding), (padding, padding), (0, 0)))
        view = sliding_window_view(maps, (size, size), axis=(1, 2))[:, ::stride, ::stride]
        rows = view.transpose(0, 1, 2, 4, 5, 3).reshape(-1, matrix.shape[1])
        products = np.einsum("rk,ck->rc", rows, matrix, optimize=_BLAS)
        scores = (products + bias).reshape(*view.shape[:3], -1)
        maps = np.maximum(scores, 0)
    return np.asarray(scores[:, 0, 0])


def chances(scored: Floats) -> Floats:
    """Scores as probabilities."""
    odds = np.exp(scored - scored.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def _weights() -> list[tuple[Floats, Floats]]:
    """Each layer's matrix, which is stored as bytes with a scale for each channel, and its bias."""
    with files("akari.vision").joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
        parts = [stored[name] for name in stored.files]
    layers = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return [((matrix * scales).T.copy(), bias) for matrix, scales, bias in layers]


def classify(maps: Floats) -> Floats:
    """The scores of these cells' features."""
    parts = []
    for start in range(0, len(maps), _BATCH):
        check_time()
        parts.append(_scores(maps[start : start + _BATCH]))
    return np.concatenate(parts)
