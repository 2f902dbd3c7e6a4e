"""Puts a book's parts in order, and warns of whatever will print badly."""

import warnings
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from akari.draw.front import rules_pages, title_page
from akari.draw.lettering import clean
from akari.draw.pages import MM, Design, Pages
from akari.draw.pdf import to_pdf
from akari.draw.scene import Bookmark
from akari.draw.sheets import Card, Placed, set_answers, set_puzzles
from akari.model.board import Board
from akari.model.steps import Explanation
from akari.support.errors import AkariWarning

SMALLEST_CELL, SMALLEST_LARGE_CELL = 5 * MM, 9 * MM


class Item(NamedTuple):
    """One puzzle of a book. `caveat` goes with the answer, if that is not the only one."""

    puzzle: Board
    answer: Board
    level: str
    hint: str = ""
    caveat: str = ""


def typeset(
    items: Sequence[Item],
    example: Explanation,
    design: Design,
    words: tuple[str, str, str],
    per_page: int | None,
) -> bytes:
    """The whole book as a PDF. `words` are its title, subtitle and author."""
    title, subtitle, author = map(clean, words)
    pages = Pages(design)
    first = pages.turn("")
    pages.pad()
    contents = [("How to play", pages.open("How to play"))]
    rules_pages(pages, example)

    pages.open("Puzzles", heading=False)
    puzzles = set_puzzles(pages, [_card(*each) for each in enumerate(items, 1)], per_page)
    contents += _index(pages, puzzles)
    if any(item.hint for item in items):
        contents.append(("Hints", pages.open("Hints")))
        _hints(pages, items)
    contents.append(("Answers", pages.open("Answers")))
    cards = [Card(item.answer, number, note=item.caveat) for number, item in enumerate(items, 1)]
    _point_to_answers(pages, puzzles, set_answers(pages, cards))
    pages.pad()

    first.bookmarks.append(Bookmark(title or "Akari"))
    title_page(first, design, (title, subtitle, author), contents)
    _warn(puzzles, design)
    return to_pdf(list(pages.scenes(title, author)), design.typeface)


def _card(number: int, item: Item) -> Card:
    puzzle = item.puzzle
    byline = f"by {puzzle.author}" if clean(puzzle.author) else ""
    return Card(puzzle, number, item.level, clean(puzzle.title), clean(byline))


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}\u2013{last}"


def _index(pages: Pages, puzzles: Sequence[Placed]) -> list[tuple[str, int]]:
    """Bookmark the puzzles, by level if they come in order, and give the lines of the contents."""
    runs = [list(run) for _, run in groupby(puzzles, lambda placed: placed.card.level)]
    by_level = len(runs) == len({placed.card.level for placed in puzzles})
    contents = []
    for run in runs if by_level else [list(puzzles)]:
        level = run[0].card.level.capitalize() if by_level else ""
        span = _span(run[0].card.number, run[-1].card.number)
        numbers = f"puzzle{'s' * (len(run) > 1)} {span}"
        contents.append((f"{level}: {numbers}" if level else numbers.capitalize(), run[0].page))
        if level:
            pages.all[run[0].page - 1].bookmarks.append(Bookmark(level, 1))
        for card, page, *_ in run:
            name = f"Puzzle {card.number}" + f": {card.title}" * bool(card.title)
            pages.all[page - 1].bookmarks.append(Bookmark(name, 2 if level else 1))
    return contents


def _hints(pages: Pages, items: Sequence[Item]) -> None:
    body = pages.design.body
    pages.write("A first step for each puzzle. r2c3 means row 2 from the top, column 3.", body)
    for number, item in enumerate(items, 1):
        label = str(number).ljust(len(str(len(items))))
        pages.write(item.hint, body, body.size * 0.55, label)


def _point_to_answers(pages: Pages, puzzles: Sequence[Placed], answers: Sequence[Placed]) -> None:
    for page, run in groupby(zip(puzzles, answers, strict=True), lambda pair: pair[0].page):
        found = [answer.page for _, answer in run]
        where = f"page{'s' * (found[0] != found[-1])} {_span(found[0], found[-1])}"
        pages.all[page - 1].note = f"Answer{'s' * (len(found) > 1)} on {where}"


def _warn(puzzles: Sequence[Placed], design: Design) -> None:
    least = SMALLEST_LARGE_CELL if design.large_print else SMALLEST_CELL
    if cramped := [placed for placed in puzzles if placed.cell < least]:
        warnings.warn(
            f"{_named(cramped)}: cells as small as {min(each.cell for each in cramped) / MM:.1f} mm"
            f" are too small to write in (under {least / MM:.0f} mm):"
            " use larger paper, or fewer puzzles to a page",
            AkariWarning,
            stacklevel=4,
        )
    if shortened := [placed for placed in puzzles if placed.shortened]:
        message = f"{_named(shortened)}: the title or author is too long, and was cut short"
        warnings.warn(message, AkariWarning, stacklevel=4)


def _named(puzzles: Sequence[Placed]) -> str:
    numbers = ", ".join(str(placed.card.number) for placed in puzzles[:10])
    more = f" and {len(puzzles) - 10} more" if len(puzzles) > 10 else ""
    return f"puzzle{'s' * (len(puzzles) > 1)} {numbers}{more}"
