"""On a small phone, either way up, the hardest hints are in view without scrolling."""

from functools import cache
from heapq import nlargest

import pytest

import akari
from akari.model.board import Board
from akari.tutor.course import stages
from tests.corpus import needs_corpus, records
from tests.web.teaching import SIDEWAYS, UPRIGHT, answer_to, in_view

pytestmark = pytest.mark.needs_server

LEGIBLE = 26
"""Pixels to a cell's side."""


@cache
def hardest_position(puzzle):
    """Of the positions before its five longest steps, the one whose hint takes the most frames."""
    explanation = akari.explain(puzzle, frames=True)
    pairs = zip(explanation.steps, (puzzle, *explanation.positions()), strict=False)
    longest = nlargest(5, pairs, key=lambda pair: len(pair[0].frames))
    hints = (akari.hint(position, one=True) for _, position in longest)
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
    in_view(phone, answer_to(phone, "moves", lambda: phone.keys("h"))["frames"][0])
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


def test_show_me_is_in_view(small_phone):
    small_phone.open(hardest_position(stages()[-1].puzzle).grid)
    explanation = answer_to(small_phone, "explain", lambda: small_phone.press("Show me"))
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
