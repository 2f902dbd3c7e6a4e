"""The board under a mouse, a keyboard and a finger."""

from playwright.sync_api import expect

from tests.web.browser import PHONE
from tests.web.puzzles import EASY, EASY_BULBS

BIG = ["." * 100] * 100
PIXEL = """([x, y]) => {
    const canvas = document.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const [left, top] = [x - box.left, y - box.top].map((at) => at * devicePixelRatio);
    return [...canvas.getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3)];
}"""


def touch(player, *moments):
    """Each moment is the points of all the fingers that are down, or milliseconds to wait."""
    session = player.page.context.new_cdp_session(player.page)
    kind = "touchStart"
    for moment in (*moments, []):
        if isinstance(moment, int):
            player.page.wait_for_timeout(moment)
            continue
        points = [{"x": x, "y": y} for x, y in moment]
        event = {"type": kind if points else "touchEnd", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event)
        kind = "touchMove"
    player.settle()


def test_finish_by_mouse(player):
    player.open(EASY).click(*EASY_BULBS)
    player.sees("with no help")
    player.click((1, 2))
    player.hears((1, 2), "lit")
    player.press("Play again")
    assert player.grid() == EASY


def test_finish_by_keyboard(player):
    player.open(EASY).keys("ArrowDown")
    row, column = 0, 0
    for down, right in EASY_BULBS:
        player.keys(*["ArrowDown"] * (down - row), *["ArrowUp"] * (row - down))
        player.keys(*["ArrowRight"] * (right - column), *["ArrowLeft"] * (column - right), "Space")
        row, column = down, right
    expect(player.cell(EASY_BULBS[-1])).to_be_focused()
    player.sees("with no help")


def test_finish_by_touch(phone):
    phone.open(EASY).tap(*EASY_BULBS)
    phone.sees("with no help")


def test_any_valid_lighting_wins(player):
    player.open(["..", ".."]).click((0, 0), (1, 1))
    player.press("Play again")
    player.click((0, 1), (1, 0))
    player.sees("Solved")


def test_the_canvas_shows_what_the_cells_say(new_player):
    player = new_player(reduced_motion="reduce").open(["..#."])

    def colours():
        pixels = [player.page.evaluate(PIXEL, player.centre((0, c))) for c in (1, 2, 3)]
        return ["black" if r < 80 else "yellow" if b < 170 else "white" for r, _, b in pixels]

    assert colours() == ["white", "black", "white"]
    player.click((0, 0))
    assert colours() == ["yellow", "black", "white"]
    player.keys("z")
    assert colours() == ["white", "black", "white"]


def test_dots_by_click_drag_and_key(player):
    player.open([".....", "..#..", "....."]).click((0, 2))
    player.click((2, 0), button="right")
    player.drag((0, 0), (0, 4))
    player.drag((1, 4), (1, 0), button="right")
    assert player.grid() == ["++*++", "++#++", "+...."]
    player.drag((1, 0), (1, 3))
    assert player.grid() == ["++*++", "..#.+", "+...."]
    player.keys("ArrowDown", "Home", "x", "ArrowRight")
    player.keys("Shift+End", "ArrowUp", "Delete")
    assert player.grid() == ["++*++", "..#..", ".++++"]
    player.keys("z", "z")
    assert player.grid() == ["++*++", "..#.+", "....."]


def test_a_click_that_slips_over_a_line_is_still_a_click(player):
    player.open(["...", "..."])
    box = player.cell((0, 0)).bounding_box()
    edge, middle = box["x"] + box["width"], box["y"] + box["height"] / 2
    player.page.mouse.move(edge - 3, middle)
    player.page.mouse.down()
    player.page.mouse.move(edge + 6, middle)
    player.page.mouse.up()
    assert player.grid() == ["*..", "..."]


def test_dots_by_touch(phone):
    phone.open(["....", "....", "...."])
    touch(phone, [phone.centre((0, 0))], 700)
    touch(phone, [phone.centre((1, 0))], [phone.centre((1, 1))], [phone.centre((1, 3))])
    phone.page.get_by_role("radio", name="Dot").check()
    phone.tap((2, 2))
    assert phone.grid() == ["+...", "++++", "..+."]


def test_cells_speak_of_light_and_broken_rules(player):
    player.open(["*.*#+", "0###1", "..1*~"])
    player.hears((0, 0), "bulb, clashing")
    player.hears((0, 1), "lit")
    player.hears((0, 4), "dot, unlit, cannot be lit")
    player.hears((1, 0), "clue 0, broken")
    player.hears((2, 2), "clue 1, finished")
    player.hears((2, 4), "outside")
    player.sees("Two bulbs light each other, at r1c1 and r1c3.")
    player.cell((2, 0)).evaluate("(cell) => cell.click()")
    player.hears((2, 0), "bulb")


def test_zooming_keeps_the_cell_under_the_pointer(player):
    player.open(BIG)
    before = player.cell((10, 10)).bounding_box()["width"]
    x, y = player.centre((10, 10))
    player.page.mouse.move(x, y)
    player.page.keyboard.down("Control")
    for _ in range(4):
        player.page.mouse.wheel(0, -100)
    player.page.keyboard.up("Control")
    player.settle()
    player.page.mouse.click(x, y)
    player.hears((10, 10), "bulb")
    assert player.cell((10, 10)).bounding_box()["width"] > 2 * before


def test_the_cursor_reaches_the_far_corner_of_a_big_board(player):
    player.open(BIG).keys("+", "+", "+", "ArrowUp", "End", *["PageDown"] * 10, "Enter")
    player.hears((99, 99), "bulb")
    expect(player.cell((99, 99))).to_be_in_viewport()


def test_a_pinch_zooms_and_then_a_finger_pans_without_marking(phone):
    rows = ["." * 14] * 14
    phone.open(rows)
    before = phone.cell((7, 7)).bounding_box()["width"]
    x, y = phone.centre((7, 7))
    touch(phone, *([(x - gap, y), (x + gap, y)] for gap in (20, 35, 50)))
    zoomed = phone.cell((7, 7)).bounding_box()
    assert zoomed["width"] > 2 * before
    touch(phone, *([(x - step, y)] for step in (0, 30, 60)))
    assert phone.cell((7, 7)).bounding_box()["x"] < zoomed["x"] - 40
    assert phone.grid() == rows


def test_a_long_message_does_not_widen_a_phone_page(phone):
    rows = ["." * 20] * 20
    phone.open([*rows[:2], "..4" + "." * 17, *rows[3:]]).tap((1, 1))
    phone.sees("A clue can no longer get its bulbs")
    width = phone.page.evaluate("document.documentElement.scrollWidth")
    assert width <= phone.page.viewport_size["width"]


def test_a_finger_that_scrolls_over_the_board_paints_nothing(new_player):
    phone = new_player({**PHONE, "viewport": {"width": 375, "height": 480}})
    rows = ["." * 8] * 8
    # A game is one screen, but the page round its frame may be longer.
    phone.open(rows).page.evaluate("document.body.style.marginBottom = '100vh'")
    for pen in ("Bulb", "Dot"):
        phone.page.get_by_role("radio", name=pen).check()
        phone.page.evaluate("scrollTo(0, 0)")
        x, y = phone.centre((6, 3))
        touch(phone, *([(x + step / 2, y - step)] for step in (0, 12, 30, 60, 90)))
        assert phone.grid() == rows
        assert phone.page.evaluate("scrollY") > 0


def test_a_finger_that_is_held_first_paints_down_a_column(phone):
    phone.open(["...", "...", "..."])
    touch(phone, [phone.centre((0, 1))], 700, [phone.centre((1, 1))], [phone.centre((2, 1))])
    assert phone.grid() == [".+.", ".+.", ".+."]
