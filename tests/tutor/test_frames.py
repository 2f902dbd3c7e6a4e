"""Frames keep to their limits, point only at what they mark, and show the move last."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import akari
from akari import Board
from akari.catalogue import technique_named
from akari.model.legend import LEGEND
from akari.model.rules import check
from akari.tutor.explainer import example_step
from akari.tutor.playthrough import play_through
from akari.tutor.telling import Slate
from tests.oracle import boards, brute_force, with_marks
from tests.samples import BY_LEVEL

POINTING = "#+#.... #...... #..1#.. ####..."


def assert_well_made(frames, board):
    assert frames
    for frame in frames:
        if frame.unfolded:
            assert_well_made(frame.unfolded, board)
        assert len(frame.text) <= 160
        assert len(re.findall(r"r\d+c\d+", frame.text)) <= 4
        assert frame.text.endswith((".", "?"))
        marked = {(mark.role, cell) for mark in frame.marks for cell in mark.cells}
        assert all(role in LEGEND and cell in board for role, cell in marked)
        for phrase in frame.phrases:
            assert phrase.cells or not (phrase.role or re.search(r"r\d+c\d", phrase.text))
            assert not phrase.role or {(phrase.role, cell) for cell in phrase.cells} <= marked
            assert set(phrase.cells) <= set(frame.focus)
        ringed = [cell for role, cell in marked if role == "premise"]
        assert ringed[1:] or not re.search("(upper|lower|left|right) ringed", frame.text)
        roles = {role for role, _ in marked}
        for style in LEGEND.values():
            assert not style.called or style.called not in frame.text or style.role in roles
        position = frame.position(board)
        if "broken" in roles and "octagon" in frame.text:
            assert check(position).status == "wrong", frame.text


@pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)
def test_every_technique_is_told_and_ends_on_its_move(technique):
    step, board = example_step(technique), technique.example
    frames = step.framed().frames
    assert_well_made(frames, board)
    assert frames[-1].position(board) == step.apply(board)


@settings(max_examples=200)
@given(boards, st.integers(0, 99), st.integers(0, 4))
def test_every_step_and_hint_has_frames(puzzle, seed, marks):
    board = position = with_marks(puzzle, seed, marks)
    explanation = akari.explain(board, frames=True)
    assert explanation.steps == akari.explain(board).steps
    for step in explanation.steps:
        assert_well_made(step.frames, position)
        position = step.apply(position)
    assert_well_made(explanation.frames, position)
    for depth in (1, 2, 3) if brute_force(puzzle) else ():
        for one in (False, True):
            assert_well_made(akari.hint(board, depth=depth, one=one).frames, board)


def test_a_count_is_built_up():
    board = Board("..... ..... .22.. ..... .....")
    step = akari.explain(board, techniques="side-by-side", frames=True).steps[0]
    need, groups, move = step.frames[:3]
    assert need.text.startswith("The two ringed clues need four bulbs between them")
    assert [mark.label for mark in groups.marks if mark.role == "group"] == ["A", "B"]
    assert [m.cells for m in move.marks if m.role == "conclusion"] == [((2, 0), (2, 3))]
    assert all(mark.role != "conclusion" for mark in need.marks + groups.marks)


def told(rows, technique):
    return akari.hint(Board(rows), one=True, techniques=technique).frames


def test_a_count_says_what_a_dark_cell_adds_and_outlines_each_need_apart():
    need, *_, end = told(POINTING, "pointing")
    assert "needs one bulb, and the ringed unlit cell one to light it: two in all" in need.text
    assert len([mark for mark in need.marks if mark.role == "look"]) == 2
    assert "would light all of" in end.text


def test_a_count_that_fails_says_that_it_is_too_few():
    for name in ("relay", "shared-cell"):
        technique = technique_named(name)
        frames = example_step(technique).framed().frames
        assert any("too few" in frame.text for frame in frames)


def test_a_clue_is_told_from_its_twin_only_when_both_are_ringed():
    need, trial, *_ = told("....+ ..1.1 ..... .....", "starved-clue")
    assert need.text.startswith("The ringed 1 needs")
    assert trial.text.endswith("finishes the left ringed 1, which rules out the other A.")


def test_a_question_follows_the_place_that_it_asks_about():
    (frame,) = akari.hint(Board("0.."), depth=2, one=True).frames
    assert frame.text.endswith("Look at the ringed 0. How many more bulbs does it allow?")


@pytest.mark.parametrize("level", BY_LEVEL)
def test_a_mistake_is_crossed_and_then_refuted(level):
    puzzle = BY_LEVEL[level]
    for cell in akari.solve(puzzle).solution.find(".")[::5]:
        board = puzzle.mark(bulbs=[cell])
        frames = akari.hint(board).frames
        assert_well_made(frames, board)
        assert ("mistake", (cell,)) in [mark[:2] for mark in frames[0].marks]
        assert any("A rule breaks" in frame.text or "dot" in frame.text for frame in frames)
        assert frames[-1].position(board) == board


def test_words_that_overflow_go_on_in_another_frame():
    slate = Slate(Board("....."))
    for _ in range(3):
        slate.go_on("no-solution-fits")
    assert [frame.text.count("So no solution") for frame in slate.frames()] == [2, 1]


def test_no_two_roles_share_a_shape():
    assert len({style.shape for style in LEGEND.values()}) == len(LEGEND)
    assert (LEGEND["premise"].shape, LEGEND["conclusion"].shape) == ("ring", "square")


@settings(max_examples=100)
@given(boards, st.integers(0, 99), st.integers(0, 2))
def test_show_me_reaches_the_end_and_calls_its_choices_choices(puzzle, seed, marks):
    board = with_marks(puzzle, seed, marks)
    shown, solutions = play_through(board), brute_force(board, marks=True)
    assert (shown.status == "solved") == bool(solutions)
    assert_well_made(shown.frames, board)
    for step in shown.steps if solutions else ():
        assert_well_made(step.frames, board)
        board = step.apply(board)
        left = brute_force(board, marks=True)
        assert (
            (left < solutions) == (step.technique == "choice") == ("choice" in step.frames[0].text)
        )
        solutions = left
    assert not solutions or check(board).solved


def test_show_me_dots_all_round_a_0_and_explain_says_why_it_does_not():
    board = Board("...#. .0... ..... #...1")
    assert len(play_through(board).steps[0].dots) == 4
    board = Board(".1... ...0# 2.#..")
    for step in akari.explain(board, frames=True).steps:
        if step.premises == ((1, 3),):
            assert len(step.dots) < 3
            assert "no dot" in step.frames[0].text or "not need" in step.frames[0].text
            return
    pytest.fail("the 0 was never used")
