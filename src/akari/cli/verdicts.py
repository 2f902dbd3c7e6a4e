"""What `akari solve` prints. It does not import Typer, so that a plain solve starts quickly."""

from collections.abc import Iterator

import akari
from akari.cli.output import DONE, GAVE_UP, NO
from akari.cli.sources import Report, json_line
from akari.model.board import Board, cell_name

_STATUSES = {"unique": DONE, "multiple": DONE, "none": NO, "undecided": GAVE_UP}
_HEADLINES = {
    "unique": "unique: exactly one solution",
    "multiple": "multiple: more than one solution",
    "none": "none: no solution",
    "undecided": "undecided: gave up before the answer was known",
}


def verdict_report(cases: str | None, timeout: float | None, as_json: bool, board: Board) -> Report:
    verdict = akari.solve(board, cases=cases, timeout=timeout)
    status = _STATUSES[verdict.status]
    if as_json:
        return Report(json_line({"grid": board.puzzle.grid, **verdict.to_json()}), status)
    parts = [_HEADLINES[verdict.status]]
    if cases and verdict.status == "undecided":
        parts = [f"undecided: cases {cases} did not settle it"]
    if verdict.solution:
        parts.append(str(verdict.solution))
    if verdict.other:
        parts.append(f"another solution:\n{verdict.other}")
        parts.append(f"They differ at {', '.join(map(cell_name, verdict.differences))}.")
    return Report("\n".join(parts), status, verdict.status)


def solution_reports(
    limit: int | None, timeout: float | None, as_json: bool, board: Board
) -> Iterator[Report]:
    """One report a solution. In JSON each is an object, numbered from 1 within its puzzle."""
    verdict = akari.solve(board, timeout=timeout)
    if verdict.solution is None:
        data = {"grid": board.puzzle.grid, **verdict.to_json()}
        yield Report(
            json_line(data) if as_json else _HEADLINES[verdict.status], _STATUSES[verdict.status]
        )
        return
    for number, solution in enumerate(akari.solutions(board, limit=limit, timeout=timeout), 1):
        if as_json:
            data = {"status": verdict.status, "number": number, "solution": solution.grid}
            yield Report(json_line(data))
        else:
            yield Report(f"{solution}\n")
