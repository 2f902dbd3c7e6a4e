import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import akari
from akari import Board
from akari.model.board import cell_name
from akari.model.rules import lit_cells
from tests.oracle import boards, brute_force, with_marks
from tests.samples import BY_LEVEL


@settings(max_examples=500)
@given(boards, st.integers(0, 99), st.integers(0, 4))
def test_hints_agree_with_brute_force(puzzle, seed, marks):
    board = with_marks(puzzle, seed, marks)
    if not brute_force(puzzle):
        with pytest.raises(akari.NoSolutionError):
            akari.hint(board)
        return
    solutions, hint = brute_force(board, marks=True), akari.hint(board)
    assert (hint.status == "mistake") == (not solutions)
    assert (hint.status == "solved") == (frozenset(board.bulbs) in solutions)
    if hint.status == "step":
        assert brute_force(hint.step.apply(board), marks=True) == solutions
    if hint.status == "open":
        assert any(hint.choice in bulbs for bulbs in solutions)
        for cell in set(board.find(".")) - lit_cells(board):
            assert len({cell in bulbs for bulbs in solutions}) == 2
    if hint.status == "mistake":
        assert brute_force(board.mark(clear=hint.mistakes), marks=True)
        for kept in hint.mistakes:
            assert not brute_force(board.mark(clear=set(hint.mistakes) - {kept}), marks=True)
        assert hint.mistakes[0] in hint.step.bulbs + hint.step.dots


@pytest.mark.parametrize("level", BY_LEVEL)
def test_a_player_who_never_marks_dots_gets_a_bulb_each_time_and_no_spoilers(level):
    board = BY_LEVEL[level]
    while (hint := akari.hint(board)).status != "solved":
        assert hint.step.bulbs
        for depth in (1, 2):
            nudge = akari.hint(board, depth=depth)
            assert (nudge.step, nudge.lead_up) == (None, ())
            assert (nudge.technique is None) == (depth == 1)
            assert set(nudge.look).isdisjoint(hint.step.bulbs) or len(nudge.look) >= board.width
            assert not any(cell_name(cell) in nudge.text for cell in hint.step.bulbs)
        board = board.mark(bulbs=hint.step.bulbs)
    assert akari.check(board).solved


@pytest.mark.parametrize("level", BY_LEVEL)
def test_a_hint_runs_on_to_a_bulb_and_one_is_its_first_step(level):
    board = BY_LEVEL[level]
    while (hint := akari.hint(board)).status != "solved":
        first, one = (*hint.lead_up, hint.step)[0], akari.hint(board, one=True)
        assert hint.step.bulbs
        assert (one.step.text, one.step.bulbs, one.step.dots) == (
            first.text,
            first.bulbs,
            first.dots,
        )
        assert hint.technique == akari.hint(board, depth=2).technique
        board = one.step.apply(board)


@pytest.mark.parametrize("level", BY_LEVEL)
def test_any_wrong_bulb_is_found_and_refuted(level):
    puzzle = BY_LEVEL[level]
    for cell in akari.solve(puzzle).solution.find(".")[::3]:
        hint = akari.hint(puzzle.mark(bulbs=[cell]))
        assert hint.mistakes == (cell,)
        assert cell in hint.step.dots


def test_a_mistake_comes_with_its_chain():
    hint = akari.hint(Board(".1..* ...0# 2.#..").mark(dots=[(2, 4)]))
    assert set(hint.mistakes) == {(0, 4), (2, 4)}
    assert hint.step.branches[0].contradiction


@pytest.mark.parametrize(
    ("grid", "slip"),
    [
        ("*.. .1# .##", "diagonal-bulb"),
        ("*....*", "long-gap"),
        ("+#*", "own-cell"),
        ("+#+ .#. 0#0", "wall-as-zero"),
    ],
)
def test_beginners_mistakes_are_recognised(grid, slip):
    assert slip in akari.hint(Board(grid)).slips


def test_the_search_for_wrong_marks_heeds_the_time_limit():
    with pytest.raises(akari.GaveUpError):
        akari.hint(Board(["*" * 300] * 300), timeout=0.05)


def test_neighbouring_bulbs_are_no_long_gap():
    assert akari.hint(Board("**")).slips == ()
