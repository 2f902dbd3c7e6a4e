"""Names the sign in a cell, whatever its colours, with a small convolutional network.

scripts/train_glyphs.py makes the weights, from cells that it draws itself.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from akari.support.clock import check_time
from akari.vision.pixels import LUMA, Floats

SIDE = 24
"""A cell is looked at as a patch of this many samples a side."""

GLYPHS = "01234*+ 9?"
"""The clues, a bulb, a dot, nothing, a digit above 4, and any other sign."""
BULB, DOT, BLANK, HIGH, FOREIGN = range(5, 10)

LAYERS = ((4, 2, 1, 16), (3, 1, 0, 32), (4, 2, 0, 48), (4, 1, 0, 128), (1, 1, 0, len(GLYPHS)))
"""Each layer's window, stride, padding and channels."""

_BATCH = 128
_FROM_EDGE = np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])
_RING = np.minimum.outer(_FROM_EDGE, _FROM_EDGE) == 4
_CORNERS = np.isin(_FROM_EDGE, (2, 3))[:, None] & np.isin(_FROM_EDGE, (2, 3))
_YELLOW = np.array([0.5, 0.5, -1], np.float32)


def grounds(patches: Floats) -> Floats:
    """The colour that each cell's sign stands on, clear of grid lines and of gaps between tiles."""
    return np.asarray(np.median(patches[:, _RING], axis=1))


def corners(patches: Floats) -> Floats:
    """The colour in each cell's corners, which even a large bulb leaves free."""
    return np.asarray(np.median(patches[:, _CORNERS], axis=1))


def features(patches: Floats) -> Floats:
    """How each sample differs from its cell's ground: lighter, yellower, and how much in all."""
    change = (patches - grounds(patches)[:, None, None]).astype(np.float32)
    distance = np.sqrt((change * change) @ np.full(3, 1 / 3, np.float32))
    contrast = distance[:, 4:-4, 4:-4].max(axis=(1, 2), keepdims=True) + 0.06
    relative = [change @ LUMA / contrast, change @ _YELLOW / contrast / 2, distance / contrast]
    return np.asarray(np.stack([*relative, np.sqrt(distance)], axis=-1).clip(-1.5, 1.5))


def windows(maps: Floats, size: int, stride: int, padding: int) -> Floats:
    """Each window of the maps as one row, so that a convolution is a product of matrices."""
    if padding:
        maps = np.pad(maps, ((0, 0), (padding, padding), (padding, padding), (0, 0)))
    view = sliding_window_view(maps, (size, size), axis=(1, 2))[:, ::stride, ::stride]
    return np.asarray(view.transpose(0, 1, 2, 4, 5, 3).reshape(*view.shape[:3], -1))


def scores(maps: Floats, weights: list[Floats], trace: list[Floats] | None = None) -> Floats:
    """The network's score for each glyph. `trace` is given each layer's windows and result."""
    for index, (size, stride, padding, _) in enumerate(LAYERS):
        rows = windows(maps, size, stride, padding)
        matrix, bias = weights[2 * index : 2 * index + 2]
        maps = (rows.reshape(-1, len(matrix)) @ matrix).reshape(*rows.shape[:3], -1)
        maps += bias
        if index < len(LAYERS) - 1:
            np.maximum(maps, 0, out=maps)
        if trace is not None:
            trace += [rows, maps]
    return maps[:, 0, 0]


def chances(scored: Floats) -> Floats:
    """Scores as probabilities."""
    odds = np.exp(scored - scored.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def _weights() -> list[Floats]:
    with files("akari.vision").joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]


def classify(maps: Floats) -> Floats:
    """The scores of these cells' features."""
    parts = []
    for start in range(0, len(maps), _BATCH):
        check_time()
        parts.append(scores(maps[start : start + _BATCH], _weights()))
    return np.concatenate(parts)
