"""Takes every puzzle of a command's sources through one job, and prints the reports."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from akari import formats, opening
from akari.cli.output import DONE, plain, tell, with_progress, worst
from akari.language import Words
from akari.model.board import Board
from akari.support.batch import ordered_map
from akari.support.errors import AkariError, InputError, RequestError, attempt


class Report(NamedTuple):
    """What to print, the exit status that it earns, and a word for the batch's summary."""

    text: str
    status: int = DONE
    word: str = ""


T = TypeVar("T")
Job = Callable[[T], Report | Iterator[Report]]
_FAILED = "failed"


def expanded(sources: list[str]) -> list[str]:
    """With each wildcard as its files, since the shells of Windows leave that to the program."""
    return [name for source in sources for name in _matches(source) or [source]]


def _matches(source: str) -> list[str]:
    if not re.search(r"[*?[]", source) or "://" in source or os.path.lexists(source):
        return []
    import glob

    return sorted(filter(os.path.isfile, glob.glob(source)))  # noqa: PTH207 (It may be absolute.)


def named(sources: list[str] | None) -> list[str]:
    """The sources given, or standard input when something is piped in."""
    if not sources and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("no puzzle given: name a file, a link or a game ID, or pipe one in")
    return sources or ["-"]


def read(
    sources: list[str] | None, format: str | None, symbols: str | None, *, tell_unread: bool = False
) -> Iterator[formats.Entry]:
    """Every puzzle of every source, or the error in its place."""
    for source in named(sources):
        yield from opening.entries(source, format=format, symbols=symbols, tell_unread=tell_unread)


def json_line(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def only_entry(entries: Iterator[formats.Entry], purpose: str) -> formats.Entry:
    first, *more = islice(entries, 2)
    if more and not isinstance(first.board, InputError):
        raise RequestError(f"{purpose} takes one puzzle, but there is another at {more[0].place}")
    return first


def only_board(entries: Iterator[formats.Entry], purpose: str) -> Board:
    board = only_entry(entries, purpose).board
    if isinstance(board, InputError):
        raise board
    return board


def failed(error: AkariError, *, as_json: bool = False) -> int:
    """Tell of one puzzle's failure, and give the exit status that it earns."""
    tell(str(error))
    if as_json:
        print(json_line({"error": str(error)}), flush=True)
    return error.exit_status


def _reports(job: Job[T], place: Words, item: T | InputError) -> Iterator[Report | AkariError]:
    result = attempt(job, place, item)
    if isinstance(result, Report | AkariError):
        yield result
        return
    # A job that streams may fail at any of its reports.
    while report := attempt(lambda reports: next(reports, None), place, result):
        yield report


def _outcome(
    job: Job[T], lazily: bool, entry: tuple[Words, T | InputError]
) -> tuple[Words, str, Iterable[Report | AkariError]]:
    place, item = entry
    reports = _reports(job, place, item)
    return (
        place,
        item.title if isinstance(item, Board) else "",
        reports if lazily else list(reports),
    )


def run_batch(
    job: Job[T],
    entries: Iterator[tuple[Words, T | InputError]],
    *,
    as_json: bool,
    jobs: int = 1,
    scheduler: str | None = None,
    timeout: float | None = None,
) -> None:
    """Print each puzzle's reports in input order, then exit with the batch's status."""
    first = [] if as_json else list(islice(entries, 2))
    outcome = partial(_outcome, job, jobs == 1 and scheduler is None)
    outcomes = ordered_map(
        outcome, chain(first, entries), jobs=jobs, scheduler=scheduler, timeout=timeout
    )
    status = DONE
    words: Counter[str] = Counter()
    for place, title, reports in with_progress(outcomes, printed=True):
        headed = False
        for report in reports:
            if isinstance(report, AkariError):
                status = worst(status, failed(report, as_json=as_json))
                words[_FAILED] += 1
                continue
            status = worst(status, report.status)
            words[report.word] += 1
            if len(first) > 1 and not headed:
                headed = True
                print(plain(f"== {place} {title}").rstrip())
            print(report.text, flush=True)
        if headed:
            print(flush=True)
    if len(first) > 1 and set(words) - {"", _FAILED}:
        tell(", ".join(f"{count:,} {word}" for word, count in words.most_common() if word))
    sys.exit(status)
