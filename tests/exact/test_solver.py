import itertools
import math
import subprocess
import sys

import pytest
from hypothesis import example, given, settings

import akari
from akari import Board
from akari.engine import Region
from akari.engine.core.pool import Pool
from akari.engine.search.lightings import Search
from akari.exact.sat import RegionSolver
from akari.exact.weights import outnumbered
from akari.support.clock import NO_LIMIT
from tests.corpus import needs_corpus, records
from tests.oracle import boards, brute_force, fixture, status_of


@settings(max_examples=400)
@given(boards)
@example(Board("."))
@example(Board("## ##"))
@example(Board("1"))
def test_the_verdict_and_the_solutions_agree_with_brute_force(board):
    expected = brute_force(board)
    verdict = akari.solve(board)
    assert verdict.status == status_of(expected)
    shown = {frozenset(each.bulbs) for each in (verdict.solution, verdict.other) if each}
    assert shown <= expected
    assert len(shown) == min(len(expected), 2)
    listed = [frozenset(each.bulbs) for each in akari.solutions(board)]
    assert len(listed) == len(expected)
    assert set(listed) == expected


def regions_after_cases_1_to_4(board):
    """None if those cases break something."""
    search = Pool(Search).load(board, NO_LIMIT)
    search.state.propagate()
    return None if search.state.broken else [Region(search, each) for each in search.regions()]


@given(boards)
def test_sat_and_weights_agree_with_brute_force(board):
    """The search settles small boards before these are asked, so here they are asked directly."""
    regions = regions_after_cases_1_to_4(board)
    count = int(regions is not None)
    for region in regions or ():
        constraints = region.constraints()
        with RegionSolver(constraints, NO_LIMIT) as sat:
            ways = len(list(sat.lightings()))
        assert not (ways and outnumbered(constraints, NO_LIMIT))
        count *= ways
    assert count == len(brute_force(board))


def test_weights_refute_a_pigeonhole():
    (region,) = regions_after_cases_1_to_4(Board(fixture("hard")[0]["grid"]))
    assert outnumbered(region.constraints(), NO_LIMIT)


@pytest.mark.parametrize("record", fixture("hard"), ids=lambda record: record["id"])
def test_boards_made_to_defeat_solvers(record):
    verdict = akari.solve(Board(record["grid"]))
    assert verdict.status == record["status"]
    assert all(akari.check(each).solved for each in (verdict.solution, verdict.other) if each)


def test_marks_are_ignored():
    assert akari.solve(Board("*1+.. ...0# 2.#..")).solution.grid == [".1*..", "*..0#", "2*#.*"]


def test_two_solutions_show_where_they_differ():
    assert akari.solve(Board("..#.")).differences == ((0, 0), (0, 1))


def test_solutions_stream():
    board = Board(["." * 30] * 30)
    assert len(set(itertools.islice(akari.solutions(board), 20))) == 20
    assert len(list(akari.solutions(Board(["...."] * 4)))) == math.factorial(4)
    assert len(list(akari.solutions(board, limit=3))) == 3


def test_giving_up_is_not_no_solution():
    board = Board(fixture("hard")[4]["grid"])
    assert akari.solve(board, timeout=0) == akari.Verdict("undecided")
    with pytest.raises(akari.GaveUpError):
        list(akari.solutions(board, timeout=0))


@needs_corpus
def test_every_real_puzzle_is_unique():
    for record in records("janko") + records("puzzlink"):
        verdict = akari.solve(Board(record["grid"]))
        assert verdict.status == "unique"
        assert verdict.solution.grid == record.get("solution", verdict.solution.grid)


HIGHS_TWICE = """
import highspy
from akari import Board
from akari.engine import settle
from akari.exact.weights import outnumbered
from akari.support.clock import NO_LIMIT

def theirs():
    solver = highspy.Highs()
    solver.silent()
    solver.setOptionValue("threads", 2)
    solver.addVars(1, [0.0], [1.0])
    return solver.run() == highspy.HighsStatus.kOk

def ours():
    (region,) = settle(Board({grid}), NO_LIMIT).regions()
    return outnumbered(region.constraints(), NO_LIMIT)

assert {first}() and theirs() and ours()
"""


@pytest.mark.parametrize("first", ["ours", "theirs"])
def test_our_use_of_highs_and_the_callers_leave_each_other_alone(first):
    script = HIGHS_TWICE.format(grid=fixture("hard")[0]["grid"], first=first)
    subprocess.run([sys.executable, "-c", script], check=True)


def test_without_highs_the_hard_boards_are_still_decided(monkeypatch):
    monkeypatch.setitem(sys.modules, "highspy", None)
    (region,) = regions_after_cases_1_to_4(Board(fixture("hard")[0]["grid"]))
    assert not outnumbered(region.constraints(), NO_LIMIT)
    for record in fixture("hard"):
        assert akari.solve(Board(record["grid"]), timeout=60).status == record["status"]
