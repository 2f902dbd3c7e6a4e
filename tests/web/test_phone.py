"""On a small phone, either way up, the hardest hints are in view without scrolling."""

from functools import cache
from heapq import nlargest

import pytest

import akari
from akari.model.board import Board
from akari.tutor.course import stages
from tests.corpus import needs_corpus, records
from tests.samples import stuck_hints
from tests.web.teaching import SIDEWAYS, UPRIGHT, answer_to, in_view, marks, show_the_move

pytestmark = pytest.mark.needs_server

LEGIBLE = 26
"""Pixels to a cell's side."""


@cache
def hardest_position(puzzle):
    """Of the positions before its five longest steps, the one whose hint takes the most frames."""
    explanation = akari.explain(puzzle, frames=True)
    pairs = zip(explanation.steps, (puzzle, *explanation.positions()), strict=False)
    longest = nlargest(5, pairs, key=lambda pair: len(pair[0].frames))
    hints = (akari.hint(position) for _, position in longest)
    return max(hints, key=lambda hint: len(hint.frames)).board


def either_way_up(phone, frame):
    """Check a frame, turn the phone, and check it again. Gives the lesser side of a cell."""
    side = in_view(phone, frame)
    upright = phone.page.viewport_size == UPRIGHT["viewport"]
    phone.page.set_viewport_size((SIDEWAYS if upright else UPRIGHT)["viewport"])
    return min(side, in_view(phone, frame))


def follow_hint(phone, position):
    """Check every frame at every depth, and give the least side that a cell had in the move's."""
    phone.open(position.grid)
    for _ in range(3):
        frames = answer_to(phone, "hint", lambda: phone.keys("h"))["frames"]
        sides = [either_way_up(phone, frames[0])]
    assert len(frames) > 2
    for frame in frames[1:]:
        phone.keys("]")
        sides.append(either_way_up(phone, frame))
    return min(sides)


@pytest.fixture
def small_phone(new_player):
    return new_player(UPRIGHT, reduced_motion="reduce")


def test_our_own_hardest_hints(small_phone):
    assert follow_hint(small_phone, hardest_position(stages()[-1].puzzle)) >= LEGIBLE


def test_a_hint_in_the_far_corner_of_a_big_board_is_zoomed_to(small_phone):
    corner = hardest_position(stages()[-2].puzzle).grid
    rows = ["#" * 60] * 52 + [row.rjust(60, "#") for row in corner]
    assert follow_hint(small_phone, Board(rows)) >= LEGIBLE


def test_the_bulb_comes_within_the_frames_and_three_presses_and_a_count_stands_still(small_phone):
    expert = Board(
        "........#....# ...2..1.....2. ..3....2..0#.. .#...1..#..#.. ...1........2. "
        "..#.......2... .#...2...3.... ....#...#...1. ...2.......#.. .1........1... "
        "..1..1..#...2. ..1#..2....#.. .#.....3..1... 2....#........ "
    )
    hints = stuck_hints(expert)
    hint = max(hints, key=lambda hint: sum(len(s.groups) for s in (*hint.lead_up, hint.step)))
    way = show_the_move(small_phone.open(hint.board.grid))
    views, sheet = {}, small_phone.page.locator(".live .sheet")
    for frame in way["frames"]:
        in_view(small_phone, frame)
        if groups := [mark for mark in frame["marks"] if mark["role"] == "group"]:
            assert all(cell in frame["focus"] for mark in groups for cell in mark["cells"])
            assert (
                views.setdefault(str(frame["focus"]), sheet.bounding_box()) == sheet.bounding_box()
            )
            inks = marks(small_phone, "group").evaluate_all(
                "(all) => all.map((m) => m.style.cssText)"
            )
            assert len(set(inks)) >= min(len(groups), 2)
        small_phone.press("Play it" if frame is way["frames"][-1] else "Next")
    assert views
    assert len(Board(small_phone.grid()).bulbs) > len(hint.board.bulbs)


def test_show_me_is_in_view(small_phone):
    small_phone.open(hardest_position(stages()[-1].puzzle).grid)
    explanation = answer_to(small_phone, "explain", lambda: small_phone.keys("s"))
    small_phone.press("Stop")
    small_phone.page.get_by_role("slider").fill("1")
    small_phone.page.get_by_role("slider").fill("0")
    for frame in explanation["steps"][0]["frames"]:
        either_way_up(small_phone, frame)
        small_phone.keys("]")


@needs_corpus
def test_the_hardest_hints_of_the_corpus(small_phone):
    """Of the puzzles that resist the ten cases, and of the large ones that a peer rates highest."""
    resisting = [each for each in records("puzzlink") if each["cases"] is None]
    large = [each for each in records("janko") if 25 <= len(each["grid"]) <= 40]
    for each in [*resisting[:2], max(large, key=lambda each: each["peer_stars"])]:
        follow_hint(small_phone, hardest_position(Board(each["grid"])))
