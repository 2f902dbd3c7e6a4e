"""The options that commands share, and the loop that takes a batch through one job."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, NamedTuple

import typer

from akari import formats
from akari.batch import ordered_map
from akari.board import Board
from akari.cli.output import DONE, plain, tell, with_progress, worst
from akari.errors import AkariError, InputError

Sources = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="SOURCE...",
        help="Files, links or game IDs, in any format; - for standard input.",
        show_default=False,
    ),
]
From = Annotated[
    str | None,
    typer.Option("--from", metavar="FORMAT", help="The input's format, when it is ambiguous."),
]
Symbols = Annotated[
    str | None,
    typer.Option(metavar="MAP", help="An odd dialect's symbols, such as 'white=o,wall=-'."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a puzzle.")]
Jobs = Annotated[
    int, typer.Option("--jobs", "-j", min=0, help="Processes to use; 0 for one a core.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run the work on this Dask cluster.")
]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", min=0, help="Give up on a puzzle after this long."),
]


class Report(NamedTuple):
    """What to print for one puzzle, and the exit status that it earns."""

    text: str
    status: int = DONE


class _Outcome(NamedTuple):
    heading: str
    report: Report
    failed: bool


def named(sources: list[str] | None) -> list[str]:
    """The sources given, or standard input when something is piped in."""
    if not sources and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("no puzzle given: name a file, a link or a game ID, or pipe one in")
    return sources or ["-"]


def read(
    sources: list[str] | None, format: str | None, symbols: str | None
) -> Iterator[formats.Entry]:
    """Every puzzle of every source, or the error in its place."""
    for source in named(sources):
        yield from formats.entries(source, format=format, symbols=symbols)


def json_line(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _attempt(job: Callable[[Board], Report], entry: formats.Entry) -> _Outcome:
    board = entry.board
    if isinstance(board, InputError):
        return _Outcome(entry.place, Report(str(board), board.exit_status), True)
    try:
        return _Outcome(f"{entry.place} {board.title}".strip(), job(board), False)
    except AkariError as error:
        return _Outcome(entry.place, Report(f"{entry.place}: {error}", error.exit_status), True)


def run_batch(
    job: Callable[[Board], Report],
    entries: Iterator[formats.Entry],
    *,
    as_json: bool,
    jobs: int = 1,
    scheduler: str | None = None,
) -> None:
    """Print each puzzle's report in input order, then exit with the batch's status."""
    outcomes = ordered_map(partial(_attempt, job), entries, jobs=jobs, scheduler=scheduler)
    status = DONE
    for number, outcome in enumerate(with_progress(outcomes), 1):
        status = worst(status, outcome.report.status)
        if outcome.failed:
            tell(outcome.report.text)
            if as_json:
                print(json_line({"error": outcome.report.text}), flush=True)
            continue
        if number > 1 and not as_json:
            print(f"\n== {plain(outcome.heading)}")
        print(outcome.report.text, flush=True)
    raise typer.Exit(status)
