"""Makes books: gathers or generates the puzzles, judges them, and hands them to `draw`."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, cast

from akari.draw.lettering import clean
from akari.draw.scene import in_time
from akari.draw.themes import THEMES, Theme, choose
from akari.draw.typeface import Typeface
from akari.draw.typesetting.contents import Imprint, Item
from akari.draw.typesetting.cover import draw_cover
from akari.draw.typesetting.lessons import EXAMPLE
from akari.draw.typesetting.pages import Design
from akari.draw.typesetting.printers import INCH, PAPERS, PRINTERS, STOCKS, Stock
from akari.draw.typesetting.sheets import PER_PAGE
from akari.draw.typesetting.volume import check_room, typeset
from akari.exact.solver import solve
from akari.formats import Entry
from akari.model.board import WHITE, Board
from akari.model.frames import Frame, Mark, Phrase
from akari.model.generated import Generated
from akari.model.ratings import LEVELS, Level, Rating
from akari.model.rules import neighbours
from akari.publish.plans import Kind, planned, read_plan
from akari.setter.generator import new_seed
from akari.support.batch import ordered_map
from akari.support.clock import Clock
from akari.support.errors import (
    GaveUpError,
    InputError,
    NotUniqueError,
    RequestError,
    blaming,
    warn,
)
from akari.support.files import Target, is_stream, replacing, sparing
from akari.tutor.explainer import explain
from akari.tutor.hints import hint
from akari.tutor.rating import rate

_FAULTS = {"multiple": "more than one solution", "none": "no solution"}
_MOST_NAMED = 20
_GUTTER = 7 / 8 * INCH  # enough for the thickest paperback


class _Judged(NamedTuple):
    """`spare` is what the puzzle has left of its time limit."""

    name: str
    item: Item
    fault: str
    spare: float


def book(
    puzzles: Iterable[Board | Generated | Entry] = (),
    path: str | os.PathLike[str] | None = None,
    *,
    plan: str | None = None,
    seed: int | None = None,
    style: str = "mixed",
    title: str = "Akari",
    subtitle: str | None = None,
    author: str = "",
    copyright: str = "",
    paper: str = "a4",
    printer: str | None = None,
    stock: str | None = None,
    cover: str | os.PathLike[str] | None = None,
    blurb: str = "",
    per_page: int | None = None,
    large_print: bool = False,
    mirror: bool = False,
    hints: bool = False,
    theme: str = "print",
    font: str | os.PathLike[str] | None = None,
    keep_order: bool = False,
    allow_non_unique: bool = False,
    jobs: int = 1,
    timeout: float | None = None,
    progress: Callable[[Iterable[Any]], Iterable[Any]] = iter,
) -> bytes:
    """Make a print-ready PDF of `puzzles`, and of those that `plan` asks for.

    Returns the file's content, and writes it to `path` if there is one. A plan reads
    "40 easy 10x10, 20 hard 14x14 rings", and `style` is for the parts that name none. Without a
    `seed`, a warning tells the one used. `progress` wraps the run of puzzles, as tqdm does.
    `paper` is a4, letter, a5, 6x9, 8x10 or 8.5x11. `per_page` is 1, 2, 4 or 6; by default each
    page takes as many as are easy to write in. `mirror` leaves room for a binding. `printer="kdp"`
    keeps to that printer's rules, or raises RequestError. `cover` is a file for the cover, which
    has `blurb` on its back and a spine for the `stock`: white, cream or colour.
    Raises NotUniqueError for a puzzle without exactly one solution, unless `allow_non_unique`.
    """
    if per_page is not None and per_page not in PER_PAGE:
        raise RequestError(f"{per_page!r} puzzles to a page is not offered: use 1, 2, 4 or 6")
    _check_targets(path, cover)
    colours = choose("theme", theme, {name: THEMES[name] for name in ("print", "light")})
    design = Design(
        choose("paper", paper, PAPERS),
        colours,
        Typeface(font),
        large_print,
        _GUTTER if mirror else None,
        None if printer is None else choose("printer", printer, PRINTERS),
    )
    leaves = _stock(stock, colours)
    if blurb and cover is None:
        raise RequestError("a blurb goes on the cover: name a file for it with --cover")

    wanted = read_plan(plan or "", style)
    chosen = new_seed() if seed is None else seed
    made = planned(wanted, chosen, jobs, timeout)
    example = explain(EXAMPLE)
    if wanted and design.printer:
        check_room(_stand_ins(wanted, hints=hints), example, design, per_page, leaves)
    if wanted and seed is None:
        told = f"the plan has seed {chosen}: give that seed to get the same puzzles again"
        warn(told)

    given = [puzzles] if isinstance(puzzles, Board) else puzzles
    named = progress(_named(*each) for each in enumerate(chain(given, made), 1))
    judged = list(ordered_map(partial(_judge, hints=hints, timeout=timeout), named, jobs=jobs))
    _vet(judged, allow_non_unique)
    items = [each.item for each in judged]
    if not keep_order:
        items.sort(key=_difficulty)

    subtitle = _summary(items) if subtitle is None else subtitle
    imprint = Imprint(title, subtitle, author, copyright, blurb)
    spare = None if timeout is None else round(sum(each.spare for each in judged), 2)
    with _sharing(spare):
        volume = typeset(items, example, design, imprint, per_page, leaves)
        spine = leaves.page_thickness * (volume.pages + volume.pages % 2)
        sheet = b"" if cover is None else draw_cover(items, example, design, imprint, spine)
    # A cover fits one interior only, so neither replaces an old file until both are written.
    with sparing(font), ExitStack() as files:
        for target, data in ((path, volume.pdf), (cover, sheet)):
            if target is not None:
                file = files.enter_context(replacing(target))
                file.write(data)
                file.flush()
    return volume.pdf


def _stand_ins(wanted: Counter[Kind], *, hints: bool) -> Counter[Item]:
    """For each kind in a plan, an item that takes no more room than any puzzle of that kind."""
    found: Counter[Item] = Counter()
    least = Frame((Phrase("A"),), (Mark("conclusion", ((0, 0),)),))
    for (level, width, height, _), count in wanted.items():
        puzzle = Board([WHITE * width] * height).edit({(0, 0): "0"})
        item = Item(puzzle, puzzle, Rating(cast(Level, level), 1, 1, "", 0, ()))
        found[item._replace(hint="A", frames=(least,)) if hints else item] += count
    return found


@contextmanager
def _sharing(seconds: float | None) -> Iterator[None]:
    """A page holds several puzzles, so the pages are set in the time that all of them have left."""
    try:
        with Clock(seconds):
            yield
    except GaveUpError as error:
        raise GaveUpError("gave up at the time limit while setting the pages") from error


def _check_targets(path: Target | None, cover: Target | None) -> None:
    """Say now what would otherwise come out only after minutes of generating."""
    for target, what in ((path, "book"), (cover, "cover")):
        if target is None:
            continue
        if not is_stream(target) and Path(target).suffix.lower() != ".pdf":
            raise RequestError(f"{target}: a {what} is a PDF, so the name must end in .pdf")
        if not Path(target).parent.is_dir():
            raise RequestError(f"{target}: cannot write: there is no folder {Path(target).parent}")
    if path and cover and os.path.realpath(path) == os.path.realpath(cover):
        raise RequestError(f"{cover}: the cover needs a file of its own, apart from the book's")


def _stock(name: str | None, theme: Theme) -> Stock:
    coloured = theme != THEMES["print"]
    stock = choose("stock", name or ("colour" if coloured else "white"), STOCKS)
    if coloured and not stock.colour:
        raise RequestError(f"{stock.name} stock takes black ink only: use the print theme")
    return stock


def _named(number: int, given: Board | Generated | Entry) -> tuple[str, Board]:
    """The puzzle, and a name by which the user can find it in the input."""
    place, board = given if isinstance(given, Entry) else (f"puzzle {number}", given)
    if isinstance(board, InputError):
        raise board
    if not isinstance(board, Board | Generated):
        raise RequestError(f"{place} is not a board: read puzzles with load_all or loads")
    title = clean(board.puzzle.title)
    return f"{place} ({title})" if title else str(place), board.puzzle


def _judge(named: tuple[str, Board], *, hints: bool, timeout: float | None) -> _Judged:
    name, puzzle = named
    with Clock(timeout) as clock, blaming(name):
        verdict = solve(puzzle)
        if verdict.status == "undecided":
            raise GaveUpError("gave up before finding how many solutions it has")
        item, fault = Item(puzzle, verdict.solution or puzzle), _FAULTS.get(verdict.status, "")
        if fault:
            caveat = "One of several answers" if verdict.solution else "No solution"
            item = item._replace(caveat=caveat, hint=f"This puzzle has {fault}." * hints)
        else:
            item = item._replace(rating=rate(puzzle) if WHITE in puzzle.cells else None)
            item = _with_hint(item) if hints else item
    return _Judged(name, item, fault, clock.remaining or 0)


def _with_hint(item: Item) -> Item:
    """One step past the zeros, which need no hint."""
    puzzle = item.puzzle
    zeros = in_time(puzzle.find("0"))
    start = puzzle.mark(dots=(cell for zero in zeros for cell in neighbours(puzzle, zero)))
    first = hint(start, one=True, techniques=item.rating.level if item.rating else None)
    return item._replace(hint=first.text, frames=first.frames, start=start)


def _difficulty(item: Item) -> tuple[float, ...]:
    rating = item.rating
    return (LEVELS.index(rating.level), rating.stars, rating.score) if rating else (len(LEVELS),)


def _vet(judged: Sequence[_Judged], allow_non_unique: bool) -> None:
    if not judged:
        raise RequestError("a book needs puzzles: give some, or a plan such as '40 easy 10x10'")
    if faults := [f"{each.name} has {each.fault}" for each in judged if each.fault]:
        if not allow_non_unique:
            remedy = "Leave out or mend what is named, or use --allow-non-unique"
            raise NotUniqueError(f"{_listed(faults)}. {remedy}")
        warn(_listed(faults))
    first: dict[Board, _Judged] = {}
    repeats = [
        f"{each.name} repeats {original.name}"
        for each in judged
        if (original := first.setdefault(each.item.puzzle.canonical(), each)) is not each
    ]
    if repeats:
        warn(f"{_listed(repeats)} (perhaps turned or mirrored)")


def _listed(faults: list[str]) -> str:
    more = [f"and {len(faults) - _MOST_NAMED} more"] * (len(faults) > _MOST_NAMED)
    return "; ".join(faults[:_MOST_NAMED] + more)


def _summary(items: Sequence[Item]) -> str:
    """Such as "60 puzzles, easy to hard"."""
    present = {item.level for item in items}
    levels = [level for level in LEVELS if level in present]
    noun = "puzzle" if len(items) == 1 else "puzzles"
    if len(levels) > 1:
        return f"{len(items):,} {noun}, {levels[0]} to {levels[-1]}"
    return (
        f"{len(items):,} {levels[0]} {noun}" if present == set(levels) else f"{len(items):,} {noun}"
    )
