"""At stuck positions, a hint is short to tell, and folds what is known or repeated."""

from functools import cache

import pytest

import akari
from akari import Board
from akari.catalogue import BY_NAME, EVERY, technique_named
from akari.cli.outlines import way_text
from akari.model.ratings import LEVELS
from akari.setter.drills import drill
from akari.tutor.explainer import example_step
from akari.tutor.judging import judge
from tests.corpus import needs_corpus, records
from tests.samples import BY_LEVEL, stuck_hints
from tests.tutor.test_frames import assert_well_made
from tests.tutor.test_questions import follows
from tests.tutor.test_truth import assert_true

HALFWAY = Board(
    ".*.#..*... *3.#..1.#. 2......... ...1..0.0. .0........ "
    ".......*2* .0.#.*1... ........*2 .1.2..#.#* ......#.*."
)


@cache
def hints():
    puzzles = (akari.generate(8, "hard", seed=seed).puzzle for seed in range(25))
    return [hint for puzzle in puzzles for hint in stuck_hints(puzzle)]


def steps_of(hint):
    return [*hint.lead_up, hint.step]


def test_every_way_follows_and_is_told_truly_in_full_and_in_brief():
    for index, hint in enumerate(hints()):
        near = akari.hint(hint.board, near=divmod(index % 64, 8), learnt=EVERY)
        for each in (hint, near):
            assert follows(each.board, steps_of(each))
            assert each.step.bulbs
            assert_well_made(each.frames, each.board)
            assert_true(each.frames, each.board, each.text)
        assert len(near.frames) <= len(steps_of(near))
        assert len(akari.hint(hint.board, depth=2).frames) == 1


def test_a_way_is_at_most_a_level_harder_than_it_must_be_and_only_if_that_saves_frames():
    harder = 0
    for hint in hints():
        level = BY_NAME[hint.technique].level
        easier = akari.hint(hint.board, techniques=LEVELS[LEVELS.index(level) - 1])
        if easier.step and easier.step.bulbs:
            harder += 1
            assert (level, BY_NAME[easier.technique].level) == ("hard", "medium")
            assert len(hint.frames) < len(easier.frames)
    assert harder


def test_one_argument_that_gives_a_bulb_beats_many_that_dot():
    easiest_first = next(n for n, step in enumerate(akari.explain(HALFWAY).steps) if step.bulbs)
    hint = akari.hint(HALFWAY)
    assert easiest_first > 8
    assert (hint.lead_up, len(hint.frames)) == ((), 6)


def test_finished_clues_are_one_opening_frame_and_a_repeat_is_one_that_opens():
    merged = repeats = 0
    for hint in hints():
        techniques = [step.technique for step in steps_of(hint)]
        assert "finished-clue" not in [frame.technique for frame in hint.frames[1:]]
        merged += techniques.count("finished-clue") > 1
        for index, frame in enumerate(hint.frames):
            if frame.unfolded:
                repeats += 1
                assert frame.technique in [each.technique for each in hint.frames[:index]]
                assert frame.unfolded[-1].position(hint.board) == frame.position(hint.board)
    assert min(merged, repeats) > 0


@needs_corpus
def test_on_hand_made_puzzles_few_ways_are_long():
    boards = (Board(each["grid"]) for each in (records("janko") + records("puzzlink"))[::9])
    found = [hint for board in boards if len(board.cells) <= 200 for hint in stuck_hints(board)]
    assert sum(len(hint.frames) > 8 for hint in found) <= 0.07 * len(found) > 20
    for hint in found:
        assert follows(hint.board, steps_of(hint))
        lines = way_text(hint.board, steps_of(hint)).splitlines()
        assert max(len(lines), *map(len, lines)) <= 100


@pytest.mark.parametrize("name", ["pointing", "counting", "wide-squeeze"])
def test_a_count_keeps_one_view_with_every_group_in_it(name):
    step = example_step(technique_named(name)).framed()
    (focus,) = {frame.focus for frame in step.frames}
    assert {cell for group in step.groups for cell in group} <= set(focus)


def test_two_clues_of_one_number_are_told_apart():
    first, second = example_step(technique_named("cross-share")).framed().frames
    assert "ringed 1" in first.text
    assert first.phrases[0].text.lower() not in second.text


def test_an_invariant_ends_on_both_ways_together():
    step = example_step(technique_named("invariant")).framed()
    assert [mark.label for mark in step.frames[-1].marks if mark.role == "group"] == ["A", "B"]


@pytest.mark.parametrize(
    ("grid", "rule"),
    [("..0. ..*. ....", "0 at r1c3 has one bulb"), ("*..* 1##.", "light each other")],
)
def test_a_mark_that_breaks_a_rule_by_itself_takes_one_frame(grid, rule):
    hint = akari.hint(Board(grid))
    assert rule in hint.text
    assert len(hint.frames) == 1 + len(hint.slips)


@pytest.mark.parametrize("level", BY_LEVEL)
def test_why_on_ones_own_wrong_mark_says_so_by_its_refutation(level):
    puzzle = BY_LEVEL[level]
    solution = akari.solve(puzzle).solution
    for cell, mark in ((solution.find(".")[9], "bulb"), (solution.bulbs[3], "dot")):
        board = puzzle.mark(**{f"{mark}s": [cell]})
        why = akari.why(board, cell)
        assert why.text.startswith(f"The {mark} at r{cell[0] + 1}c{cell[1] + 1} is wrong.")
        assert (why.mistakes, why.status != mark) == ((cell,), True)
        assert [f.text for f in why.frames] == [f.text for f in akari.hint(board).frames]
        assert why.frames[0].position(why.board) == board


def test_a_wrong_answer_in_the_first_lesson_is_not_told_by_later_techniques():
    folded = 0
    for board in (drill("tight-clue", seed).board for seed in range(4)):
        for cell in board.find("."):
            frames = judge(board, "tight-clue", cell, True).frames
            assert len(frames) <= 7
            assert not any("Take it off" in frame.text for frame in frames)
            folded += bool(frames[0].unfolded)
    assert folded
