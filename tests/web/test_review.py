"""The clock is stored with each move, and Review goes over the game."""

import json

import pytest
from playwright.sync_api import expect

from akari.model.board import Board
from tests.web.puzzles import EASY, EASY_BULBS, EASY_SLIP
from tests.web.teaching import UPRIGHT, answer_to, in_view, told

pytestmark = pytest.mark.needs_server


def stored(player, kind):
    player.settle()
    items = player.page.evaluate("({...localStorage})").items()
    return {key.rpartition("/")[2]: json.loads(text) for key, text in items if f"/{kind}/" in key}


def test_a_solve_is_gone_over_and_ends_in_a_drill_and_a_suggestion(new_player):
    phone = new_player(UPRIGHT, reduced_motion="reduce")
    phone.page.clock.install()
    phone.open(EASY).tap(*EASY_BULBS[:4], EASY_SLIP)
    phone.press("Undo", "Trial")
    phone.page.clock.run_for(1000)
    phone.tap((2, 1))
    phone.press("Discard")
    phone.page.clock.run_for("00:40")
    phone.tap(*EASY_BULBS[4:])
    with phone.page.expect_response("**/api/review"):
        phone.sees("Solved")
    review = answer_to(phone, "review", lambda: phone.press("Review"))
    assert [move["verdict"] for move in review["moves"][3:7]] == [
        "forced",
        "wrong",
        "undo",
        "forced",
    ]
    assert [(each["kind"], each["move"]) for each in review["moments"]] == [
        ("slip", 4),
        ("pause", 6),
    ]
    expect(told(phone)).to_have_text(review["text"])
    for frame in (frame for moment in review["moments"] for frame in moment["frames"]):
        phone.press("Next")
        in_view(phone, frame)
    phone.press("Next", "Try it")
    assert phone.grid() == review["drill"]["grid"]
    step = review["drill"]["steps"][0]
    phone.page.clock.run_for(1000)
    phone.tap((step["bulbs"] + step["dots"])[0])
    phone.sees("Right")
    assert stored(phone, "lesson")["tight-clue"]["unaided"] == 1
    phone.visit("learn").sees("The review of your last game points here")


def test_a_game_stored_without_times_is_reviewed_and_its_given_marks_are_not(player):
    player.open(Board(EASY).mark(bulbs=[EASY_BULBS[-2]]).grid).click(*EASY_BULBS[:2])
    ((name, game),) = stored(player, "game").items()
    player.visit("learn").sees("The rules")
    player.page.evaluate(
        """([name, game]) => import('./store/store.js').then((s) => s.save('game', name, game))""",
        [name, {**game, "log": []}],
    )
    player.visit(f"game/{name}").click(*EASY_BULBS[2:-2], EASY_BULBS[-1])
    player.press("Review")
    player.sees("Flawless: all nine of your moves")
    player.page.get_by_role("link", name="Back to the game").last.click()
    player.sees("Solved")
