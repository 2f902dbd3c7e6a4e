"""The right cells are in the right places, in every format."""

import re

import pytest
from defusedxml import ElementTree
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat

import akari
from akari import Board, RequestError, render
from akari.draw.boards import CELL
from akari.draw.figure import MARGIN
from akari.draw.themes import THEMES
from akari.model import rules
from tests.draw import reading

GAME = Board("~~.1*..~ ~..#.+.. *....#.2 .+~~..+. 1.~~0...")
SCALE = 2

boards = st.integers(1, 7).flatmap(
    lambda width: st.lists(
        st.text(".....#01234*+~", min_size=width, max_size=width), min_size=1, max_size=7
    ).map(Board)
)


def pixel(picture, cell, across=0.5, down=0.5):
    x, y = (MARGIN + CELL * at for at in (cell[1] + across, cell[0] + down))
    return picture.getpixel((round(SCALE * x), round(SCALE * y)))


def drawn(board, format, theme):
    data = render(board, format=format, theme=theme)
    return reading.image(data) if format == "png" else reading.rasterised(data, 96 * SCALE)


@settings(max_examples=40)
@given(boards)
def test_svg_reads_back_as_the_board(board):
    shown = reading.svg_cells(render(board))
    assert shown == {cell: board[cell] for cell in board if board[cell] != "~"}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("format", ["png", "pdf"])
def test_pixels_show_every_cell(format, theme):
    picture, colours, lit = drawn(GAME, format, theme), THEMES[theme], rules.lit_cells(GAME)
    middles = {"#": colours.wall, "~": colours.paper, "+": colours.ink}
    for cell in GAME:
        symbol, corner = GAME[cell], pixel(picture, cell, 0.1, 0.1)
        if symbol in middles:
            assert reading.near(pixel(picture, cell), middles[symbol]), cell
        if symbol == "*":
            assert reading.near(pixel(picture, cell, 0.5, 0.3), colours.glass), cell
            assert reading.near(pixel(picture, cell, 0.5, 0.8), colours.rim), cell
        if symbol in "01234":
            assert reading.near(corner, colours.wall), cell
        if symbol in ".+*":
            assert reading.near(corner, colours.floor, 4) == (cell not in lit), cell


@pytest.mark.parametrize("clue", "01234")
def test_numerals_are_centred(clue):
    picture = drawn(Board([clue]), "png", "print")
    start, end = round(SCALE * MARGIN), round(SCALE * (MARGIN + CELL))
    left, top, right, bottom = picture.crop((start, start, end, end)).getbbox()
    assert abs(top + bottom - SCALE * CELL) <= 2
    # A 1 stands a little to the left, so that its stem is near the middle.
    assert abs(left + right - SCALE * CELL) <= (7 if clue == "1" else 2)


def test_png_and_pdf_agree():
    board = GAME.credited(title="AVATAR Way, Tōkyō", author="Y. Ü.")
    png, pdf = (drawn(board, format, "light") for format in ("png", "pdf"))
    assert png.size == pdf.size
    assert max(ImageStat.Stat(ImageChops.difference(png, pdf)).mean) < 3


@pytest.mark.parametrize("size", [None, 500, 777])
def test_the_grid_is_crisp_and_even(size):
    picture = reading.image(render(Board(["." * 10] * 2), format="png", theme="print", size=size))
    row = [picture.getpixel((x, picture.height // 2 + 9))[0] for x in range(picture.width)]
    assert set(row) == {0, 255}
    lines = [len(run) for run in re.findall(b"\0+", bytes(row))]
    assert len(lines) == 11
    assert len(set(lines[1:-1])) == 1


@pytest.mark.parametrize("size", range(150, 460, 31))
def test_a_small_picture_loses_no_line(size):
    picture = reading.image(render(Board(["." * 10]), format="png", theme="print", size=size))
    row = picture.convert("L").crop((0, picture.height // 2, size, picture.height // 2 + 1))
    assert len(re.findall(b"[^\xff]+", row.tobytes())) == 11


def test_the_outline_follows_an_irregular_board():
    picture = drawn(Board("~.. ... ..~"), "png", "print")
    assert pixel(picture, (0, 0), 0, 0.5) == pixel(picture, (0, 0), 0.5, 0) == (255, 255, 255)
    assert pixel(picture, (0, 0), 0.98, 0.5) == pixel(picture, (0, 0), 0.5, 0.98) == (0, 0, 0)
    assert pixel(picture, (1, 1), 0.96, 0.5) == (255, 255, 255)


def test_only_an_unfinished_board_has_rays():
    assert b'class="ray"' in render(Board("*. .."))
    assert b'class="ray"' not in render(Board("*. .*"))


def test_marks_that_break_a_rule_are_pointed_out():
    (board,) = reading.boards_in(render(Board("*..* .... *0..")))
    assert reading.stamped(board, "broken") == {(0, 0), (0, 3), (2, 0), (2, 1)}


def test_the_size_is_the_width():
    assert reading.image(render(GAME, format="png", size=333)).width == 333
    printed = reading.image(render(GAME, format="png", size="2in"))
    assert (printed.width, round(printed.info["dpi"][0])) == (600, 300)
    assert ElementTree.fromstring(render(GAME, size="120 mm")).get("width") == "120mm"
    page = reading.reader(render(GAME, format="pdf", size="12.7cm")).pages[0]
    assert page.mediabox.width == pytest.approx(360)


@pytest.mark.parametrize(
    ("extension", "start"), [("svg", b"<svg "), ("PNG", b"\x89PNG"), ("pdf", b"%PDF")]
)
def test_the_format_follows_the_extension(tmp_path, extension, start):
    data = render(GAME, path := tmp_path / f"game.{extension}")
    assert data.startswith(start)
    assert path.read_bytes() == data == render(GAME, format=extension)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"path": "game.gif"}, "must end in .svg"),
        ({"path": "game.html"}, "walkthroughs"),
        ({"path": "nowhere/game.svg"}, "cannot write"),
        ({"format": "gif"}, "use svg, png, pdf"),
        ({"theme": "sepia"}, "use light, dark, print"),
        ({"size": "10x10"}, "not a width"),
        ({"size": float("nan")}, "not a width"),
        ({"size": 0}, "out of range"),
        ({"size": "200in", "format": "png"}, "too large"),
        ({"font": "absent.ttf"}, "absent.ttf: cannot read"),
        ({"font": __file__}, "not a TrueType"),
    ],
)
def test_a_bad_request_says_why_and_writes_nothing(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(RequestError, match=cause):
        render(GAME, **options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("format", ["svg", "png", "pdf"])
@pytest.mark.parametrize("rows", [["~"], ["." * 1000], ["."] * 1000])
def test_odd_shapes_keep_their_proportions(rows, format):
    data = render(Board(rows), format=format, caption=False)
    if format == "png":
        width, height = reading.image(data).size
    elif format == "pdf":
        width, height = reading.reader(data).pages[0].mediabox.upper_right
        assert max(width, height) <= 14400
    else:
        width, height = (float(ElementTree.fromstring(data).get(n)) for n in ("width", "height"))
    wanted = (len(rows[0]) * CELL + 2 * MARGIN) / (len(rows) * CELL + 2 * MARGIN)
    assert width / height == pytest.approx(wanted, rel=0.06)


def test_a_verdict_shows_its_solutions():
    assert reading.svg_cells(render(akari.solve(Board([".2."])))) == {
        (0, 0): "*",
        (0, 1): "2",
        (0, 2): "*",
    }
    both = reading.boards_in(render(akari.solve(Board([".."]))))
    assert sorted(min(reading.stamped(board, "bulb")) for board in both) == [(0, 0), (0, 1)]
    with pytest.raises(akari.NotUniqueError, match="no solution"):
        render(akari.solve(Board([".4."])))
    with pytest.raises(akari.GaveUpError):
        render(akari.Verdict("undecided"))


def test_other_things_are_refused():
    with pytest.raises(RequestError, match="cannot draw this str"):
        render("..#")


def test_pictures_on_one_page_share_an_id_only_for_the_same_drawing():
    roots = [ElementTree.fromstring(render(GAME, theme=theme)) for theme in ("light", "dark")]
    light, dark = ({each.get("id") for each in root.iterfind(".//*[@id]")} for root in roots)
    assert light
    assert light.isdisjoint(dark)
