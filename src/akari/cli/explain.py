"""`akari explain`."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import akari
from akari.cli.options import Cases, From, Jobs, Json, Scheduler, Sources, Symbols, Timeout
from akari.cli.output import DONE, GAVE_UP, NO, plain, tell
from akari.cli.sources import Report, json_line, only_board, read, run_batch
from akari.cli.terminal import LEGEND, board_text, branch_lines, tally_text, wants_colour
from akari.model.board import Board


def command(
    sources: Sources = None,
    cases: Cases = None,
    boards: Annotated[
        bool, typer.Option("--boards", help="Show the board after every step.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.html", help="Write a walkthrough page."),
    ] = None,
    timeout: Timeout = None,
    as_json: Json = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """Solve step by step as a teacher would, from an empty or a part-played board.

    Example: akari explain --boards 'https://puzz.link/p?akari/5/3/gbj0.7.h'
    """
    entries = read(sources, format, symbols)
    if output is None:
        job = partial(_report, cases, timeout, as_json, boards, wants_colour())
        run_batch(job, entries, as_json=as_json, jobs=jobs, scheduler=scheduler)
        return
    explanation = akari.explain(only_board(entries, "a walkthrough"), cases=cases, timeout=timeout)
    akari.render(explanation, output)
    if as_json:
        print(json_line(explanation.to_json()))
    tell(f"wrote {output}. {explanation.text}")
    sys.exit(_status(explanation))


def _status(explanation: "akari.Explanation") -> int:
    return DONE if explanation.status == "solved" else GAVE_UP if explanation.gave_up else NO


def _report(
    cases: str | None,
    timeout: float | None,
    as_json: bool,
    boards: bool,
    colour: bool,
    board: Board,
) -> Report:
    explanation = akari.explain(board, cases=cases, timeout=timeout)
    text = (
        json_line(explanation.to_json())
        if as_json
        else "\n".join(_lines(explanation, boards, colour))
    )
    return Report(text, _status(explanation), explanation.status)


def _lines(explanation: "akari.Explanation", boards: bool, colour: bool) -> Iterator[str]:
    from akari.catalogue.table import BY_NAME

    board = explanation.board
    if credit := " by ".join(filter(None, (board.title, board.author))):
        yield plain(credit)
    yield f"{board_text(board, colour)}\n\n{LEGEND}\n"
    width = len(str(len(explanation.steps)))
    for number, step in enumerate(explanation.steps, 1):
        yield f"{number:>{width}}. {BY_NAME[step.technique].label}: {step.text}"
        yield from branch_lines(step, " " * (width + 4))
        if boards:
            board = step.apply(board)
            yield f"\n{board_text(board, colour, step.bulbs + step.dots)}\n"
    if explanation.steps and not boards:
        broken = explanation.contradiction.cells if explanation.contradiction else ()
        yield f"\n{board_text(explanation.position, colour, broken)}\n"
    yield explanation.text
    if explanation.steps:
        yield tally_text(explanation.tally.items())
