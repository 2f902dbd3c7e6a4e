"""A puzzle that the generator made."""

from dataclasses import dataclass, field
from typing import Any

from akari.model.board import Board, Puzzle
from akari.model.ratings import Level
from akari.model.steps import Explanation


@dataclass(frozen=True, slots=True)
class Generated:
    """A new puzzle. Without numbers it has several solutions, and no level, score or stars.

    `index` is its place in the sequence that the seed gives, duplicates included. `style` is
    the one that was drawn, and None for scatter.
    """

    puzzle: Puzzle
    solution: Board = field(repr=False)
    level: Level | None
    score: float | None
    stars: float | None
    seed: int
    index: int = 0
    explanation: Explanation | None = field(default=None, repr=False)
    style: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return str(self.puzzle)

    def _repr_svg_(self) -> str:
        return self.puzzle._repr_svg_()

    def to_json(self) -> dict[str, Any]:
        return {
            "grid": self.puzzle.grid,
            "level": self.level,
            "score": self.score,
            "stars": self.stars,
            "unique": self.level is not None,
            "solution": self.solution.grid,
            "seed": self.seed,
            "index": self.index,
            **({"style": self.style} if self.style else {}),
            **(self.explanation.to_json() if self.explanation else {}),
        }
