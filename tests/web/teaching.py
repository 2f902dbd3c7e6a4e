"""Eyes on the card that talks about a board, for the tests of hints and of lessons."""

from playwright.sync_api import expect

from tests.web.browser import PHONE

UPRIGHT = {**PHONE, "viewport": {"width": 375, "height": 667}}
SIDEWAYS = {**PHONE, "viewport": {"width": 667, "height": 375}}

OUT_OF_VIEW = """(cells) => {
    const faults = [];
    const within = (box, room) => box.left >= room.left - 1 && box.right <= room.right + 1
        && box.top >= room.top - 1 && box.bottom <= room.bottom + 1;
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
    const parts = ".told p, .talk :is(h2, a, button), .help button";
    for (const part of document.querySelectorAll(parts)) {
        const box = part.getBoundingClientRect();
        if (!box.width) continue;
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!within(box, screen) || !within(box, boxOf(".panel")) || !part.contains(top))
            faults.push(part.ariaLabel ?? part.textContent);
    }
    const [sheet, viewport] = [boxOf(".live .sheet"), boxOf(".live .viewport")];
    const side = sheet.width / document.querySelector("[role=grid]").ariaColCount;
    for (const [row, column] of cells) {
        const [left, top] = [sheet.left + column * side, sheet.top + row * side];
        const box = { left, top, right: left + side, bottom: top + side };
        if (!within(box, viewport) || !within(box, screen))
            faults.push(`r${row + 1}c${column + 1}`);
    }
    return { faults: scrollY ? [...faults, "the page has scrolled"] : faults, side };
}"""


def told(player):
    return player.page.locator(".told")


def marks(player, role):
    return player.page.locator(f".board [data-role={role}]")


def in_view(player, frame):
    """Assert that the sentence, its cells and the buttons are in view, and give a cell's side."""
    expect(told(player)).to_have_text(frame["text"])
    player.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
    seen = player.page.evaluate(OUT_OF_VIEW, frame["focus"])
    assert not seen["faults"], frame["text"]
    return seen["side"]


def answer_to(player, route, action):
    """Do something, and give what the service answered."""
    with player.page.expect_response(f"**/api/{route}") as response:
        action()
    return response.value.json()


def show_the_move(player):
    """The gentler answers must not be taken for the move."""

    def is_the_move(response):
        return response.url.endswith("/api/hint") and response.request.post_data_json["depth"] == 3

    with player.page.expect_response(is_the_move) as response:
        player.press("Hint", "Which technique?", "Show me why")
    return response.value.json()


def read_through(player, frames):
    for index, frame in enumerate(frames):
        if index:
            player.keys("]")
        expect(told(player)).to_have_text(frame["text"])
