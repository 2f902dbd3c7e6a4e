"""Chooses the steps of a hint: the easiest way to the next bulb, near a cell if one is given."""

from collections.abc import Iterator

from akari.catalogue import Technique, techniques
from akari.model.board import DOT, Board, Cell
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.tutor.raw_steps import RawStep, without_unused_dots
from akari.tutor.walk import Walk

STEPS_CHOSEN_BY_DISTANCE = 30
"""Comparing all the open moves is slow, and after this many dots no bulb is near anyway."""


def way_on(
    board: Board, verdict: Verdict, allowed: frozenset[str], near: Cell | None, clock: Clock
) -> list[RawStep]:
    """The steps to the next bulb; or, for a player who marks dots, to the next dot of note."""
    steps = _steps(board, verdict, allowed, near, clock, to_bulb=DOT not in board.cells)
    return without_unused_dots(steps, steps[-1].dots) if steps else []


def first_step(
    board: Board, verdict: Verdict, allowed: frozenset[str], near: Cell | None, clock: Clock
) -> RawStep | None:
    """The first of the steps that the next bulb rests on."""
    steps = _steps(board, verdict, allowed, near, clock, to_bulb=True)
    if not steps:
        return None
    first = without_unused_dots(steps, steps[-1].dots)[0]
    if first.technique.trivial:  # Nobody dots half of a finished clue.
        with Walk(board, allowed, clock) as walk:
            return next(s for s in walk.uses(first.technique) if s.premises == first.premises)
    if first.groups and first.dots:
        # A count is long, and would be told again for each dot that was left out.
        return next(step for step in steps if first.dots[0] in step.dots)
    return first


def _steps(
    board: Board,
    verdict: Verdict,
    allowed: frozenset[str],
    near: Cell | None,
    clock: Clock,
    to_bulb: bool,
) -> list[RawStep]:
    steps = []
    with Walk(board, allowed, clock, verdict.status, verdict.solution) as walk:
        for step in _walk_near(walk, allowed, near) if near else iter(walk.step, None):
            steps.append(step)
            if step.bulbs or not (to_bulb or step.technique.trivial):
                return steps
    # No bulb is forced, so the first dots are all that there is to tell.
    return steps[:1]


def _walk_near(walk: Walk, allowed: frozenset[str], near: Cell) -> Iterator[RawStep]:
    def distance(step: RawStep) -> tuple[int, int]:
        gaps = [
            min((row - near[0]) ** 2 + (column - near[1]) ** 2 for row, column in cells)
            for cells in (step.bulbs + step.dots + step.premises, step.bulbs + step.dots)
        ]
        return gaps[0], gaps[1]

    for _ in range(STEPS_CHOSEN_BY_DISTANCE):
        steps = walk.easiest()
        if not steps:
            return
        for technique in _about_as_easy(steps[0].technique):
            steps += walk.uses(technique) if technique.name in allowed else ()
        walk.play(nearest := min(steps, key=distance))
        yield nearest
    while True:
        walk.near = near
        if not (step := walk.step()):
            return
        yield step


def _about_as_easy(easiest: Technique) -> list[Technique]:
    """Cases 1 to 4 are all as easy. So are patterns that cost up to twice as much."""
    return [
        each
        for each in techniques()
        if each is not easiest
        and each.level == easiest.level
        and (each.level == "easy" or (each.level == "medium" and each.cost <= 2 * easiest.cost))
    ]
