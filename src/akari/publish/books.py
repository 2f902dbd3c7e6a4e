"""Makes books: gathers or generates the puzzles, judges them, and hands them to `draw`."""

import os
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from akari.draw.book import Item, typeset
from akari.draw.lettering import clean
from akari.draw.pages import PAPERS, Design
from akari.draw.rulebook import EXAMPLE
from akari.draw.sheets import PER_PAGE
from akari.draw.themes import THEMES, choose
from akari.draw.typeface import Typeface
from akari.formats import Entry
from akari.model.board import Board
from akari.model.generated import Generated
from akari.model.ratings import LEVELS
from akari.setter.generator import generate_many, new_seed
from akari.support.batch import ordered_map
from akari.support.errors import AkariWarning, GaveUpError, InputError, NotUniqueError, RequestError
from akari.support.files import replacing
from akari.tutor.explainer import explain
from akari.tutor.hints import hint
from akari.tutor.rating import rate
from akari.tutor.solving import solve

_PART = re.compile(r"(\d{1,6}) +([a-z]+) +(\d{1,4}x\d{1,4})")
_FAULTS = {"multiple": "more than one solution", "none": "no solution"}
_MOST_NAMED = 20
_MOST_HINT_STEPS = 2


class _Judged(NamedTuple):
    name: str
    item: Item
    rank: tuple[int, float]
    fault: str = ""


def book(
    puzzles: Iterable[Board | Generated | Entry] = (),
    path: str | os.PathLike[str] | None = None,
    *,
    plan: str | None = None,
    seed: int | None = None,
    title: str = "Akari",
    subtitle: str | None = None,
    author: str = "",
    paper: str = "a4",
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
) -> bytes:
    """Make a print-ready PDF of `puzzles`, and of those that `plan` asks for.

    Returns the file's content, and writes it to `path` if there is one. A plan reads
    "40 easy 10x10, 20 hard 14x14". `paper` is a4, letter, a5 or 6x9. `per_page` is 1, 2, 4 or 6;
    by default each page takes as many as are easy to write in. `mirror` leaves room for a binding.
    Raises NotUniqueError for a puzzle without exactly one solution, unless `allow_non_unique`.
    """
    if per_page is not None and per_page not in PER_PAGE:
        raise RequestError(f"{per_page} puzzles to a page is not offered: use 1, 2, 4 or 6")
    if path is not None:
        _check_target(path)
    colours = choose("theme", theme, {name: THEMES[name] for name in ("print", "light")})
    design = Design(choose("paper", paper, PAPERS), colours, Typeface(font), large_print, mirror)

    given = [puzzles] if isinstance(puzzles, Board) else puzzles
    made = () if plan is None else planned(plan, seed=seed, jobs=jobs, timeout=timeout)
    named = (_named(*each) for each in enumerate(chain(given, made), 1))
    judged = list(ordered_map(partial(_judge, hints=hints, timeout=timeout), named, jobs=jobs))
    _vet(judged, allow_non_unique)
    if not keep_order:
        judged.sort(key=lambda each: each.rank)

    items = [each.item for each in judged]
    words = (title, _summary(items) if subtitle is None else subtitle, author)
    data = typeset(items, explain(EXAMPLE), design, words, per_page)
    if path is not None:
        with replacing(path) as stream:
            stream.write(data)
    return data


def planned(
    plan: str, *, seed: int | None = None, jobs: int = 1, timeout: float | None = None
) -> Iterator[Generated]:
    """The puzzles of a plan. The whole plan is checked before the first is generated."""
    # Like parts are joined, so that no puzzle comes twice.
    counts: Counter[tuple[str, str]] = Counter()
    for part in re.split(r"[,;+]|\band\b", plan.lower().replace("\u00d7", "x")):
        match = _PART.fullmatch(part.strip())
        if part.strip() and not (match and int(match[1])):
            raise RequestError(
                f"plan: cannot read {part.strip()!r}: give a count, a level and a size,"
                " as in '40 easy 10x10, 20 hard 14x14'"
            )
        if match:
            counts[match[2], match[3]] += int(match[1])
    # With one seed for all, puzzles of different levels could share their walls.
    first = new_seed() if seed is None else seed
    batches = [
        generate_many(count, size, level, seed=first + index, jobs=jobs, timeout=timeout)
        for index, ((level, size), count) in enumerate(counts.items())
    ]
    return chain.from_iterable(batches)


def _check_target(path: str | os.PathLike[str]) -> None:
    """Say now what would otherwise come out only after minutes of generating."""
    target = Path(path)
    if target.suffix.lower() != ".pdf":
        raise RequestError(f"{path}: a book is a PDF, so the name must end in .pdf")
    if not target.parent.is_dir():
        raise RequestError(f"{path}: cannot write: there is no folder {target.parent}")


def _named(number: int, given: Board | Generated | Entry) -> tuple[str, Board]:
    """The puzzle, and a name by which the user can find it in the input."""
    place, board = given if isinstance(given, Entry) else (f"puzzle {number}", given)
    if isinstance(board, InputError):
        raise board
    if not isinstance(board, Board | Generated):
        raise RequestError(f"{place} is not a board: read puzzles with load_all or loads")
    title = clean(board.puzzle.title)
    return f"{place} ({title})" if title else place, board.puzzle


def _judge(named: tuple[str, Board], *, hints: bool, timeout: float | None) -> _Judged:
    name, puzzle = named
    verdict = solve(puzzle, timeout=timeout)
    if verdict.status == "undecided":
        raise GaveUpError(f"{name}: gave up before finding how many solutions it has")
    answer, unrated = verdict.solution or puzzle, (len(LEVELS), 0.0)
    if fault := _FAULTS.get(verdict.status):
        caveat = "One of several answers" if verdict.solution else "No solution"
        advice = f"This puzzle has {fault}." if hints else ""
        return _Judged(name, Item(puzzle, answer, "unrated", advice, caveat), unrated, fault)
    try:
        rating = rate(puzzle, timeout=timeout)
        advice = _first_steps(puzzle, timeout) if hints else ""
    except GaveUpError as error:
        raise GaveUpError(f"{name}: {error}") from error
    rank = (LEVELS.index(rating.level), rating.score)
    return _Judged(name, Item(puzzle, answer, rating.level, advice), rank)


def _first_steps(puzzle: Board, timeout: float | None) -> str:
    """A hint runs on to the first bulb, which on a hard puzzle is too much to print."""
    first = hint(puzzle, timeout=timeout)
    if len(first.lead_up) < _MOST_HINT_STEPS:
        return first.text
    return " ".join(step.text for step in first.lead_up[:_MOST_HINT_STEPS])


def _vet(judged: Sequence[_Judged], allow_non_unique: bool) -> None:
    if not judged:
        raise RequestError("a book needs puzzles: give some, or a plan such as '40 easy 10x10'")
    if faults := [f"{each.name} has {each.fault}" for each in judged if each.fault]:
        if not allow_non_unique:
            remedy = "Leave out or mend what is named, or use --allow-non-unique"
            raise NotUniqueError(f"{_listed(faults)}. {remedy}")
        warnings.warn(_listed(faults), AkariWarning, stacklevel=3)
    first: dict[Board, _Judged] = {}
    repeats = [
        f"{each.name} repeats {original.name}"
        for each in judged
        if (original := first.setdefault(each.item.puzzle.canonical(), each)) is not each
    ]
    if repeats:
        warnings.warn(
            f"{_listed(repeats)} (perhaps turned or mirrored)", AkariWarning, stacklevel=3
        )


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
