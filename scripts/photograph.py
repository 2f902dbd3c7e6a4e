"""Takes the manual's pictures of the pages, on a phone. It needs Chromium."""

import io
from pathlib import Path

from PIL import Image

import akari
from akari.web.server import Server
from tests.web.browser import PHONE, Player, chromium

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREEN = {**PHONE, "viewport": {"width": 375, "height": 640}, "device_scale_factor": 1.5}
DAY = "2027-01-07"
GAP = 24


def shot(player: Player) -> Image.Image:
    player.page.wait_for_timeout(600)
    return Image.open(io.BytesIO(player.page.screenshot()))


def save(name: str, *shots: Image.Image) -> None:
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
    for index, each in enumerate(shots):
        sheet.paste(each, (index * (width + GAP), 0))
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def journey(player: Player) -> list[Image.Image]:
    """A first visit, a game and its win."""
    bulbs = akari.daily(DAY).solution.bulbs
    player.page.clock.install(time=f"{DAY}T12:00")
    player.visit("").sees("Today's puzzle")
    welcome = shot(player)
    player.visit("daily").tap(*bulbs[:5])
    player.page.clock.fast_forward("01:42")
    game = shot(player)
    player.tap(*bulbs[5:])
    return [welcome, game, shot(player)]


def count(player: Player) -> Image.Image:
    """A frame of a hint that letters its groups."""
    made = akari.generate_many(30, "7x7", "expert", seed=1)
    for position in (each for one in made for each in akari.explain(one.puzzle).positions()):
        hint = akari.hint(position)
        for index, frame in enumerate(hint.frames):
            if sum(mark.role == "group" for mark in frame.marks) in (2, 3):
                player.open(position.grid).press("Hint", "Which technique?", "Show me why")
                player.sees(f"1 of {len(hint.frames)}")
                player.keys(*"]" * index)
                player.page.evaluate("document.activeElement.blur()")
                return shot(player)
    raise LookupError("no hint on these puzzles has a small count: choose another seed")


def main() -> None:
    with Server("127.0.0.1", 0, []) as server, chromium() as browser:
        context = browser.new_context(**SCREEN, reduced_motion="reduce")
        save("front.png", *journey(Player(context, server.url)))
        save("play.png", count(Player(context, server.url)))


if __name__ == "__main__":
    main()
