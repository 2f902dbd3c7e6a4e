"""How hard a puzzle is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal

from akari.model.stars import Traits, stars_of
from akari.model.wording import counted

Level = Literal["easy", "medium", "hard", "expert", "extreme"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert", "extreme")


@dataclass(frozen=True, slots=True)
class Rating:
    """`score` runs from 1 to 6, and its whole part is the level.

    `tally` counts the moves of each technique. `tightest` is the fewest moves that were open in a
    round of the puzzle's level. If `finished` is false, even nested supposition ran out of work:
    the level stands, and the score is a lower bound.
    """

    level: Level
    score: float
    hardest: str
    tightest: int
    _tally: tuple[tuple[str, int], ...] = field(repr=False)
    finished: bool = True
    _hardest_title: str = field(default="", repr=False)
    traits: Traits = field(default=Traits(1, 1, 0, 0), repr=False)

    @property
    def stars(self) -> float:
        """From 1 to 5, as a setter would judge it."""
        return stars_of(self.traits)

    @property
    def tally(self) -> Mapping[str, int]:
        return MappingProxyType(dict(self._tally))

    @property
    def text(self) -> str:
        score = f"{'' if self.finished else 'at least '}{self.score:.2f}"
        if not self._tally:
            return f"{self.level.capitalize()} ({score}). There is no cell to decide."
        were = "was" if self.tightest == 1 else "were"
        return (
            f"{self.level.capitalize()} ({score}). The hardest technique is "
            f"{self._hardest_title.lower()}. At the tightest point, "
            f"{counted(self.tightest, 'move')} {were} open."
        )

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        keys = ("level", "score", "stars", "hardest", "tightest", "finished", "text")
        return {**{key: getattr(self, key) for key in keys}, "tally": dict(self._tally)}
