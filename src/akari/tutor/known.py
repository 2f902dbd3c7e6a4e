"""The techniques that a player knows, and what to say when they do not suffice."""

from collections.abc import Iterable

from akari.catalogue import (
    BY_NAME,
    CASE_SETS,
    EVERY,
    Technique,
    for_cases,
    technique_named,
    up_to_level,
)
from akari.engine import Walk, finishes, finishes_in_some_order
from akari.language import Message
from akari.model.board import Board
from akari.model.ratings import LEVELS
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import RequestError

Techniques = str | Iterable[str | Technique] | None

MOST_SEARCHED_CELLS, MOST_POSITIONS = 12 * 12, 500
"""On a larger board, a search of the orders of steps would hardly begin."""
_MINUS = "-", "\u2212", "\u2013"


def known(techniques: Techniques) -> frozenset[str]:
    """From names, cases, ranges and levels, in a list or with commas between. None is all.

    One with a minus before it is left out: of the others, or of all if there are no others.
    """
    if techniques is None:
        return EVERY
    items = techniques.split(",") if isinstance(techniques, str) else techniques
    words = [each.name if isinstance(each, Technique) else str(each).strip() for each in items]
    barred = [_named(word[1:]) for word in words if word.startswith(_MINUS)]
    listed = [_named(word) for word in words if word and not word.startswith(_MINUS)]
    names = frozenset[str]().union(*(listed or [EVERY] * bool(barred))).difference(*barred)
    if not names:
        raise RequestError(Message("no-techniques"))
    return names


def _named(given: str) -> frozenset[str]:
    word = given.strip().lower()
    if word in LEVELS:
        return up_to_level(word)
    if word in CASE_SETS:
        return for_cases(word)
    technique = technique_named(word.replace("'", ""))
    if word[-1].isdigit():  # Cases 8 and 9 each have a short and a long form.
        return frozenset(name for name, each in BY_NAME.items() if each.case == technique.case)
    return frozenset([technique.name])


def suffice(puzzle: Board, allowed: frozenset[str], verdict: Verdict, clock: Clock) -> bool:
    """Whether they finish a puzzle with one solution, in any order that we try.

    A move may spoil a count, so the order can matter. Only the walk can do without cases 1 to 4.
    """
    has_basics = allowed >= up_to_level("easy")
    if has_basics and finishes(puzzle, allowed, clock):
        return True
    with Walk(puzzle, allowed, clock, verdict) as walk:
        while walk.step():
            pass
        if walk.solved:
            return True
    is_small = has_basics and len(puzzle.cells) <= MOST_SEARCHED_CELLS
    return is_small and finishes_in_some_order(puzzle, allowed, MOST_POSITIONS, clock)


def lacking(position: Board, allowed: frozenset[str], verdict: Verdict, clock: Clock) -> str | None:
    """The easiest technique that goes on from a position where the allowed ones are stuck."""
    if allowed == EVERY:
        return None
    with Walk(position, EVERY, clock, verdict) as walk:
        step = walk.step()
    return step.technique if step and step.technique not in allowed else None
