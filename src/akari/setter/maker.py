"""Turns a brief into an order for the engine, and takes the first puzzle that meets it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from akari.catalogue import (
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
from akari.setter.brief import Brief
from akari.setter.drafts import ANY, ANY_WALL, Draft
from akari.setter.obstacles import check_draft
from akari.setter.pinwheels import could_offend, has_pinwheel
from akari.setter.shapes import twins
from akari.setter.styles import Stylist
from akari.support.clock import Clock
from akari.support.errors import GaveUpError, RequestError
from akari.tutor.rating import rate_solved

ROOM_FOR_SPOTS = 49
"""From this many cells, a puzzle must have a way in, and more than one hard spot."""

_SPOTS = {level: RATED - up_to_level("medium") for level in LEVELS}
_SPOTS |= {"easy": RATED, "medium": RATED - up_to_level("easy")}


class Made(NamedTuple):
    solution: Board
    rating: Rating | None
    style: str | None


def make(brief: Brief, key: str, clock: Clock) -> Made:
    """A puzzle that meets the brief. `key` decides which."""
    if brief.draft:
        check_draft(brief.draft, unique=bool(brief.digits), symmetry=brief.symmetry)
    for solution, style in candidates(order_for(brief), key, clock):
        if not brief.digits:
            if decide(solution, clock).other:
                return Made(solution, None, style)
        elif _shows_technique(brief, solution, clock):
            rating = rate_solved(solution, clock)
            if (
                brief.level in (None, rating.level)
                and rating.finished
                and _has_spots(brief, rating)
            ):
                return Made(solution, rating, style)
    if brief.draft:
        _check_choice(brief.draft, brief.level, clock)
        raise GaveUpError(
            f"found no way to complete the draft, and gave up; there may be one: {_advice(brief)}"
        )
    raise GaveUpError(f"found no such puzzle, and gave up: {_advice(brief)}")


def _check_choice(draft: Draft, level: str | None, clock: Clock) -> None:
    """A draft that leaves nothing to choose has one level, so to miss it is not to give up."""
    if level is None or ANY in draft.cells or ANY_WALL in draft.cells:
        return
    solution = decide(Board._unchecked(draft.cells, draft.width, draft.layout), clock).solution
    if solution and (own := rate_solved(solution, clock).level) != level:
        raise RequestError(f"the draft is {own}, and has no {ANY} or {ANY_WALL} to make it {level}")


def plain_puzzles(brief: Brief, level: str, key: str, effort: int, clock: Clock) -> Iterator[Board]:
    """Solutions of unique puzzles of at most this level, unrated, until the work runs out."""
    order = Order(
        brief.layout,
        brief.totals,
        twins(brief.symmetry, brief.layout.width, brief.layout.height),
        brief.sealed,
        brief.digits,
        up_to_level(level) & RATED,
        effort=effort,
    )
    return (each.solution for each in candidates(order, key, clock))


@lru_cache(maxsize=16)
def order_for(brief: Brief) -> Order:
    layout, cells = brief.layout, len(brief.layout.cells)
    allowed, easier = _techniques(brief)
    roomy = cells >= ROOM_FOR_SPOTS
    offends = None
    # What the setter fixed is not ours to screen.
    if brief.style and brief.totals and not could_offend(layout):
        offends = could_offend
    elif brief.symmetry == "quarter-turn" and not has_pinwheel(layout):
        offends = has_pinwheel
    return Order(
        layout,
        brief.totals,
        twins(brief.symmetry, layout.width, layout.height),
        brief.sealed,
        brief.digits,
        allowed,
        easier,
        extreme=brief.level == "extreme",
        generous=brief.generous,
        way_in=cells // 12 if roomy and brief.cases is None and not brief.draft else 0,
        draft=brief.draft.cells if brief.draft else "",
        design=_stylist(brief, brief.style) if brief.style else None,
        paced=bool(brief.style) and roomy and not (brief.draft or brief.require),
        offends=offends,
        effort=5 if brief.require or brief.draft or brief.style else 1,
    )


def _stylist(brief: Brief, style: str) -> Stylist:
    layout = brief.layout
    walls = layout.cells.count(WALL) + (brief.totals or (0,))[0]
    percent = 100 * walls // len(layout.cells.replace(OUTSIDE, ""))
    may_fold = (
        brief.symmetry == "half-turn"
        and layout.width == layout.height
        and not (brief.draft or OUTSIDE in layout.cells)
    )
    fourfold = brief.symmetry in ("quarter-turn", "four-way-mirror") and not brief.draft
    return Stylist(
        style, layout.width, layout.height, percent, brief.digits, brief.minimal, may_fold, fourfold
    )


def _techniques(brief: Brief) -> tuple[frozenset[str], frozenset[str]]:
    """Those that must finish the puzzle, and those that must not."""
    level, technique = brief.level, brief.require
    allowed = for_cases(brief.cases) & up_to_level(level or "expert") & up_to_level("expert")
    easier: frozenset[str] = frozenset()
    if level not in (None, "easy"):
        easier = up_to_level(LEVELS[LEVELS.index(level) - 1])
    if technique and brief.cases and technique.case and technique.case > 4:
        easier |= up_to_case(technique.case - 1)
        allowed &= up_to_case(technique.case)
    elif technique and technique.level != "easy":
        easier |= easier_than(technique)
        if level == technique.level:
            allowed &= easier_than(technique) | {technique.name}
    elif technique and level is None:
        allowed = up_to_level("easy")
    return allowed & RATED, easier & RATED


def _shows_technique(brief: Brief, solution: Board, clock: Clock) -> bool:
    technique = brief.require
    if technique is None:
        return True
    if technique.level == "easy" and finishes(solution, easier_than(technique), clock):
        return False
    used = _techniques_told(solution, brief.cases, clock)
    if brief.cases:
        return any(each.case == technique.case for each in used)
    if technique not in used:
        return False
    from akari.tutor.explainer import explain

    # A short cut may be told in its place.
    return technique.name in explain(solution.puzzle).tally


def _techniques_told(solution: Board, cases: str | None, clock: Clock) -> list[Technique]:
    """As an explanation would have them, but by the rated techniques alone."""
    from akari.tutor.raw_steps import without_unused_dots
    from akari.tutor.walk import Walk

    with Walk(solution.puzzle, for_cases(cases) & RATED, clock, "unique", solution) as walk:
        steps = list(iter(walk.step, None))
    return [step.technique for step in (steps if cases else without_unused_dots(steps, ()))]


def _has_spots(brief: Brief, rating: Rating) -> bool:
    if brief.require or brief.generous or brief.draft:
        return True
    if len(brief.layout.cells) < ROOM_FOR_SPOTS:
        return True
    spots = _SPOTS[rating.level]
    return sum([moves for name, moves in rating.tally.items() if name in spots]) >= 2


def _advice(brief: Brief) -> str:
    ideas = []
    cells = len(brief.layout.cells)
    if brief.draft:
        return f"try more {ANY} cells, or another level" + ", or sealed regions" * (
            not brief.sealed
        )
    if not brief.totals:
        ideas.append("more walls in the pattern")
    elif not 15 * cells <= 100 * brief.totals[0] <= 30 * cells:
        ideas.append("a wall share nearer 20%")
    if brief.digits and brief.digits != CLUES:
        ideas.append("more digits")
    if brief.require or brief.level not in (None, "easy"):
        ideas.append("an easier level" if brief.require is None else "another technique")
    if brief.style:
        ideas.append("the style scatter")
    if brief.totals:
        ideas += ["a larger size"] * (cells < 200) + ["less symmetry"] * (brief.symmetry != "none")
    return f"try {', or '.join(ideas or ['another seed'])}"
