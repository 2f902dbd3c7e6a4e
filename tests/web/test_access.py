"""axe-core on every page and dialog, and nothing wider than a phone."""

from pathlib import Path

import pytest

from tests.web.browser import DESKTOP, PHONE
from tests.web.puzzles import EASY, EASY_BULBS
from tests.web.tools import require

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, "the page is too wide"] : faults;
}"""


def tour(player):
    """Go everywhere, and name each stop."""
    player.visit("").sees("Today's puzzle")
    yield "a first visit"
    player.open(EASY).keys("t")
    player.click(EASY_BULBS[0], (3, 0))
    player.keys("s")
    player.sees("Something is wrong")
    yield "a mistake"
    player.keys("Escape", "z", "s")
    player.press("Stop")
    yield "a walk"
    player.press("Words and marks")
    yield "the legend"
    player.press("Close", "Close the help")
    for dialog in ("New", "Daily", "Open", "Share", "My games", "Settings", "Controls"):
        player.press(dialog)
        yield dialog
        player.press("Close")
    if player.button("Menu").is_visible():
        player.press("Menu")
        yield "the menu"
        player.press("Close")
    player.click(*EASY_BULBS[1:])
    yield "the finish"
    player.press("Statistics")
    player.sees("Techniques mastered")
    yield "Statistics"
    player.press("Close")
    for path, text in (
        ("learn", "To read"),
        ("learn/start", "How to play"),
        ("learn/rules", "Solve a first puzzle"),
        ("learn/guide", "Move 1"),
        ("learn/routine", "Four common"),
        ("learn/far-corner", "An example"),
        ("set", "undetermined"),
    ):
        player.visit(path).sees(text)
        yield path
    for dialog in ("Drafts", "Finish it for me"):
        player.press(dialog)
        yield dialog
        player.press("Close")


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_axe_finds_nothing(new_player, device, scheme):
    require(AXE.exists(), "axe-core: run npm install")
    player = new_player(device, color_scheme=scheme, reduced_motion="reduce")
    player.page.add_init_script(path=AXE)
    faults = {stop: found for stop in tour(player) if (found := player.page.evaluate(FAULTS))}
    assert not faults
