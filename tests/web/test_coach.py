"""Hints, Why, what is wrong, and Show me. The wording expected is the library's own."""

import json

import pytest
from playwright.sync_api import expect

import akari
from akari.catalogue import technique_named
from akari.model.board import Board
from akari.model.rules import is_free, seen_from
from akari.tutor.explainer import example_step
from tests.web.puzzles import EASY, EASY_BULBS, EASY_SLIP
from tests.web.teaching import answer_to, marks, read_through, show_the_move, told

NEEDS_DOTS = Board(
    ".0#.#..... ....#..2.. .........0 ..1..2.... #.....2... "
    "...3.....0 ....2..#.. 1......... ..1..2.... .....#.01."
).grid
STUCK = Board("*...... 2*#.... #.0.... ...2*.. ...*#.# ....#*2 ......*").grid
HALF_DONE = Board(
    "...*2*...1 #*.#.....* #2........ ....1.1... .....#.3*. "
    "..#.2..*.. ...3.1.... ........## ......#.*2 1....1...*"
).grid


def help_card(player):
    return player.page.get_by_role("region", name="Help")


def hints_taken(player):
    stored = player.page.evaluate("({...localStorage})")
    (result,) = (json.loads(text) for key, text in stored.items() if "/result/" in key)
    return result["hints"]


def closed_grid(player):
    player.keys("Escape")
    expect(help_card(player)).to_be_hidden()
    return Board(player.grid())


@pytest.mark.on_site
def test_a_hint_deepens_and_clears_once_it_is_acted_on(player):
    player.open(EASY)
    for depth in (1, 2, 3):
        player.press("Hint")
        hint = akari.hint(Board(EASY), depth=depth)
        read_through(player, hint.to_json()["frames"])
        expect(marks(player, "conclusion")).to_have_count(int(depth == 3))
    assert player.grid() == EASY
    *most, last = hint.step.bulbs
    player.click(*most)
    expect(help_card(player)).to_be_visible()
    player.click(last)
    expect(help_card(player)).to_be_hidden()
    expect(player.page.locator(".board .mark")).to_have_count(0)
    player.click(*(set(EASY_BULBS) - set(hint.step.bulbs)))
    player.sees("with help")
    assert hints_taken(player) == 1


@pytest.mark.needs_server
def test_a_hint_is_near_the_last_move(player):
    player.open(["#.#####.#", ".4.###.4.", "#.#####.#"])
    for column in (1, 7):
        player.click((0, column))
        assert show_the_move(player)["step"]["premises"] == [[1, column]]
        player.keys("z")


@pytest.mark.needs_server
def test_just_the_bulb_is_one_tap_and_dots_go_only_to_those_who_keep_them(player):
    hint = akari.hint(Board(STUCK))
    for dots in ((), hint.lead_up[0].dots[:1]):
        player.open(Board(STUCK).mark(dots=dots).grid).press("Hint")
        player.sees("Where to look")
        told_now = answer_to(player, "hint", lambda: player.press("Just the bulb"))
        expect(told(player)).to_have_text(told_now["frames"][-1]["text"])
        player.press("Play it")
        proved = {tuple(cell) for step in told_now["lead_up"] for cell in step["dots"]}
        played = Board(player.grid())
        assert set(played.dots) == (proved.union(dots) if dots else set())
        assert {tuple(cell) for cell in told_now["step"]["bulbs"]} <= set(played.bulbs)


@pytest.mark.needs_server
def test_a_tap_on_a_shown_mark_makes_it_whatever_the_pen_and_the_hint_goes_on(phone):
    hint = show_the_move(phone.open(STUCK))
    (boxed,) = (m["cells"] for m in hint["frames"][0]["marks"] if m["role"] == "conclusion")
    phone.press("Next")
    phone.hears(boxed[0], "dot, unlit, not placed yet")
    phone.press("Back")
    phone.tap(*boxed)
    expect(told(phone)).to_have_text(hint["frames"][1]["text"])
    phone.hears(boxed[0], "dot, unlit")
    phone.press("Just the bulb")
    phone.click(*hint["step"]["bulbs"], button="right")
    expect(help_card(phone)).to_be_hidden()
    assert Board(phone.grid()) == Board(STUCK).mark(
        bulbs=map(tuple, hint["step"]["bulbs"]), dots=map(tuple, boxed)
    )


@pytest.mark.needs_server
def test_a_technique_that_is_learnt_takes_one_frame_which_opens(player):
    pincer = technique_named("pincer")
    player.open(pincer.example.grid).page.evaluate(
        "import('./learn/progress.js').then(({ noteDone }) => noteDone('pincer'))"
    )
    (brief, *_) = (f for f in show_the_move(player)["frames"] if f["technique"] == "pincer")
    while told(player).inner_text() != brief["text"]:
        player.press("Next")
    player.press("In full")
    read_through(player, brief["unfolded"])


@pytest.mark.needs_server
def test_hints_take_automatic_dots_as_made_and_never_as_mistakes(player):
    player.open(NEEDS_DOTS).press("Settings")
    player.page.get_by_label("Dot round finished clues").check()
    player.press("Close")
    assert "finished-clue" not in [frame["technique"] for frame in show_the_move(player)["frames"]]
    player.open(EASY).click((5, 1))
    player.press("Hint")
    expect(told(player)).to_have_text(
        akari.hint(Board(EASY).mark(bulbs=[(5, 1)]), depth=1).frames[0].text
    )


@pytest.mark.needs_server
def test_a_supposition_is_shown_but_takes_no_marks(player):
    board = technique_named("long-bulb-cul-de-sac").example
    player.open(board.grid)
    hint = show_the_move(player)
    frames = hint["frames"]
    read_through(player, frames[:-1])
    assert Board(player.grid()) != board
    player.click(board.find(".")[0])
    expect(told(player)).to_have_text(frames[-2]["text"])
    assert closed_grid(player) == board


@pytest.mark.needs_server
def test_a_forced_bulb_sheds_no_light_until_its_reason_has_been_told(player, client):
    lessons = client.get("/api/techniques").json()["techniques"]
    frames = next(each for each in lessons if each["name"] == "dot-cul-de-sac")["step"]["frames"]
    cell = next(mark for mark in frames[1]["marks"] if mark["role"] == "forced")["cells"][0]
    read_through(player.visit("learn/dot-cul-de-sac"), frames[:2])
    player.hears(cell, "unlit")
    player.keys("]")
    player.hears(cell, "bulb, on trial")


@pytest.mark.needs_server
def test_a_trial_has_its_own_light_and_its_words_have_no_empty_shape(player):
    pincer = technique_named("pincer")
    frames = example_step(pincer).framed().frames
    read_through(player.visit("learn/pincer"), [frame.to_json() for frame in frames[:2]])
    (tried,) = (mark.cells[0] for mark in frames[1].marks if mark.role == "supposed")
    cell = next(each for each in seen_from(pincer.example, tried) if is_free(pincer.example, each))
    player.hears(cell, "lit, by the trial")
    player.sees("the other A and the other B")
    expect(told(player).locator(".swatch")).to_have_count(0)


@pytest.mark.needs_server
def test_the_hint_button_alone_finishes_a_puzzle(player):
    player.open(["0.."])
    for _ in range(3):
        read_through(player, answer_to(player, "hint", lambda: player.keys("h"))["frames"])
    player.keys("h")
    player.sees("with help")


@pytest.mark.needs_server
def test_tapped_words_keep_their_cells_picked_out(phone):
    phone.open(EASY)
    read_through(phone, show_the_move(phone)["frames"])
    words, picked = told(phone).get_by_role("button").first, phone.page.locator(".picked")
    ring = marks(phone, "premise").evaluate("(mark) => getComputedStyle(mark).stroke")
    expect(words).to_have_css("color", ring)
    words.tap()
    phone.settle()
    expect(words).to_have_attribute("aria-pressed", "true")
    assert picked.get_attribute("d")
    words.tap()
    expect(picked).to_have_attribute("d", "")


@pytest.mark.needs_server
def test_a_hint_survives_a_visit_to_its_lesson(player):
    player.open(HALF_DONE)
    frames = show_the_move(player)["frames"]
    read_through(player, frames)
    for come_back in (player.page.go_back, player.page.get_by_text("Back to the game").click):
        player.page.get_by_role("link", name="Lesson", exact=True).click()
        player.sees("An example")
        come_back()
        expect(help_card(player)).to_contain_text(frames[-1]["text"])


@pytest.mark.needs_server
def test_a_hint_survives_a_reload_at_any_frame_until_it_is_closed(player):
    player.open(NEEDS_DOTS)
    frames = show_the_move(player)["frames"]
    for frame in frames:
        expect(told(player)).to_have_text(frame["text"])
        player.page.reload()
        expect(told(player)).to_have_text(frame["text"])
        player.keys("]")
    closed_grid(player)
    player.page.reload()
    player.press("Hint")
    player.sees("Where to look")


@pytest.mark.needs_server
def test_why_explains_each_cell_that_is_tapped_and_marks_none(phone):
    phone.open(EASY).press("Hint", "Why?")
    phone.tap((0, 0))
    phone.sees("r1c1 is not white")
    for cell, heading in (((1, 1), "r2c2 is a bulb"), (EASY_SLIP, "r2c1 has no bulb")):
        reason = answer_to(phone, "why", lambda cell=cell: phone.tap(cell))
        phone.sees(heading)
        read_through(phone, reason["frames"])
    phone.press("Done")
    phone.settle()
    phone.tap((1, 1))
    assert Board(phone.grid()) == Board(EASY).mark(bulbs=[(1, 1)])


@pytest.mark.needs_server
def test_what_is_wrong_now_is_named_by_its_move_and_only_that_comes_off(player):
    player.open(EASY).click(*EASY_BULBS[:3])
    player.keys("w")
    player.sees("fits a solution")
    player.press("Restart")
    taken_back = (2, 1)
    player.click(taken_back, EASY_BULBS[0], EASY_SLIP, taken_back, *EASY_BULBS[1:3])
    found = answer_to(player, "mistake", lambda: player.press("Hint", "Where did I go wrong?"))
    player.sees("Move 3 of 6 went wrong")
    read_through(player, found["hint"]["frames"])
    player.press("Take it off")
    assert Board(player.grid()) == Board(EASY).mark(bulbs=EASY_BULBS[:3])
    player.click(EASY_SLIP)
    player.keys("e")
    player.click(EASY_SLIP)
    player.sees("The crossed bulb is wrong")
    player.click(EASY_SLIP)
    expect(help_card(player)).to_be_hidden()
    assert Board(player.grid()) == Board(EASY).mark(bulbs=EASY_BULBS[:3])


def test_marks_that_came_with_the_puzzle_are_no_move_and_only_the_wrong_ones_go(player):
    right = Board(EASY).mark(bulbs=EASY_BULBS[:2])
    player.open(right.grid).click(EASY_SLIP)
    player.keys("w")
    player.sees("Move 1 of 1 went wrong")
    player.press("Take it off")
    assert player.grid() == right.grid

    player.open(right.mark(bulbs=[EASY_SLIP, (3, 6)]).grid).hears((3, 4), "bulb, clashing")
    player.keys("s")
    player.sees("Take them off, and show me")
    player.press("Where did I go wrong?")
    player.sees("It came with a mistake")
    expect(marks(player, "mistake")).to_have_count(1)
    player.hears((3, 4), "bulb")
    player.press("Take them off")
    assert player.grid() == right.grid


@pytest.mark.needs_server
def test_a_hint_takes_a_wrong_mark_off(player):
    player.open(EASY).click(EASY_BULBS[0], EASY_SLIP)
    player.press("Hint", "Tell me more")
    player.sees(akari.hint(Board(player.grid()), depth=2).frames[0].text)
    read_through(player, answer_to(player, "hint", lambda: player.press("Tell me more"))["frames"])
    player.press("Take it off")
    assert Board(player.grid()).bulbs == (EASY_BULBS[0],)


def test_an_open_puzzle_is_offered_a_choice(player):
    player.open(["..", ".."])
    for depth in (1, 3):
        player.keys("h")
        player.sees("Tell me more" if depth == 1 else "1 of 2")
        read_through(player, akari.hint(Board(".. .."), depth=depth).to_json()["frames"])
    player.press("Play it")
    assert len(Board(player.grid()).bulbs) == 1


def test_show_me_plays_to_the_end_and_leaves_the_game_alone(player):
    player.page.clock.install()
    player.open(EASY).keys("s")
    player.sees("1. ")
    player.page.clock.run_for("03:00")
    player.sees("The end")
    assert set(Board(player.grid()).bulbs) == set(EASY_BULBS)
    assert closed_grid(player) == Board(EASY)
    player.keys("s")
    player.page.get_by_role("slider").press("End")
    player.press("Play on from here")
    player.sees("with help")
    assert hints_taken(player) == 2


@pytest.mark.needs_server
def test_show_me_says_that_a_position_is_wrong_and_hint_answers_during_it(phone):
    phone.open(EASY).tap(EASY_BULBS[0], EASY_SLIP)
    hint = answer_to(phone, "hint", lambda: phone.keys("s"))
    phone.sees("Something is wrong")
    read_through(phone, hint["frames"])
    phone.press("Take it off, and show me", "Stop", "Next", "Hint")
    phone.sees("Where to look")
    assert Board(phone.grid()).bulbs == (EASY_BULBS[0],)


def test_show_me_without_numbers_goes_on_by_choices_and_keeps_the_bulbs(player):
    player.open(["...."] * 4).click((2, 1))
    player.press("Hint", "Show me", "Stop")
    player.sees("1. Choice")
    player.press("Play on from here")
    bulbs = Board(player.grid()).bulbs
    assert (2, 1) in bulbs
    assert len(bulbs) == 2
    player.keys("s")
    player.page.get_by_role("slider").press("End")
    player.press("Play on from here")
    player.sees("Solved")
    assert set(bulbs) < set(Board(player.grid()).bulbs)


def test_show_me_dots_all_round_a_0(player):
    player.open(["...", ".0.", "..."]).press("Hint", "Show me", "Stop", "Play on from here")
    assert player.grid() == [".+.", "+0+", ".+."]


@pytest.mark.needs_server
def test_a_hint_that_arrives_after_a_move_is_dropped(player):
    held = []
    player.open(EASY).page.route("**/api/hint", lambda route: held.append(route))
    player.press("Hint")
    player.sees("Thinking")
    with player.page.expect_event("requestfailed"):
        player.click(EASY_BULBS[0])
    expect(help_card(player)).to_be_hidden()
    held[0].abort()
