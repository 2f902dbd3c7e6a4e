from dataclasses import replace

import pytest

import akari
from akari import catalogue
from akari.engine import finishes
from akari.support.clock import NO_LIMIT
from akari.tutor.course import stages
from scripts.make_course import THEMES


def taught_by(count):
    return [name for stage in stages()[:count] for name in stage.techniques]


def test_the_course_teaches_every_technique_once_and_ends_in_counting():
    assert sorted(taught_by(None)) == sorted(catalogue.EVERY)
    assert "counting" in stages()[-1].techniques


def test_a_new_technique_joins_the_stage_of_the_one_above_it(monkeypatch):
    first, *rest = catalogue.techniques()
    monkeypatch.setattr(catalogue, "techniques", lambda: (first, replace(first, name="new"), *rest))
    assert stages.__wrapped__()[0].techniques[:2] == (first.name, "new")


@pytest.mark.parametrize("number", range(len(stages())), ids=[stage.name for stage in stages()])
def test_a_stage_ends_in_a_puzzle_that_needs_it_and_nothing_later(number):
    """If a change to the techniques fails this, scripts/make_course.py finds another puzzle."""
    puzzle = stages()[number].puzzle
    assert akari.solve(puzzle).status == "unique"
    assert finishes(puzzle, taught_by(number + 1), NO_LIMIT)
    _, theme, times = THEMES[stages()[number].name]
    told = akari.explain(puzzle, techniques=taught_by(number + 1))
    assert told.tally[theme] >= times
    others = catalogue.ways_round(catalogue.BY_NAME[theme]).intersection(taught_by(number + 1))
    assert akari.explain(puzzle, techniques=others).status == "stuck"
    if number:
        assert not finishes(puzzle, taught_by(number), NO_LIMIT)
