"""Whole processes: how soon the command answers, and what a second core gains."""

import sys

from benchmarks.report import AKARI, measured, row

LINK = "https://puzz.link/p?akari/10/10/0.g.mbjdibh.r.chbbh.ap.jci.lck6../"


def run() -> None:
    bare = min(measured([sys.executable, "-c", "pass"])[0] for _ in range(10))
    ours = min(measured([*AKARI, "solve", LINK])[0] for _ in range(10))
    extra = 1000 * (ours - bare)
    row("solve one 10x10 link, beyond `python -c pass`", f"{extra:.0f} ms", "120 ms", extra <= 120)
    batch = [
        *AKARI,
        "generate",
        "--size",
        "14",
        "--level",
        "hard",
        "--seed",
        "1",
        "--count",
        "1500",
    ]
    one, two = (measured([*batch, "--jobs", jobs])[0] for jobs in "12")
    row(
        "generate 1,500 hard 14x14, --jobs 2 over --jobs 1",
        f"{one / two:.2f}x",
        "1.8x",
        one >= 1.8 * two,
    )
