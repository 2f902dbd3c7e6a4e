"""Practice positions in which one technique is the easiest way on."""

from dataclasses import dataclass
from typing import Any

from akari.catalogue import Technique, lesson_of, technique_named
from akari.catalogue.table import mask_for_level
from akari.model.board import CLUES, WALL, Board
from akari.model.steps import Step
from akari.setter.maker import Aim, drafts
from akari.setter.request import make_request
from akari.support.clock import Clock
from akari.support.errors import GaveUpError
from akari.tutor.raw_steps import finish_all
from akari.tutor.walk import Walk

EFFORT = 10


@dataclass(frozen=True, slots=True)
class Drill:
    """`steps` holds every correct use of the technique on the board."""

    board: Board
    steps: tuple[Step, ...]

    def to_json(self) -> dict[str, Any]:
        return {"grid": self.board.grid, "steps": [step.to_json() for step in self.steps]}


def drill(technique: str, seed: int, *, timeout: float | None = None, side: int = 0) -> Drill:
    """A part-solved puzzle. For one of the ten cases, "easiest" is judged among the ten."""
    wanted, clock = technique_named(technique), Clock(timeout)
    side = side or (6 if wanted.level == "easy" else 7)
    request = make_request(side, symmetry="none", walls=22)
    aim = Aim(mask_for_level("easy" if wanted.level == "easy" else "medium"), 0, False)
    for solution in drafts(request, aim, f"{wanted.name}/{seed}", EFFORT, clock):
        # Hard techniques turn up far more often once a clue is gone, and need no unique solution.
        looser = solution.find(CLUES) if wanted.level not in ("easy", "medium") else ()
        for board in (solution, *(solution.edit({clue: WALL}) for clue in looser)):
            if found := _position_for(wanted, board, clock):
                return found
    raise GaveUpError(f"found no position for {wanted.name}, and gave up: try another seed")


def _position_for(wanted: Technique, solution: Board, clock: Clock) -> Drill | None:
    with Walk(solution.puzzle, lesson_of(wanted), clock, "multiple", solution) as walk:
        uses = walk.skip_to(wanted)
        if not uses:
            return None
        board = walk.position.marked()
    return Drill(board, tuple(finish_all(board, [use])[0] for use in uses))
