"""Marking an answer to a given puzzle."""

import json

import pytest

import akari as library
from akari import Board
from tests.command import akari

PUZZLE = ".1.../...0#/2.#.."
SOLVED = library.solve(Board(PUZZLE.split("/"))).solution
CELLS = [f"r{row + 1}c{column + 1}" for row, column in SOLVED.bulbs]


def codes(answer):
    result = library.check(answer, puzzle=SOLVED)
    return result.status, [violation.code for violation in result.violations][:1]


@pytest.mark.parametrize(
    "answer",
    [
        SOLVED,
        SOLVED.bulbs,
        CELLS,
        ", ".join(CELLS * 2).upper(),
        SOLVED.edit(dict.fromkeys(SOLVED.clues, "#")),
        Board(["." * 5] * 3).mark(bulbs=SOLVED.bulbs),
    ],
)
def test_an_answer_is_its_bulbs_however_they_are_given(answer):
    assert codes(answer) == ("solved", [])


def test_only_that_very_puzzle_counts():
    assert library.check(Board("*")).solved
    assert codes(Board("*")) == codes(SOLVED.turned(2)) == ("wrong", ["other-puzzle"])
    assert codes(SOLVED.edit({(0, 1): "2"})) == ("wrong", ["other-puzzle"])
    assert codes(SOLVED.edit({(0, 0): "#"})) == ("wrong", ["other-puzzle"])
    assert codes([*CELLS, "r1c2"]) == codes([*CELLS, "r9c9"]) == ("wrong", ["not-white"])
    assert codes(CELLS[1:])[0] == codes([])[0] == "unfinished"
    unnumbered = SOLVED.puzzle.edit(dict.fromkeys(SOLVED.clues, "#"))
    lit = next(each for each in library.solutions(unnumbered) if each.bulbs != SOLVED.bulbs)
    assert codes(lit)[0] == "wrong"
    with pytest.raises(library.RequestError, match="puzzle="):
        library.check(CELLS)


def test_cells_are_typed_or_piped():
    assert akari("check", "--puzzle", PUZZLE, *CELLS[1:], "and", CELLS[0]).returncode == 0
    assert akari("check", "--puzzle", PUZZLE, " ".join(CELLS[1:])).returncode == 1
    assert akari("check", "--puzzle", PUZZLE, stdin="*").returncode == 1
    assert akari("check", "--puzzle", PUZZLE, stdin="\n".join(CELLS)).returncode == 0
    assert "both come from standard input" in akari("check", "--puzzle", "-", stdin=PUZZLE).stderr


def test_each_entry_of_a_contest_has_its_own_verdict(tmp_path):
    entries = {
        "grid": f"{SOLVED}\n".encode(),
        "titled": f"My answer:\r\n\r\n{'; '.join(CELLS).upper()}.\r\n".encode("utf-16"),
        "json": json.dumps(CELLS).encode(),
        "pairs": json.dumps(SOLVED.bulbs).encode(),
        "letter": "\n".join([*(f"1. {cell[:2]} {cell[2:]}" for cell in CELLS), "Thanks!"]).encode(),
        "short": " and ".join(CELLS[1:]).encode(),
        "slip": f"{CELLS[0]}\nr2x1".encode(),
        "first": f"1,1\n{' '.join(CELLS)}".encode(),
    }
    for name, data in entries.items():
        (tmp_path / name).write_bytes(data)
    run = akari("check", "--json", "--puzzle", PUZZLE, *(str(tmp_path / name) for name in entries))
    *marked, slip, first = map(json.loads, run.stdout.splitlines())
    assert [each["solved"] for each in marked] == [True] * 5 + [False]
    assert "slip:2: 'r2x1'" in slip["error"]
    assert "first:1: '1,1'" in first["error"]
    assert run.returncode == 2
