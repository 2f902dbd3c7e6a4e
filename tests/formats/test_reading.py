"""Sources, collections and limits."""

import base64
import pickle
import subprocess
import sys
import tracemalloc
import zlib
from itertools import islice, repeat

import pytest

import akari
from akari import formats
from akari.formats.records import Records
from akari.formats.text.lines import Lines
from akari.model.board import Board
from akari.support.errors import InputError, RequestError
from tests.formats.samples import (
    GAME_ID,
    LINK,
    OTHER,
    PUZZLE,
    SAMPLES,
    SAVE,
    TO_THE_END,
    XML,
    found,
    refusal,
    with_warnings,
)


def test_places(tmp_path):
    path = tmp_path / "mixed.txt"
    path.write_text(f"{LINK}\n\n{OTHER}\n\n..\n.\n")
    places = [str(entry.place) for entry in formats.entries(path)]
    assert places == [f"{path}:1", f"{path}:3", f"{path}:9"]
    assert next(formats.entries(LINK)) == ("argument", PUZZLE)


def test_an_argument_may_be_a_typed_grid():
    assert akari.load(".1.../...0#/2.#..") == akari.load(str(PUZZLE)) == PUZZLE


def test_a_file_comes_before_an_id_of_its_name_but_loads_never_opens_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / GAME_ID).write_text(str(OTHER))
    assert akari.load(GAME_ID) == OTHER
    assert akari.loads(GAME_ID) == PUZZLE


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("missing.txt", "missing.txt: there is no such file"),
        ("puzzles/2024/01/first.txt", "there is no such file"),
        ("akari/2024/01/first.txt", "there is no such file"),
        ("[2024] first.txt", "there is no such file"),
        (".", "folder"),
        ("", "no puzzle"),
        ("a\0b", "cannot be the name of a file"),
        ("x" * 5000, "cannot read"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_sources_that_cannot_be_opened(source, cause):
    [(_, error)] = formats.entries(source)
    assert cause in str(error)


def test_loading_one_puzzle_refuses_two():
    with pytest.raises(InputError, match="text:2: a second puzzle"):
        akari.loads(f"{LINK}\n{LINK}")


def test_an_unknown_format_is_a_bad_request():
    with pytest.raises(RequestError, match="use one of text, json"):
        formats.entries(LINK, format="doc")


@pytest.mark.parametrize("name", ["text", "puzzlink", "tatham", "pzprv3", "pencilbox", "csv"])
@pytest.mark.parametrize(
    "bad", ["oops", "[1.\n...", "..\n.7", "5x3:a", "https://example.org/", "pzprv3\nlits"]
)
def test_one_bad_puzzle_does_not_end_a_collection(name, bad):
    text, board = SAMPLES[name]
    first, error, last = found(f"{text}\n{bad}\n\n{text}")
    assert first == last == board
    assert isinstance(error, str)


def test_words_among_links_are_never_skipped_silently():
    assert "'oops' is not a puzzle" in found(f"{LINK}\noops\n{LINK}")[1]
    boards, [warning] = with_warnings(lambda: found(f"Monday\n{LINK}\nTuesday\n{LINK}"))
    assert boards == [PUZZLE, PUZZLE]
    assert warning == "text:1: skipping lines of words, such as 'Monday'"


def test_entries_can_go_to_other_processes():
    [entry] = formats.entries_in(".7")
    assert str(pickle.loads(pickle.dumps(entry)).board) == str(entry.board)


@pytest.mark.parametrize("name", sorted(set(SAMPLES) - TO_THE_END))
def test_an_endless_source_is_streamed(name):
    text, board = SAMPLES[name]
    endless = (line for _ in repeat(None) for line in text.split("\n"))
    assert [entry.board for entry in islice(Records(Lines(endless), "", None), 3)] == [board] * 3


def test_an_endless_grid_is_refused_at_once():
    _, error = next(iter(Records(Lines(repeat("...")), "", None)))
    assert "limit" in str(error)


def test_reading_a_link_imports_no_other_format():
    script = (
        f"import sys, akari; before = set(sys.modules); akari.load({LINK!r}); "
        "print(*set(sys.modules) - before)"
    )
    imported = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "akari.formats.codecs.puzzlink" in imported
    assert not imported & {
        "akari.formats.text.typed",
        "chardet",
        "json",
        "pathlib",
        "zlib",
        "urllib.parse",
    }


def inflating(start):
    packer = zlib.compressobj(wbits=-15)
    data = packer.compress(start + bytes(20_000_000)) + packer.flush()
    return "m=edit&p=" + base64.b64encode(data).decode()


HUGE = "9" * 5000
OVERSIZED = {
    "link": "akari/100000/100000/z",
    "link, one side": "akari/1001/1/z",
    "link, long number": f"akari/5/{HUGE}/z",
    "game ID": "100000x100000:z",
    "save": SAVE.replace("10:5x3b20s0d0", "11:99999x99999"),
    "pzprv3": "pzprv3/lightup/100000/100000/. .",
    "size line": "100000 100000\n..\n..",
    "Missouri": "100000\n100000\n1 1 5",
    "janko": "[begin]\nsize 100000\n[problem]\n- -\n[end]",
    "XML": XML.replace('row="3" col="5"', 'row="100000" col="100000"'),
    "PGM": "P2\n100000 100000\n6\n0",
    "task": "z" * 100_000 + "1",
    "Penpa+ size": inflating(b"square,100000,100000,38"),
    "Penpa+ data": inflating(b"square,5,3,38"),
    "wide": "." * 1001,
    "tall": ".\n" * 20_000,
    "tall JSON": '{"grid": [' + '".",' * 1001 + '"."]}',
}
HOSTILE = {
    "deep JSON": ('{"grid":' + "[" * 100_000, "nests too deeply"),
    "deep array": ("[" * 100_000, "nest deeper"),
    "long JSON number": (f'{{"grid": {HUGE}}}', "too long"),
    "XML repeat": (XML.replace('n="4"', 'n="999999999"'), "more than 5 cells"),
    "XML entities": (XML.replace("<puzzle", '<!DOCTYPE p [<!ENTITY a "a">]><puzzle'), "entities"),
    "long game ID": ("5x3:" + "z" * 1_000_000, "more than the 15 cells"),
} | {name: (text, "limit") for name, text in OVERSIZED.items()}


@pytest.mark.parametrize("name", HOSTILE)
def test_too_much_is_refused_in_little_memory(name):
    text, cause = HOSTILE[name]
    assert cause in refusal(text)
    tracemalloc.start()
    try:
        refusal(text)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("format", ["text", "json", "puzzlink", "tatham"])
def test_the_largest_board(format):
    board = Board([".1.#." * 200] * 1000)
    assert akari.loads(formats.dumps(board, format)) == board
