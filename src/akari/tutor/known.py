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
from akari.engine import Walk
from akari.language import Message
from akari.model.board import Board
from akari.model.ratings import LEVELS
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import RequestError

Techniques = str | Iterable[str | Technique] | None


def known(techniques: Techniques) -> frozenset[str]:
    """From names, cases, ranges and levels, in a list or with commas between. None is all."""
    if techniques is None:
        return EVERY
    names: set[str] = set()
    for item in techniques.split(",") if isinstance(techniques, str) else techniques:
        word = item.name if isinstance(item, Technique) else str(item).strip().lower()
        if word in LEVELS:
            names.update(up_to_level(word))
        elif word in CASE_SETS:
            names.update(for_cases(word))
        elif word:
            technique = technique_named(word.replace("'", ""))
            names.add(technique.name)
            if word[-1].isdigit():  # Cases 8 and 9 each have a short and a long form.
                names.update(name for name, each in BY_NAME.items() if each.case == technique.case)
    if not names:
        raise RequestError(Message("no-techniques"))
    return frozenset(names)


def lacking(position: Board, allowed: frozenset[str], verdict: Verdict, clock: Clock) -> str | None:
    """The easiest technique that goes on from a position where the allowed ones are stuck."""
    if allowed == EVERY:
        return None
    with Walk(position, EVERY, clock, verdict) as walk:
        step = walk.step()
    return step.technique if step and step.technique not in allowed else None
