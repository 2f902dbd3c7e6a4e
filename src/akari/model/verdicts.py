"""How many solutions a puzzle has."""

from dataclasses import dataclass, field
from typing import Any, Literal

from akari.model.board import Board, Cell, cells_json

Status = Literal["unique", "multiple", "none", "undecided"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """How many solutions a puzzle has. `other` is a second one, where there are several.

    An undecided verdict `gave_up` if time ran out, and not if the cases allowed were too few.
    """

    status: Status
    solution: Board | None = None
    other: Board | None = None
    gave_up: bool = field(default=False, compare=False, kw_only=True)

    @property
    def differences(self) -> tuple[Cell, ...]:
        """The cells that hold a bulb in only one of the two solutions."""
        if self.solution is None or self.other is None:
            return ()
        return tuple(sorted(set(self.solution.bulbs) ^ set(self.other.bulbs)))

    def __str__(self) -> str:
        return "\n\n".join(str(part) for part in (self.status, self.solution, self.other) if part)

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "solution": self.solution.grid if self.solution else None,
            "other": self.other.grid if self.other else None,
            "differences": cells_json(self.differences),
            "gave_up": self.gave_up,
        }
