"""A game's history, clock and settings, and the ways that puzzles come and go."""

import datetime
import re
import time

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import akari
from akari.model.board import Board
from akari.service.given import read_given
from akari.web.server import Server
from tests.web.puzzles import EASY, EASY_BULBS
from tests.web.test_store import DROP, stored

MARKUP = '<img src=x onerror="document.title=1"> & <b>bold</b>'


def test_undo_redo_and_restart(player):
    player.open(["...", "...", "..."]).click((0, 0), (1, 1))
    player.press("Undo")
    assert player.grid() == ["*..", "...", "..."]
    player.press("Redo", "Restart")
    assert player.grid() == ["...", "...", "..."]
    player.keys("Control+z")
    assert player.grid() == ["*..", ".*.", "..."]


def test_a_trial_is_discarded_or_kept(player):
    player.open(["...."] * 4).click((0, 0))
    player.press("Trial")
    player.click((1, 1), (2, 2))
    player.hears((0, 0), "bulb")
    player.hears((1, 1), "bulb, on trial")
    player.press("Discard")
    assert player.grid() == ["*...", "....", "....", "...."]
    player.keys("t")
    player.click((1, 2))
    player.press("Keep")
    player.hears((1, 2), "bulb")


def test_the_timer_pauses_and_can_be_hidden(player):
    player.page.clock.install()
    timer = player.open(EASY).page.get_by_role("timer")
    player.page.clock.fast_forward("10:00")
    player.press("Pause")
    expect(timer).to_contain_text("10:")
    expect(player.cell((0, 1))).to_be_hidden()
    player.page.clock.fast_forward("30:00")
    player.page.reload()
    player.sees("Paused")
    player.page.clock.fast_forward("30:00")
    player.button("Resume").last.click()
    expect(timer).to_contain_text("10:")
    player.keys("ArrowRight", "p", "Enter", "Space")
    player.hears((0, 1), "bulb")
    player.press("Settings")
    player.page.get_by_label("Show the timer").uncheck()
    expect(timer).to_be_hidden()


def test_automatic_dots_come_and_go_with_the_bulb(player):
    player.open(["...", ".1.", "..."]).press("Settings")
    player.page.get_by_label("automatically").check()
    player.press("Close")
    player.click((0, 1))
    assert player.grid() == [".*.", "+1+", ".+."]
    player.click((0, 1))
    assert player.grid() == ["...", ".1.", "..."]


@pytest.mark.needs_server
def test_the_daily_makes_a_streak_and_has_an_archive(player):
    for number, day in enumerate([datetime.date(2027, 2, 28), datetime.date(2027, 3, 1)], 1):
        daily = akari.daily(day)
        player.page.clock.set_system_time(f"{day}T12:00")
        player.visit("daily" if number == 1 else "").sees(f"{day.day} {day:%B}")
        assert player.grid() == daily.puzzle.grid
        player.click(*daily.solution.bulbs)
        expect(player.page.get_by_label("Solved")).to_contain_text(f"{number}day")
    player.press("Daily", "Previous month")
    expect(player.page.get_by_label("28 February 2027, solved")).to_be_visible()
    player.page.get_by_label("14 February 2027").click()
    player.sees("14 February 2027 ·")
    assert player.grid() == akari.daily(datetime.date(2027, 2, 14)).puzzle.grid


@pytest.mark.needs_server
def test_an_opened_puzzle_gets_its_stars_behind_the_game_and_keeps_them(phone):
    held = []
    phone.page.route("**/api/rate", lambda route: held.append(route))
    phone.open(EASY).tap(EASY_BULBS[0])
    phone.press("Hint")
    phone.sees("Where to look")
    phone.press("Close the help")
    phone.settle()
    place = phone.centre((0, 1))
    held.pop().continue_()
    stars = phone.page.get_by_role("img", name=f"{akari.rate(Board(EASY)).stars:g} of 5 stars")
    expect(stars).to_be_visible()
    assert phone.centre((0, 1)) == place
    phone.page.reload()
    expect(stars).to_be_visible()
    assert (Board(phone.grid()).bulbs, held) == ((EASY_BULBS[0],), [])


def test_a_new_puzzle_is_what_was_ordered(player):
    player.open(EASY).press("New")
    player.page.get_by_role("radio", name="Custom").check()
    player.page.get_by_label("Width").fill("9")
    player.page.get_by_label("Height").fill("6")
    player.page.get_by_role("radio", name="Hard").check()
    expect(player.page.get_by_label("Style")).to_have_value("mixed")
    player.page.get_by_label("Style").select_option("bars")
    player.press("Play")
    player.sees("Hard 9×6")  # noqa: RUF001
    board = Board(player.grid())
    assert (board.width, board.height, akari.rate(board).level) == (9, 6, "hard")
    stars = f"{akari.rate(board).stars:g} of 5 stars"
    expect(player.page.get_by_role("img", name=stars)).to_be_visible()
    assert '"style":"bars"' in stored(player)["akari/1/order/current"]
    player.click(*akari.solve(board).solution.bulbs)
    expect(player.page.get_by_role("link", name="Today's puzzle")).to_be_visible()
    with player.page.expect_navigation():
        player.press("Another like it")
    player.sees("still unlit")
    assert player.grid() != board.grid


@pytest.mark.needs_server
def test_a_pasted_link_opens_and_a_shared_link_leads_back(player, new_player):
    link = akari.dumps(Board(EASY), "puzzlink")
    player.open([".."]).paste(link)
    player.hears((4, 4), "clue 4")
    player.click((0, 1))
    player.press("Share")
    text = player.page.get_by_role("textbox")
    expect(text).to_have_value(link)
    player.page.get_by_label("Include my bulbs").check()
    expect(text).not_to_have_value(re.compile(f"^$|{re.escape(link)}"))
    assert akari.load(text.input_value()).grid == player.grid()
    player.page.get_by_role("combobox").select_option("link")
    friend = new_player()
    friend.page.goto(text.input_value())
    assert friend.grid() == player.grid() != EASY
    friend.open([".."]).paste(text.input_value())
    friend.hears((0, 1), "bulb")


@pytest.mark.needs_server
def test_a_bad_paste_says_why_and_keeps_the_text(player):
    player.open(EASY).paste("...\n.7.\n..")
    alert, text = player.page.get_by_role("alert"), player.page.get_by_role("textbox").first
    expect(alert).to_contain_text("Line 3, column 3: ")
    expect(text).to_have_value("...\n.7.\n..")
    for bad, cause in (
        ("", "^There is no puzzle"),
        ("hello", "^'hello' is not"),
        ("..\n.z", "fill in Symbols"),
        ("xxx\nxxx", "give the symbols “wall=x”"),
        ("?.\n..", "which Set opens"),
    ):
        text.fill(bad)
        player.page.get_by_role("dialog").get_by_role("button", name="Open").click()
        expect(alert).to_have_text(re.compile(cause))
        expect(player.page.get_by_role("dialog")).not_to_contain_text("--")
    expect(player.page.get_by_label("Symbols")).to_be_visible()
    player.errors[:] = [error for error in player.errors if "400" not in error]


def test_a_dropped_collection_offers_its_puzzles(player):
    player.open(EASY).page.evaluate(DROP, "..1\n...\n\n2..\n...\n")
    player.page.get_by_role("button", name="Puzzle 2").click()
    player.hears((0, 0), "clue 2")


@pytest.mark.needs_server
def test_the_puzzle_from_the_command_line_opens_with_its_marks(new_player):
    board = Board(EASY, title="Lanterns").mark(bulbs=EASY_BULBS[:2], dots=[(1, 2)])
    with Server("127.0.0.1", 0, read_given(board, None, None)) as server:
        player = new_player(url=server.url).visit("given")
        assert player.grid() == board.grid
        player.sees("Lanterns")


@pytest.mark.on_site
def test_export_as_a_pdf(player):
    player.open(EASY, title="Lanterns").press("Share")
    with player.page.expect_download() as download:
        player.press("PDF")
    assert download.value.suggested_filename == "Lanterns.pdf"
    assert "Lanterns" in PdfReader(download.value.path()).pages[0].extract_text()


def test_markup_in_a_title_stays_text(player):
    player.open(EASY, title=MARKUP, author=MARKUP)
    expect(player.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    player.press("My games")
    expect(player.page.get_by_role("dialog")).to_contain_text(MARKUP)
    assert player.page.locator("main img, dialog img").count() == 0
    assert player.page.title() == f"{MARKUP} · Akari"


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("puzzle?grid=...-..", "cut short"),
        ("game/0123", "not in this browser"),
        ("daily/2999-01-01", "has not come"),
        ("constructor", "no such page"),
    ],
)
def test_a_bad_address_says_why(player, path, reason):
    player.visit(path).sees(reason)


@pytest.mark.needs_server
def test_play_goes_on_while_the_server_is_away(new_player):
    with Server("127.0.0.1", 0, []) as server:
        player = new_player(url=server.url).open(EASY)
        player.press("Share", "Close")
    player.press("Share")
    player.sees("unavailable while")
    expect(player.button("Copy")).to_be_disabled()
    expect(player.button("Download")).to_be_disabled()
    player.press("Close")
    player.click(EASY_BULBS[0])
    player.press("Hint")
    player.sees("hints and new puzzles are unavailable")
    player.click(EASY_BULBS[1])
    with Server("127.0.0.1", int(server.url.split(":")[-1].strip("/")), []):
        expect(player.page.locator("#banners")).to_be_empty()
        player.page.reload()
        assert Board(player.grid()).bulbs == tuple(EASY_BULBS[:2])
        player.page.close()
    assert all("Failed to load resource" in error for error in player.errors)
    player.errors.clear()


def test_a_link_with_marks_leaves_my_own_game_alone(player):
    player.open(EASY).click(EASY_BULBS[0])
    player.settle()
    mine = player.grid()
    player.open(Board(EASY).mark(bulbs=EASY_BULBS).grid).sees("Solved")
    player.open(EASY).hears(EASY_BULBS[1], "unlit")
    assert player.grid() == mine


def test_enter_opens_a_link(player):
    player.open(EASY).press("Open")
    player.page.get_by_label("A link, a game ID or a grid").fill("5x3:a1f0B2aBb")
    player.keys("Enter")
    expect(player.page.get_by_role("grid")).to_have_attribute("aria-colcount", "5")


def test_a_link_with_marks_opens_as_it_is_and_offers_the_later_game(player):
    marked = Board(EASY).mark(bulbs=EASY_BULBS[:2]).grid
    player.open(marked).click(EASY_BULBS[2])
    player.settle()
    player.open(marked).sees("played on from these marks")
    assert player.grid() == marked
    player.press("Go to that game")
    player.hears(EASY_BULBS[2], "bulb")


@pytest.mark.needs_server
def test_the_daily_finished_from_a_link_makes_a_streak_but_no_best_time(player):
    daily = akari.daily("2027-03-01")
    *given, last = daily.solution.bulbs
    player.page.clock.set_system_time("2027-03-01T12:00")
    player.open(daily.puzzle.mark(bulbs=given).grid).click(last)
    expect(player.page.get_by_label("Solved")).to_contain_text("from the marks given1day")
    player.press("Statistics")
    expect(player.page.get_by_role("cell").last).to_have_text("\N{EN DASH}")


def test_a_test_play_sets_no_record_starts_afresh_and_leads_back(player):
    player.visit("set").grid()
    player.paste("\n".join(EASY))
    for _ in range(2):
        player.hears((4, 4), "clue 4")
        player.press("Test-play")
        player.sees("still unlit")
        assert player.grid() == EASY
        player.click(*EASY_BULBS)
        player.sees("with no help")
        player.page.get_by_role("link", name="Back to the draft").click()
        player.sees("Set a puzzle")
    assert not [key for key in stored(player) if "/result/" in key]


def test_one_tap_makes_an_endless_puzzle(player):
    player.open(EASY).press("5\N{MULTIPLICATION SIGN}5")
    expect(player.page.get_by_role("grid")).to_have_attribute("aria-colcount", "5")
    assert akari.solve(Board(player.grid())).status == "unique"


def test_the_address_of_any_game_opens_its_puzzle_for_anyone(player, new_player):
    friend = new_player()
    for arrive in (lambda: player.visit("daily"), lambda: player.open(EASY, source="CC BY 4.0")):
        bare = arrive().grid()
        player.click(Board(bare).find(".")[0])
        player.settle()
        friend.page.goto("about:blank")
        friend.page.goto(player.page.url)
        player.page.reload()
        assert friend.grid() == bare != player.grid()
    friend.sees("Source: CC BY 4.0")
    assert akari.load(player.page.url).source == "CC BY 4.0"


def test_a_double_tap_on_a_control_never_reaches_the_board_that_takes_its_place(phone):
    phone.open(EASY).press("Pause")
    box = phone.button("Resume").last.bounding_box()
    point = {"x": box["x"] + 8, "y": box["y"] + box["height"] / 2}
    device = phone.page.context.new_cdp_session(phone.page)

    def tap(moment):
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": moment}
            device.send("Input.dispatchTouchEvent", touch)

    tap(start := time.time())
    expect(phone.button("Resume")).to_be_hidden()
    tap(start + 0.2)
    assert phone.grid() == EASY
    tap(start + 1)
    assert phone.grid() != EASY


def test_an_old_browser_is_told_so(player):
    player.page.add_init_script("delete HTMLElement.prototype.popover")
    player.open(EASY).sees("too old")
