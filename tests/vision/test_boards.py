"""A picture may have several boards, and the one that is a puzzle is preferred."""

import pytest

import akari
from tests.command import akari as run
from tests.command import json_lines
from tests.vision import programs, trials
from tests.vision.scenes import outcome, page_of, position, saved

LARGE, SMALL = position(3, sides=(7,)), position(4, sides=(5,))
FAULTY = LARGE.edit({next(iter(LARGE.clues)): "4"})


def page(*boards, across=2):
    return page_of([programs.ours(board, "print") for board in boards], across)


def test_a_puzzle_comes_before_a_larger_board_that_is_faulty():
    data = saved(page(FAULTY, SMALL))
    first, second = akari.scan(data), akari.scan(data, board=2)
    assert (first.board, second.board) == (SMALL, FAULTY)
    assert (first.others, second.others) == ((second.corners,), (first.corners,))
    with pytest.warns(akari.AkariWarning, match="has 2 boards. This is board 1, whose top left"):
        assert akari.loads(data) == SMALL


def test_boards_of_one_size_are_numbered_as_a_page_is_read():
    boards = [akari.generate("6x6", seed=seed).puzzle for seed in range(6)]
    data = saved(page(*boards))
    assert [akari.scan(data, board=number).board for number in (1, 2, 3, 6)] == [
        *boards[:3],
        boards[5],
    ]


def test_other_commands_ask_which_of_two_puzzles(tmp_path):
    page(SMALL, LARGE).save(path := tmp_path / "page.png")
    asked = run("hint", path)
    assert (asked.returncode, "akari scan --board N" in asked.stderr) == (2, True)
    [first], [second] = (json_lines(run("scan", "--json", "--board", n, path)) for n in "12")
    assert (first["grid"], second["grid"]) == (LARGE.grid, SMALL.grid)
    assert first["others"] == [second["corners"]]


def test_a_puzzle_beside_its_solution_is_one_puzzle():
    with pytest.warns(akari.AkariWarning, match="2 boards"):
        assert akari.loads(saved(page(LARGE.puzzle, akari.solve(LARGE).solution))) == LARGE.puzzle


def test_a_faulty_board_does_not_stand_in_for_one_that_is_cut_off():
    image = page(FAULTY, LARGE, across=1)
    with pytest.raises(akari.InputError, match="cut off"):
        akari.scan(saved(image.crop((0, 0, image.width, image.height - 180))))


def test_a_board_that_is_not_there():
    data = saved(page(SMALL))
    with pytest.raises(akari.RequestError, match="no board 2: the picture has only one"):
        akari.scan(data, board=2)
    with pytest.raises(akari.RequestError, match="not both"):
        akari.scan(data, board=1, corners=akari.scan(data).corners)


def test_among_logos_and_other_puzzles():
    outcomes = [outcome(*made) for made in trials.among_other_grids(range(1000, 1006))]
    assert "misread" not in outcomes
    assert outcomes.count("right") + outcomes.count("queried") >= 5
