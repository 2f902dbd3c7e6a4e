from playwright.sync_api import expect

import akari
from akari.model.board import Board
from tests.web.puzzles import EASY, EASY_BULBS


def test_the_guided_puzzle_is_unique_and_can_be_followed(player):
    assert player.visit("learn/rules").grid() == EASY
    assert set(akari.solve(Board(EASY)).solution.bulbs) == set(EASY_BULBS)
    assert akari.solve(Board(EASY)).status == "unique"
    player.click((3, 0))
    player.sees("Not yet")
    player.click(*EASY_BULBS[:4])
    player.click((1, 2))
    player.sees("That cell takes a dot")
    player.click((1, 2), (2, 1), button="right")
    player.click(*EASY_BULBS[4:8])
    player.click((5, 1), button="right")
    player.click(*EASY_BULBS[8:])
    player.sees("without one guess")


def test_every_technique_has_a_lesson_and_the_ten_cases_come_first(player):
    tiles = player.visit("learn").page.locator("a.pictured")
    expect(tiles).to_have_count(len(akari.techniques()))
    for case in range(1, 11):
        expect(tiles.nth(case - 1)).to_contain_text(f"Case {case} ")
    for technique in akari.techniques():
        player.visit(f"learn/{technique.name}").sees(technique.description)
        assert player.grid() == technique.example.grid


def test_any_correct_use_counts_in_a_drill_and_a_wrong_mark_does_not(player):
    player.visit("learn/clue-corner")
    with player.page.expect_response("**/api/drill") as response:
        player.press("Practise it")
    drill = response.value.json()
    player.sees("Find the move")
    cell = drill["steps"][-1]["dots"][-1]
    player.click(cell)
    player.sees("the right cell, but it takes a dot")
    assert player.grid() == drill["grid"]
    player.click(cell, button="right")
    player.sees("Right: 1 drill done")
    player.press("Next drill", "Where to look", "Show the answer")
    player.visit("learn").sees("1 drill done")


def test_where_to_look_does_not_pick_out_the_answer(player):
    player.visit("learn/lone-cell")
    player.press("Practise it", "Where to look")
    expect(player.page.locator(".board .area")).not_to_have_count(0)
    expect(player.page.locator(".board .premise")).to_have_count(0)


def test_a_mark_that_fits_no_solution_is_called_wrong(player):
    player.visit("learn/lone-cell")
    with player.page.expect_response("**/api/drill") as response:
        player.press("Practise it")
    player.sees("Find the move")
    player.click(response.value.json()["steps"][0]["bulbs"][0], button="right")
    player.sees("that mark is wrong")
