"""A review judges each move, picks its moments, and ends in a drill."""

import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import akari
from akari import Board
from akari.tutor.judging import judge
from tests.command import akari as run
from tests.command import json_lines
from tests.oracle import boards, brute_force
from tests.samples import BY_LEVEL
from tests.tutor.test_frames import assert_well_made

SMALL = ".1... ...0# 2.#.."
SAVE = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
GAME    :8:Light Up
CPARAMS :10:5x3b20s0d0
DESC    :9:a1f0B2aBb
NSTATES :1:7
STATEPOS:1:6
MOVE    :4:L0,1
MOVE    :4:L3,2
MOVE    :4:L3,2
RESTART :9:a1f0B2aBb
MOVE    :9:L0,1;L1,2
MOVE    :4:L4,2
"""


def marks_of(step):
    return [[*cell, "*"] for cell in step.bulbs] + [[*cell, "+"] for cell in step.dots]


def reviewed(puzzle, moves, **more):
    review = akari.review({"grid": puzzle.grid, "moves": moves, **more})
    for moment in review.moments:
        assert_well_made(moment.frames, moment.board)
    return review


def verdicts(review):
    return [move.verdict for move in review.moves]


@pytest.mark.parametrize("level", BY_LEVEL)
def test_a_solve_by_the_book_is_flawless(level):
    steps = akari.explain(BY_LEVEL[level]).steps
    review = reviewed(BY_LEVEL[level], [marks_of(step) for step in steps])
    assert set(verdicts(review)) == {"forced"}
    assert review.text.startswith("Flawless: all ")
    assert (review.moments, review.practise, review.drill) == ((), None, None)


def test_a_bulb_at_the_end_of_a_short_way_is_forced_by_its_hardest_step():
    board, moves, techniques = BY_LEVEL["medium"], [], []
    while (hint := akari.hint(board)).step:
        moves.append(marks_of(hint.step))
        techniques.append(hint.technique)
        board = hint.step.apply(board)
    review = reviewed(board.puzzle, moves)
    assert set(verdicts(review)) == {"forced"}
    levels = {each.name: each.level for each in akari.techniques()}
    assert [levels[move.technique] for move in review.moves] == [levels[t] for t in techniques]


def test_the_three_moments_and_a_drill_from_the_game():
    puzzle = BY_LEVEL["hard"]
    explanation = akari.explain(puzzle)
    bulbs = [[[*cell, "*"]] for step in explanation.steps for cell in step.bulbs]
    wrong = explanation.position.find(".")[0]
    moves = [bulbs[-1], [[*wrong, "*"]], [[*wrong, "."]], *bulbs[:-1]]
    ms = [1000 * number + 200_000 * (number >= 3) for number in range(len(moves))]
    review = reviewed(puzzle, moves, ms=ms)
    assert verdicts(review)[:3] == ["leap", "wrong", "undo"]
    assert [(each.kind, each.move) for each in review.moments[-2:]] == [("slip", 1), ("pause", 3)]
    leap = next(moment for moment in review.moments if moment.kind == "leap")
    assert leap.frames[-1].position(leap.board)[tuple(moves[leap.move][0][:2])] == "*"
    assert "3 minutes before move 4" in review.moments[-1].text
    step = review.drill.steps[0]
    answer = judge(
        review.drill.board, review.practise, (step.bulbs + step.dots)[0], any(step.bulbs)
    )
    assert (answer.verdict, review.drill.board.puzzle) == ("right", puzzle)
    assert [each.kind for each in reviewed(puzzle, moves).moments] == ["leap", "slip"]
    assert reviewed(puzzle, moves[:3], given=2).moments == ()


@settings(max_examples=120)
@given(boards, st.lists(st.tuples(st.integers(0, 99), st.sampled_from("**+.")), max_size=7))
def test_verdicts_agree_with_brute_force(puzzle, picks):
    assume(brute_force(puzzle) and (whites := puzzle.find(".")))
    moves = [[[*whites[index % len(whites)], mark]] for index, mark in picks]
    ms = [9000 * (number > 1) for number in range(len(moves))]
    right = puzzle
    for ((*cell, mark),), verdict in zip(
        moves, verdicts(reviewed(puzzle, moves, ms=ms)), strict=True
    ):
        right = right.mark(clear=[cell := tuple(cell)])
        agree = {(cell in bulbs) == (mark == "*") for bulbs in brute_force(right, marks=True)}
        allowed = {(True,): ("forced", "leap"), (False,): ("wrong",)}.get(tuple(agree), ("leap",))
        assert verdict in (("undo",) if mark == "." else allowed)
        if verdict in ("forced", "leap"):
            right = right.mark(**{"bulbs" if mark == "*" else "dots": [cell]})


def test_a_save_is_reviewed_up_to_its_position(tmp_path):
    (tmp_path / "game.sav").write_text(f"My game\r\n\r\n{SAVE}", encoding="utf-16")
    review = akari.review(tmp_path / "game.sav")
    assert verdicts(review) == ["forced", "wrong", "undo", "undo", "forced"]
    assert (review.practise, review.moments[0].move) == ("finished-clue", 1)
    said = run("review", stdin=SAVE).stdout
    assert "Move 2 was your first slip." in said
    assert "To practise: Finished clue." in said
    assert "1/" not in said


def test_a_batch_goes_on_past_a_bad_game():
    good = {"grid": SMALL.split(), "moves": [[[1, 0, "*"]]]}
    games = [good, {**good, "moves": [[[0, 1, "*"]]]}, {"grid": SMALL.split()}, good]
    result = run("review", "--json", stdin="\n".join(map(json.dumps, games)))
    first, on_a_wall, no_moves, last = json_lines(result)
    assert (result.returncode, first) == (2, last)
    assert first["moves"] == [{"verdict": "forced", "technique": "tight-clue"}]
    assert ":2" in on_a_wall["error"]
    assert "moves[0]: r1c2 is not a white cell" in on_a_wall["error"]
    assert "`moves`" in no_moves["error"]


@pytest.mark.parametrize(
    ("game", "error", "words"),
    [
        ({"ms": [5]}, akari.RequestError, "times in ms is 1, but that of the moves is 2"),
        ({"ms": [5, float("nan")]}, akari.RequestError, "nan is not a time"),
        ({"given": 3}, akari.RequestError, "given is 3"),
        ({"ms": [5, 3]}, akari.RequestError, r"ms\[1\]: the clock goes back"),
        ({"moves": [[[9, 0, "*"]]]}, akari.RequestError, "r10c1 is off the board"),
        ({"moves": [[[0, 0, "x"]]]}, akari.InputError, r"moves\[0\]\[0\]\[2\]"),
        ({"grid": ["4.", ".."], "moves": []}, akari.NoSolutionError, "no solution"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(game, error, words):
    sound = {"grid": Board(SMALL).grid, "moves": [[[1, 0, "*"]], [[2, 1, "*"]]]}
    with pytest.raises(error, match=words):
        akari.review(sound | game)
