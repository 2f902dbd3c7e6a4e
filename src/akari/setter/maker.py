"""Drives the engine's builder until a puzzle meets the request."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from akari.catalogue.table import (
    BY_NAME,
    mask_for_cases,
    mask_for_level,
    mask_of,
    mask_up_to_case,
)
from akari.engine.core import codes
from akari.engine.core.state import State
from akari.engine.core.workshop import Workshop
from akari.engine.making.builder import Builder
from akari.engine.making.climber import Climber
from akari.engine.making.thinner import Thinner
from akari.exact.solver import decide
from akari.model.board import CLUES, Board
from akari.model.ratings import LEVELS, Rating
from akari.setter.pinwheels import has_pinwheel
from akari.setter.request import Request
from akari.setter.shapes import twins
from akari.support.clock import NO_LIMIT, Clock
from akari.support.errors import GaveUpError
from akari.tutor.explainer import explain
from akari.tutor.rating import rate_solved
from akari.tutor.walk import Walk

WORK = 80_000_000
WORK_PER_CELL = 40_000
WORK_PER_ATTEMPT = 1500
LARGEST_WITHOUT_MARGIN = 30 * 30
MARGIN = 10
SMALL = 16 * 16
PATIENCE = 40
ROOM_FOR_SPOTS = 49
"""From this many cells, a puzzle must have a way in, and more than one hard spot."""

_EASY, _MEDIUM, _HARD, _EXPERT, _ = map(mask_for_level, LEVELS)
_GLANCE = mask_up_to_case(7)


class _Tools:
    def __init__(self, state: State) -> None:
        self.state = state
        self.builder = Builder(state)
        self.thinner, self.climber = Thinner(self.builder), Climber(self.builder)


_workshop = Workshop(_Tools)


class Aim(NamedTuple):
    """Sets of techniques: `allowed` must finish the puzzle, and `easier` must not."""

    allowed: int
    easier: int
    climbs: bool

    @property
    def rare(self) -> bool:
        """Whether it is beyond case 8, as very few puzzles are."""
        return self.easier >> codes.LONG_BULB != 0


@lru_cache(maxsize=16)
def aim_of(request: Request) -> Aim:
    level, technique = request.level, request.require
    allowed = mask_for_cases(request.cases) & mask_for_level(level or "extreme") & _EXPERT
    easier = mask_for_level(LEVELS[LEVELS.index(level) - 1]) if level not in (None, "easy") else 0
    if technique and request.cases and technique.case and technique.case > 4:
        easier |= mask_up_to_case(technique.case - 1)
        allowed &= mask_up_to_case(technique.case)
    elif technique and technique.level != "easy":
        easier |= mask_of(*range(1, technique._kind))
        if level == technique.level:
            allowed &= mask_of(*range(1, technique._kind + 1))
    elif technique and level is None:
        allowed = _EASY
    return Aim(allowed, easier, easier & _MEDIUM == _MEDIUM or easier > _MEDIUM)


@lru_cache(maxsize=4)
def _twins(request: Request) -> list[int]:
    return twins(request.symmetry, request.layout.width, request.layout.height)


def make(request: Request, key: str, clock: Clock) -> tuple[Board, Rating | None]:
    """The solution of a puzzle that meets the request, and its rating. `key` decides which."""
    aim = aim_of(request)
    effort = 200 if aim.rare else 5 if aim.climbs or request.require else 1
    for solution in drafts(request, aim, key, effort, clock):
        if not request.digits:
            if decide(solution, clock).other:
                return solution, None
        elif _shows_technique(request, solution):
            rating = rate_solved(solution, clock)
            if (
                request.level in (None, rating.level)
                and rating.finished
                and _has_spots(request, rating)
            ):
                return solution, rating
    raise GaveUpError(f"found no such puzzle, and gave up: {_advice(request)}")


def drafts(request: Request, aim: Aim, key: str, effort: int, clock: Clock) -> Iterator[Board]:
    """Solutions of puzzles that meet the aim, and so are unique, until the work runs out."""
    layout = request.layout
    cells = len(layout.cells)
    tools = _workshop.take(layout.width, layout.height, clock)
    builder = tools.builder
    builder.chance.seed(hashlib.sha256(key.encode()).digest())
    builder.walls.begin(layout.cells.encode(), layout.width, _twins(request), request.sealed)
    state = builder.state
    # A tiny board has few puzzles to try.
    budget = min(effort * (WORK + WORK_PER_CELL * cells), 300 * cells**4 + 200 * WORK_PER_ATTEMPT)
    try:
        while state.work < budget:
            state.work += WORK_PER_ATTEMPT
            state.pause()
            if solution := _attempt(tools, request, aim):
                yield solution
    except GeneratorExit:
        pass
    _workshop.give_back(tools)


def _attempt(tools: _Tools, request: Request, aim: Aim) -> Board | None:
    builder, layout, totals = tools.builder, request.layout, request.totals
    cells = len(layout.cells)
    if totals and not builder.walls.scatter(totals[builder.chance.below(len(totals))]):
        return None
    if _looks_wrong(builder, request):
        return None
    digits = sum(1 << int(digit) for digit in request.digits)
    builder.start(digits, bool(totals))
    if not digits:
        builder.relight()
    elif not builder.lay(aim.allowed & _MEDIUM, 20 + cells // 2):
        return None
    # Repairs move walls, so the layout is looked at again.
    if (digits and not _choose_clues(tools, request, aim)) or _looks_wrong(builder, request):
        return None
    return Board._unchecked(builder.solution(), layout.width, layout)


def _looks_wrong(builder: Builder, request: Request) -> bool:
    if request.symmetry != "quarter-turn":
        return False
    layout = request.layout
    return has_pinwheel(Board._unchecked(builder.walls.cells().decode(), layout.width, layout))


def _choose_clues(tools: _Tools, request: Request, aim: Aim) -> bool:
    builder, thinner = tools.builder, tools.thinner
    cells = len(request.layout.cells)
    margin = MARGIN if cells > LARGEST_WITHOUT_MARGIN else 0
    extreme = request.level == "extreme"
    if aim.climbs:
        # A large board keeps its numbers for now, so that each change is judged quickly.
        if cells <= SMALL:
            thinner.thin(aim.allowed & _GLANCE, margin)
        patience = PATIENCE * (100 if aim.rare else 1 if cells <= SMALL else 5)
        way_in = cells // 12 if cells >= ROOM_FOR_SPOTS and request.cases is None else 0
        if not tools.climber.climb(aim.easier, 0 if extreme else aim.allowed, way_in, patience):
            return False
    thinner.thin(aim.allowed & (_HARD if margin else _EXPERT), margin)
    if request.generous:
        thinner.enrich(aim.easier)
    if aim.easier and _finishes(builder, aim.easier):
        return False
    return extreme or _finishes(builder, aim.allowed)


def _finishes(builder: Builder, allowed: int) -> bool:
    builder.load()
    return builder.solves(allowed)


def _shows_technique(request: Request, solution: Board) -> bool:
    technique = request.require
    if technique is None:
        return True
    if technique.level == "easy":
        easier = mask_of(*range(1, technique._kind))
        walk = Walk(solution.puzzle, easier, NO_LIMIT)
        while place := walk.ladder.found.nearest_forced(walk.last, easier):
            walk.state.force(place)
        finished = walk.state.solved()
        walk.close()
        if finished:
            return False
    steps = explain(solution.puzzle, cases=request.cases).steps
    if request.cases:
        return any(step.case == technique.case for step in steps)
    return any(step.technique == technique.name for step in steps)


def _has_spots(request: Request, rating: Rating) -> bool:
    if request.require or request.generous or len(request.layout.cells) < ROOM_FOR_SPOTS:
        return True
    least = min(LEVELS.index(rating.level), LEVELS.index("hard"))
    moves = (n for name, n in rating.tally.items() if LEVELS.index(BY_NAME[name].level) >= least)
    return sum(moves) >= 2


def _advice(request: Request) -> str:
    ideas = []
    cells = len(request.layout.cells)
    if not request.totals:
        ideas.append("more walls in the pattern")
    elif not 15 * cells <= 100 * request.totals[0] <= 30 * cells:
        ideas.append("a wall share nearer 20%")
    if request.digits and request.digits != CLUES:
        ideas.append("more digits")
    if request.require or request.level not in (None, "easy"):
        ideas.append("an easier level" if request.require is None else "another technique")
    if request.totals:
        ideas += ["a larger size"] * (cells < 200) + ["less symmetry"] * (
            request.symmetry != "none"
        )
    return f"try {', or '.join(ideas or ['another seed'])}"
