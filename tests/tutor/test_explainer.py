import itertools
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import akari
from akari import Board
from akari.catalogue import CASE_SETS, technique_named
from akari.model.board import cell_name
from akari.model.rules import neighbours, seen_from
from akari.tutor.explainer import example_step
from tests.corpus import needs_corpus, records
from tests.oracle import boards, brute_force, fixture, with_marks
from tests.samples import BY_LEVEL


@settings(max_examples=500)
@given(
    boards,
    st.integers(0, 99),
    st.sampled_from([0, 0, 2]),
    st.sampled_from([None, None, *CASE_SETS]),
)
def test_no_step_ever_removes_a_solution(puzzle, seed, marks, cases):
    board = with_marks(puzzle, seed, marks)
    solutions = brute_force(board, marks=True)
    explanation = akari.explain(board, cases=cases)
    assert brute_force(explanation.position, marks=True) == solutions
    assert explanation.status != "solved" or len(solutions) == 1
    assert explanation.status != "contradiction" or not solutions
    if cases is None:
        assert explanation.status == ("contradiction", "solved", "stuck")[min(len(solutions), 2)]
    assert akari.verify(json.loads(json.dumps(explanation.to_json()))).valid


def test_the_sentence_for_a_tight_clue():
    step = akari.explain(Board(".#.. .3.. ....")).steps[0]
    assert step.text == (
        "The 3 at r2c2 needs three bulbs and has only three places left, "
        "so r2c1, r2c3 and r3c2 are bulbs."
    )
    assert (step.case, step.premises) == (4, ((1, 1),))


def test_fours_and_zeros_come_first_and_then_the_nearest():
    board = Board("1.#...#.1#.1 ###.4.###### ###...######")
    assert [step.premises[0] for step in akari.explain(board).steps] == [
        (1, 4),
        (0, 8),
        (0, 11),
        (0, 0),
    ]


@pytest.mark.parametrize("level", BY_LEVEL)
def test_every_dot_is_used_by_a_later_step(level):
    explanation = akari.explain(BY_LEVEL[level])
    board = explanation.board
    for index, step in enumerate(explanation.steps):
        places = {place for later in explanation.steps[index + 1 :] for place in later.premises}
        near = {c for p in places for c in (p, *neighbours(board, p), *seen_from(board, p))}
        assert near.issuperset(step.dots)


def test_no_move_of_a_chain_can_be_dropped():
    data = akari.explain(BY_LEVEL["expert"], cases="1-9").to_json()
    chains = [branch["steps"] for step in data["steps"] for branch in step["branches"]]
    assert max(map(len, chains)) > 3
    for chain in chains:
        for index in range(len(chain)):
            move = chain.pop(index)
            assert not akari.verify(data).valid
            chain.insert(index, move)


def test_a_move_left_idle_by_cutting_is_dropped_too():
    for board in Board("..... ..... .2.2. ....+ +....").orientations():
        explanation = akari.explain(board)
        assert akari.verify(explanation).valid
        assert brute_force(explanation.position, marks=True) == brute_force(board, marks=True)


def test_an_invariant_shows_both_branches():
    explanations = (akari.explain(Board(r["grid"]), cases="1-10") for r in fixture("closures"))
    steps = [step for each in explanations for step in each.steps if step.case == 10]
    assert len(steps) >= 8
    for one, other in (step.branches for step in steps):
        assert one.bulbs == other.dots
        assert one.contradiction is other.contradiction is None


def test_a_pigeonhole_is_explained_by_counting():
    explanation = akari.explain(Board(fixture("hard")[0]["grid"]))
    assert (explanation.status, explanation.steps[-1].technique) == ("contradiction", "counting")
    assert akari.verify(explanation).valid


def test_an_open_board_is_said_to_have_several_solutions():
    explanation = akari.explain(Board(["." * 40] * 40))
    assert (explanation.status, explanation.steps, explanation.gave_up) == ("stuck", (), False)
    assert "several solutions" in explanation.text


def test_running_out_of_time_is_said():
    explanation = akari.explain(BY_LEVEL["hard"], timeout=0)
    assert (explanation.status, explanation.gave_up) == ("stuck", True)


def test_an_open_room_does_not_use_up_the_work_for_a_walled_off_puzzle():
    puzzle = BY_LEVEL["extreme"]
    board = Board(["." * 40] * 40 + ["#" * 40] + [row.ljust(40, "#") for row in puzzle.grid])
    explanation = akari.explain(board)
    assert (explanation.status, explanation.gave_up) == ("stuck", False)
    assert len(explanation.position.bulbs) == len(akari.solve(puzzle).solution.bulbs)


def test_finding_no_step_with_forced_cells_left_is_giving_up(monkeypatch):
    monkeypatch.setattr("akari.engine.Walk.step", lambda _: None)
    explanation = akari.explain(Board("..#."))
    assert (explanation.status, explanation.gave_up) == ("stuck", True)
    assert "gave up" in explanation.text
    assert not akari.explain(Board("..#*")).gave_up


def test_an_unknown_set_of_cases_is_refused():
    with pytest.raises(akari.RequestError, match="1-4, 1-5"):
        akari.explain(Board("."), cases="1-6")


@needs_corpus
@pytest.mark.parametrize("name", ["janko", "puzzlink"])
def test_real_puzzles_are_explained_to_the_end(name):
    for record in itertools.islice(records(name), 0, None, 3):
        explanation = akari.explain(Board(record["grid"]))
        assert explanation.status == "solved"
        assert akari.verify(explanation).valid


def test_a_way_to_finish_a_clue_names_its_bulbs():
    for branch in example_step(technique_named("clue-cases")).branches:
        assert branch.bulbs
        assert all(cell_name(cell) in branch.text for cell in branch.bulbs)


@pytest.mark.parametrize("name", ["clue-cases", "cell-cases", "invariant", "bulb-cul-de-sac"])
def test_a_branch_ends_in_a_contradiction_or_names_the_cell_that_it_decides(name):
    step = example_step(technique_named(name))
    for branch in step.branches:
        assert (branch.contradiction is None) != (branch.reached is None)
        assert branch.contradiction or cell_name((step.bulbs + step.dots)[0]) in branch.reached
