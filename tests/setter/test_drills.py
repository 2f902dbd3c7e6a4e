import pytest

import akari
from akari.setter.drills import drill
from tests.oracle import brute_force

# The rarest take seconds to find. Their examples stand for them in test_techniques.py.
RARE = {"reserved-clue", "staircase"}


@pytest.mark.parametrize("name", [t.name for t in akari.techniques() if t.name not in RARE])
def test_every_use_of_a_technique_is_sound(name):
    for seed in range(3):
        found = drill(name, seed)
        solutions = brute_force(found.board, marks=True)
        assert solutions
        assert {step.technique for step in found.steps} == {name}
        for step in found.steps:
            assert brute_force(step.apply(found.board), marks=True) == solutions
