"""The solving path, against a plain search over single steps."""

from functools import cache

import pytest

import akari
from akari import Board
from akari.catalogue import BY_NAME, up_to_level
from akari.engine import Walk
from akari.support.clock import NO_LIMIT
from tests.oracle import Sight, brute_force

EASY = up_to_level("easy")


def puzzles(level, count=12, size=6):
    return [made.puzzle for made in akari.generate_many(count, size, level, seed=3)]


def steps_at(position, names):
    with Walk(position, names, NO_LIMIT) as walk:
        return [step for name in names for step in walk.uses(BY_NAME[name])]


def marks_of(steps):
    return {cell for step in steps for cell in step.bulbs + step.dots}


def can_finish(puzzle, names):
    """By any order of the steps that are not easy, with all the easy ones between them."""

    @cache
    def search(position):
        told = akari.explain(position, cases="1-4")
        if told.status == "solved":
            return True
        return any(search(step.apply(told.position)) for step in steps_at(told.position, names))

    return search(puzzle)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bottleneck_has_no_easy_step_and_every_way_on(level):
    for puzzle in puzzles(level):
        found, (solution,) = akari.inspect(puzzle), brute_force(puzzle)
        position = akari.explain(puzzle, cases="1-4").position
        assert found.bottlenecks
        for bottleneck in found.bottlenecks:
            assert Sight(bottleneck.position).free == Sight(position).free
            assert not steps_at(bottleneck.position, EASY)
            plain = steps_at(bottleneck.position, up_to_level(level))
            assert marks_of(bottleneck.ways) == marks_of(plain)
            for way in bottleneck.ways:
                assert way.text
                assert way.technique in up_to_level(level)
                assert solution >= set(way.bulbs)
                assert solution.isdisjoint(way.dots)
            for way in bottleneck.easiest:
                position = way.apply(position)
            position = akari.explain(position, cases="1-4").position
        assert akari.check(position).solved


def test_the_unavoidable_techniques_are_those_that_no_order_of_steps_gets_round():
    every, seen = up_to_level("medium"), set()
    # In this one, only a step that is taken before an easier one spoils it gets round along-edge.
    for puzzle in [Board("..... 1..2. ..... .2..2 ....."), *puzzles("medium", 25, 5)]:
        needed = set(akari.inspect(puzzle).unavoidable) - EASY
        tried = set(akari.rate(puzzle).tally) - EASY
        assert needed == {name for name in tried if not can_finish(puzzle, every - {name})}
        seen.add(bool(needed))
    assert seen == {True, False}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_explaining_sticks_without_an_unavoidable_technique_and_no_other(level):
    for puzzle in puzzles(level, 6):
        found = akari.inspect(puzzle)
        for name in found.rating.tally:
            told = akari.explain(puzzle, techniques=f"{level},-{name}")
            assert (told.status == "stuck") == (name in found.unavoidable)


def test_every_cell_falls_once_and_two_ways_in_fall_together():
    found = akari.inspect(Board(".1... ...0# 2.#.."))
    assert sorted(cell for wave in found.order for cell in wave) == list(found.board.find("."))
    assert {(0, 3), (1, 0), (2, 1)} <= set(found.order[0])
    assert "It opens in two places: the 0 at r2c4 and the 2 at r3c1." in found.text
    assert "no bottleneck" in found.text


def test_a_draft_falls_only_as_far_as_it_is_forced():
    for puzzle in puzzles("hard", 8):
        draft = puzzle.edit({next(iter(puzzle.clues)): "#"})
        found, solutions = akari.inspect(draft), brute_force(draft)
        fallen = {cell for wave in found.order for cell in wave}
        agreed = {c for c in draft.find(".") if len({c in each for each in solutions}) == 1}
        assert fallen == agreed
    assert akari.inspect(Board(".3. ... .0.")).to_json()["bottlenecks"] == []


def test_the_crux_can_be_bypassed_just_if_steps_elsewhere_decide_its_cells():
    answers = set()
    for puzzle in puzzles("medium", 20, 8):
        found, position = akari.inspect(puzzle), puzzle
        cells = marks_of([found.crux])
        place = cells.union(found.crux.premises)
        while True:
            position = akari.explain(position, cases="1-4").position
            steps = steps_at(position, up_to_level("medium"))
            elsewhere = [s for s in steps if place.isdisjoint(marks_of([s]).union(s.premises))]
            if not elsewhere:
                break
            position = elsewhere[0].apply(position)
        bypassed = cells.isdisjoint(Sight(position).free)
        assert ("can be bypassed" if bypassed else "cannot be bypassed") in found.text
        answers.add(bypassed)
    assert answers == {True, False}
