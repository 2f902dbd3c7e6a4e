"""How long books, pictures and walkthroughs take, and how large they are."""

import json
import re
import tempfile
from functools import partial
from pathlib import Path

import pypdf
from PIL import Image

import akari
from benchmarks.report import AKARI, measured, records, require, row, timed

PUZZLES = 200


def run() -> None:
    janko = records("janko")
    _book(janko[:: len(janko) // PUZZLES][:PUZZLES])
    _vast_png()
    boards = [akari.Board(record["solution"]) for record in janko]
    for side in (10, 100):
        solution = next(board for board in boards if board.width == board.height == side)
        for format in ("svg", "png", "pdf"):
            seconds, data = timed(partial(akari.render, solution, format=format), repeats=2)
            row(f"{side}x{side} solution as {format.upper()}", _figure(seconds, data))
        explanation = akari.explain(solution.puzzle)
        seconds, page = timed(partial(akari.render, explanation, format="html"))
        steps = len(explanation.steps)
        require(page.count(b'<li class="step') == steps, "a walkthrough holds every step")
        row(f"{side}x{side} walkthrough of {steps:,} steps", _figure(seconds, page))


def _figure(seconds: float, data: bytes) -> str:
    return f"{seconds:.2f} s, {len(data) / 1000:,.0f} kB"


def _vast_png() -> None:
    tile = akari.generate(10, "hard", seed=1).solution
    rows = [(f"{line}#" * 91)[:1000] for line in [*tile.grid, "#" * 10]] * 91
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "vast.txt"), Path(folder, "vast.png")
        source.write_text("\n".join(rows[:1000]))
        seconds, peak = measured([*AKARI, "render", str(source), "-o", str(target)])
        with Image.open(target) as picture:
            require(min(picture.size) > 6000, "every cell has six pixels a side")
            picture.verify()
    row("1000x1000 solution as PNG", f"{seconds:.0f} s")
    row("  its peak memory", f"{peak:.0f} MB", "under 300 MB", peak < 300)


def _book(puzzles: list[dict[str, object]]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "puzzles.jsonl"), Path(folder, "book.pdf")
        source.write_text("".join(json.dumps(puzzle) + "\n" for puzzle in puzzles))
        seconds, peak = measured([*AKARI, "book", str(source), "--hints", "-o", str(target)])
        book = pypdf.PdfReader(target)
        numbers = re.findall(r"'Puzzle (\d+)", repr(book.outline))
        require(numbers == [str(n + 1) for n in range(PUZZLES)], "the book holds every puzzle")
        what = f"Book of {PUZZLES} hand-made puzzles with hints, {len(book.pages)} pages"
    row(what, f"{seconds:.1f} s", "under 10 s", seconds < 10)
    row("  its peak memory", f"{peak:.0f} MB", "under 300 MB", peak < 300)


if __name__ == "__main__":
    run()
