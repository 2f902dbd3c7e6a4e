import pytest
from hypothesis import given
from hypothesis import strategies as st

from akari import Board, check
from tests.oracle import boards, brute_force, with_marks


@pytest.mark.parametrize(
    ("grid", "status", "violations"),
    [
        (".1*.. *..0# 2*#.*", "solved", []),
        ("*+ +*", "solved", []),
        ("#", "solved", []),
        ("*~*", "solved", []),
        ("*...*", "wrong", [("clash", ((0, 0), (0, 4)))]),
        ("*1*", "wrong", [("clue-over", ((0, 1), (0, 0), (0, 2)))]),
        ("*. .1", "wrong", [("clue-starved", ((1, 1),))]),
        ("+#*", "wrong", [("no-source", ((0, 0),))]),
        ("*2.", "unfinished", [("clue-unfinished", ((0, 1),)), ("dark", ((0, 2),))]),
    ],
)
def test_each_rule(grid, status, violations):
    result = check(Board(grid))
    assert result.status == status
    assert [(each.code, each.cells) for each in result.violations] == violations


@given(boards, st.integers(0, 99))
def test_it_accepts_exactly_the_solutions_and_never_blames_a_right_mark(board, seed):
    solutions = brute_force(board)
    for bulbs in sorted(solutions, key=sorted)[:5]:
        assert check(board.mark(bulbs=bulbs)).solved
    marked = with_marks(board, seed)
    result = check(marked)
    assert result.solved == (frozenset(marked.bulbs) in solutions)
    assert result.status != "wrong" or not brute_force(marked, marks=True)
