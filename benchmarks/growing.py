"""Explaining and inspecting tiled boards, and everyday work, each beside the last release.

The two take turns in processes of their own, so that a busy machine slows both alike.
"""

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks.peers import released_python
from benchmarks.report import records, require, row

TILE = (Path(__file__).parents[1] / "examples" / "hard.txt").read_text(encoding="utf-8").split()
WORKER = """
import json, sys, time, akari
for line in sys.stdin:
    job, grids = json.loads(line)
    work, boards = getattr(akari, job), [akari.Board(grid) for grid in grids]
    start = time.process_time()
    results = [work(board) for board in boards]
    seconds = time.process_time() - start
    answers = [getattr(each, "status", None) or each.score for each in results]
    del results
    print(json.dumps([seconds, answers]), flush=True)
"""
Worker = subprocess.Popen[str]


def tiled(across: int) -> list[str]:
    band = ["#".join([line] * across) for line in TILE]
    return ([*band, "#" * len(band[0])] * across)[:-1]


def run() -> None:
    with ExitStack() as stack:
        workers = [
            stack.enter_context(
                subprocess.Popen(
                    [python, *flags, "-c", WORKER],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for python, *flags in ([sys.executable], [released_python(), "-I"])
        ]
        grids = [record["grid"] for record in records("janko")]
        for job, every in (("solve", 1), ("rate", 4), ("explain", 10), ("inspect", 20)):
            some = grids[::every]
            parts = [_race(workers, job, some[start::5], 5) for start in range(5)]
            ours, theirs = map(sum, zip(*parts, strict=True))
            what = f"{job} {len(some)} hand-made puzzles, over the release"
            row(what, f"{ours / theirs:.2f}x", "1.05x", ours <= 1.05 * theirs)
        for job in ("explain", "inspect"):
            times = [[_race(workers[:1], job, [tiled(n)], 2)[0] for n in (4, 12)] for _ in range(3)]
            small, large = map(min, zip(*times, strict=True))
            before = [_race(workers[1:], job, [tiled(n)], 1)[0] for n in (4, 12)]
            what = f"{job}: 131x131 over 43x43, tiled"
            row(what, f"{large:.2f} s, {large / small:.1f}x", "11x", large <= 11 * small)
            row("  the release", f"{before[1]:.2f} s, {before[1] / before[0]:.1f}x")


def _race(workers: list[Worker], job: str, grids: list[list[str]], turns: int) -> list[float]:
    """Each worker's least CPU time."""
    times: list[list[float]] = [[] for _ in workers]
    answers = []
    for _ in range(turns):
        for worker, spent in zip(workers, times, strict=True):
            print(json.dumps([job, grids]), file=worker.stdin, flush=True)
            seconds, answer = json.loads(worker.stdout.readline())
            spent.append(seconds)
            answers.append(answer)
    unfinished = {"stuck", "undecided", "multiple", "none"}.intersection(answers[0])
    require(not unfinished and all(each == answers[0] for each in answers), job)
    return list(map(min, times))
