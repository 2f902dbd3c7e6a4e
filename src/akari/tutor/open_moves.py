"""Every move that is open now."""

from collections.abc import Iterator
from dataclasses import replace

from akari.catalogue import EVERY, techniques
from akari.exact.solver import decide
from akari.model.answers import Moves
from akari.model.board import Board, Cell
from akari.model.frames import Frame
from akari.model.framing import framed
from akari.model.framing.slate import Slate
from akari.model.steps import Step
from akari.model.wording import capital, counted, joined
from akari.support.clock import Clock
from akari.tutor.hints import hint
from akari.tutor.pointers import pointer_to
from akari.tutor.raw_steps import RawStep, finish_all
from akari.tutor.walk import Walk


def moves(board: Board, *, timeout: float | None = None) -> Moves:
    """Every easy or medium step on the board as it stands; or else the easiest harder ones.

    A step that only proves what easier ones do is left out.
    """
    with Clock(timeout) as clock:
        found = unframed_moves(board, clock)
        return replace(found, moves=tuple(framed(step, board) for step in found.moves))


def unframed_moves(board: Board, clock: Clock) -> Moves:
    """As `moves`, for one who wants only to know how many there are, and where."""
    verdict = decide(board, clock, marks=True)
    found: list[Step] = []
    if verdict.solution:
        with Walk(board, EVERY, clock, verdict.status, verdict.solution) as walk:
            raw = _distinct(_patterns(walk) or walk.easiest())
            found = [finish_all(board, [step])[0] for step in raw]
    if not found:
        why_not = hint(board, depth=1)
        assert why_not.status != "beyond"
        return Moves(board, why_not.status, why_not.text, frames=why_not.frames)
    count = f"{capital(counted(len(found), 'move'))} {'is' if len(found) == 1 else 'are'} open."
    return Moves(board, "step", count, tuple(found), _whereabouts(board, found, count))


def _patterns(walk: Walk) -> list[RawStep]:
    plain = (each for each in techniques() if each.level in ("easy", "medium"))
    return [step for technique in plain for step in walk.uses(technique)]


def _distinct(steps: list[RawStep]) -> Iterator[RawStep]:
    proved: set[Cell] = set()
    for step in steps:
        if not proved.issuperset(step.bulbs + step.dots):
            proved.update(step.bulbs + step.dots)
            yield step


def _whereabouts(board: Board, found: list[Step], count: str) -> tuple[Frame, ...]:
    pointers = [pointer_to(step, board) for step in found]
    rings = sorted({pointer.look[0] for pointer in pointers if not pointer.area})
    area = sorted({cell for pointer in pointers if pointer.area for cell in pointer.look})
    slate = Slate(board)
    where = []
    if rings:
        # Several moves may start at one place, so a second number would seem to be at odds.
        places = f"the ringed place{'s' * (len(rings) > 1)}"
        where.append(f"at {slate.point(places, 'premise', rings)}")
    if area:
        where.append(f"in {slate.point('the outlined area', 'look', area)}")
    slate.say(f"{count} {'It starts' if len(found) == 1 else 'They start'} {joined(where)}.")
    return tuple(slate.frames)
