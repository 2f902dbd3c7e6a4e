"""Which puzzle a site has on which day."""

from datetime import date, timedelta

import pytest

import akari
from akari.model.ratings import LEVELS
from akari.publish.website import schedule

TODAY = date.today()
FREE = schedule.last_day_out() + timedelta(1)


def ago(days):
    return TODAY - timedelta(days)


def plan(old=None, given=(), start=None, days=None, seeds=(1, 1)):
    return schedule.scheduled(
        old or {}, list(given), start=start, days=days, seeds=seeds, timeout=None
    )


@pytest.fixture(scope="module")
def mine():
    return schedule.vetted(akari.generate_many(5, "5x5", seed=1), None)


def test_the_dailies_rise_through_the_week_and_follow_the_seed():
    week = plan(start=date(2030, 1, 7), days=7)
    ranks = [LEVELS.index(puzzle.level) for puzzle in week.values()]
    assert ranks == sorted(ranks)
    assert ranks[0] < ranks[-1]
    assert all(akari.solve(akari.Board(each.grid)).status == "unique" for each in week.values())
    assert week == plan(start=date(2030, 1, 7), days=7)
    assert not {*map(repr, week.values())} & {
        *map(repr, plan(start=date(2030, 1, 7), days=7, seeds=(2, 2)).values())
    }


def test_by_default_a_site_runs_thirty_days_ahead():
    old = plan(start=ago(3), days=2)
    assert list(plan(old)) == [ago(3 - index) for index in range(33)]


def test_a_new_seed_changes_only_the_days_to_come():
    old = plan(start=ago(2), days=8)
    new = plan(old, days=10, seeds=(1, 2))
    assert len(new) == 10
    assert [day for day in old if new[day] != old[day]] == [day for day in old if day >= FREE]


def test_days_that_the_browser_made_are_written_as_it_made_them(mine):
    new = plan(plan(start=ago(5), days=2), mine[:1], seeds=(1, 2))
    as_played = plan(start=ago(5), days=(FREE - ago(5)).days)
    assert new == as_played | {FREE: mine[0]}


def test_given_puzzles_go_in_order_and_are_not_published_twice(mine):
    old = plan(given=mine[:3], start=ago(1))
    assert list(old.values()) == mine[:3]
    assert plan(old, mine[:3]) == old
    assert list(plan(old, mine).values()) == mine
    assert list(plan(old, mine[3:]).values()) == mine
    assert list(plan(old, mine, start=ago(1)).values()) == mine


def test_with_a_start_the_waiting_puzzles_are_those_given(mine):
    old = plan(given=mine[:3], start=FREE)
    with pytest.warns(akari.AkariWarning, match=f"waiting for {FREE} is withdrawn"):
        new = plan(old, [mine[2], mine[1], mine[3]], start=FREE)
    assert list(new.values()) == [mine[2], mine[1], mine[3]]


def test_credits_can_be_mended_only_until_the_day(mine):
    mended = [schedule.Daily(each.grid, each.level, title="Mended", given=True) for each in mine]
    new = plan(plan(given=mine, start=ago(1)), mended)
    assert [bool(puzzle.title) for puzzle in new.values()] == [day >= FREE for day in new]


def test_a_site_never_shrinks_and_says_what_did_not_fit(mine):
    with pytest.warns(akari.AkariWarning, match="2 of the puzzles found no free day"):
        old = plan(given=mine, start=FREE, days=3)
    assert plan(old, days=1) == old


@pytest.mark.parametrize(("grid", "fault"), [(["..", ".."], "more than one"), ([".4"], "no sol")])
def test_a_puzzle_that_is_not_unique_is_refused_by_name(grid, fault):
    with pytest.raises(akari.NotUniqueError, match=f"puzzle 2: it has {fault}"):
        schedule.vetted([akari.Board(["."]), akari.Board(grid)], None)


def test_a_players_marks_are_not_published():
    (puzzle,) = schedule.vetted([akari.Board(["*"], author="Anon")], None)
    assert (puzzle.grid, puzzle.author) == (["."], "Anon")
