"""How explaining and inspecting grow with the board."""

from functools import partial
from pathlib import Path

import akari
from benchmarks.report import require, row, timed

TILE = (Path(__file__).parents[1] / "examples" / "hard.txt").read_text(encoding="utf-8").split()


def tiled(across: int) -> list[str]:
    band = ["#".join([line] * across) for line in TILE]
    return ([*band, "#" * len(band[0])] * across)[:-1]


def run() -> None:
    for job in (akari.explain, akari.inspect):
        (small, _), (large, result) = (
            timed(partial(job, akari.Board(tiled(n))), 5) for n in (4, 12)
        )
        require(result.status in ("solved", "unique"), job.__name__)
        what = f"{job.__name__}: 131x131 over 43x43, tiled"
        row(what, f"{large:.2f} s, {large / small:.1f}x", "11x", large <= 11 * small)
