"""What both trainings share: drawing scenes on every core, and writing the weights."""

import pickle
from collections.abc import Callable
from multiprocessing import Pool
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

import akari.vision

Lesson = TypeVar("Lesson")
Layers = dict[str, tuple[torch.Tensor, torch.Tensor]]
_KEPT = Path("build/training")


def drawn(make: Callable[[int], Lesson], seeds: range) -> list[Lesson]:
    """A lesson for each seed. They are kept in build/training, until that is deleted."""
    path = _KEPT / f"{make.__name__}-{seeds.start}-{seeds.stop}.pickle"
    if path.exists():
        with path.open("rb") as file:
            return pickle.load(file)
    with Pool() as pool:
        lessons = pool.map(make, seeds, 50)
    _KEPT.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pickle.dump(lessons, file)
    return lessons


def schedule(
    weights: list[torch.Tensor], rate: float, steps: int
) -> Callable[[torch.Tensor], None]:
    """Gives a function that takes one step down from a loss."""
    optimiser = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.04, anneal_strategy="linear", cycle_momentum=False
    )

    def step(loss: torch.Tensor) -> None:
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1, foreach=True)
        optimiser.step()
        rates.step()

    return step


def save(name: str, layers: Layers) -> None:
    """As `network.stored` reads it."""
    parts = {}
    for layer, weights in layers.items():
        matrix, bias = (each.detach().numpy() for each in weights)
        scales = np.abs(matrix).max(axis=1) / 127 + np.float32(1e-12)
        parts[f"{layer} matrix"] = (matrix / scales[:, None]).round().astype(np.int8)
        parts[f"{layer} scales"], parts[f"{layer} bias"] = scales, bias
    np.savez_compressed(Path(akari.vision.__file__).with_name(f"{name}.npz"), **parts)
