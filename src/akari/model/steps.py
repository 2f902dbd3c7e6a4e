"""Steps, explanations and hints as plain data."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from akari.model import notebook
from akari.model.board import Board, Cell, cells_json
from akari.model.frames import Frame, frames_json

Cells = tuple[Cell, ...]
HintStatus = Literal["step", "mistake", "solved", "open", "beyond"]

CHOICE = "choice"
"""In place of a technique, for a move that nothing forces."""


@dataclass(frozen=True, slots=True)
class Contradiction:
    """Where a line of play breaks a rule."""

    code: str
    cells: Cells
    text: str

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "cells": cells_json(self.cells), "text": self.text}


@dataclass(frozen=True, slots=True)
class Branch:
    """A supposition and the moves that it forces, down to the contradiction if there is one.

    If there is none, `reached` says how the step's conclusion holds here.
    """

    bulbs: Cells
    dots: Cells
    text: str
    steps: tuple["Step", ...]
    contradiction: Contradiction | None
    reached: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "suppose": {"bulbs": cells_json(self.bulbs), "dots": cells_json(self.dots)},
            "text": self.text,
            "steps": [step.to_json() for step in self.steps],
            "contradiction": self.contradiction and self.contradiction.to_json(),
            "reached": self.reached,
        }


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction: from the clues and dark cells in `premises`, to `bulbs` and `dots`.

    A counting argument lists its `groups`: sets of cells that hold at most one bulb each.
    A count that comes up short has a `contradiction` in place of conclusions.
    `frames` are there only if they were asked for; they stand on the position before the step.
    """

    technique: str
    case: int | None
    bulbs: Cells
    dots: Cells
    premises: Cells
    text: str
    branches: tuple[Branch, ...] = ()
    groups: tuple[Cells, ...] = ()
    contradiction: Contradiction | None = None
    # Rebuilt on demand, since a board for every step would cost steps times cells.
    _before: Callable[[], Board] | None = field(default=None, repr=False, compare=False)
    frames: tuple[Frame, ...] = field(default=(), repr=False, compare=False)

    @property
    def forced_moves(self) -> int:
        """How many moves its branches hold, at any depth."""
        return sum(step.forced_moves or 1 for branch in self.branches for step in branch.steps)

    def apply(self, board: Board) -> Board:
        """The position after this step."""
        return board.mark(bulbs=self.bulbs, dots=self.dots)

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "technique": self.technique,
            "case": self.case,
            "bulbs": cells_json(self.bulbs),
            "dots": cells_json(self.dots),
            "premises": cells_json(self.premises),
            "text": self.text,
            "branches": [branch.to_json() for branch in self.branches],
        }
        if self.groups:
            data["groups"] = [cells_json(group) for group in self.groups]
        if self.contradiction:
            data["contradiction"] = self.contradiction.to_json()
        if self.frames:
            data["frames"] = frames_json(self.frames)
        return data

    def _repr_svg_(self) -> str | None:
        return notebook.painter(self) if self._before else None


@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """The steps from `board` to `position`. `text` says how it ended, and so do any `frames`."""

    board: Board
    status: Literal["solved", "stuck", "contradiction"]
    steps: tuple[Step, ...]
    position: Board
    text: str
    contradiction: Contradiction | None = None
    gave_up: bool = False
    frames: tuple[Frame, ...] = ()

    @property
    def tally(self) -> dict[str, int]:
        """How often each technique was used, commonest first."""
        return dict(Counter(step.technique for step in self.steps).most_common())

    def positions(self) -> Iterator[Board]:
        """The position after each step."""
        board = self.board
        for step in self.steps:
            board = step.apply(board)
            yield board

    def __str__(self) -> str:
        return "\n".join([*(f"{n}. {step}" for n, step in enumerate(self.steps, 1)), self.text])

    def __repr__(self) -> str:
        return f"<Explanation: {self.status}, {len(self.steps)} steps>"

    def to_json(self) -> dict[str, Any]:
        return {
            "grid": self.board.grid,
            "status": self.status,
            "steps": [step.to_json() for step in self.steps],
            "position": self.position.grid,
            "text": self.text,
            "contradiction": self.contradiction and self.contradiction.to_json(),
            "gave_up": self.gave_up,
            "tally": self.tally,
            **({"frames": frames_json(self.frames)} if self.frames else {}),
        }

    def _repr_html_(self) -> str:
        return notebook.painter(self)


@dataclass(frozen=True, slots=True)
class Hint:
    """Help with one position. `text` and `look` give away no more than `depth` allows.

    At depth 3, `step` is the move, and `lead_up` holds the dots that it rests on and that the
    player has not marked. For a mistake, `step` refutes the first of `mistakes` in `position`,
    which is the board without the wrong marks. When nothing is forced, `choice` is a valid bulb.
    "beyond" means that the techniques allowed do not suffice. `frames` stand on `board`.
    """

    board: Board = field(repr=False)
    status: HintStatus
    depth: int
    text: str
    look: Cells = ()
    technique: str | None = None
    step: Step | None = None
    lead_up: tuple[Step, ...] = ()
    mistakes: Cells = ()
    slips: tuple[str, ...] = ()
    choice: Cell | None = None
    position: Board | None = field(default=None, repr=False)
    frames: tuple[Frame, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "depth": self.depth,
            "text": self.text,
            "look": cells_json(self.look),
            "technique": self.technique,
            "step": self.step and self.step.to_json(),
            "lead_up": [step.to_json() for step in self.lead_up],
            "mistakes": cells_json(self.mistakes),
            "slips": list(self.slips),
            "choice": self.choice and list(self.choice),
            "position": self.position.grid if self.position else None,
            "grid": self.board.grid,
            "frames": frames_json(self.frames),
        }

    def _repr_svg_(self) -> str:
        return notebook.painter(self)
