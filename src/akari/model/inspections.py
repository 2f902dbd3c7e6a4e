"""What is right or wrong with a draft, and the edits that would mend it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from akari.language import Message, sentences
from akari.model.board import WALL, WHITE, Board, Cell, Puzzle, cells_json
from akari.model.frames import phrases_of
from akari.model.names import named
from akari.model.ratings import Rating
from akari.model.steps import Cells, Step


@dataclass(frozen=True, slots=True)
class Repair:
    """Change `cell` to the native character `to`."""

    cell: Cell
    to: str

    @property
    def message(self) -> Message:
        id = {WHITE: "repair-white", WALL: "repair-wall"}.get(self.to, "repair-clue")
        return Message(id, cell=named(self.cell), number=self.to)

    def __str__(self) -> str:
        return str(self.message)

    def to_json(self) -> dict[str, Any]:
        return {"cell": list(self.cell), "to": self.to}


@dataclass(frozen=True, slots=True)
class Inspection:
    """What is right or wrong with a draft. `count` is a lower bound unless `count_exact`.

    Each of the `redundant` clues can be removed on its own. `crux` is the step where the hardest
    technique is first needed.
    """

    board: Puzzle = field(repr=False)
    status: Literal["unique", "multiple", "none"]
    count: int
    count_exact: bool
    paragraphs: list[list[Message]] = field(repr=False, compare=False)
    undetermined: Cells = ()
    conflict: Cells = ()
    redundant: Cells = ()
    repairs: tuple[Repair, ...] = ()
    rating: Rating | None = None
    crux: Step | None = None
    solution: Board | None = field(default=None, repr=False)

    @property
    def text(self) -> str:
        return "\n".join(sentences(*messages) for messages in self.paragraphs)

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        return {
            "grid": self.board.grid,
            "status": self.status,
            "count": self.count,
            # JavaScript rounds a number above 2^53, and reads one above 10^308 as Infinity.
            "count_digits": str(self.count),
            "count_exact": self.count_exact,
            "undetermined": cells_json(self.undetermined),
            "conflict": cells_json(self.conflict),
            "redundant": cells_json(self.redundant),
            "repairs": [repair.to_json() for repair in self.repairs],
            "rating": self.rating and self.rating.to_json(),
            "crux": self.crux and self.crux.to_json(),
            "solution": self.solution.grid if self.solution else None,
            "text": self.text,
            "paragraphs": [
                [phrase.to_json() for phrase in phrases_of(messages, pictured=False)]
                for messages in self.paragraphs
            ],
        }
