"""Hints, the first wrong move, and Show me. The wording expected is the library's own."""

import json

from playwright.sync_api import expect

import akari
from akari.model.board import Board
from tests.web.puzzles import EASY, EASY_BULBS, EASY_SLIP


def help_card(player):
    return player.page.get_by_role("region", name="Help")


def hints_taken(player):
    stored = player.page.evaluate("({...localStorage})")
    (result,) = (json.loads(text) for key, text in stored.items() if "/result/" in key)
    return result["hints"]


def test_a_hint_deepens_and_clears_once_it_is_acted_on(player):
    player.open(EASY)
    for depth in (1, 2, 3):
        player.press("Hint")
        hint = akari.hint(Board(EASY), depth=depth)
        expect(help_card(player)).to_contain_text(hint.text)
        expect(player.page.locator(".highlight.conclusion")).to_have_count(int(depth == 3))
    assert player.grid() == EASY
    *most, last = hint.step.bulbs
    player.click(*most)
    expect(help_card(player)).to_be_visible()
    player.click(last)
    expect(help_card(player)).to_be_hidden()
    expect(player.page.locator(".highlight")).to_have_count(0)
    player.click(*(set(EASY_BULBS) - set(hint.step.bulbs)))
    player.sees("with help")
    assert hints_taken(player) == 1


def sentences(steps):
    for step in steps:
        for branch in step.branches:
            *earlier, last = branch.text, *sentences(branch.steps)
            yield from earlier
            if branch.contradiction:
                yield from (last, branch.contradiction.text)
            else:
                yield f"{last} {branch.reached}"
        yield step.text


def test_a_chain_is_walked_move_by_move(player):
    made = akari.generate_many(50, "8x8", "expert", seed=1)
    positions = (position for each in made for position in akari.explain(each.puzzle).positions())
    hint = next(hint for hint in map(akari.hint, positions) if hint.step and hint.step.forced_moves)
    board, steps = hint.board, (*hint.lead_up, hint.step)
    player.open(board.grid).press("Hint", "Which technique?", "Show the move", "Walk through it")
    for sentence in sentences(steps):
        expect(player.page.locator(".told")).to_have_text(sentence)
        player.keys("]")
    player.keys("Escape")
    assert player.grid() == board.grid


def test_the_first_wrong_move_is_found_and_rewound(player):
    player.open(EASY).click(EASY_BULBS[0])
    player.press("Where did I go wrong?")
    player.sees("fits a solution")
    player.click(EASY_SLIP, *EASY_BULBS[1:3])
    player.press("Where did I go wrong?")
    player.sees("Move 2 of 4 went wrong")
    player.press("Walk through it", "Rewind to before it")
    assert Board(player.grid()).bulbs == (EASY_BULBS[0],)


def test_a_hint_takes_a_wrong_mark_off(player):
    player.open(EASY).click(EASY_BULBS[0], EASY_SLIP)
    player.press("Hint", "Tell me more")
    player.sees(akari.hint(Board(player.grid()), depth=2).text)
    player.press("Tell me more", "Take it off")
    assert Board(player.grid()).bulbs == (EASY_BULBS[0],)


def test_an_open_puzzle_is_offered_a_choice(player):
    player.open(["..", ".."])
    for depth in (1, 3):
        player.keys("h")
        player.sees(akari.hint(Board(".. .."), depth=depth).text)
    player.press("Play it")
    assert len(Board(player.grid()).bulbs) == 1


def test_show_me_plays_to_the_end_and_leaves_the_game_alone(player):
    player.page.clock.install()
    player.open(EASY).click(EASY_SLIP)
    player.press("Show me")
    player.sees("From the start")
    player.page.clock.run_for("02:00")
    player.sees("The end")
    assert set(Board(player.grid()).bulbs) == set(EASY_BULBS)
    player.press("Close the help")
    assert Board(player.grid()).bulbs == (EASY_SLIP,)
    player.press("Show me")
    player.page.get_by_role("slider").press("End")
    player.press("Play on from here")
    player.sees("with help")
    assert hints_taken(player) == 2


def test_a_hint_that_arrives_after_a_move_is_dropped(player):
    held = []
    player.open(EASY).page.route("**/api/hint", lambda route: held.append(route))
    player.press("Hint")
    player.sees("Thinking")
    with player.page.expect_event("requestfailed"):
        player.click(EASY_BULBS[0])
    expect(help_card(player)).to_be_hidden()
    held[0].abort()
