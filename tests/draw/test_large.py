"""Large boards are drawn piece by piece, so the work can stop, and no seam shows."""

import subprocess
import sys

import pytest
from PIL import ImageChops

import akari
from akari import Board, GaveUpError, render
from akari.draw import png
from akari.support.clock import Clock
from tests.draw import reading

GAME = Board(
    "~~.1*..~.... ~..#.+...... *........... .+~~..+.#..* 1.~~0....... ...........* ......*....."
)
PUZZLE = Board(".3... ..2.# 1.#.. ...#.")


def counting():
    technique = next(each for each in akari.techniques() if each.name == "counting")
    return akari.explain(technique.example).steps[0]


@pytest.mark.parametrize("subject", [GAME.credited(title="A title over all the tiles"), counting()])
def test_tiles_leave_no_seam(monkeypatch, subject):
    whole = reading.image(render(subject, format="png", size=530))
    monkeypatch.setattr(png, "_TILE_SIDE", 2.3)
    tiled = reading.image(render(subject, format="png", size=530))
    differing = ImageChops.difference(whole, tiled).convert("L").histogram()
    assert sum(differing[64:]) < 20  # curves that a tile cuts are smoothed a little differently


class Countdown(Clock):
    """Its time is up after so many looks at it."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def check(self):
        self.looks -= 1
        if self.looks < 0:
            raise GaveUpError("time is up")


@pytest.mark.parametrize("format", ["svg", "png", "pdf", "html"])
def test_more_work_looks_at_the_clock_more_often(format):
    def looks(copies):
        board = Board([*PUZZLE.grid, "#####"] * copies)
        paint, subject = akari.draw.painter(format, "light", None, True, None), akari.explain(board)
        with Countdown(10**9) as clock:
            paint(subject)
        return 10**9 - clock.looks

    assert looks(8) > looks(1) + 7 * len(PUZZLE.cells)


@pytest.mark.parametrize("name", ["a.svg", "a.png", "a.pdf", "a.html"])
def test_when_time_is_up_the_old_file_stays(tmp_path, name):
    (path := tmp_path / name).write_text("old")
    with pytest.raises(GaveUpError, match="time limit"):
        render(akari.explain(PUZZLE), path, timeout=0)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_setting_a_books_pages_keeps_to_the_time_that_is_left(monkeypatch):
    monkeypatch.setattr(Clock, "remaining", property(lambda clock: 0))
    monkeypatch.setattr("akari.publish.items.solve", lambda _: VERDICT)
    monkeypatch.setattr("akari.publish.items.rate", lambda _: RATING)
    with pytest.raises(GaveUpError, match="while setting the pages"):
        akari.book([PUZZLE], timeout=60)


VERDICT, RATING = akari.solve(PUZZLE), akari.rate(PUZZLE)


def test_svg_needs_neither_the_engine_nor_a_native_library():
    script = """
import sys, akari
board = akari.Board("*1.", title="Hall")
akari.render(board)
assert "uniseg" not in sys.modules
akari.render(akari.Explanation(board, "stuck", (), board, "Stuck."), format="html")
heavy = ("PIL", "resvg_py", "reportlab", "numpy", "akari.engine", "akari.tutor")
print([name for name in heavy if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
