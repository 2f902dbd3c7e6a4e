"""Choices from the generator's own dice, which are the same on every machine."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from akari.engine import Below

T = TypeVar("T")


def one_of(below: Below, choices: Sequence[T]) -> T:
    return choices[below(len(choices))]


def weighted(below: Below, weights: Mapping[T, int]) -> T:
    left = below(sum(weights.values()))
    return next(choice for choice, weight in weights.items() if (left := left - weight) < 0)
