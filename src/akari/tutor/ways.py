"""Chooses the steps of a hint: the easiest way to the next bulb, near a cell if one is given."""

from collections.abc import Iterator

from akari.catalogue import BY_NAME, Technique, techniques
from akari.engine import Walk
from akari.model.board import Board, Cell
from akari.model.rules import is_free, neighbours
from akari.model.steps import Step
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.tutor.dependence import with_dots, without_unused_dots

STEPS_CHOSEN_BY_DISTANCE = 30
"""Comparing all the open moves is slow, and after this many dots no bulb is near anyway."""


def way_on(
    board: Board, verdict: Verdict, allowed: frozenset[str], near: Cell | None, clock: Clock
) -> list[Step]:
    """The steps that the next bulb rests on. If no bulb is forced, the first dots that are."""
    steps = []
    with Walk(board, allowed, clock, verdict) as walk:
        for step in _walk_near(walk, allowed, near) if near else walk:
            steps.append(step)
            if step.bulbs:
                return list(_all_round(board, without_unused_dots(steps, whole=True)))
    return steps[:1]


def _all_round(board: Board, steps: list[Step]) -> Iterator[Step]:
    """Nobody dots half of a finished clue, though a step that was left out dotted the rest."""
    dotted: set[Cell] = set()
    for step in steps:
        if BY_NAME[step.technique].trivial:
            sides = neighbours(board, step.premises[0])
            step = with_dots(step, (c for c in sides if c not in dotted and is_free(board, c)))
        dotted.update(step.dots)
        yield step


def _walk_near(walk: Walk, allowed: frozenset[str], near: Cell) -> Iterator[Step]:
    def distance(step: Step) -> tuple[int, int]:
        gaps = [
            min((row - near[0]) ** 2 + (column - near[1]) ** 2 for row, column in cells)
            for cells in (step.bulbs + step.dots + step.premises, step.bulbs + step.dots)
        ]
        return gaps[0], gaps[1]

    for _ in range(STEPS_CHOSEN_BY_DISTANCE):
        steps = walk.easiest()
        if not steps:
            return
        for technique in _about_as_easy(BY_NAME[steps[0].technique]):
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
