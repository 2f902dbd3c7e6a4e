"""Puzzles to order: one, a stream of distinct ones, or the day's."""

import datetime
import hashlib
import itertools
import secrets
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypedDict, Unpack

from akari.model.board import Board
from akari.model.generated import Generated
from akari.model.ratings import Level
from akari.setter.maker import make
from akari.setter.request import Request, Size, make_request
from akari.support.batch import ordered_map
from akari.support.clock import Clock
from akari.support.errors import AkariError, GaveUpError, RequestError
from akari.tutor.explainer import explain

WEEK: tuple[Level, ...] = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")
DAILY_SIDE = 7
MOST_REPEATS_IN_A_ROW = 300


class Options(TypedDict, total=False):
    """The choices beyond size and level. docs/generating.md describes each."""

    walls: float | None
    symmetry: str | None
    shape: str | Board | None
    pattern: Board | None
    numbers: bool
    digits: str
    clues: str
    sealed: bool
    require: str | int | None
    cases: str | None


def new_seed() -> int:
    return secrets.randbelow(10**9)


def generate(
    size: Size | None = None,
    level: str | None = None,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Generated:
    """Make a puzzle: 10x10 and medium unless told otherwise. The same seed gives the same one."""
    request = make_request(size, level, **options)
    return _make(request, new_seed() if seed is None else seed, timeout, False, 0)


def generate_many(
    count: int,
    size: Size | None = None,
    level: str | None = None,
    *,
    seed: int | None = None,
    steps: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Iterator[Generated]:
    """Stream distinct puzzles, the same whatever `jobs` is. `steps` adds their explanations."""
    request = make_request(size, level, **options)
    return stream(
        request, new_seed() if seed is None else seed, count, steps, jobs, scheduler, timeout
    )


def daily(date: datetime.date | str | None = None, *, timeout: float | None = None) -> Generated:
    """The 7x7 of a day: easy on Monday, rising to expert on Sunday."""
    day = parse_date(date)
    made = generate(DAILY_SIDE, WEEK[day.weekday()], seed=daily_seed(day), timeout=timeout)
    title = f"Daily {day.isoformat()}"
    solution = made.solution.credited(title=title)
    return Generated(solution.puzzle, solution, made.level, made.score, made.seed)


def daily_seed(day: datetime.date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def parse_date(date: datetime.date | str | None) -> datetime.date:
    if date is None or date == "today":
        return datetime.date.today()
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)
    try:
        return datetime.date.fromisoformat(date)
    except ValueError:
        raise RequestError(f"the date is {date!r}: write it as YYYY-MM-DD") from None


def stream(
    request: Request,
    seed: int,
    count: int,
    steps: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    timeout: float | None = None,
    done: Iterable[tuple[Board, int]] = (),
) -> Iterator[Generated]:
    """`done` gives the puzzles, with their indexes, that an earlier run of the same made."""
    if count < 0:
        raise RequestError(f"the count is {count}: give 0 or more")
    seen, start = set(), 0
    for puzzle, index in done:
        seen.add(_identity(puzzle))
        start = index + 1
    job = partial(_try_making, request, seed, timeout, steps)
    return _distinct(
        ordered_map(job, itertools.count(start), jobs=jobs, scheduler=scheduler), seen, count
    )


def _distinct(
    results: Iterator[tuple[Generated, bytes] | AkariError], seen: set[bytes], count: int
) -> Iterator[Generated]:
    repeats = 0
    while len(seen) < count:
        result = next(results)
        if isinstance(result, AkariError):
            raise result
        made, identity = result
        repeats = repeats + 1 if identity in seen else 0
        if repeats == 0:
            seen.add(identity)
            yield made
        elif repeats > MOST_REPEATS_IN_A_ROW:
            raise GaveUpError(
                f"found only {len(seen)} different puzzles of the {count} asked for: "
                "try a larger size, or less symmetry"
            )


def _identity(puzzle: Board) -> bytes:
    """The same for turned and mirrored copies."""
    canonical = puzzle.canonical()
    return hashlib.blake2b(f"{canonical.width}:{canonical.cells}".encode(), digest_size=12).digest()


def _make(request: Request, seed: int, timeout: float | None, steps: bool, index: int) -> Generated:
    solution, rating = make(request, f"{request.fingerprint}/{seed}/{index}", Clock(timeout))
    puzzle = solution.puzzle
    level, score = (rating.level, rating.score) if rating else (None, None)
    explanation = explain(puzzle, cases=request.cases) if steps else None
    return Generated(puzzle, solution, level, score, seed, index, explanation)


def _try_making(
    request: Request, seed: int, timeout: float | None, steps: bool, index: int
) -> tuple[Generated, bytes] | AkariError:
    """An error is returned, so that it takes its turn behind the puzzles made before it."""
    try:
        made = _make(request, seed, timeout, steps, index)
    except AkariError as error:
        return error
    return made, _identity(made.puzzle)
