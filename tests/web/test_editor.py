import json
import re

import pytest
from playwright.sync_api import expect

import akari
from akari.model.board import Board
from akari.web.server import Server
from tests.web.puzzles import EASY

LOOSE = [row.replace("2", "#") for row in EASY]


def findings(player):
    card = player.page.get_by_role("region", name="Findings")
    expect(card).to_have_attribute("aria-busy", "false")
    return card


def editing(player, rows):
    player.visit("set").grid()
    player.paste("\n".join(rows))
    player.hears((4, 4), "clue 4")
    return player


def resize(player, side, length):
    player.page.get_by_label(side).fill(str(length))
    player.keys("Tab")


def test_painting_keeps_the_symmetry_and_can_be_undone(player):
    player.visit("set")
    resize(player, "Width", 4)
    resize(player, "Height", 4)
    player.drag((0, 0), (0, 1))
    player.keys("2")
    assert player.grid() == ["#2..", "....", "....", "..##"]
    player.click((3, 3), button="right")
    player.page.get_by_label("Symmetry").select_option("quarter-turn")
    player.page.get_by_role("radio", name="Outside").check()
    player.click((0, 0))
    assert player.grid() == ["~2.~", "....", "....", "~.#~"]
    resize(player, "Width", 2)
    expect(player.page.get_by_label("Symmetry")).to_have_value("half-turn")
    player.press("Undo", "Undo")
    player.page.reload()
    assert player.grid() == [".2..", "....", "....", "..#."]


@pytest.mark.on_site
def test_a_repair_makes_it_unique_and_it_can_be_test_played(player):
    expect(findings(editing(player, LOOSE))).to_contain_text("undetermined")
    findings(player).get_by_role("button").first.click()
    expect(findings(player)).to_contain_text("One solution")
    board = Board(player.grid())
    rating = akari.rate(board)
    expect(findings(player)).to_contain_text(rating.level.capitalize())
    expect(findings(player).get_by_role("img")).to_have_accessible_name(
        f"{rating.stars:g} of 5 stars"
    )
    player.press("Test-play")
    player.sees("still unlit")
    player.click(*akari.solve(board).solution.bulbs)
    player.sees("with no help")


def test_the_path_colours_what_is_forced_and_slides_through_the_bottlenecks(player):
    puzzle = akari.generate(6, "medium", seed=3, clues="minimal").puzzle
    found, page = akari.inspect(puzzle), player.page
    player.visit("set").grid()
    player.paste(str(puzzle))
    player.sees("One solution")
    player.press("Path")
    waves, path = page.locator(".waves > path"), page.get_by_role("region", name="Solving path")
    expect(waves).to_have_count(len(found.order))
    player.hears(found.order[-1][0], f"unlit, falls in wave {len(found.order)}")
    first = found.bottlenecks[0]
    page.get_by_role("slider").fill("1")
    expect(path).to_contain_text(f"Bottleneck 1 of {len(found.bottlenecks)}. {len(first.easiest)}")
    expect(waves).to_have_count(first.waves)
    boxes = page.locator(".board [data-role=conclusion] > .casing")
    drawn = "".join(each.get_attribute("d") for each in boxes.all())
    ways = {cell for way in first.easiest for cell in way.bulbs + way.dots}
    assert set(re.findall(r"M(\d+ \d+)", drawn)) == {f"{100 * c} {100 * r}" for r, c in ways}
    page.get_by_text("In words").click()
    player.sees("be bypassed")

    page.get_by_role("slider").fill("0")
    player.click(next(iter(puzzle.clues)))
    draft = akari.inspect(Board(player.grid()))
    expect(findings(player)).to_contain_text("solutions")
    expect(waves).to_have_count(len(draft.order))


def test_clashing_clues_are_shown(player):
    editing(player, EASY).click((3, 4))
    expect(findings(player)).to_contain_text("No solution")
    expect(player.page.locator(".board [data-role=broken] .casing")).not_to_have_attribute("d", "")


def test_clues_are_chosen_for_the_walls(player):
    editing(player, LOOSE).press("Choose clues for my walls", "Easy")
    expect(findings(player)).to_contain_text("One solution")
    assert Board(player.grid()).find(".") == Board(LOOSE).find(".")


def test_locks_are_spoken_and_outlast_a_twin_and_new_clues(player):
    editing(player, EASY).page.get_by_role("radio", name="Lock").check()
    player.click((4, 4), (0, 0))
    player.hears((4, 4), "clue 4, locked")
    player.page.get_by_role("radio", name="Bulb").check()
    player.click((1, 1))
    player.hears((1, 1), "unlit, bulb asked for")
    player.page.get_by_role("radio", name="White").check()
    player.click((2, 2))
    player.hears((2, 2), "unlit")
    player.hears((4, 4), "clue 4, locked")
    player.press("Undo", "Choose clues for my walls", "Easy")
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    board = Board(player.grid())
    assert (board[4, 4], board[0, 0], board.find(".")) == ("4", "#", Board(EASY).find("."))
    assert (1, 1) in akari.solve(board).solution.bulbs


def test_a_pasted_draft_has_its_fixed_cells_locked(player):
    player.visit("set").grid()
    player.paste("?@2\n.*?\n")
    words = "unlit", "wall, locked", "clue 2, locked", "unlit, locked", "unlit, bulb asked for"
    for index, each in enumerate(words):
        player.hears(divmod(index, 3), each)


@pytest.mark.needs_server
def test_a_slow_answer_neither_blocks_typing_nor_overwrites_a_newer_one(player):
    held = []
    findings(editing(player, EASY))
    player.page.route("**/api/inspect", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/api/inspect"):
        player.click((3, 4))
    with player.page.expect_event("requestfailed"):
        player.keys("z")
    expect(findings(player)).to_contain_text("One solution")
    assert player.grid() == EASY
    held[0].abort()


@pytest.mark.needs_server
def test_the_verdict_comes_even_if_the_details_do_not(player):
    held = []
    player.page.route("**/api/inspect", lambda route: held.append(route))
    editing(player, EASY).sees("One solution")
    player.sees("Working out the details")
    held[-1].fulfill(status=422, json={"error": "Gave up after 10 seconds.", "code": "gave-up"})
    expect(findings(player)).to_contain_text("One solutionNo details. Gave up")
    assert "422" in player.errors.pop()


def test_what_is_opened_joins_the_shelf_and_replaces_nothing(player):
    editing(player, EASY).page.get_by_label("Title").fill("Mine")
    player.page.get_by_role("heading", name="Set a puzzle").click()
    player.paste("2024")
    player.sees("no white cell")
    player.page.get_by_role("button", name="Puzzle 1").click()
    expect(findings(player)).to_contain_text("Nothing to solve")
    player.paste("1..\n...")
    player.hears((0, 0), "clue 1")
    player.page.reload()
    player.press("Drafts", "Delete Mine")
    player.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(player.page.locator(".entry b")).to_have_text(["Untitled", "Untitled", "Mine"])
    player.page.get_by_role("button", name="Mine 7").click()
    expect(player.page.get_by_label("Title", exact=True)).to_have_value("Mine")
    assert player.grid() == EASY


def test_undo_outlives_a_reload_and_never_touches_the_credits(player, new_player):
    editing(player, EASY).page.get_by_label("Author").press_sequentially("Me")
    player.page.get_by_label("Title").focus()
    player.keys("Control+z")
    resize(player, "Width", 3)
    player.keys("Control+z")
    assert player.grid() == EASY
    resize(player, "Height", 2)
    player.press("Clear")
    player.page.reload()
    twin = new_player(beside=player).visit("set")
    twin.press("Undo", "Undo")
    player.hears((4, 4), "clue 4")
    for tab in (player, twin):
        assert tab.grid() == EASY
        expect(tab.page.get_by_label("Author")).to_have_value("Me")


@pytest.mark.needs_server
def test_a_repair_says_when_it_breaks_the_symmetry(player):
    player.visit("set").grid()
    repairs = [{"cell": [0, 0], "to": "#"}, {"cell": [3, 3], "to": "#"}]
    answer = {**akari.inspect(Board(EASY)).to_json(), "repairs": repairs}
    answer["rating"] |= {"finished": False, "score": 5.5}
    player.page.route("**/api/inspect", lambda route: route.fulfill(json=answer))
    player.click((1, 1))
    expect(findings(player).get_by_role("button")).to_have_text(
        ["Wall at r4c4", "Wall at r1c1 (breaks the symmetry)"]
    )
    player.sees("score at least 5.5")


def test_a_clash_can_be_cleared_though_no_edit_makes_the_draft_unique(player):
    player.visit("set").click((0, 0))
    player.keys("4")
    player.press("Drop the 4 at r1c1")
    expect(findings(player)).to_have_attribute("data-status", "multiple")


def test_the_editor_lists_its_own_keys(player):
    player.visit("set").grid()
    player.press("Controls")
    player.sees("Right-click, or Delete")


def test_a_count_beyond_a_double_is_shown_to_the_last_digit(player):
    player.visit("set").grid()
    player.paste("...#" * 35 + "\n" + "#" * 140)
    player.sees(f"{3**35:,} solutions")


def test_finishing_keeps_what_is_locked_and_can_be_undone(player):
    editing(player, EASY).page.get_by_role("radio", name="Lock").check()
    player.drag((4, 0), (4, 4))
    player.click((1, 1))
    player.keys("l", "b")
    player.page.reload()
    player.press("Finish it for me")
    player.page.get_by_label("Keep my unlocked").uncheck()
    player.press("Easy")
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    board = Board(player.grid())
    solved = akari.solve(board)
    assert board.grid != EASY
    assert (board.grid[4][:5], solved.status) == ("#...4", "unique")
    assert (1, 1) in solved.solution.bulbs
    player.press("Undo")
    assert player.grid() == EASY
    player.page.get_by_role("radio", name="Bulb").check()
    player.click((0, 1))
    player.sees("The solution has no bulb at r1c2.")


def test_finishing_names_a_locked_cell_that_cannot_work(player):
    player.visit("set").click((0, 0))
    player.keys("4")
    player.press("Finish it for me", "Easy")
    expect(player.page.get_by_role("dialog")).to_contain_text("r1c1")
    player.errors = [error for error in player.errors if "400" not in error]


@pytest.mark.needs_server
def test_checks_resume_when_the_server_is_back(new_player):
    with Server("127.0.0.1", 0, []) as server:
        player = editing(new_player(url=server.url), EASY)
    player.click((3, 4))
    player.sees("Not checked")
    with Server("127.0.0.1", int(server.url.split(":")[-1].strip("/")), []):
        player.sees("No solution")
        player.page.close()
    player.errors = [error for error in player.errors if "Failed to load resource" not in error]


def finish(player):
    player.press("Finish it for me", "Easy")
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    return Board(player.grid())


def test_finishing_keeps_the_setters_own_walls_and_gives_another_ending_each_time(player):
    initial = ["..........", ".###......", ".#........", ".##.......", ".#........"]
    player.visit("set").grid()
    player.paste("\n".join(initial + ["." * 10] * 5))
    player.hears((1, 1), "wall")
    expect(player.page.get_by_label("Symmetry")).to_have_value("none")
    player.page.get_by_role("radio", name="Lock").check()
    player.click((2, 2))
    endings = [finish(player), finish(player)]
    player.page.reload()
    endings.append(finish(player))
    assert len(set(endings)) == 3
    for board in endings:
        assert (set(Board(initial).find("#")) <= set(board.find("#")), board[2, 2]) == (True, ".")
    expect(player.page.locator('[role=gridcell][aria-label$="locked"]')).to_have_count(8)


def test_a_new_draft_in_each_tab_is_its_own(player, new_player):
    tabs = [player.visit("set"), new_player(beside=player).visit("set")]
    for tab in tabs:
        tab.grid()
        before = tab.page.url
        tab.press("Drafts", "New draft")
        expect(tab.page).not_to_have_url(before)
    assert tabs[0].page.url != tabs[1].page.url


@pytest.mark.parametrize("extra", [{"grid": ["~..", ".1."]}, {"grid": ["..."], "source": "CC0"}])
def test_share_offers_first_a_link_that_loses_nothing(player, extra):
    player.visit("set").grid()
    player.paste(json.dumps(extra))
    expect(player.page.get_by_role("grid")).to_have_attribute("aria-colcount", "3")
    player.press("Share")
    text = player.page.get_by_role("dialog").get_by_role("textbox")
    expect(text).not_to_have_value("")
    shared = akari.load(text.input_value())
    assert (shared.grid, shared.source) == (extra["grid"], extra.get("source", ""))
