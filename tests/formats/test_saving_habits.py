"""Files as people really save them give the same puzzle."""

from itertools import chain

import pytest

import akari
from akari.formats.registry import FORMATS
from akari.formats.sources.decoding import decoded, split_lines
from tests.formats.samples import OTHER, SAMPLES, TO_THE_END, found, refusal

pytestmark = pytest.mark.filterwarnings("ignore:.*skipping lines of words")

FULL_WIDTH = str.maketrans({digit: chr(0xFF10 + int(digit)) for digit in "0123456789"})


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


HABITS = {
    "as it is": str,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF twice": lambda text: text.replace("\n", "\r\r\n"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "byte-order mark in text": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Ctrl-Z": lambda text: text + "\x1a",
    "no final newline": lambda text: text.removesuffix("\n"),
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "blank lines of spaces": lambda text: f"  \n{text}  \n",
    "trailing spaces": each_line(lambda line: line + "  "),
    "indented": each_line(lambda line: "    " + line),
    "comment": lambda text: f"# from the café\n{text}".encode("cp1252"),
    "comments": lambda text: f"// my puzzle\n% a note\n\n{text}",
    "fence": lambda text: f"Try this one:\n\n```text\n{text}```\n\nGood luck!\n",
    "title": lambda text: f"Puzzle 12\n{text}",
    "underlined title": lambda text: f"美術館 その1\n=====\n\n{text}",
}
NOT_FOR = {"json": ("title", "underlined title")}


def test_every_format_has_a_sample():
    assert list(SAMPLES) == [format.name for format in FORMATS]


@pytest.mark.parametrize("name", SAMPLES)
def test_habits_change_nothing(name):
    text, board = SAMPLES[name]
    for habit, change in HABITS.items():
        if habit not in NOT_FOR.get(name, ()):
            assert found(change(text)) == [board], habit
            assert found(change(text), format=name) == [board], habit


@pytest.mark.parametrize(
    "name", sorted(set(SAMPLES) - {"html", "json", "legup", "pencilbox-xml", "tatham-save"})
)
def test_full_width_digits(name):
    text, board = SAMPLES[name]
    assert found(text.translate(FULL_WIDTH)) == [board]


@pytest.mark.parametrize("name", sorted(set(SAMPLES) - {"tsv"}))
def test_tabs_around_lines(name):
    text, board = SAMPLES[name]
    assert found(each_line(lambda line: f"\t{line}\t")(text)) == [board]


@pytest.mark.parametrize("name", sorted(set(SAMPLES) - TO_THE_END))
def test_formats_follow_each_other_in_one_source(name):
    text, board = SAMPLES[name]
    assert found(f"{OTHER}\n\n{text}\n{text}\n{OTHER}") == [OTHER, board, board, OTHER]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark(encoding):
    for text, board in [*SAMPLES.values(), (grid := ".1...\n...0#\n2.#..", akari.loads(grid))]:
        assert found(text.encode(encoding)) == [board]


@pytest.mark.filterwarnings("ignore::akari.AkariWarning")
@pytest.mark.parametrize("encoding", ["shift_jis", "euc_jp"])
def test_a_full_width_grid_with_no_words(encoding):
    grid = ".1...\n...0#\n2.#.."
    wide = grid.translate({code: code + 0xFEE0 for code in range(ord("!"), ord("~"))})
    [got] = found(wide.encode(encoding))
    assert got == akari.loads(grid) or "save the file again as UTF-8" in got


@pytest.mark.filterwarnings("ignore::akari.AkariWarning")
@pytest.mark.parametrize(
    ("title", "encodings"),
    [
        ("美術館 あかり工房", "shift_jis euc_jp utf-8 utf-16"),
        ("Müller", "cp1252 utf-8"),
        ("Année", "cp1252 utf-32"),
        ("Головоломка", "cp1251"),
        ("미술관", "euc_kr"),
    ],
)
def test_titles_in_other_encodings(title, encodings):
    for encoding in encodings.split():
        assert akari.loads(f"Title: {title}\n.1\n..".encode(encoding)).title == title, encoding


@pytest.mark.parametrize(("title", "encoding"), [("Café", "cp1252"), ("美術館", "euc_jp")])
def test_a_guess_from_too_few_words_is_owned_up_to(title, encoding):
    with pytest.warns(akari.AkariWarning, match="save the file again as UTF-8"):
        assert akari.loads(f"Title: {title}\n.1\n..".encode(encoding)).grid == [".1", ".."]


@pytest.mark.parametrize("title", ["美術館", "Café"])
def test_a_title_long_after_the_start(title):
    data = ("..\n.1\n\n" * 10_000 + f"Title: {title}\n.1\n..").encode()
    assert found(data)[-1].title == title


@pytest.mark.filterwarnings("error")
def test_an_empty_file_has_no_encoding_to_doubt():
    assert "no puzzle" in found(b"")[0]


def test_a_small_grid_that_ends_as_in_dos():
    assert found(b"..1\r\n#..\r\n...\r\n\x1a") == [akari.loads("..1\n#..\n...")]


def test_a_chunk_may_end_inside_the_first_wide_character():
    data = "Title: 美術館".encode()
    assert "".join(decoded(iter([data[:8], data[8:]]))) == "Title: 美術館"


def test_a_title_that_starts_like_a_program():
    assert found(b"MZ makes puzzles\n\n.1\n..") == [akari.loads(".1\n..")]


def test_a_programs_own_table_is_no_puzzle():
    table, board = found("DIRS = [[0,1],[1,0],[1,1],[0,0]]\nboard = [[6,6,1],[5,6,6],[6,6,6]]")
    assert ("no cell looks white" in table, board.grid) == (True, ["..1", "#..", "..."])


def test_chunks_may_end_anywhere():
    data = "é\r\nb\r\r\n\rc\n\n館".encode("utf-16")
    bytewise = (data[at : at + 1] for at in range(4, len(data)))
    assert list(split_lines(decoded(chain([data[:4]], bytewise)))) == ["é", "b", "", "c", "", "館"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0rest", "save the sheet as CSV"),
        (b"%PDF-1.7", "screenshot"),
        (b"7z\xbc\xaf\x27\x1c", "unpack"),
        (bytes(100), "binary"),
        (b"", "no puzzle"),
        (b" \n\n# only a comment\n", "no puzzle"),
    ],
)
def test_what_is_not_a_puzzle_file(data, cause):
    assert cause in refusal(data)
