"""What the browser keeps. The samples in fixtures/store-v1 must stay readable, and never change."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import akari
from akari.model.board import Board
from tests.web.puzzles import EASY, EASY_BULBS

SAMPLES = Path(__file__).parents[1] / "fixtures" / "store-v1"
OTHER = ["....", "....", "...."]
FILL_UP = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def stored(player):
    player.settle()
    return player.page.evaluate("({...localStorage})")


def plant(player, records):
    player.page.goto(f"{player.url}index.html#/learn/history")
    player.page.evaluate("(records) => void Object.assign(localStorage, records)", records)


def key_of(player):
    return "akari/1/game/" + player.page.url.partition("?")[0].rpartition("/")[2]


def import_file(player, path):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import…")
    chooser.value.set_files(path)


def export_file(player):
    with player.page.expect_download() as download:
        player.press("My games", "Export")
    return Path(download.value.path())


def holds_the_sample(player, transport):
    player.page.clock.set_system_time("2026-12-25T12:00")
    player.open(EASY).page.reload()
    player.sees("Lanterns")
    expect(player.page.get_by_role("timer")).to_contain_text("12:")
    player.hears((0, 4), "bulb, on trial")
    player.hears((1, 2), "dot, unlit")
    player.keys("y")
    player.hears((0, 6), "bulb, on trial")
    player.keys(*"zzzz")
    assert player.grid() == EASY
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.press("Daily")
    # They were dailies of `akari play`, and a site has its own.
    player.sees("Your streak: 2 days" if transport == "server" else "to begin a streak")
    player.press("Close", "Statistics")
    expect(player.page.get_by_role("row", name="Easy").get_by_role("cell")).to_have_text(
        ["2", "1:01", "1:18"]
    )
    player.press("Close", "New")
    expect(player.page.get_by_role("radio", name="14")).to_be_checked()
    expect(player.visit("learn").page.get_by_role("main")).to_contain_text("3 drills done")
    player.visit("set").hears((1, 1), "clue 4")
    expect(player.page.get_by_label("Title")).to_have_value("Cross")


def test_a_version_1_store_is_read(player, transport):
    plant(player, json.loads((SAMPLES / "local-storage.json").read_text(encoding="utf-8")))
    holds_the_sample(player, transport)


@pytest.mark.needs_server
def test_a_stored_daily_keeps_its_board_and_streak_though_its_day_now_has_another(player):
    records = json.loads((SAMPLES / "played-local-storage.json").read_text(encoding="utf-8"))
    games = [json.loads(text) for key, text in records.items() if "/game/" in key]
    dailies = {game["daily"]: game["grid"] for game in games if game["daily"]}
    player.page.clock.set_system_time("2026-12-25T12:00")
    plant(player, records)
    assert len(dailies) == 3
    for day, grid in dailies.items():
        assert Board(grid).puzzle != akari.daily(day).puzzle
        player.visit(f"daily/{day}").page.reload()
        assert player.grid() == grid
    player.press("Daily")
    player.sees("Your streak: 2 days")
    expect(player.page.get_by_role("dialog").get_by_label("solved")).to_have_count(2)


@pytest.mark.on_site
def test_a_version_1_export_is_imported(player, transport):
    player.open(EASY).press("My games")
    import_file(player, SAMPLES / "export.json")
    player.sees("Imported 9 records")
    player.hears((1, 2), "dot, unlit")
    holds_the_sample(player, transport)


def test_a_reload_keeps_marks_history_and_time(player):
    player.page.clock.install()
    player.open(EASY).click(*EASY_BULBS[:3])
    player.page.clock.fast_forward("20:00")
    player.keys("z")
    player.page.reload()
    assert Board(player.grid()).bulbs == tuple(EASY_BULBS[:2])
    expect(player.page.get_by_role("timer")).to_contain_text("20:")
    player.keys("y")
    assert Board(player.grid()).bulbs == tuple(EASY_BULBS[:3])


def test_an_export_moves_games_to_another_browser(player, new_player):
    player.open(EASY).click(*EASY_BULBS[:2])
    path = export_file(player)
    other = new_player().open(OTHER)
    other.click((0, 0))
    other.press("My games")
    import_file(other, path)
    other.sees("Imported 1 record.")
    assert other.open(EASY).grid() == player.grid()
    other.open(OTHER).hears((0, 0), "bulb")


def test_a_foreign_or_newer_file_is_refused(player, tmp_path):
    player.open(EASY).press("My games")
    before = stored(player)
    newer = json.dumps({"format": "akari-store", "version": 2, "records": {}})
    for text, cause in (("[1, 2", "not an export"), (newer, "needs a newer akari")):
        (tmp_path / "file.json").write_text(text)
        import_file(player, tmp_path / "file.json")
        player.sees(cause)
    assert stored(player) == before


def test_two_tabs_share_a_game_and_lose_nothing(player, new_player):
    player.open(EASY).click(EASY_BULBS[0])
    player.settle()
    twin, other = new_player(beside=player).open(EASY), new_player(beside=player).open(OTHER)
    twin.click(EASY_BULBS[1])
    other.click((0, 0))
    player.hears(EASY_BULBS[1], "bulb")
    player.click(EASY_BULBS[2])
    twin.hears(EASY_BULBS[2], "bulb")
    twin.page.close()
    player.page.reload()
    assert Board(player.grid()).bulbs == tuple(EASY_BULBS[:3])
    player.open(OTHER).hears((0, 0), "bulb")


def test_a_damaged_record_costs_only_itself(player):
    player.open(OTHER).click((0, 0))
    other = key_of(player)
    player.open(EASY).click(*EASY_BULBS[:2])
    easy, records = key_of(player), stored(player)
    bad_history = json.dumps({**json.loads(records[easy]), "history": ["99999.*", 5]})
    cut_short = records[other][:30]
    plant(player, {easy: bad_history, other: cut_short, "akari/1/settings/current": "null"})
    assert Board(player.open(EASY).grid()).bulbs == tuple(EASY_BULBS[:2])
    assert player.open(OTHER).grid() == OTHER
    assert cut_short in json.loads(export_file(player).read_text())["damaged"].values()
    player.sees("2 stored records cannot be read")


def test_a_full_store_says_so_and_keeps_what_it_has(player):
    player.open(EASY).click(EASY_BULBS[0])
    easy, before = key_of(player), stored(player)
    player.page.evaluate(FILL_UP)
    player.open(OTHER).click((0, 0))
    player.sees("no room to save")
    assert json.loads(stored(player)[easy])["grid"] == json.loads(before[easy])["grid"]
    games = json.loads(export_file(player).read_text())["records"].values()
    assert ["*...", "....", "...."] in [game.get("grid") for game in games]
    import_file(player, SAMPLES / "export.json")
    expect(player.page.get_by_role("alert")).to_have_class("problem")
    player.sees("has no room, so it could not save 9 of 9 records")


def test_a_browser_that_blocks_storage_still_plays(player):
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
    )
    player.open(EASY).click(*EASY_BULBS)
    player.sees("with no help")
    player.sees("blocks storage")


def test_a_deleted_game_can_be_brought_back(player):
    player.open(OTHER, title="Spare").click((0, 0))
    key = key_of(player)
    player.open(EASY).press("My games", "Delete Spare")
    assert key not in stored(player)
    player.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    player.page.get_by_role("button", name="Spare 4").click()
    player.hears((0, 0), "bulb")


@pytest.mark.needs_server  # On a site it leads to the daily, as the others may be another site's.
def test_deleting_the_game_on_screen_leads_to_another(player, new_player):
    player.open(OTHER, title="Spare").click((0, 0))
    player.open(EASY, title="Doomed").click(EASY_BULBS[0])
    key, twin = key_of(player), new_player(beside=player).open(EASY)
    player.press("My games", "Delete Doomed")
    twin.sees("Spare")
    player.press("Close")
    player.page.get_by_role("link", name="Play", exact=True).click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Spare")
    assert key not in stored(player)


def test_a_dropped_export_adds_to_what_is_here(player):
    plant(player, json.loads((SAMPLES / "played-local-storage.json").read_text(encoding="utf-8")))
    mine = player.visit("set").grid()
    player.page.evaluate(DROP, (SAMPLES / "export.json").read_text(encoding="utf-8"))
    player.sees("2 differed from yours, so both copies are kept")
    player.press("Close")
    assert player.grid() == mine
    player.press("Drafts")
    titles = player.page.locator(".entry b")
    expect(titles).to_have_text(["Second try", "First try", "Cross"])
    player.open(EASY).press("My games")
    games = player.page.locator(".entry").all_inner_texts()
    assert len(set(games)) == len(games) == 6
    assert [sum(word in game for game in games) for word in ("Copy 2", "with marks")] == [1, 1]
