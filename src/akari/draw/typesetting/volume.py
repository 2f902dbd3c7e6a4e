"""Puts a book's parts in order, fits them to the printer, and tells of what will print badly."""

import math
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from akari.draw.lettering import clean
from akari.draw.pdf import to_pdf
from akari.draw.scene import Bookmark, Path, line
from akari.draw.typesetting.contents import Imprint, Item, Section, numbered, sections
from akari.draw.typesetting.front import copyright_page, opening_page, title_page
from akari.draw.typesetting.lessons import hint_pages, rules_pages
from akari.draw.typesetting.pages import Design, Pages
from akari.draw.typesetting.printers import INCH, MM, SMALLEST_TYPE, Printer, Stock
from akari.draw.typesetting.sheets import PER_PAGE, Card, Placed, set_answers, set_puzzles
from akari.model.ratings import LEVELS
from akari.model.steps import Explanation
from akari.support.errors import AkariWarning, RequestError, warn

SMALLEST_CELL, SMALLEST_LARGE_CELL = 5 * MM, 9 * MM
_ELBOW_ROOM = INCH / 4  # beyond a printer's least gutter, since these pages are written on
_RULED = 8 * MM


class Volume(NamedTuple):
    pdf: bytes
    pages: int


class _Layout(NamedTuple):
    pages: Pages
    contents: list[tuple[str, int]]
    puzzles: list[Placed]
    answers: list[Placed]


def typeset(
    items: Sequence[Item],
    example: Explanation,
    design: Design,
    imprint: Imprint,
    per_page: int | None,
    stock: Stock,
) -> Volume:
    """The whole interior. With a printer, that chooses the gutter."""
    lay_out = partial(_lay_out, items, example, imprint)
    choices = [per_page] if per_page else list(PER_PAGE)
    layout = (
        _for_printer(lay_out, design, design.printer, choices)
        if design.printer
        else lay_out(design, choices)
    )
    pages, contents, puzzles, answers = layout
    design = pages.design
    _check_type([*puzzles, *answers], design)
    if design.printer:
        _fit_page_count(pages, design.printer, stock)
    pages.pad()
    title_page(pages.all[0], design, imprint, contents)
    _warn(puzzles, design)
    scenes = list(pages.scenes(clean(imprint.title), clean(imprint.author)))
    pdf = to_pdf(scenes, design.typeface, thinnest=design.thinnest, bare=bool(design.printer))
    return Volume(pdf, len(scenes))


def check_room(
    wanted: Counter[Item], example: Explanation, design: Design, per_page: int | None, stock: Stock
) -> None:
    """Refuse what a printer could not take, before the puzzles that these stand for are made."""
    assert design.printer
    choices = [per_page] if per_page else list(PER_PAGE)
    _check_thickness(math.ceil(wanted.total() / choices[0]), "at least ", design, stock)
    lay_out = partial(_lay_out, sorted(wanted.elements(), key=_rank), example, Imprint(""))
    pages, _, puzzles, answers = _for_printer(lay_out, design, design.printer, choices)
    _check_type([*puzzles, *answers], pages.design)
    # In another order, puzzles of two sizes may share a page that here they do not.
    _check_thickness(len(pages.all) - len(wanted) + 1, "at least ", design, stock)


def _rank(item: Item) -> int:
    return LEVELS.index(item.level)


def _for_printer(
    lay_out: Callable[[Design, Sequence[int]], _Layout],
    design: Design,
    printer: Printer,
    choices: Sequence[int],
) -> _Layout:
    """The gutter depends on the pages, and they on it. A thin book spreads its puzzles out."""
    for most, gutter in printer.gutters.items():
        design = replace(design, gutter=gutter + _ELBOW_ROOM)
        layout = lay_out(design, choices)
        if len(layout.pages.all) <= most:
            break
    while len(layout.pages.all) + 1 < printer.fewest_pages and (choices := choices[1:]):
        layout = lay_out(design, choices)
    return layout


def _lay_out(
    items: Sequence[Item],
    example: Explanation,
    imprint: Imprint,
    design: Design,
    choices: Sequence[int],
) -> _Layout:
    pages = Pages(design)
    pages.turn("").bookmarks.append(Bookmark(clean(imprint.title) or "Akari"))
    if imprint.copyright.strip():
        copyright_page(pages.turn(""), design, imprint.copyright)
    pages.pad()
    contents = [_part(pages, "How to play")]
    rules_pages(pages, example)
    puzzles: list[Placed] = []
    for section in sections(items):
        contents.append(_open_section(pages, section))
        cards = [_card(*each) for each in enumerate(section.items, section.first)]
        puzzles += (placed := set_puzzles(pages, cards, choices))
        for card, page, *_ in placed:
            name = f"Puzzle {card.number}" + f": {card.title}" * bool(card.title)
            pages.all[page - 1].bookmarks.append(Bookmark(name, 2 if section.level else 1))
    if any(item.hint for item in items):
        contents.append(_part(pages, "Hints"))
        hint_pages(pages, items)
    contents.append(_part(pages, "Answers"))
    cards = [Card(item.answer, number, note=item.caveat) for number, item in enumerate(items, 1)]
    answers = set_answers(pages, cards)
    _point_to_answers(pages, puzzles, answers)
    return _Layout(pages, contents, puzzles, answers)


def _part(pages: Pages, name: str) -> tuple[str, int]:
    """Open it, and give its line of the contents."""
    number = pages.open(name)
    pages.last.bookmarks.append(Bookmark(name))
    return name, number


def _open_section(pages: Pages, section: Section) -> tuple[str, int]:
    """Likewise. In a bound book a level opens with a right-hand page of its own."""
    level = section.level.capitalize()
    if level and pages.design.bound:
        pages.pad()
        opening_page(pages.turn(level), pages.design, section)
        number = len(pages.all)
        pages.turn()
    else:
        number = pages.open(level or "Puzzles")
    marks = [Bookmark("Puzzles")] * (section.first == 1) + [Bookmark(level, 1)] * bool(level)
    pages.all[number - 1].bookmarks += marks
    return f"{level}: {section.numbers}" if level else section.numbers.capitalize(), number


def _card(number: int, item: Item) -> Card:
    puzzle, stars = item.puzzle, item.rating.stars if item.rating else None
    byline = f"by {puzzle.author}" if clean(puzzle.author) else ""
    return Card(puzzle, number, item.level, clean(puzzle.title), clean(byline), stars)


def _point_to_answers(pages: Pages, puzzles: Sequence[Placed], answers: Sequence[Placed]) -> None:
    for page, run in groupby(zip(puzzles, answers, strict=True), lambda pair: pair[0].page):
        found = [answer.page for _, answer in run]
        where = numbered("page", found[0], found[-1])
        pages.all[page - 1].note = f"Answer{'s' * (len(found) > 1)} on {where}"


def _check_thickness(pages: int, bound: str, design: Design, stock: Stock) -> None:
    count, most = pages + pages % 2, stock.fewer.get(design.paper, stock.most_pages)
    if design.printer and count > most:
        raise RequestError(
            f"the book has {bound}{count:,} pages, and {design.printer.name} binds at most {most}"
            f" of this size on {stock.name} stock: split it, or put more puzzles on a page"
        )


def _fit_page_count(pages: Pages, printer: Printer, stock: Stock) -> None:
    design, count = pages.design, 2 * math.ceil(len(pages.all) / 2)
    _check_thickness(count, "", design, stock)
    if count >= printer.fewest_pages:
        return
    warnings.warn(
        f"{printer.name} needs {printer.fewest_pages} pages and the book fills {len(pages.all)},"
        " so the rest are ruled for notes: add puzzles to use them",
        AkariWarning,
        stacklevel=4,
    )
    while len(pages.all) < printer.fewest_pages:
        pages.open("Notes")
        rows = range(1, int((design.height - pages.last.height) / _RULED))
        ruling = "".join(line(0, row * _RULED, design.width, row * _RULED) for row in rows)
        pages.last.stack([Path(ruling, None, "#b3b3b3", design.thinnest)], 0)


def _check_type(placed: Sequence[Placed], design: Design) -> None:
    if tiny := [each for each in placed if each.clue_size(design) < SMALLEST_TYPE]:
        size = _tenths(min(each.clue_size(design) for each in tiny))
        trouble = f"{_named(tiny)}: the clues come out as small as {size} pt"
        remedy = "use larger paper or fewer puzzles to a page, or leave out what is named"
        if design.printer:
            raise RequestError(
                f"{trouble}, and {design.printer.name} needs {SMALLEST_TYPE} pt: {remedy}"
            )
        warnings.warn(
            f"{trouble}, and printers ask for {SMALLEST_TYPE} pt: {remedy}", AkariWarning, 4
        )


def _warn(puzzles: Sequence[Placed], design: Design) -> None:
    least = SMALLEST_LARGE_CELL if design.large_print else SMALLEST_CELL
    if cramped := [placed for placed in puzzles if placed.cell < least]:
        side = _tenths(min(each.cell for each in cramped) / MM)
        warnings.warn(
            f"{_named(cramped)}: cells as small as {side} mm"
            f" are too small to write in (under {least / MM:.0f} mm):"
            " use larger paper, or fewer puzzles to a page",
            AkariWarning,
            stacklevel=4,
        )
    if shortened := [placed for placed in puzzles if placed.shortened]:
        message = f"{_named(shortened)}: the title or author is too long, and was cut short"
        warn(message)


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
