"""Solve and prove unique, beside Minicard and CP-SAT; and the boards made to defeat solvers."""

from functools import partial

import akari
from benchmarks import peers
from benchmarks.report import records, require, row, timed

CP_SAT_TAKES_EVERY = 5


def run() -> None:
    for name in ("janko", "puzzlink"):
        _against_peers(name, [record["grid"] for record in records(name)])
    slowest = 0.0
    for record in records("hard"):
        seconds, verdict = timed(partial(akari.solve, akari.Board(record["grid"])))
        require(verdict.status == record["status"], record["id"])
        slowest = max(slowest, seconds)
    row("hard.jsonl, the slowest board", f"{slowest:.2f} s", "about 1 s", slowest <= 1)


def _ours(grids: list[list[str]]) -> list[akari.Verdict]:
    """From rows of text, as the peers start."""
    return [akari.solve(akari.Board(grid)) for grid in grids]


def _against_peers(name: str, grids: list[list[str]]) -> None:
    ours, verdicts = timed(lambda: _ours(grids), repeats=5)
    runs = [timed(lambda: [peers.minicard(grid) for grid in grids]) for _ in range(3)]
    theirs, answers = min(runs, key=lambda each: each[0])
    search = sum(answer.search_seconds for answer in answers)
    _compare(verdicts, answers)
    row(f"{name}: akari", f"{1000 * ours:.1f} ms")
    row(
        f"{name}: Minicard, end to end",
        f"{theirs:.2f} s, {theirs / ours:.1f}x",
        "50x",
        theirs >= 50 * ours,
    )
    row(
        f"{name}: Minicard, search alone",
        f"{search:.2f} s, {search / ours:.1f}x",
        "4x",
        search >= 4 * ours,
    )
    some = grids[::CP_SAT_TAKES_EVERY]
    peers.cp_sat(some[0])
    ours, verdicts = timed(lambda: _ours(some), repeats=5)
    theirs, answers = timed(lambda: [peers.cp_sat(grid) for grid in some])
    _compare(verdicts, answers)
    row(
        f"{name}: CP-SAT, on one puzzle in {CP_SAT_TAKES_EVERY}",
        f"{theirs:.2f} s, {theirs / ours:.0f}x",
    )


def _compare(verdicts: list[akari.Verdict], answers: list[peers.Answer]) -> None:
    for verdict, answer in zip(verdicts, answers, strict=True):
        cells = verdict.solution.cells if verdict.solution else ""
        bulbs = {index for index, symbol in enumerate(cells) if symbol == "*"}
        require(verdict.status == "unique" and answer.unique and bulbs == answer.bulbs, cells)
