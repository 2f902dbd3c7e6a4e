"""Each technique fires on its example, in all eight orientations, and not on a near miss."""

import pytest

import akari
from akari import Board
from akari.catalogue import lesson_of, technique_named
from akari.engine import Walk
from akari.model.ratings import LEVELS
from akari.support.clock import NO_LIMIT
from akari.tutor.explainer import example_step
from tests.oracle import brute_force, fixture

NEAR_MISSES = {record["technique"]: record for record in fixture("near_misses")}
TECHNIQUES = pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)


def _next_step(board, technique):
    return Walk(board, lesson_of(technique).difference(technique.rivals), NO_LIMIT).step()


@TECHNIQUES
def test_it_fires_soundly_on_its_example(technique):
    for board in technique.example.orientations():
        step = _next_step(board, technique)
        assert step.technique == technique.name
        assert brute_force(step.apply(board), marks=True) == brute_force(board, marks=True) != set()
    assert bool(example_step(technique).branches) == (
        step.technique.endswith(("cul-de-sac", "cases", "invariant", "nested"))
    )


@TECHNIQUES
def test_it_holds_back_on_a_near_miss(technique):
    """The example with one cell changed, so that some solution goes against its conclusion."""
    miss, step = Board(NEAR_MISSES[technique.name]["grid"]), example_step(technique)
    assert sum(miss[cell] != technique.example[cell] for cell in miss) == 1
    assert brute_force(step.apply(miss), marks=True) < brute_force(miss, marks=True)
    for board in miss.orientations():
        for cases in (None, "1-10"):
            position = akari.explain(board, cases=cases).position
            assert brute_force(position, marks=True) == brute_force(board, marks=True)


def test_case_7_concludes_nothing_from_a_clue_with_room_to_spare():
    for board in Board("##... #1... ..2.. .....").orientations():
        assert 7 not in {step.case for step in akari.explain(board, cases="1-7").steps}


def test_the_table_runs_from_easiest_to_hardest():
    table = akari.techniques()
    ranks = [(LEVELS.index(each.level), each.cost) for each in table]
    assert ranks == sorted(ranks)
    assert [technique_named(f"case {number}").case for number in range(1, 11)] == list(range(1, 11))
