"""Trains the network that names the sign in a cell, and writes src/akari/vision/weights.npz.

    pip install torch && python -m scripts.train_glyphs

It learns only from the cells that glyph_examples.py draws.
"""

from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.utils import fuse_conv_bn_eval

from akari.vision import glyphs
from akari.vision.pixels import Floats, Whole
from scripts.glyph_examples import examples

SEEDS = range(1_000_000, 1_024_000)  # far from those that tests and benchmarks use
EPOCHS, BATCH, RATE, DECAY = 10, 128, 0.004, 0.05
WEIGHTS = Path(glyphs.__file__).with_name("weights.npz")


def network(channels: int) -> nn.Sequential:
    layers = []
    for size, stride, padding, made in glyphs.LAYERS:
        layers += [
            nn.Conv2d(channels, made, size, stride, padding),
            nn.BatchNorm2d(made),
            nn.ReLU(),
        ]
        channels = made
    return nn.Sequential(*layers[:-2], nn.Flatten()).to(memory_format=torch.channels_last)


def train(maps: Floats, labels: Whole) -> nn.Sequential:
    torch.manual_seed(0)
    noise, net = np.random.default_rng(0), network(maps.shape[-1])
    batches = len(labels) // BATCH
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=DECAY, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, EPOCHS * batches, pct_start=0.1)
    for epoch in range(EPOCHS):
        wrong = 0.0
        for chosen in noise.permutation(len(labels))[: batches * BATCH].reshape(batches, BATCH):
            # A shift by one sample, so that no cell is seen quite the same twice.
            moved = np.roll(maps[chosen], noise.choice([-1, 0, 0, 1], 2), (1, 2))
            truth = torch.from_numpy(labels[chosen])
            scores = net(torch.from_numpy(moved).float().permute(0, 3, 1, 2))
            optimiser.zero_grad()
            nn.functional.cross_entropy(scores, truth).backward()
            optimiser.step()
            rates.step()
            wrong += (scores.argmax(dim=1) != truth).float().mean().item()
        print(f"epoch {epoch + 1}: {wrong / batches:.2%} wrong", flush=True)
    return net.eval()


def save(net: nn.Sequential) -> None:
    """As glyphs.py reads it: for each layer, a matrix of bytes, its scales and its bias."""
    layers = [*map(fuse_conv_bn_eval, net[:-2:3], net[1:-2:3]), net[-2]]
    parts = []
    for layer in layers:
        matrix = layer.weight.detach().permute(2, 3, 1, 0).flatten(0, 2).numpy()
        scales = np.abs(matrix).max(axis=0) / 127 + 1e-12
        parts += [(matrix / scales).round().astype(np.int8), scales, layer.bias.detach().numpy()]
    np.savez_compressed(WEIGHTS, *parts)


def main() -> None:
    save(train(*(np.concatenate(part) for part in zip(*map(examples, SEEDS), strict=True))))


if __name__ == "__main__":
    main()
