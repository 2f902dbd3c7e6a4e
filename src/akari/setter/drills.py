"""Practice positions in which one technique is the easiest way on."""

from dataclasses import dataclass
from typing import Any

from akari.board import Board
from akari.engine import codes
from akari.engine.workshop import Clock
from akari.errors import GaveUpError
from akari.setter.maker import Aim, drafts
from akari.setter.request import make_request
from akari.tutor.drafts import Draft, finish_all
from akari.tutor.explainer import mask_for_lesson
from akari.tutor.steps import Step
from akari.tutor.table import Technique, mask_for_level, mask_of, technique_named
from akari.tutor.walk import Walk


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
    lesson = mask_for_lesson(wanted)
    nested = wanted._kind == codes.NESTED
    request = make_request(
        side or (6 if wanted.level == "easy" else 8 if nested else 7),
        "extreme" if nested else "easy",
        symmetry="none",
        walls=22,
    )
    easier = mask_for_level("easy") | lesson & mask_of(*range(1, wanted._kind))
    # The rarer techniques must be sought; the others turn up in any puzzle that may use them.
    rare = wanted._kind > codes.SHORT_BULB
    aim = Aim(easier | (0 if nested else mask_of(wanted._kind)), easier if rare else 0, rare)
    for solution in drafts(request, aim, f"{wanted.name}/{seed}", clock):
        if found := _position_for(wanted, lesson, solution, clock):
            return found
    raise GaveUpError(f"found no position for {wanted.name}, and gave up: try another seed")


def _position_for(wanted: Technique, lesson: int, solution: Board, clock: Clock) -> Drill | None:
    puzzle = solution.puzzle
    walk = Walk(puzzle, lesson, clock, "unique", solution)
    state, found = walk.state, walk.ladder.found
    uses: list[Draft] = []
    while not uses and not state.solved():
        if wanted.level != "easy":
            state.propagate()
        if place := found.nearest_forced(walk.last, lesson):
            if state.case_at(place) == wanted._kind:
                places = dict.fromkeys(state.agenda[index] for index in range(state.tail))
                uses = [walk.narrator.forced(p) for p in places if state.case_at(p) == wanted._kind]
            else:
                state.force(place)
        elif not walk.find():
            break
        elif found.kind == wanted._kind:
            uses = _every_use(walk, wanted)
        else:
            found.apply()
    bulbs, dots = walk.narrator.view.marks(state.moves_since(0))
    board = puzzle.mark(bulbs=bulbs, dots=filter(walk.narrator.view.is_dark_dot, dots))
    walk.close()
    return Drill(board, tuple(finish_all(board, [use])[0] for use in uses)) if uses else None


def _every_use(walk: Walk, wanted: Technique) -> list[Draft]:
    """The easiest uses first, and then the others."""
    found = walk.ladder.found
    findings = found.all()
    found.choosy = False
    walk.find()
    findings += found.all()
    distinct = {(*f.conclusions, *f.premises): f for f in findings if f.kind == wanted._kind}
    return [use for use in map(walk.narrator.draft, distinct.values()) if use.technique == wanted]
