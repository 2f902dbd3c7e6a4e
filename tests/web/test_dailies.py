"""A site's dailies, on a poor line and in a frame."""

import json
import re
import shutil
from datetime import UTC, date, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from akari import AkariWarning
from akari.model.board import Board
from akari.publish.website import site
from tests.web.browser import PHONE
from tests.web.hosting import Host, wait_until_kept
from tests.web.puzzles import EASY, EASY_BULBS, daily_of

TODAY = date.today()
MINE = Board(EASY, title="Porch", author="Lamp Pres", source="CC BY 4.0")
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("denied"); } })"""


@pytest.fixture
def folder(published, tmp_path):
    return shutil.copytree(published.path, tmp_path / "akari")


@pytest.fixture
def host(folder):
    with Host(folder) as running:
        yield running


def on(player, day):
    player.page.clock.set_system_time(datetime.combine(day, time(12)))
    return player


def test_a_stand_in_gives_way_to_the_published_puzzle_unless_it_was_played(
    new_player, published, folder, host
):
    first, second = (published.last + timedelta(days) for days in (5, 6))
    player = on(new_player(url=host.url, service_workers="block"), second)
    assert player.visit(f"daily/{first}").grid() == daily_of(first)
    player.click(Board(daily_of(first)).find(".")[0])
    played = player.grid()
    player.visit(f"daily/{second}").sees(f"{second.day} {second:%B}")
    assert player.grid() == daily_of(second)

    site([MINE.turned(), MINE], folder, start=first, ahead=30)
    player.page.reload()
    player.sees("Source: CC BY 4.0")
    assert player.grid() == EASY
    player.visit(f"daily/{first}").sees("stood in for")
    assert player.grid() == played
    player.press("Play that one")
    player.sees("Porch")
    assert player.grid() == MINE.turned().grid

    site(MINE.turned().credited(author="Lamp Press"), folder)
    player.page.reload()
    player.sees("by Lamp Press")


def test_a_day_that_is_left_out_stays_with_its_players_and_in_their_links(
    new_player, published, folder, host, monkeypatch
):
    day = published.last + timedelta(3)
    player, other = (on(new_player(url=host.url, service_workers="block"), day) for _ in range(2))
    assert player.visit(f"daily/{day}").grid() == daily_of(day)
    other.visit("learn").sees("To read")

    monkeypatch.setattr("akari.publish.website.schedule.last_day_out", lambda: day)
    monkeypatch.setattr("akari.publish.website.publishing.version", lambda: "another")
    with pytest.warns(AkariWarning, match="left out"):
        site((), folder, days=1)
    with player.page.expect_response(f"**/dailies/{day:%Y-%m}.json"):
        player.page.reload()
    assert player.grid() == daily_of(day)
    player.press("Share")
    player.page.get_by_role("combobox").select_option("link")
    link = player.page.get_by_role("textbox")
    expect(link).to_have_value(re.compile("#"))

    # A tab from before the upgrade must not make the days to come with its old generator.
    on(other, day + timedelta(1)).visit("daily").sees("The site has been updated")
    other.visit(f"daily/{day}").sees("was not kept")
    other.page.goto(link.input_value())
    assert other.grid() == daily_of(day)
    for tab in (player, other):  # Such a day has no hints written ahead.
        tab.errors[:] = [error for error in tab.errors if "404" not in error]


@pytest.mark.no_engine
def test_a_slow_line_is_waited_for_and_a_reserved_day_is_never_filled(
    new_player, published, folder, host
):
    written, reserved = (published.last + timedelta(days) for days in (1, 9))
    player = new_player(url=host.url).visit("")
    wait_until_kept(player.page)
    player.page.goto("about:blank")
    site(MINE, folder, start=written, ahead=3)
    site(MINE.turned(), folder, start=reserved)

    slow = [host.hold(word) for word in ("site.json", "offline.js")]
    # The kept front page is what a slow line gets.
    (folder / "index.html").write_bytes((published.path / "index.html").read_bytes())
    on(player, reserved).visit(f"daily/{written}")
    player.page.wait_for_timeout(3000)
    slow[0].set()
    assert player.grid() == EASY
    player.visit("daily").sees("reserved for a puzzle that has not arrived")
    player.page.goto(f"{host.url}days/{reserved}/")
    player.sees("not published yet")


@pytest.mark.no_engine
def test_a_kept_daily_gives_way_to_a_reservation_however_slow_the_line(new_player, folder, host):
    day = TODAY + timedelta(9)
    site((), folder, days=20)
    player = on(new_player(url=host.url), day).visit("learn")
    wait_until_kept(player.page)
    player.page.goto("about:blank")
    site(MINE, folder, start=day)
    line, _ = (host.hold(word) for word in ("dailies/", "offline.js"))
    assert player.visit("daily").grid() == daily_of(day)
    line.set()
    player.sees("reserved for a puzzle that has not arrived")


@pytest.mark.parametrize("word", ["core-", "drawing-"])
@pytest.mark.no_engine
def test_one_failed_download_does_not_cost_the_offline_copy(new_player, host, word):
    host.failing.add(word)
    player = new_player(url=host.url).visit("")
    wait_until_kept(player.page)
    assert not host.failing
    host.stop()
    yesterday = TODAY - timedelta(1)
    player.page.goto(f"{host.url}days/{yesterday}/")
    assert player.grid() == daily_of(yesterday)
    player.errors[:] = [error for error in player.errors if "503" not in error]


@pytest.mark.no_engine
def test_the_feeds_newest_day_opens_in_the_far_west(new_player, host):
    player = new_player(url=host.url, service_workers="block", timezone_id="Pacific/Honolulu")
    player.page.clock.set_system_time(datetime.combine(TODAY, time(0, 15), UTC))
    player.page.goto(f"{host.url}days/{TODAY}/")
    player.page.get_by_role("link", name="Play", exact=True).click()
    assert player.grid() == daily_of(TODAY)


@pytest.mark.no_engine
def test_a_frame_with_no_storage_keeps_its_game_and_hands_it_to_the_site(new_player, folder, host):
    day = TODAY + timedelta(9)
    site(MINE, folder, start=day, ahead=30)
    frame = f'<iframe src="{host.url}?embed#/daily" width="500" height="700"></iframe>'
    (folder / "blog.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    player = on(new_player(url=host.url, service_workers="block"), day)
    player.page.add_init_script(NO_STORAGE)
    player.page.goto(host.url.replace("127.0.0.1", "localhost") + "blog.html")
    inside = player.page.frame_locator("iframe")
    row, column = EASY_BULBS[0]
    cell = inside.locator(f'[aria-label^="Row {row + 1}, column {column + 1}:"]')
    cell.click()
    way_out = inside.get_by_role("link", name="Open in Akari")
    expect(way_out).to_have_attribute("href", re.compile("board=.*B"))

    def without_cookies():
        player.page.context.clear_cookies()
        with player.page.frames[1].expect_navigation():
            player.page.frames[1].evaluate("location.reload()")

    for reload in (player.page.reload, without_cookies):
        reload()
        expect(cell).to_have_attribute("aria-label", re.compile("bulb"))
        cell.click(click_count=2)
        player.settle()

    elsewhere = on(new_player(url=host.url, service_workers="block"), day)
    elsewhere.visit("daily").click(EASY_BULBS[1])
    elsewhere.settle()
    elsewhere.page.goto(way_out.get_attribute("href"))
    elsewhere.hears(EASY_BULBS[0], "bulb")
    elsewhere.sees("another game of this daily")
    elsewhere.visit("daily").hears(EASY_BULBS[1], "bulb")

    for row, column in EASY_BULBS[1:]:
        inside.locator(f'[aria-label^="Row {row + 1}, column {column + 1}:"]').click()
    inside.get_by_role("region", name="Solved").wait_for()
    elsewhere.page.goto(way_out.get_attribute("href"))
    elsewhere.sees("day in a row")


@pytest.mark.no_engine
def test_an_iphone_is_offered_the_home_screen_and_its_games_come_along(new_player, site_url):
    def iphone(script):
        tab = new_player(
            PHONE,
            url=site_url,
            service_workers="block",
            user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)",
            permissions=["clipboard-read", "clipboard-write"],
        )
        tab.page.add_init_script(script)
        return tab, tab.page.get_by_role("region", name="Keeping your games")

    answering = "navigator.storage.persist = async () => { window.asked = true; return %s; }"
    for granted in (True, False):
        safari, offer = iphone(answering % json.dumps(granted))
        safari.open(EASY).settle()
        assert not safari.page.evaluate("window.asked")
        safari.tap(EASY_BULBS[0])
        safari.settle()
        assert safari.page.evaluate("window.asked")
        safari.press("Menu")
        expect(offer).to_be_visible(visible=not granted)
    safari.press("Keep my games", "Copy my games")
    safari.sees("Copied.")
    copied = safari.page.evaluate("navigator.clipboard.readText()")

    app, offer = iphone("navigator.standalone = true")
    app.visit("").page.evaluate("(text) => navigator.clipboard.writeText(text)", copied)
    app.press("Bring my games")
    app.sees("Imported")
    app.open(EASY).hears(EASY_BULBS[0], "bulb")
    expect(offer).to_be_hidden()
