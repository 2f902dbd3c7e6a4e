"""A picture is given to the page, checked, corrected and played."""

import base64
import io
import zipfile

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import akari
from tests.vision import programs
from tests.vision.scenes import blotted, claiming, page_of, position, saved
from tests.web.teaching import SIDEWAYS, UPRIGHT

BOARD = position(3, sides=(7,))
IMAGE = programs.ours(BOARD, "print")


def paste(player, data):
    player.page.evaluate(
        """(text) => {
            const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([bytes], "image.png", { type: "image/png" }));
            document.body.dispatchEvent(
                new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        base64.b64encode(data).decode(),
    )


def in_dialog(player, name):
    return player.page.get_by_role("dialog").get_by_role("button", name=name)


def plays(player, board):
    expect(player.page.get_by_role("grid")).to_have_attribute("aria-colcount", str(board.width))
    assert player.grid() == board.grid


@pytest.mark.on_site
def test_a_pasted_screenshot_gets_a_hint_and_only_then_is_the_reader_loaded(player, transport):
    requests = []
    player.page.context.on("request", lambda request: requests.append(request))
    player.open(["...", ".4.", "..."])
    assert not [request for request in requests if "scanning" in request.url]
    paste(player, saved(IMAGE))
    player.sees("Read from your picture.")
    expect(player.page.get_by_role("region", name="Help")).to_be_visible()
    plays(player, BOARD)
    assert (transport == "server") == any(request.method == "POST" for request in requests)


def test_a_doubt_is_marked_and_a_tap_corrects_it_on_a_small_phone(new_player):
    cell, clue = next(iter(BOARD.clues.items()))
    phone = new_player(UPRIGHT).open(["...", ".4.", "..."])
    paste(phone, saved(blotted(IMAGE, cell)))
    phone.sees("Check 1 ringed cell.")
    expect(phone.cell(cell).last).to_have_class("doubt")
    expect(in_dialog(phone, "Play")).to_be_in_viewport(ratio=1)

    phone.button(f"clue {clue}").tap()
    white = BOARD.find(".")[-1]
    phone.cell(white).last.tap()
    phone.button("dot").last.tap()
    phone.sees("one solution. Tap a cell")
    phone.page.touchscreen.tap(187, 3)
    phone.press("Move corners", "Read")

    phone.page.set_viewport_size(SIDEWAYS["viewport"])
    for part in phone.page.locator(".scan-board, .scan-choices, .scan .actions").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert phone.page.locator(".scan-board").bounding_box()["width"] > 300
    in_dialog(phone, "Play").tap()
    plays(phone, BOARD.mark(dots=[white]))


def test_a_later_picture_goes_on_with_the_game_and_its_corrections(player):
    cell, clue = next(iter(BOARD.clues.items()))
    bulbs = akari.solve(BOARD.puzzle).solution.bulbs
    first, later = (BOARD.puzzle.mark(bulbs=bulbs[:count]) for count in (1, 3))
    player.open(["...", ".4.", "..."])
    paste(player, saved(blotted(programs.ours(first, "print"), cell)))
    player.press(f"clue {clue}")
    in_dialog(player, "Play").click()
    plays(player, first)
    address = player.page.url

    paste(player, saved(blotted(programs.ours(later, "print"), cell)))
    player.sees("Your game has the picture's marks.")
    player.press("Check it")
    player.sees("one solution. You have this puzzle. Tap a cell")
    player.press("Close")
    plays(player, later)
    assert player.page.url == address
    player.page.reload()
    player.press("Undo")
    plays(player, first)


def test_of_two_puzzles_the_player_taps_one(new_player):
    other = position(4, sides=(5,))
    phone = new_player(UPRIGHT).open(["...", ".4.", "..."])
    paste(phone, saved(page_of([IMAGE, programs.ours(other, "print")], 1)))
    phone.sees("The picture has 2 boards. Tap the one to read.")
    phone.button("Board 1").tap()
    phone.sees("Read from your picture.")
    plays(phone, BOARD)
    phone.press("Check it", "Board 1")
    phone.sees("7\u00d77, one solution.")
    phone.button("Other board").tap()
    expect(phone.button("Board 2")).to_be_in_viewport(ratio=1)
    phone.button("Board 2").tap()
    in_dialog(phone, "Play").tap()
    plays(phone, other)


def test_in_set_a_picture_is_edited_or_played_as_the_button_says(player):
    player.visit("set").grid()
    paste(player, saved(IMAGE))
    in_dialog(player, "Edit").click()
    cell, clue = next(iter(BOARD.clues.items()))
    player.hears(cell, f"clue {clue}")
    paste(player, saved(IMAGE))
    in_dialog(player, "Hint").click()
    expect(player.page.get_by_role("region", name="Help")).to_be_visible()
    plays(player, BOARD)


@pytest.mark.needs_server
def test_a_failure_that_corners_cannot_mend_is_tried_again(player):
    player.open(["...", ".4.", "..."]).page.route("**/api/scan", lambda route: route.abort())
    paste(player, saved(IMAGE))
    in_dialog(player, "Try again").wait_for()
    player.page.unroute("**/api/scan")
    player.press("Try again")
    player.sees("Read from your picture.")
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]


def test_the_corners_are_dragged_when_the_board_is_not_found(player):
    # The frame is trimmed off and the lines go on, so the board seems to be cut short.
    image = Image.new("RGB", (900, 700), "white")
    for line in range(33, 900, 80):
        ImageDraw.Draw(image).line((line, 0, line, 700), "black", 2)
        ImageDraw.Draw(image).line((0, line, 900, line), "black", 2)
    image.paste(IMAGE.crop((33, 33, 593, 593)), (113, 33))
    player.open(["...", ".4.", "..."])
    paste(player, saved(image))
    player.sees("Drag the four rings")
    player.errors[:] = [error for error in player.errors if "status of 400" not in error]

    box = player.page.locator("dialog canvas").bounding_box()
    corners = {
        "Top left": (118, 28),
        "Top right": (668, 38),
        "Bottom right": (678, 598),
        "Bottom left": (108, 588),
    }
    for name, point in corners.items():
        in_dialog(player, f"{name} corner").hover()
        player.page.mouse.down()
        player.page.mouse.move(
            *(box[axis] + at * box["width"] / 900 for axis, at in zip("xy", point, strict=True))
        )
        player.page.mouse.up()
    player.press("Read")
    in_dialog(player, "Play").click()
    plays(player, BOARD)


def test_bad_pictures_are_refused_with_the_cause(player):
    player.open(["...", ".4.", "..."])
    for data, cause in (
        (claiming(IMAGE, 10_001), "100 megapixels"),
        (saved(IMAGE)[:5000], "damaged"),
    ):
        paste(player, data)
        player.sees(cause)
        player.press("Close")


def choose(player, name, data):
    with player.page.expect_file_chooser() as chooser:
        player.press("Open", "Choose a file…")
    assert chooser.value.element.evaluate("(input) => input.isConnected")
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


@pytest.mark.on_site
def test_a_picture_is_known_by_its_content_and_in_an_archive(player):
    choose(player.open(["...", ".4.", "..."]), "shot", saved(IMAGE))
    player.sees("7\u00d77, one solution.")
    player.press("Close")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("shots/first.png", saved(IMAGE.rotate(90)))
        archive.writestr("shots/second.png", saved(IMAGE))
    choose(player, "shots.zip", packed.getvalue())
    in_dialog(player, "second.png").click()
    in_dialog(player, "Play").click()
    plays(player, BOARD)
    choose(player, "film.mp4", b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom" + bytes(range(256)))
    player.sees("video/mp4")
    player.errors[:] = [error for error in player.errors if "status of 400" not in error]
