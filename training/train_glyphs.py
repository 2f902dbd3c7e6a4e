"""Trains the network that names the shape in a cell, on from the weights that it has.

pip install torch && python -m training.train_glyphs
"""

from random import Random

import numpy as np
import torch
from torch.nn import functional

from akari.vision import glyphs
from akari.vision.network import stored
from akari.vision.pixels import Whole
from akari.vision.signs import cut_patches
from training.lessons import Layers, drawn, save, schedule
from training.scenes import scene

SEEDS = range(1_000_000, 1_032_000)  # far from those that tests and benchmarks use
EPOCHS, BATCH, RATE = 5, 128, 0.0015
_BLANKS = 4
_STEPS = 84  # features are kept as bytes, with this many steps to 1


def cells(seed: int) -> tuple[Whole, Whole]:
    """The features of one style's signs and of a little that lies round them, and their glyphs."""
    made = scene(seed, sampler=True)
    patches = cut_patches(made.picture, made.nodes)
    outside = [at for at, kind in enumerate(made.kinds) if kind == " "]
    kept = np.array([kind != " " for kind in made.kinds])
    kept[Random(seed).choice(outside)] = True
    kept &= glyphs.is_drawn(patches)
    labels = np.array([glyphs.GLYPHS.index(glyph) for glyph in made.glyphs])
    blanks = np.flatnonzero(kept & (labels == glyphs.BLANK))
    kept[np.random.default_rng(seed).permutation(blanks)[_BLANKS:]] = False
    maps = glyphs.features(patches[kept], glyphs.grounds(patches[kept]))
    return (maps * _STEPS).round().astype(np.int8), labels[kept]


def scores(layers: Layers, maps: torch.Tensor) -> torch.Tensor:
    """As `glyphs.classify` works them out, but several times faster."""
    maps = maps.permute(0, 3, 1, 2)
    for (size, stride, padding, made), (matrix, bias) in zip(
        glyphs.LAYERS, layers.values(), strict=True
    ):
        kernel = matrix.reshape(made, size, size, -1).permute(0, 3, 1, 2)
        last = functional.conv2d(maps, kernel, bias, stride, padding)
        maps = last.relu()
    return last.flatten(1)


def main() -> None:
    maps, labels = (np.concatenate(part) for part in zip(*drawn(cells, SEEDS), strict=True))
    layers = {
        name: tuple(torch.tensor(each, requires_grad=True) for each in weights)
        for name, weights in stored("glyphs").layers.items()
    }
    noise, batches = np.random.default_rng(0), len(labels) // BATCH
    step = schedule([each for pair in layers.values() for each in pair], RATE, EPOCHS * batches)
    for epoch in range(EPOCHS):
        wrong = 0.0
        for chosen in noise.permutation(len(labels))[: batches * BATCH].reshape(batches, BATCH):
            # A shift by one sample, so that no cell is seen quite the same twice.
            moved = np.roll(maps[chosen], noise.choice([-1, 0, 0, 1], 2), (1, 2))
            truth = torch.from_numpy(labels[chosen])
            scored = scores(layers, torch.from_numpy(moved) / _STEPS)
            step(functional.cross_entropy(scored, truth))
            wrong += (scored.argmax(dim=1) != truth).float().mean().item()
        print(f"epoch {epoch + 1}: {wrong / batches:.2%} wrong", flush=True)
    save("glyphs", layers)


if __name__ == "__main__":
    main()
