import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import akari
from akari import Board
from tests.oracle import any_boards, boards, brute_force, random_board, status_of
from tests.samples import BY_LEVEL


def _keeping(board, clues):
    return board.edit({clue: "#" for clue in board.clues if clue not in clues})


@settings(max_examples=200)
@given(boards)
def test_findings_agree_with_brute_force(board):
    solutions, found = brute_force(board), akari.inspect(board)
    assert (found.status, found.count, found.count_exact) == (
        status_of(solutions),
        len(solutions),
        True,
    )
    varying = {
        cell for bulbs in solutions for cell in bulbs if any(cell not in s for s in solutions)
    }
    assert set(found.undetermined) == varying
    for repair in found.repairs[:4]:
        assert len(brute_force(board.edit({repair.cell: repair.to}))) == 1
    if found.status == "none":
        assert not brute_force(_keeping(board, found.conflict))
        for clue in found.conflict:
            assert brute_force(_keeping(board, set(found.conflict) - {clue}))
    if found.status == "unique":
        spare = [clue for clue in board.clues if len(brute_force(board.edit({clue: "#"}))) == 1]
        assert list(found.redundant) == spare


@given(any_boards(3) | st.integers(0, 999).map(lambda seed: random_board(seed, 4)))
def test_a_repair_is_found_whenever_there_is_one(board):
    found = akari.inspect(board)
    edits = (board.edit({cell: to}) for cell in board.find(".#01234") for to in ".#01234")
    repairable = any(len(brute_force(edited)) == 1 for edited in edits)
    assert bool(found.repairs) == (repairable and found.status != "unique")


def test_renumbering_comes_before_moving_walls():
    board = Board(".#. ...")
    assert board[akari.inspect(board).repairs[0].cell] == "#"


def test_regions_are_counted_apart():
    found = akari.inspect(Board(["..#" * 70]))
    assert (found.count, found.count_exact) == (2**70, True)


def test_a_count_over_budget_is_a_stated_lower_bound():
    found = akari.inspect(Board(["." * 24] * 24))
    assert not found.count_exact
    assert 2 <= found.count <= math.factorial(24)
    assert "at least" in found.text


def test_a_unique_draft_shows_where_it_is_hardest():
    found = akari.inspect(BY_LEVEL["medium"])
    assert found.crux.technique == found.rating.hardest
    assert found.crux.text in found.text


def test_a_count_too_large_for_javascript_is_also_given_in_digits():
    data = akari.inspect(Board(["..#" * 20 + "...", "#" * 63] * 3)).to_json()
    assert data["count_digits"] == str(data["count"]) == str((2**20 * 3) ** 3)
    assert data["count_exact"]


def test_a_board_with_no_white_cell_has_no_rating():
    found = akari.inspect(Board("## #0"))
    assert (found.status, found.rating) == ("unique", None)
    assert "no white cell" in found.text


@pytest.mark.parametrize("seed", range(4))
def test_the_redundant_clues_of_a_large_puzzle_are_those_that_can_go(seed):
    puzzle = akari.generate(20, "hard", seed=seed, clues="generous").puzzle
    spare = [c for c in puzzle.clues if akari.solve(puzzle.edit({c: "#"})).status == "unique"]
    assert list(akari.inspect(puzzle).redundant) == spare != list(puzzle.clues)
