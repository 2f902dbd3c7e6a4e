"""Simon Tatham's Light Up reads what we write, and we read what it writes."""

import pytest
from PIL import Image

import akari
from akari import formats
from akari.model.board import BULB, DOT, WALL, WHITE, Board
from tests.formats.programs import oblong_boards, program, run


@pytest.fixture(scope="module")
def light_up():
    return program("sgt-lightup", "sgt-puzzles")


def test_it_takes_our_game_ids_and_we_take_its_saves(light_up, tmp_path):
    for board in oblong_boards(10, ".#01234"):
        game_id = formats.dumps(board, "tatham")
        assert run(light_up, "--generate", "1", game_id, check=True).stdout.strip() == game_id
        run(light_up, "--generate", "1", game_id, "--save", tmp_path / "game", check=True)
        assert akari.load(tmp_path / "game0") == board


def test_it_refuses_a_damaged_id_so_taking_ours_means_something(light_up):
    assert run(light_up, "--generate", "1", "5x3:a1f0B2aB").returncode


def test_the_puzzles_that_it_makes_are_read_the_right_way_round(light_up):
    game_ids = run(light_up, "--generate", "10", "9x5b20s0d1#1", check=True).stdout.split()
    assert len(game_ids) == 10
    for game_id in game_ids:
        board = akari.loads(game_id)
        assert (board.width, board.height) == (9, 5)
        assert akari.solve(board).status == "unique"


def pictured(path, width, height):
    """The walls and marks in a screenshot, which has a border of half a cell."""
    image = Image.open(path).convert("RGB")
    side = image.width // (width + 1)
    assert image.height == side * (height + 1)

    def cell(row, column):
        x, y = (column + 1) * side, (row + 1) * side
        black = (0, 0, 0)
        if image.getpixel((x - side * 2 // 5, y - side * 2 // 5)) == black:
            return WALL
        # A bulb is a white disc, or a red one if it sees another.
        if image.getpixel((x + side // 4, y))[1:] in ((255, 255), (64, 64)):
            return BULB
        return DOT if image.getpixel((x, y)) == black else WHITE

    return Board("".join(cell(row, column) for column in range(width)) for row in range(height))


def test_it_shows_our_saved_games_with_their_marks(light_up, tmp_path):
    xvfb = program("xvfb-run", "xvfb")
    saved, picture = tmp_path / "game.sav", tmp_path / "game.png"
    for board in oblong_boards(2, "..#*+"):
        board = board.edit({(0, 1): BULB, (1, 0): DOT})
        saved.write_text(akari.convert(board, "tatham-save"))
        run(xvfb, "-a", light_up, "--screenshot", picture, "--load", saved, check=True)
        assert pictured(picture, board.width, board.height) == board
