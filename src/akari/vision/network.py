"""What both networks are made of: layers that multiply by a stored matrix.

`training/` makes the weights. It runs `context.scores` itself, on a `Network` of PyTorch's.
"""

import sys
from functools import cache
from importlib.resources import files
from types import ModuleType
from typing import Any

import numpy as np

from akari.support.clock import check_time
from akari.vision.pixels import Floats

Array = Any
"""NumPy's when reading, and PyTorch's when training."""

_BLAS = sys.platform != "emscripten"  # without it, einsum's own loops are twice as fast as `@`


class Network:
    """Named layers, and the few operations that NumPy and PyTorch spell differently."""

    arrays: ModuleType = np

    def __init__(self, layers: dict[str, tuple[Array, Array]]) -> None:
        self.layers = layers

    def linear(self, name: str, inputs: Array, size: int) -> Array:
        check_time()
        matrix, bias = self.layers[name]
        rows = inputs.reshape(-1, inputs.shape[-1])
        products = np.einsum("rk,ck->rc", rows, matrix, optimize=_BLAS) + bias
        return products.reshape(*inputs.shape[:-1], size)

    def softmax(self, scores: Array) -> Array:
        return chances(scores)

    def normalised(self, inputs: Array) -> Array:
        centred = inputs - inputs.mean(axis=-1, keepdims=True)
        return centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-5)


def chances(scores: Floats) -> Floats:
    """Scores as probabilities."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def stored(name: str) -> Network:
    """Each layer is stored as a matrix of bytes, a scale for each of its rows, and a bias."""
    with files("akari.vision").joinpath(f"{name}.npz").open("rb") as file, np.load(file) as parts:
        names = (key.removesuffix(" bias") for key in parts.files if key.endswith(" bias"))
        return Network(
            {
                layer: (
                    parts[f"{layer} matrix"] * parts[f"{layer} scales"][:, None],
                    parts[f"{layer} bias"],
                )
                for layer in names
            }
        )
