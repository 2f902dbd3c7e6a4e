"""A printer's rules, measured in the files. The figures here are KDP's own, not our constants."""

import re
from functools import cache

import pytest
from PIL import ImageChops

import akari
from akari import AkariWarning, Board, RequestError
from akari.draw.themes import THEMES
from akari.draw.typeface import Typeface
from akari.draw.typesetting import volume
from akari.draw.typesetting.contents import Imprint, Item
from akari.draw.typesetting.cover import draw_cover
from akari.draw.typesetting.lessons import EXAMPLE
from akari.draw.typesetting.pages import Design
from akari.draw.typesetting.palettes import palette_of
from akari.draw.typesetting.papers import paper_of
from akari.draw.typesetting.printers import KDP, STOCKS
from tests.draw import measuring, reading

pytestmark = pytest.mark.filterwarnings("ignore:.*(too small to write in|ruled for notes)")

INCHES = {
    "a4": (8.27, 11.69),
    "5x8": (5, 8),
    "a5": (5.83, 8.27),
    "6x9": (6, 9),
    "B5": (6.93, 9.843),
    "8x10": (8, 10),
    "8.5x11": (8.5, 11),
}
WORKED = akari.explain(EXAMPLE)
SMALL = Item(EXAMPLE, WORKED.position, akari.rate(EXAMPLE))


def room(width, height):
    puzzle = Board(["1" + "." * (width - 1), *["." * width] * (height - 1)])
    return SMALL._replace(puzzle=puzzle, answer=puzzle.mark(bulbs=[(0, 1)]))


@cache
def awkward():
    """Long credits, lettered hints, a long hint, a wide board, and one that barely fits."""
    credits = {"title": "The long gallery", "author": "The Sunday puzzle club"}
    start = next(each.example for each in akari.techniques() if each.name == "counting")
    frames = akari.hint(start, one=True).frames
    assert any(mark.label for frame in frames for mark in frame.marks)
    hinted = Item(start.puzzle.credited(**credits), start, SMALL.rating, "Count.", frames, start)
    return [hinted, hinted, room(48, 20)._replace(hint="A long hint. " * 200), room(36, 36)]


def design(paper, printer=KDP, **options):
    return Design(paper_of(paper), THEMES["print"], Typeface(), printer=printer, **options)


def made(items, design, per_page=None, stock="white"):
    imprint = Imprint("Light, " * 12, "A subtitle", "The editors", "2026 Lamp Press")
    return volume.typeset(items, WORKED, design, imprint, per_page, STOCKS[stock]).pdf


@pytest.mark.parametrize(
    ("paper", "large_print"), [*((paper, False) for paper in INCHES), ("a5", True), ("8x10", True)]
)
def test_type_lines_and_margins_meet_kdps_rules(paper, large_print):
    items = awkward()[:2] if paper == "5x8" else awkward()
    pdf = made(items, design(paper, large_print=large_print))
    book, (sizes, widths) = reading.reader(pdf), measuring.type_and_lines(pdf)
    assert 7 <= min(sizes) < (16 if large_print else 9)
    assert 0.75 <= min(widths) < 0.8
    assert len(book.pages) >= 24
    assert len(book.pages) % 2 == 0
    for page in book.pages:
        assert [side / 72 for side in page.mediabox[2:]] == pytest.approx(INCHES[paper], abs=0.005)
    inked = measuring.margins(pdf)
    assert all(number in inked or number + 1 in inked for number in range(1, len(book.pages)))
    for number, (inner, *others) in inked.items():
        assert inner >= 0.375 + 0.25, number
        assert min(others) >= 0.5, number
    assert not any([book.outline, book.metadata.title, book.metadata.author])
    assert set(reading.fonts_embedded(pdf).values()) == {True}


@pytest.mark.parametrize("gutter", [None, 63])
@pytest.mark.parametrize("paper", ["a4", "a5", "6x9", "8x10", "letter"])
def test_without_a_printer_margins_are_half_an_inch_and_type_is_7_points(paper, gutter):
    pdf = made(awkward()[1:3], design(paper, None, gutter=gutter))
    assert min(measuring.type_and_lines(pdf)[0]) >= 7
    for number, (inner, *others) in measuring.margins(pdf).items():
        assert inner >= (7 / 8 if gutter else 0.5), number
        assert min(others) >= 0.5, number


def test_type_that_must_be_smaller_is_refused_or_warned_of():
    items, cause = (
        [SMALL, room(60, 60)],
        r"puzzle 2 \(60x60\): the clues come out as small as 4\.\d",
    )
    with pytest.raises(RequestError, match=f"{cause} pt, and KDP needs 7 pt"):
        made(items, design("6x9"))
    with pytest.warns(AkariWarning, match=r"puzzle 2 \(60x60\): the clues .* as (\S+) pt") as heard:
        pdf = made(items, design("6x9", None))
    told = float(re.search(r"(\S+) pt", str(heard[0].message))[1])
    assert min(measuring.type_and_lines(pdf)[0]) == pytest.approx(told, abs=0.1)


def inner_margin(pdf, page):
    return reading.rasterised(pdf, 72, page).point(lambda value: 255 - value).getbbox()[0] / 72


def test_the_gutter_grows_with_the_pages():
    thin, thick = (made([SMALL] * count, design("6x9"), per_page=1) for count in (130, 145))
    assert len(reading.reader(thin).pages) <= 150 < len(reading.reader(thick).pages)
    assert inner_margin(thick, 3) - inner_margin(thin, 3) == pytest.approx(0.5 - 0.375, abs=0.02)


def test_too_many_pages_are_refused(monkeypatch):
    sizes = ("8x10", "a4", "letter", "8.5x8.5")
    assert [STOCKS["cream"].most_for(paper_of(each)[0]) for each in sizes] == [776, 730, 550, 550]
    monkeypatch.setitem(STOCKS["cream"].fewer, 8.4 * 72, 30)
    with pytest.raises(RequestError, match="binds at most 30 of this size on cream"):
        made([SMALL] * 30, design("8.5x11"), per_page=1, stock="cream")


def test_a_thin_book_spreads_out_before_it_takes_pages_for_notes():
    assert not any(
        "Notes" in page for page in reading.page_texts(made([SMALL] * 20, design("6x9")))
    )
    with pytest.warns(AkariWarning, match="KDP needs 24 pages and the book fills 8"):
        pages = reading.page_texts(made([SMALL] * 2, design("6x9")))
    assert [page.split()[0] for page in pages[8:]] == ["Notes"] * 16


@pytest.mark.parametrize(
    ("options", "thickness"),
    [({}, 0.002252), ({"stock": "cream"}, 0.0025), ({"theme": "light"}, 0.002347)],
)
def test_the_spine_is_as_wide_as_the_pages_make_it(tmp_path, options, thickness):
    pdf = akari.book([EXAMPLE], paper="6x9", printer="kdp", cover=tmp_path / "c.pdf", **options)
    (sheet,) = reading.reader((tmp_path / "c.pdf").read_bytes()).pages
    width = 12.25 + len(reading.reader(pdf).pages) * thickness
    assert [side / 72 for side in sheet.mediabox] == pytest.approx([0, 0, width, 9.25], abs=1e-4)
    assert [side / 72 for side in sheet.trimbox[:2]] == [0.125, 0.125]


@pytest.mark.parametrize(("paper", "pages"), [("6x9", 78), ("a5", 114), ("8.5x11", 500)])
def test_the_cover_bleeds_and_keeps_its_words_clear_of_cuts_folds_and_barcode(paper, pages):
    words = Imprint(
        "Ångström's gypsy lamps, " * 2, "A subtitle", "The editors", blurb="Good. " * 150
    )
    spine, (width, height) = pages * 0.002252, (side / 72 for side in paper_of(paper))
    pdf = draw_cover([SMALL], WORKED, design(paper), words, spine * 72, palette_of("navy"))
    sizes, widths = measuring.type_and_lines(pdf)
    assert min(sizes) >= 7
    assert min(widths) >= 0.75
    sheet = reading.rasterised(pdf, 200)
    red = ImageChops.offset(sheet, -25, -25).getchannel("R")  # from the trimmed corner

    def part(*inches):
        return red.crop([round(200 * each) for each in inches])

    def clear(*inches):
        return part(*inches).getextrema()[1] < 70

    across = 2 * width + spine
    assert sheet.crop((0, 0, sheet.width - 1, 25)).getchannel("R").getextrema()[1] < 70
    assert clear(0, 0, across, 0.24)
    assert clear(0, height - 0.24, across, height)
    assert clear(0, 0, 0.24, height)
    assert clear(across - 0.24, 0, across, height)
    assert clear(width - 0.24, 0, width + 0.0625, height)
    assert clear(width + spine - 0.0625, 0, width + spine + 0.24, height)
    assert clear(width, 0, width + spine, height) == (pages < 79)
    assert part(width - 2.23, height - 1.43, width - 0.27, height - 0.27).getextrema() == (255, 255)
