"""Turns a request into an order for the engine, and takes the first puzzle that meets it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from akari.catalogue import (
    BY_NAME,
    RATED,
    Technique,
    easier_than,
    for_cases,
    up_to_case,
    up_to_level,
)
from akari.engine import Order, candidates, finishes
from akari.exact.solver import decide
from akari.model.board import CLUES, OUTSIDE, WALL, Board
from akari.model.ratings import LEVELS, Rating
from akari.setter.drafts import ANY
from akari.setter.obstacles import check_draft
from akari.setter.pinwheels import could_offend, has_pinwheel
from akari.setter.request import Request
from akari.setter.shapes import twins
from akari.setter.styles import Stylist
from akari.support.clock import Clock
from akari.support.errors import GaveUpError
from akari.tutor.rating import rate_solved

ROOM_FOR_SPOTS = 49
"""From this many cells, a puzzle must have a way in, and more than one hard spot."""


class Made(NamedTuple):
    solution: Board
    rating: Rating | None
    style: str | None


def make(request: Request, key: str, clock: Clock) -> Made:
    """A puzzle that meets the request. `key` decides which."""
    if request.draft:
        check_draft(request.draft, unique=bool(request.digits))
    for solution, style in candidates(order_for(request), key, clock):
        if not request.digits:
            if decide(solution, clock).other:
                return Made(solution, None, style)
        elif _shows_technique(request, solution, clock):
            rating = rate_solved(solution, clock)
            if (
                request.level in (None, rating.level)
                and rating.finished
                and _has_spots(request, rating)
            ):
                return Made(solution, rating, style)
    if request.draft:
        raise GaveUpError(
            f"found no way to complete the draft, and gave up; there may be one: {_advice(request)}"
        )
    raise GaveUpError(f"found no such puzzle, and gave up: {_advice(request)}")


def plain_puzzles(
    request: Request, level: str, key: str, effort: int, clock: Clock
) -> Iterator[Board]:
    """Solutions of unique puzzles of at most this level, unrated, until the work runs out."""
    order = Order(
        request.layout,
        request.totals,
        twins(request.symmetry, request.layout.width, request.layout.height),
        request.sealed,
        request.digits,
        up_to_level(level) & RATED,
        effort=effort,
    )
    return (each.solution for each in candidates(order, key, clock))


@lru_cache(maxsize=16)
def order_for(request: Request) -> Order:
    layout, cells = request.layout, len(request.layout.cells)
    allowed, easier = _techniques(request)
    roomy = cells >= ROOM_FOR_SPOTS
    offends = None
    # What the setter fixed is not ours to screen.
    if request.style and request.totals and not could_offend(layout):
        offends = could_offend
    elif request.symmetry == "quarter-turn" and not has_pinwheel(layout):
        offends = has_pinwheel
    return Order(
        layout,
        request.totals,
        twins(request.symmetry, layout.width, layout.height),
        request.sealed,
        request.digits,
        allowed,
        easier,
        extreme=request.level == "extreme",
        generous=request.generous,
        way_in=cells // 12 if roomy and request.cases is None and not request.draft else 0,
        draft=request.draft.cells if request.draft else "",
        design=_stylist(request, request.style) if request.style else None,
        paced=bool(request.style) and roomy and not (request.draft or request.require),
        offends=offends,
        effort=5 if request.require or request.draft or request.style else 1,
    )


def _stylist(request: Request, style: str) -> Stylist:
    layout = request.layout
    walls = layout.cells.count(WALL) + (request.totals or (0,))[0]
    percent = 100 * walls // len(layout.cells.replace(OUTSIDE, ""))
    may_fold = (
        request.symmetry == "half-turn"
        and layout.width == layout.height
        and not (request.draft or OUTSIDE in layout.cells)
    )
    return Stylist(
        style, layout.width, layout.height, percent, request.digits, request.minimal, may_fold
    )


def _techniques(request: Request) -> tuple[frozenset[str], frozenset[str]]:
    """Those that must finish the puzzle, and those that must not."""
    level, technique = request.level, request.require
    allowed = for_cases(request.cases) & up_to_level(level or "expert") & up_to_level("expert")
    easier: frozenset[str] = frozenset()
    if level not in (None, "easy"):
        easier = up_to_level(LEVELS[LEVELS.index(level) - 1])
    if technique and request.cases and technique.case and technique.case > 4:
        easier |= up_to_case(technique.case - 1)
        allowed &= up_to_case(technique.case)
    elif technique and technique.level != "easy":
        easier |= easier_than(technique)
        if level == technique.level:
            allowed &= easier_than(technique) | {technique.name}
    elif technique and level is None:
        allowed = up_to_level("easy")
    return allowed & RATED, easier & RATED


def _shows_technique(request: Request, solution: Board, clock: Clock) -> bool:
    technique = request.require
    if technique is None:
        return True
    if technique.level == "easy" and finishes(solution, easier_than(technique), clock):
        return False
    used = _techniques_told(solution, request.cases, clock)
    if request.cases:
        return any(each.case == technique.case for each in used)
    return technique in used


def _techniques_told(solution: Board, cases: str | None, clock: Clock) -> list[Technique]:
    """As an explanation would have them, but with no short cut, so that none changes a seed."""
    from akari.tutor.raw_steps import without_unused_dots
    from akari.tutor.walk import Walk

    with Walk(solution.puzzle, for_cases(cases) & RATED, clock, "unique", solution) as walk:
        steps = list(iter(walk.step, None))
    return [step.technique for step in (steps if cases else without_unused_dots(steps, ()))]


def _has_spots(request: Request, rating: Rating) -> bool:
    if request.require or request.generous or request.draft:
        return True
    if len(request.layout.cells) < ROOM_FOR_SPOTS:
        return True
    least = min(LEVELS.index(rating.level), LEVELS.index("hard"))
    moves = (n for name, n in rating.tally.items() if LEVELS.index(BY_NAME[name].level) >= least)
    return sum(moves) >= 2


def _advice(request: Request) -> str:
    ideas = []
    cells = len(request.layout.cells)
    if request.draft:
        return f"try more {ANY} cells, or another level"
    if not request.totals:
        ideas.append("more walls in the pattern")
    elif not 15 * cells <= 100 * request.totals[0] <= 30 * cells:
        ideas.append("a wall share nearer 20%")
    if request.digits and request.digits != CLUES:
        ideas.append("more digits")
    if request.require or request.level not in (None, "easy"):
        ideas.append("an easier level" if request.require is None else "another technique")
    if request.style:
        ideas.append("the style scatter")
    if request.totals:
        ideas += ["a larger size"] * (cells < 200) + ["less symmetry"] * (
            request.symmetry != "none"
        )
    return f"try {', or '.join(ideas or ['another seed'])}"
