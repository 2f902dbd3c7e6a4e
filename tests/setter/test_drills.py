import pytest

import akari
from akari.setter.drills import drill
from akari.tutor.judging import judge
from tests.oracle import brute_force

TECHNIQUES = pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)


@TECHNIQUES
def test_every_use_of_a_technique_is_sound_and_is_judged_right(technique):
    for seed in range(3):
        found = drill(technique.name, seed)
        solutions = brute_force(found.board, marks=True)
        assert solutions
        assert {step.technique for step in found.steps} == {technique.name}
        for step in found.steps:
            assert brute_force(step.apply(found.board), marks=True) == solutions
            cell = (step.bulbs + step.dots)[0]
            assert judge(found.board, technique.name, cell, bool(step.bulbs)).verdict == "right"
        data = found.to_json()
        assert all(step["frames"] for step in data["steps"])
        assert not any(mark["puts"] for mark in data["look"]["marks"])


def test_a_technique_that_fresh_puzzles_seldom_show_has_many_drills():
    assert len({drill("reserved-clue", seed).board for seed in range(20)}) == 20
