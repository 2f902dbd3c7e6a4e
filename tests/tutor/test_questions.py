"""One step, a step nearby, known techniques, why, the open moves, and answers to drills."""

import re
from functools import reduce

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import akari
from akari import Board
from akari.model.board import cell_name
from akari.model.rules import lit_cells
from akari.model.steps import position_after
from akari.tutor.judging import judge
from akari.tutor.known import known
from akari.tutor.open_moves import moves
from akari.tutor.reasons import why
from tests.corpus import needs_corpus, records
from tests.oracle import boards, brute_force, with_marks
from tests.samples import BY_LEVEL
from tests.tutor.test_frames import assert_well_made


def follows(board, steps):
    """Whether the verifier accepts the steps from this board."""
    data = {"grid": board.grid, "steps": [step.to_json() for step in steps], "status": "stuck"}
    return akari.verify({**data, "position": position_after(board, steps).grid}).valid


def played_by_one(board, near=False):
    last = None
    while (hint := akari.hint(board, one=True, near=last)).status == "step":
        yield hint
        board = hint.step.apply(board)
        last = (hint.step.bulbs + hint.step.dots)[0] if near else None
    assert hint.status == "solved"


@pytest.mark.parametrize("near", [False, True])
@pytest.mark.parametrize("level", BY_LEVEL)
def test_one_step_stands_on_the_board_and_lesser_depths_keep_it_back(level, near):
    for hint in played_by_one(BY_LEVEL[level], near):
        assert hint.lead_up == ()
        assert follows(hint.board, [hint.step])
        assert_well_made(hint.frames, hint.board)
        answers = hint.step.bulbs + hint.step.dots
        for depth in () if near else (1, 2):
            nudge = akari.hint(hint.board, depth=depth, one=True)
            assert nudge.step is None
            assert nudge.technique == (hint.technique if depth == 2 else None)
            (mark, *_) = nudge.frames[0].marks
            assert mark.role == "look" or set(nudge.look) <= set(hint.step.premises) - set(answers)
            assert not any(f"{cell_name(cell)}." in nudge.text for cell in answers)
            assert depth == 1 or nudge.text.endswith(("?", "forces."))


@needs_corpus
def test_most_hints_on_hand_made_puzzles_take_four_frames_at_most():
    sample = [Board(r["grid"]) for r in (records("janko") + records("puzzlink"))[::50]]
    hints = [hint for b in sample if len(b.cells) <= 400 for hint in played_by_one(b)]
    for hint in hints:
        assert_well_made(hint.frames, hint.board)
    assert sum(len(hint.frames) <= 4 for hint in hints) >= 0.95 * len(hints) > 500


def test_one_skips_dots_that_lead_nowhere():
    board = Board("...#.# .0.### ...###")
    assert akari.explain(board, cases="1-4").steps[0].premises == ((1, 1),)
    assert akari.hint(board, one=True).step.bulbs == ((0, 4),)


def test_one_gives_all_the_dots_of_a_count_so_as_to_tell_it_once():
    puzzle = Board(
        ".....#...# 2......02. ..#2...... ......11.. ..1....... "
        ".......2.. ..##...... ......#1.. .11......1 0...1....."
    )
    steps = [hint.step for hint in played_by_one(puzzle)]
    told = [step.premises for step in steps if step.technique == "pointing"]
    assert len(told) == len(set(told)) > 0


def test_near_prefers_the_step_by_a_cell_but_never_a_harder_one():
    board = Board("1.#.....#.# ###..3..### ###.....###")
    assert akari.hint(board, one=True).step.bulbs == ((0, 1),)
    assert akari.hint(board, one=True, near=(0, 10)).step.bulbs == ((0, 9),)
    assert akari.hint(board, one=True, near=(1, 5)).technique in ("tight-clue", "lone-cell")
    with pytest.raises(akari.RequestError, match="r4c1 is off the board"):
        akari.hint(board, near=(3, 0))


def test_a_minus_leaves_a_technique_out():
    assert known("hard,-counting") == known("-counting, hard") == known("hard") - {"counting"}
    assert known("-8") == known(None) - {"bulb-cul-de-sac", "long-bulb-cul-de-sac"}
    assert known(["medium", "\u2212easy"]).isdisjoint(known("easy"))
    for bad in ("easy,-easy", "hard,-fish", "hard,-"):
        with pytest.raises(akari.RequestError, match="akari techniques"):
            known(bad)


def test_only_the_known_techniques_are_used_and_their_lack_is_told():
    explanation = akari.explain(BY_LEVEL["hard"], techniques="easy, 5")
    assert (explanation.status, explanation.gave_up) == ("stuck", False)
    assert {step.case for step in explanation.steps} <= {1, 2, 3, 4, 5}
    assert "do not suffice" in explanation.text
    assert akari.verify(explanation)
    hint = akari.hint(explanation.position, techniques=["easy", "clue-corner"])
    assert (hint.status, hint.text in explanation.text) == ("beyond", True)
    assert hint.technique == akari.explain(explanation.position, techniques=None).steps[0].technique
    for bad in ("easy,fish", "", []):
        with pytest.raises(akari.RequestError, match="akari techniques"):
            akari.hint(explanation.position, techniques=bad)


@settings(max_examples=150)
@given(boards, st.integers(0, 99), st.integers(0, 2))
def test_why_and_moves_agree_with_brute_force(puzzle, seed, marks):
    assume(brute_force(puzzle))
    board = with_marks(puzzle, seed, marks)
    for cell in board.find(".*+")[seed % 3 :: 3]:
        answer = why(board, cell)
        fates = {cell in bulbs for bulbs in brute_force(board.mark(clear=[cell]), marks=True)}
        expected = {(): "mistake", (True,): "bulb", (False,): "dot"}.get(tuple(fates), "open")
        assert answer.status == expected
        assert_well_made(answer.frames, board)
        assert expected == "mistake" or follows(answer.board, answer.steps)
    found = moves(board)
    assert found.status == akari.hint(board).status
    assert_well_made(found.frames, board)
    assert all(follows(board, [move]) for move in found.moves)


@pytest.mark.parametrize("level", BY_LEVEL)
def test_why_settles_its_cell_by_steps_that_follow(level):
    board = BY_LEVEL[level]
    solution = akari.solve(board).solution
    for cell in board.find(".")[::3]:
        answer = why(board, cell)
        assert answer.status == ("bulb" if solution[cell] == "*" else "dot")
        assert follows(board, answer.steps)
        end = position_after(board, answer.steps)
        assert end[cell] != "." or cell in lit_cells(end)


def test_why_leaves_out_what_the_cell_does_not_depend_on():
    answer = why(Board("1.#1.. ####.#"), (1, 4))
    assert [step.bulbs for step in answer.steps] == [((0, 4),)]
    with pytest.raises(akari.RequestError, match="r1c1 is a wall"):
        why(Board("1."), (0, 0))


def test_moves_lists_them_all_easiest_first_and_points_without_telling():
    found = moves(Board("1.#.....#.# ###..3..### ###.....###"))
    assert [move.technique for move in found.moves] == ["tight-clue", "lone-cell", "clue-corner"]
    assert found.text == "Three moves are open."
    assert not any(mark.puts for mark in found.frames[0].marks)


@pytest.mark.parametrize("name", ["finished-clue", "far-corner", "pincer", "dot-cul-de-sac"])
def test_a_drill_calls_a_mark_true_only_if_it_is_forced(name):
    (technique,) = (each for each in akari.techniques() if each.name == name)
    verdicts = set()
    for board in (technique.example, technique.example.edit({(2, 2): "#"})):
        solutions = brute_force(board, marks=True)
        for cell in board.find(".") if solutions else ():
            for bulb in (True, False):
                judgement = judge(board, name, cell, bulb)
                agree = {(cell in bulbs) == bulb for bulbs in solutions}
                allowed = {(True,): ("right", "true"), (False,): ("wrong",)}
                assert judgement.verdict in allowed.get(tuple(agree), ("open",))
                assert_well_made(judgement.frames, board)
                verdicts.add(judgement.verdict)
    assert verdicts >= {"right", "true", "wrong"}


def test_a_level_includes_the_easier_ones_and_cases_come_as_ranges():
    board = BY_LEVEL["medium"]
    assert akari.explain(board, techniques="medium").status == "solved"
    assert {step.case for step in akari.explain(board, techniques="1-4").steps} <= {1, 2, 3, 4}
    knights = akari.Board("....# .3..# ...3. ..... .1...")
    assert akari.hint(knights, techniques="Knight's move", one=True).technique == "knights-move"


def test_a_cell_may_be_given_by_its_name():
    board = akari.loads(".1...\n...0#\n2.#..")
    assert akari.why(board, "R1C3") == akari.why(board, (0, 2))


def test_one_hint_on_a_mistake_is_one_step_and_says_what_it_takes():
    board = akari.Board(
        "...*...2.. .....1#..# ...1....#. 2...#..2.. ...2...... "
        "......3... ..1..#...1 .1....3... 1..1#..... ..#......."
    )
    whole, one = akari.hint(board), akari.hint(board, one=True, techniques="easy")
    assert whole.lead_up
    assert (one.status, one.lead_up, one.step) == ("mistake", (), whole.step)
    assert one.position == reduce(lambda at, step: step.apply(at), whole.lead_up, whole.position)
    assert "a technique that comes later" in one.frames[0].text
    assert [frame.text for frame in one.frames[0].unfolded] == [f.text for f in whole.frames[1:]]


def test_a_pattern_on_a_finished_clue_is_still_plain_english():
    patterns = [each.name for each in akari.techniques() if each.level == "medium"]
    for grid in ("...0 .1+. .0.*", "2..1.. ..0... ..#..."):
        steps = akari.explain(akari.Board(grid), techniques=patterns, frames=True).steps
        said = " ".join(frame.text for step in steps for frame in step.frames)
        assert said
        assert not re.search(r"only no |(most|least) no |marked \.", said), said


def test_why_on_one_of_several_wrong_bulbs_names_that_one_too():
    answer = why(Board("*1.*. ...0# 2.#.."), "r1c1")
    assert answer.status == "mistake"
    assert "r1c1" in answer.text.partition(" are wrong")[0]


def test_a_rough_hint_does_not_undercount_the_mistakes_in_its_rows():
    text = akari.hint(Board("*1.*. ...0# 2.#.."), depth=1).text
    assert text == "Two marks are wrong. At least one is in rows 1 to 3."
