"""Every writer round-trips through detection, or says why not."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import akari
from akari import formats
from akari.formats.registry import FORMATS
from akari.formats.text.prose import CREDITS
from akari.model.board import Board
from akari.support.errors import AkariWarning, InputError, RequestError
from tests.formats.samples import GAME_ID, LINK, OTHER, PLAYED, PUZZLE, SAMPLES, with_warnings

WRITABLE = [format for format in FORMATS if format.writable]
each_writer = pytest.mark.parametrize("format", WRITABLE, ids=lambda format: format.name)
LOSSES = {"bulbs": "*.", "dots": "+.", "outline": "~#"}


@st.composite
def boards(draw):
    width, height = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    alphabet = draw(st.sampled_from([".", ".#", "..#012", "..#01234*+~", "#0123", "*+#1"]))
    return Board(draw(st.text(alphabet, min_size=width, max_size=width)) for _ in range(height))


def kept(board, format):
    text = str(board)
    for what, (cell, instead) in LOSSES.items():
        if what not in format.holds:
            text = text.replace(cell, instead)
    return Board(text)


@each_writer
@settings(max_examples=80)
@given(board=boards())
def test_round_trip(format, board):
    if format.name.startswith("tatham") and 1 in (board.width, board.height):
        with pytest.raises(RequestError, match="2 cells a side"):
            formats.dumps(board, format.name)
        return
    text, told = with_warnings(lambda: formats.dumps(board, format.name))
    expected = kept(board, format)
    assert any("drops" in warning for warning in told) == (expected != board)
    flag = re.search(r"--from (\S+)", " ".join(told))
    assert akari.loads(text, format=flag and flag[1]) == expected
    if format.name not in ("csv", "tsv") or not str(board).replace("\n", "").isdigit():
        assert akari.loads(text, format=format.name) == expected


@each_writer
@settings(max_examples=25)
@given(credits=st.fixed_dictionaries(dict.fromkeys(CREDITS, st.text(max_size=8))))
def test_credits_survive_or_there_is_a_warning(format, credits):
    text, told = with_warnings(lambda: formats.dumps(PUZZLE.credited(**credits), format.name))
    again = akari.loads(text)
    assert again == PUZZLE
    for key, value in credits.items():
        assert (getattr(again, key) == value) != any(key in warning for warning in told)


@each_writer
@pytest.mark.filterwarnings("error", "ignore:.*one formula a file")
def test_ordinary_collections_need_no_flag(format):
    collection = [PUZZLE, kept(PLAYED, format), OTHER, Board("... ... .1.")]
    text = akari.convert(collection, format.name)
    assert [board for _, board in formats.entries_in(text)] == collection


@pytest.mark.parametrize(
    "name",
    [
        "text",
        "pzprv3",
        "tatham-link",
        "pencilbox",
        "kanpen-link",
        "puzzlekit",
        "missouri",
        "csv",
        "dimacs",
    ],
)
def test_written_as_the_programs_write(name):
    text, board = SAMPLES[name]
    assert akari.convert(board, name) == text


def test_a_spreadsheet_keeps_white_edges():
    assert formats.dumps(Board("... .1. ..."), "csv") == ".,,\n,1,\n,,."


def test_a_title_cannot_break_out_of_its_line():
    board = PUZZLE.credited(title="One\n[problem]\x1b[2J")
    with pytest.warns(AkariWarning, match="title"):
        assert "\ntitle One [problem] [2J\n" in formats.dumps(board, "janko")


def test_a_loss_is_told_once():
    _, told = with_warnings(lambda: akari.convert([PUZZLE, PLAYED, PLAYED], "puzzlink"))
    assert told == ["board 2: puzzlink drops the bulbs", "board 2: puzzlink drops the dots"]
    with pytest.warns(AkariWarning, match="--from parma"):
        formats.dumps(Board(".+ .1"), "parma")


def test_turning_mirroring_and_duplicates():
    assert akari.convert(LINK, turn=90) == "2..\n..1\n#..\n.0.\n.#.\n"
    assert akari.convert(LINK, turn=90, mirror=True) == "..2\n1..\n..#\n.0.\n.#.\n"
    sources = [LINK, OTHER, GAME_ID, PLAYED, *PUZZLE.orientations()]
    assert akari.convert(sources, unique=True) == f"{PUZZLE}\n\n{OTHER}\n"


def test_bad_requests():
    with pytest.raises(RequestError, match="45 degrees"):
        akari.convert(LINK, turn=45)
    with pytest.raises(RequestError, match="read but not written"):
        formats.dumps(PUZZLE, "pgm")
    with pytest.raises(InputError, match="cut off"):
        akari.convert([LINK, "5x3:a"])
