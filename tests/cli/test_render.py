import pytest

from tests.command import akari
from tests.draw import reading

PUZZLE = ".3...\n..2.#\n1.#..\n...#.\n"
GAME = "*3...\n..2.#\n1.#..\n..+#.\n"


@pytest.mark.parametrize(
    ("show", "stamp", "cells"),
    [
        ("board", "dot", {(3, 2)}),
        ("puzzle", "bulb", set()),
        ("solution", "bulb", {(0, 0), (0, 2), (1, 1), (2, 3), (3, 0), (3, 4)}),
        ("hint", "conclusion", {(0, 2), (1, 1)}),
    ],
)
def test_it_shows_what_is_asked(show, stamp, cells):
    result = akari("render", "-", "--show", show, "-o", "-", stdin=GAME)
    assert (result.returncode, result.stderr) == (0, "")
    assert reading.stamped(reading.boards_in(result.stdout)[-1], stamp) == cells


def test_findings_go_to_a_file(tmp_path):
    akari("render", "--show", "findings", "-o", tmp_path / "a.svg", stdin="..\n..\n", check=True)
    (board,) = reading.boards_in((tmp_path / "a.svg").read_bytes())
    assert len(reading.stamped(board, "undetermined")) == 4


def test_size_theme_and_format_are_the_users(tmp_path):
    options = ["--size", "300", "--theme", "dark", "--to", "png", "-o", tmp_path / "picture"]
    akari("render", *options, stdin=PUZZLE, check=True)
    picture = reading.image((tmp_path / "picture").read_bytes())
    assert (picture.width, picture.getpixel((0, 0))) == (300, (0x14, 0x16, 0x1D))


def test_a_batch_goes_to_numbered_files_and_past_a_failure(tmp_path):
    batch = f"{PUZZLE}\n.4.\n...\n\n{PUZZLE}"
    result = akari("render", "--show", "solution", "-o", tmp_path / "a.svg", stdin=batch)
    assert result.returncode == 1
    assert "<stdin>:6: the puzzle has no solution" in result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a-1.svg", "a-3.svg"]


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["-o", "a.gif"], PUZZLE, "must end in"),
        (["-o", "a.html"], PUZZLE, "akari explain"),
        (["-o", "-"], f"{PUZZLE}\n{PUZZLE}", "several puzzles"),
        (["absent.txt", "-o", "a.svg"], "", "absent.txt"),
        (["-o", "a.svg"], "", "<stdin>"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, stdin, cause):
    result = akari("render", *arguments, stdin=stdin, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1
    assert not list(tmp_path.iterdir())
