"""Time and memory against cells, on tilings of real puzzles. It leaves a plot in build/."""

import itertools
import tempfile
from functools import partial
from pathlib import Path

import akari
from benchmarks import peers
from benchmarks.report import AKARI, measured, records, require, row, timed

SIDES = (32, 100, 200, 320, 500, 1000)
LARGEST_FOR_MINICARD = 320
PLOT = Path("build/time-against-cells.svg")


def tiled(side: int) -> list[str]:
    """Real 10x10 puzzles with a wall between them, so that the whole is unique."""
    grids = (record["grid"] for record in records("janko"))
    tiles = itertools.cycle([grid for grid in grids if len(grid) == len(grid[0]) == 10])
    across = (side + 1) // 11
    rows = []
    for _ in range(across):
        band = list(itertools.islice(tiles, across))
        rows += ["#".join(parts).ljust(side, "#") for parts in zip(*band, strict=True)]
        rows.append("#" * side)
    return (rows + ["#" * side] * side)[:side]


def run() -> None:
    ours, theirs = {}, {}
    for side in SIDES:
        grid = tiled(side)
        ours[side], verdict = timed(partial(akari.solve, akari.Board(grid)), repeats=3)
        require(verdict.status == "unique", f"the {side}x{side} tiling")
        if side <= LARGEST_FOR_MINICARD:
            theirs[side] = timed(partial(peers.minicard, grid))[0]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "board.txt")
            path.write_text("\n".join(grid), encoding="ascii")
            peak = measured([*AKARI, "solve", str(path)])[1]
        figure = f"{1e9 * ours[side] / side**2:.0f} ns a cell, {peak:.0f} MB"
        row(f"{side}x{side} tiling", figure, "under 500 MB", peak < 500)
    growth = ours[1000] / ours[100] / 100
    row("time a cell, 1000x1000 over 100x100", f"{growth:.2f}x", "about 1x", growth < 2)
    seconds, verdict = timed(partial(akari.solve, akari.Board(["." * 300] * 300)))
    require(verdict.status == "multiple", "the empty board")
    row("an empty 300x300 board", f"{seconds:.2f} s", "seconds", seconds < 5)
    _plot({"akari": ours, "Minicard, with encoding": theirs})


def _plot(curves: dict[str, dict[int, float]]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    for (label, seconds), style in zip(curves.items(), ("o-", "s--"), strict=True):
        axes.loglog([side**2 for side in seconds], list(seconds.values()), style, label=label)
    axes.set(xlabel="cells", ylabel="seconds to solve and prove unique")
    axes.grid(alpha=0.3)
    axes.legend()
    PLOT.parent.mkdir(exist_ok=True)
    figure.savefig(PLOT, metadata={"Date": None})
