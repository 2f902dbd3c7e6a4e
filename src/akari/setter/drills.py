"""Practice positions in which one technique is the easiest way on."""

from dataclasses import dataclass
from typing import Any

from akari.catalogue.table import Technique, mask_for_level, technique_named
from akari.engine.core import codes
from akari.model.board import CLUES, WALL, Board
from akari.model.steps import Step
from akari.setter.maker import Aim, drafts
from akari.setter.request import make_request
from akari.support.clock import Clock
from akari.support.errors import GaveUpError
from akari.tutor.drafts import Draft, finish_all
from akari.tutor.explainer import mask_for_lesson, mask_of_rivals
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
    lesson = mask_for_lesson(wanted)
    side = side or (6 if wanted.level == "easy" else 7)
    request = make_request(side, symmetry="none", walls=22)
    aim = Aim(mask_for_level("easy" if wanted.level == "easy" else "medium"), 0, False)
    for solution in drafts(request, aim, f"{wanted.name}/{seed}", EFFORT, clock):
        # Hard techniques turn up far more often once a clue is gone, and need no unique solution.
        looser = solution.find(CLUES) if wanted._kind >= codes.CELL_CASES else ()
        for board in (solution, *(solution.edit({clue: WALL}) for clue in looser)):
            if found := _position_for(wanted, lesson, board, clock):
                return found
    raise GaveUpError(f"found no position for {wanted.name}, and gave up: try another seed")


def _position_for(wanted: Technique, lesson: int, solution: Board, clock: Clock) -> Drill | None:
    puzzle = solution.puzzle
    walk = Walk(puzzle, lesson, clock, "multiple", solution)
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
        elif _is_easiest(walk, wanted, lesson):
            uses = _every_use(walk, wanted)
        else:
            found.apply()
    if not uses:
        walk.close()
        return None
    bulbs, dots = walk.narrator.view.marks(state.moves_since(0))
    board = puzzle.mark(bulbs=bulbs, dots=filter(walk.narrator.view.is_dark_dot, dots))
    walk.close()
    return Drill(board, tuple(finish_all(board, [use])[0] for use in uses))


def _is_easiest(walk: Walk, wanted: Technique, lesson: int) -> bool:
    found = walk.ladder.found
    if mask_of_rivals(wanted) and found.kind == wanted._kind - 1:
        shortest = found.size
        found.allowed = lesson & ~mask_of_rivals(wanted)
        if not (walk.find() and found.kind == wanted._kind and found.size <= shortest):
            found.allowed = lesson
            walk.find()
    return found.kind == wanted._kind


def _every_use(walk: Walk, wanted: Technique) -> list[Draft]:
    """The easiest uses first, and then the others."""
    found = walk.ladder.found
    findings = found.all()
    found.choosy = False
    walk.find()
    findings += found.all()
    distinct = {(*f.conclusions, *f.premises): f for f in findings if f.kind == wanted._kind}
    return [use for use in map(walk.narrator.draft, distinct.values()) if use.technique == wanted]
