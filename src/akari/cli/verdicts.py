"""What `akari solve` prints. It does not import Typer, so that a plain solve starts quickly."""

from collections.abc import Iterator

import akari
from akari.cli.output import DONE, GAVE_UP, NO
from akari.cli.sources import Report, json_line
from akari.model.board import Board, cell_name
from akari.model.verdicts import Verdict
from akari.support.clock import Clock

_STATUSES = {"unique": DONE, "multiple": DONE, "none": NO, "undecided": GAVE_UP}
_HEADLINES = {
    "unique": "unique: exactly one solution",
    "multiple": "multiple: more than one solution",
    "none": "none: no solution",
    "undecided": "undecided: gave up before the answer was known",
}


def verdict_report(
    as_json: bool, board: Board, cases: str | None = None, timeout: float | None = None
) -> Report:
    return _report(akari.solve(board, cases=cases, timeout=timeout), cases, as_json, board)


def _report(verdict: Verdict, cases: str | None, as_json: bool, board: Board) -> Report:
    status = _STATUSES[verdict.status]
    if as_json:
        return Report(json_line({"grid": board.puzzle.grid, **verdict.to_json()}), status)
    parts = [_HEADLINES[verdict.status]]
    if verdict.status == "undecided" and not verdict.gave_up:
        parts = [f"undecided: cases {cases} did not settle it"]
    if verdict.solution:
        parts.append(str(verdict.solution))
    elif verdict.status == "none":
        parts.append(f"The board was read as:\n{board.puzzle}")
    if verdict.other:
        parts.append(f"another solution:\n{verdict.other}")
        parts.append(f"They differ at {', '.join(map(cell_name, verdict.differences))}.")
    return Report("\n".join(parts), status, verdict.status)


def solution_reports(
    limit: int | None, timeout: float | None, as_json: bool, board: Board
) -> Iterator[Report]:
    """One report a solution. In JSON each is an object, numbered from 1 within its puzzle."""
    with Clock(timeout):
        verdict = akari.solve(board)
        solutions = akari.solutions(board, limit=limit)
    if verdict.solution is None:
        yield _report(verdict, None, as_json, board)
        return
    for number, solution in enumerate(solutions, 1):
        if as_json:
            data = {"status": verdict.status, "number": number, "solution": solution.grid}
            yield Report(json_line(data))
        else:
            yield Report(f"{solution}\n")
