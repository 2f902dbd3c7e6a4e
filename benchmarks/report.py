"""What every benchmark shares: the corpus, timing, and the table that it prints."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

CORPUS = Path(os.environ.get("AKARI_CORPUS", Path(__file__).parents[2] / "shared" / "corpus"))
AKARI = [sys.executable, "-m", "akari"]


class MissingError(Exception):
    """A benchmark needs a corpus or a peer that is not here."""


def records(name: str) -> list[dict[str, Any]]:
    path = CORPUS / f"{name}.jsonl"
    if not path.exists():
        raise MissingError(f"no {path.name}: set AKARI_CORPUS to the folder that holds it")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def timed(work: Callable[[], T], repeats: int = 1) -> tuple[float, T]:
    """The least CPU time of some runs, in seconds, and the last result."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    return min(times), result


def measured(command: Sequence[str]) -> tuple[float, float]:
    """Run a process to success. Returns its wall-clock seconds and its peak memory in MB."""
    # A child starts with its parent's peak, so a fresh small parent does the measuring.
    parent = (
        "import resource, subprocess, sys, time\n"
        "null = subprocess.DEVNULL\n"
        "start = time.perf_counter()\n"
        "subprocess.run(sys.argv[1:], stdout=null, stderr=null, check=True)\n"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    output = subprocess.check_output([sys.executable, "-c", parent, *command], text=True)
    seconds, peak = map(float, output.split())
    return seconds, peak / (1024 * 1024 if sys.platform == "darwin" else 1024)


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100)[rank - 1]


def require(condition: object, what: str) -> None:
    """A fast wrong answer is no result."""
    if not condition:
        raise SystemExit(f"wrong answer: {what}")


def row(what: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"  {what:<58}{figure:>26}  {target:<16}{verdict}".rstrip(), flush=True)
