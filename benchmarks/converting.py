"""How fast puzzles are read and converted, and whether memory stays flat."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import akari
from akari.model.board import Board
from benchmarks.report import AKARI, measured, require, row, timed

COUNT = 100_000
TARGET = 20_000
FLAT_MB = 2


def _boards() -> list[Board]:
    chance = random.Random(1)
    cells = "." * 32 + "###00112"
    return [Board("".join(chance.choices(cells, k=10)) for _ in range(10)) for _ in range(COUNT)]


def _convert(source: Path, target: Path, to: str) -> tuple[float, float]:
    return measured([*AKARI, "convert", str(source), "--to", to, "-o", str(target)])


def _first_link_ms(cache: str) -> float:
    """With compiled bytecode at hand, as it is after an install."""
    script = (
        "import akari, time; start = time.perf_counter(); "
        "akari.load('https://puzz.link/p?akari/5/3/gbj0.7.h'); print(time.perf_counter() - start)"
    )
    command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", script]
    runs = (subprocess.check_output(command) for _ in range(7))
    return 1000 * min(map(float, runs))


def run() -> None:
    boards = _boards()
    with tempfile.TemporaryDirectory() as folder:
        links, few, target = (Path(folder, name) for name in ("links", "few", "target"))
        links.write_text(akari.convert(boards, "puzzlink"))
        few.write_text(akari.convert(boards[: COUNT // 100], "puzzlink"))
        for to in ("text", "json", "tatham", "puzzlink"):
            seconds, peak = _convert(links, target, to)
            rate = COUNT / seconds
            what = f"akari convert: {COUNT:,} 10x10 links to {to}"
            row(what, f"{rate:,.0f}/s", f">= {TARGET:,}/s", rate >= TARGET)
            seconds, again = timed(lambda: list(akari.load_all(target)))
            require(again == boards, f"links converted to {to}")
            row(f"reading that {to} in Python", f"{COUNT / seconds:,.0f}/s")
        _, small_peak = _convert(few, target, "puzzlink")
        figure = f"{small_peak:.1f} and {peak:.1f} MB"
        what = f"peak memory for {COUNT // 100:,} and {COUNT:,} links"
        row(what, figure, "flat", peak - small_peak < FLAT_MB)
        row("importing the readers and reading a first link", f"{_first_link_ms(folder):.1f} ms")


if __name__ == "__main__":
    run()
