"""A book's pages, read back."""

import re
from itertools import product

import pytest

import akari
from akari import AkariWarning, Board
from akari.draw.book import Item, typeset
from akari.draw.pages import INCH, MM, PAPERS, Design
from akari.draw.rulebook import EXAMPLE, RULES
from akari.draw.themes import THEMES
from akari.draw.typeface import Typeface
from tests.draw import reading

strict = pytest.mark.filterwarnings("error::akari.AkariWarning")
may_be_cramped = pytest.mark.filterwarnings("ignore:.*too small to write in")

WORKED = akari.explain(EXAMPLE)


def item(width=10, height=10, level="easy", hint="", **credits):
    puzzle = Board(["1" + "." * (width - 1), *["." * width] * (height - 1)], **credits)
    return Item(puzzle, puzzle.mark(bulbs=[(0, 1)]), level, hint)


def made(items, paper="a4", per_page=None, large_print=False, mirror=False, title="Lamps"):
    design = Design(PAPERS[paper], THEMES["print"], Typeface(), large_print, mirror)
    return typeset(items, WORKED, design, (title, "A subtitle", "The editors"), per_page)


def bookmarks(pdf):
    """Each bookmark's page, from 1."""
    book, found = reading.reader(pdf), {}
    waiting = list(book.outline)
    while waiting:
        if isinstance(mark := waiting.pop(0), list):
            waiting[:0] = mark
        else:
            found[mark.title] = book.get_destination_page_number(mark) + 1
    return found


def ink(pdf, page):
    """The box round all that is printed on a page, in points."""
    return reading.rasterised(pdf, 72, page).point(lambda value: 255 - value).getbbox()


@strict
def test_the_parts_come_in_order_and_point_at_each_other():
    levels = ["easy"] * 5 + ["hard"] * 16
    pdf = made(
        [
            item(level=level, hint=f"Try {n}.", author=f"Setter {n}")
            for n, level in enumerate(levels, 1)
        ],
        per_page=4,
    )
    pages, marks = reading.page_texts(pdf), bookmarks(pdf)
    parts = {"Lamps": 1, "How to play": 2, "Puzzles": 3, "Easy": 3, "Hard": 4, "Hints": 9}
    puzzles = {f"Puzzle {n + 1}": 3 + n // 4 for n in range(21)}
    assert marks == {**parts, **puzzles, "Answers": 10}
    assert pages[0] == (
        "Lamps A subtitle The editors 2 2 2 2 1 2 0 1 "
        "How to play 2 Easy: puzzles 1\u20135 3 Hard: puzzles 6\u201321 4 Hints 9 Answers 10"
    )
    assert all(text in pages[1] for text in [*RULES, *map(str, WORKED.steps)])
    assert pages[3].startswith("5 Easy 1 by Setter 5 6 Hard 1 by Setter 6")
    assert "21 Try 21." in pages[8]
    assert all(page.endswith(f" {number}") for number, page in enumerate(pages[1:], 2))
    answers = int(re.search(r"Answer on page (\d+)", pages[7])[1])
    assert " 21 1 " in f" {pages[answers - 1]}"


@may_be_cramped
@pytest.mark.parametrize(("paper", "large_print"), list(product(PAPERS, [False, True])))
def test_nothing_strays_into_the_margins(paper, large_print):
    long = {"title": "The long gallery", "author": "The Sunday puzzle club"}
    items = [item(level="extreme", hint="A long hint. " * 90, **long)] * 5 + [item(36, 20, **long)]
    pdf = made(items, paper, None, large_print, mirror=True, title="Light, " * 12)
    book, (width, height) = reading.reader(pdf), PAPERS[paper]
    assert len(book.pages) % 2 == 0
    assert ink(pdf, 2) is None
    for number, page in enumerate(book.pages, 1):
        assert [float(side) for side in page.mediabox] == pytest.approx([0, 0, width, height])
        if box := ink(pdf, number):
            left, top, right, bottom = box[0], box[1], width - box[2], height - box[3]
            assert min(left, top, right, bottom) >= 0.4 * INCH, number
            assert (left if number % 2 else right) >= 0.84 * INCH, number


@pytest.mark.parametrize(("paper", "mirror"), list(product(PAPERS, [False, True])))
def test_the_rules_take_one_page(paper, mirror):
    marks = bookmarks(made([item()], paper, mirror=mirror))
    assert marks["Puzzles"] == marks["How to play"] + 1


@may_be_cramped
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_page_holds_as_many_as_asked(per_page):
    marks = bookmarks(made([item()] * 12, "a5", per_page))
    assert [marks[f"Puzzle {n + 1}"] - marks["Puzzles"] for n in range(12)] == [
        n // per_page for n in range(12)
    ]


@strict
def test_left_to_itself_a_page_holds_what_is_easy_to_write_in():
    marks = bookmarks(made([item(7, 7)] * 6 + [item()] * 4 + [item(14, 14)] * 2 + [item(25, 25)]))
    assert [marks[f"Puzzle {n + 1}"] for n in range(13)] == [3] * 6 + [4] * 4 + [5] * 2 + [6]


@strict
def test_a_wide_board_is_set_sideways():
    pdf = made([item(36, 20)])
    column = reading.rasterised(pdf, 150, 3).convert("L").crop((600, 0, 601, 1660))
    assert len(re.findall(rb"[\0-\x80]+", column.tobytes())) == 37


def test_cells_too_small_to_write_in_are_reported():
    with pytest.warns(AkariWarning, match=r"puzzle 2: cells as small as 1\.\d mm"):
        made([item(), item(100, 100)])
    with pytest.warns(AkariWarning, match="under 9 mm"):
        made([item()], per_page=6, large_print=True)


def test_a_title_that_is_cut_short_is_reported():
    with pytest.warns(AkariWarning, match="puzzle 1: .* cut short"):
        made([item(title="long " * 200)])
    with pytest.warns(AkariWarning, match="title page"):
        made([item()], title="long " * 2000)


def test_it_is_vector_art_in_black_ink_with_every_font_embedded():
    pdf = made([item(author="Ångström")], mirror=True)
    assert set(reading.fonts_embedded(pdf).values()) == {True}
    for page in reading.reader(pdf).pages:
        forms = [form.get_object() for form in page["/Resources"].get("/XObject", {}).values()]
        assert {form["/Subtype"] for form in forms} <= {"/Form"}
        drawing = b"".join([page.get_contents().get_data(), *(form.get_data() for form in forms)])
        assert not re.search(rb"\s(rg|RG|gs)\s", drawing)


def test_large_print_has_no_small_words():
    sizes = {}

    def note(text, matrix, text_matrix, font, size):
        if re.search("[a-z]", text):
            sizes[text] = size * abs(matrix[0])

    pdf = made([item(hint="Look left.", author="The editors")], large_print=True)
    for page in reading.reader(pdf).pages:
        page.extract_text(visitor_text=note)
    assert min(sizes.values()) >= 16


def test_the_answer_has_its_bulb_in_the_right_cell():
    puzzle = Board(["#..", "..#"])
    pdf = made([Item(puzzle, puzzle.mark(bulbs=[(0, 2), (1, 0)]), "easy")])
    page = reading.rasterised(pdf, 200, 4).convert("L").point(lambda value: 255 * (value < 128))
    # Below the heading and the number, the first long line is the top of the board.
    side = round(5 * MM * 200 / 72)
    top = next(y for y in range(page.height) if b"\xff" * 3 * side in row(page, y))
    left = row(page, top).index(b"\xff")

    def inked(r, c):
        x, y = left + 2 + c * side, top + 2 + r * side
        return page.crop((x + 4, y + 4, x + side - 4, y + side - 4)).getextrema()

    wall, bulb, empty = (255, 255), (0, 255), (0, 0)
    assert [inked(*cell) for cell in puzzle] == [wall, empty, bulb, bulb, empty, wall]


def row(picture, y):
    return picture.crop((0, y, picture.width, y + 1)).tobytes()
