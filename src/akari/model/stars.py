"""Stars, from 1 to 5, on the scale that setters use. The weights come from scripts/fit_stars.py."""

from math import log
from typing import NamedTuple

MOST_CLUES = 150
"""The fit saw next to nothing larger, and more of the same is longer rather than harder."""


class Traits(NamedTuple):
    """What a puzzle asks of its solver."""

    hardest: int
    """The cost of its hardest round."""
    techniques: int
    """How many different ones it takes."""
    narrow: int
    """The rounds in which only one move is open."""
    clues: int

    @property
    def terms(self) -> tuple[float, ...]:
        size = log(1 + min(self.clues, MOST_CLUES))
        return 1, log(self.hardest), self.techniques, log(1 + self.narrow), size


WEIGHTS = (-0.523, 0.484, 0.08, 0.06, 0.426)


def stars_of(traits: Traits, weights: tuple[float, ...] = WEIGHTS) -> float:
    stars = sum(weight * term for weight, term in zip(weights, traits.terms, strict=True))
    return round(min(max(stars, 1.0), 5.0), 1)
