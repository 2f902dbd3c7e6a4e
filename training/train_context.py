"""Trains the network that reads a board's cells together, afresh. Train the glyphs first.

pip install torch && python -m training.train_context
"""

import math
from collections import defaultdict
from random import Random

import numpy as np
import torch
from torch.nn import functional

from akari.vision import context
from akari.vision.network import Network
from akari.vision.survey import survey
from training.lessons import drawn, save, schedule
from training.scenes import scene

SEEDS, UNSEEN = range(2_100_000, 2_160_000), range(3_100_000, 3_102_000)
EPOCHS, CELLS, RATE, WORKERS = 9, 1200, 0.003, 2
Lesson = tuple[np.ndarray, ...]


class Learner(Network):
    """Makes each layer when it is first asked for."""

    arrays = torch

    def linear(self, name: str, inputs: torch.Tensor, size: int) -> torch.Tensor:
        if name not in self.layers:
            made = torch.nn.Linear(inputs.shape[-1], size)
            self.layers[name] = made.weight, made.bias
        return functional.linear(inputs, *self.layers[name])

    def softmax(self, scores: torch.Tensor) -> torch.Tensor:
        return scores.softmax(dim=-1)

    def normalised(self, inputs: torch.Tensor) -> torch.Tensor:
        return functional.layer_norm(inputs, inputs.shape[-1:])


def board(seed: int) -> Lesson:
    """One scene's survey, and the kind of each cell."""
    made = scene(seed)
    traits, tones, shapes, _ = survey(made.picture, made.nodes)
    kinds = np.reshape([context.KINDS.index(kind) for kind in made.kinds], traits.shape[:2])
    return traits.astype("f2"), tones.astype("f2"), shapes.astype("f2"), kinds


def batches(lessons: list[Lesson], chance: Random) -> list[list[Lesson]]:
    """Each of boards of one size, with about CELLS cells in all."""
    sizes = defaultdict(list)
    for lesson in chance.sample(lessons, len(lessons)):
        sizes[lesson[-1].shape].append(lesson)
    made = []
    for size, alike in sizes.items():
        count = math.ceil(len(alike) * math.prod(size) / CELLS)
        made += [alike[start::count] for start in range(count)]
    return chance.sample(made, len(made))


def marked(net: Learner, batch: list[Lesson]) -> tuple[list[torch.Tensor], torch.Tensor]:
    """Each round's scores for each cell, and the truth."""
    *inputs, kinds = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
    scored = context.scores(net, *(each.float() for each in inputs))
    return [each.flatten(0, 2) for each in scored], kinds.flatten()


def train(worker: int, net: Learner, lessons: list[Lesson], unseen: list[Lesson]) -> None:
    """Each worker takes a share of the batches, and steps the same weights without waiting."""
    torch.set_num_threads(1)
    chance = Random(0)
    epochs = [batches(lessons, chance)[worker::WORKERS] for _ in range(EPOCHS)]
    weights = [each for pair in net.layers.values() for each in pair]
    step = schedule(weights, RATE, sum(map(len, epochs)))
    for number, epoch in enumerate(epochs, 1):
        for batch in epoch:
            scored, truth = marked(net, batch)
            # Early rounds are marked too: sight needs to know where the walls are.
            *early, last = (functional.cross_entropy(s, truth, reduction="sum") for s in scored)
            step((last + 0.1 * sum(early)) / CELLS)
        if number % WORKERS == worker:
            scored, truth = examined(net, unseen)
            wrong = (scored.argmax(1) != truth).float().mean()
            print(f"epoch {number}: {wrong:.2%} of unseen cells wrong", flush=True)
            save("context", net.layers)


@torch.no_grad()
def examined(net: Learner, lessons: list[Lesson]) -> tuple[torch.Tensor, torch.Tensor]:
    results = [marked(net, batch) for batch in batches(lessons, Random(0))]
    return torch.cat([scored[-1] for scored, _ in results]), torch.cat([t for _, t in results])


def calibrate(net: Learner, lessons: list[Lesson]) -> None:
    """Scales the scores so that, on boards it has not seen, its chances are the truest."""
    scored, truth = examined(net, lessons)
    scale = min(
        np.arange(0.5, 1.2, 0.02), key=lambda k: functional.cross_entropy(scored * k, truth)
    )
    net.layers["kinds"] = tuple(each * float(scale) for each in net.layers["kinds"])
    print(f"calibrated by {scale:.2f}")


def main() -> None:
    lessons, unseen = drawn(board, SEEDS), drawn(board, UNSEEN)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    marked(net := Learner({}), lessons[:1])
    for pair in net.layers.values():
        for weights in pair:
            weights.share_memory_()
    torch.multiprocessing.start_processes(
        train, (net, lessons, unseen), WORKERS, start_method="fork"
    )
    calibrate(net, unseen)
    save("context", net.layers)


if __name__ == "__main__":
    main()
