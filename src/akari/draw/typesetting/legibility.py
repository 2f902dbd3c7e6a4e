"""Tells of puzzles that would print too small to read, or to write in."""

import math
from collections.abc import Sequence

from akari.draw.lettering import clean
from akari.draw.typesetting.cards import Card, Placed
from akari.draw.typesetting.pages import Design
from akari.draw.typesetting.printers import MM, SMALLEST_TYPE
from akari.support.errors import RequestError, warn

SMALLEST_CELL, SMALLEST_LARGE_CELL = 5 * MM, 9 * MM


def check_type(placed: Sequence[Placed], design: Design) -> None:
    if tiny := [each for each in placed if each.clue_size(design) < SMALLEST_TYPE]:
        size = _tenths(min(each.clue_size(design) for each in tiny))
        trouble = f"{_named(tiny)}: the clues come out as small as {size} pt"
        remedy = "use larger paper or fewer puzzles to a page, or leave out what is named"
        if design.printer:
            raise RequestError(
                f"{trouble}, and {design.printer.name} needs {SMALLEST_TYPE} pt: {remedy}"
            )
        warn(f"{trouble}, and printers ask for {SMALLEST_TYPE} pt: {remedy}")


def warn_of_cramping(puzzles: Sequence[Placed], design: Design, remedy: str) -> None:
    least = SMALLEST_LARGE_CELL if design.large_print else SMALLEST_CELL
    if cramped := [placed for placed in puzzles if placed.cell < least]:
        side = _tenths(min(each.cell for each in cramped) / MM)
        warn(
            f"{_named(cramped)}: cells as small as {side} mm"
            f" are too small to write in (under {least / MM:.0f} mm): {remedy}"
        )
    if shortened := [placed for placed in puzzles if placed.shortened]:
        message = f"{_named(shortened)}: the title or author is too long, and was cut short"
        warn(message)


def check_sheet(placed: Sequence[Placed], design: Design, *, written_in: bool) -> None:
    """A sheet cannot run on to another page, so what does not fit on it is refused."""
    remedy = "give the sheet more room, or fewer or smaller puzzles"
    if tiny := [each for each in placed if each.cell < SMALLEST_TYPE / 0.85]:
        raise RequestError(f"{_named(tiny)}: the cells would be too small to read: {remedy}")
    if written_in:
        warn_of_cramping(placed, design, remedy)


def _tenths(measure: float) -> float:
    """Rounded down, or what falls just short of a limit would seem to meet it."""
    return math.floor(10 * measure) / 10


def _named(placed: Sequence[Placed]) -> str:
    """By their numbers in the book, and, since none may be written, by size and title too."""
    cards = list({each.card.number: each.card for each in placed}.values())
    names = ", ".join(f"{card.number} ({_description(card)})" for card in cards[:10])
    more = f" and {len(cards) - 10} more" if len(cards) > 10 else ""
    return f"puzzle{'s' * (len(cards) > 1)} {names}{more}"


def _description(card: Card) -> str:
    return f"{card.board.width}x{card.board.height} {clean(card.board.title)[:30]}".strip()
