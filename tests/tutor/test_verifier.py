import copy

import pytest

import akari
from akari.model.steps import position_after
from akari.tutor.explainer import example_step

TECHNIQUES = pytest.mark.parametrize("technique", akari.techniques(), ids=lambda each: each.name)


def _proof(technique):
    board, step = technique.example, example_step(technique)
    return {
        "grid": board.grid,
        "steps": [step.to_json()],
        "status": "stuck",
        "position": position_after(board, [step]).grid,
    }


def _tampered(proof, **changes):
    changed = copy.deepcopy(proof)
    changed["steps"][0].update(changes)
    return akari.verify(changed)


@TECHNIQUES
def test_a_true_step_passes_and_each_tampering_fails(technique):
    proof = _proof(technique)
    assert akari.verify(proof).valid
    step = proof["steps"][0]
    assert _tampered(proof, bulbs=step["dots"], dots=step["bulbs"]).step == 1
    for key in ("premises", "branches"):
        for index in range(len(step[key])):
            assert _tampered(proof, **{key: step[key][:index] + step[key][index + 1 :]}).step == 1


def _bulb(cell, premise):
    keys = {"technique": "lone-cell", "case": 1, "dots": [], "branches": []}
    return {**keys, "bulbs": [cell], "premises": [premise]}


def test_two_bulbs_cannot_justify_each_other():
    steps = [_bulb([0, 0], [0, 0]), _bulb([1, 1], [1, 1])]
    proof = {"grid": ["..", ".."], "steps": steps, "status": "solved", "position": ["*.", ".*"]}
    assert akari.verify(proof).step == 1
    both = {**steps[0], "bulbs": [[0, 0], [1, 1]], "premises": [[0, 0], [1, 1]]}
    assert akari.verify({**proof, "steps": [both]}).step == 1


def test_agreeing_with_the_solution_is_not_enough():
    proof = akari.explain(akari.Board(".1... ...0# 2.#..")).to_json()
    proof["steps"].reverse()
    assert akari.verify(proof).step == 1


@pytest.mark.parametrize(
    "change", [{"status": "solved"}, {"status": "contradiction"}, {"position": ["*."]}]
)
def test_a_false_ending_fails(change):
    proof = {"grid": [".."], "steps": [], "status": "stuck", "position": [".."]}
    assert akari.verify(proof).valid
    assert "the ending" in akari.verify({**proof, **change}).text


@pytest.mark.parametrize(
    "step", [None, {}, _bulb([9, 9], [0, 0]), _bulb("ab", [0, 0]), _bulb([0], [])]
)
def test_a_malformed_step_fails_cleanly(step):
    assert (
        akari.verify({"grid": ["."], "steps": [step], "status": "solved", "position": ["*"]}).step
        == 1
    )


def test_other_json_is_bad_input():
    with pytest.raises(akari.InputError, match="not an explanation"):
        akari.verify({"grid": ["."]})
