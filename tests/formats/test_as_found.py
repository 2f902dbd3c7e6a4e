"""Files as people have them: read rightly, or refused with the cause."""

import json

import pytest

import akari
from akari import formats
from akari.model.board import Board
from tests.formats.samples import (
    FILES,
    GAME_ID,
    LEGUP,
    LINK,
    OTHER,
    OWN_LINK,
    PLAYED,
    PUZZLE,
    found,
    refusal,
)

SIZED = "3 3\n...\n.X.\n...\n"


@pytest.mark.parametrize(
    ("name", "board"),
    [
        ("Block.java", Board("... .4. ...")),
        ("bulbs-one-line.txt", Board("*.. .#. ..*")),
        ("framed-rows.txt", PUZZLE),
        ("legup.xml", PUZZLE),
        ("nested-janko.jsonl", PUZZLE),
    ],
)
def test_files(name, board):
    assert akari.load(FILES / name) == board


@pytest.mark.parametrize("pairs", ["0 0\n2 2", "0 0 2 2", "0,0\n2,2", "(0, 0), (2, 2)"])
def test_listed_bulbs_in_any_layout(pairs):
    assert found(f"{SIZED}2\n{pairs}\n{SIZED}") == [Board("*.. .#. ..*"), Board("... .#. ...")]


@pytest.mark.parametrize(
    "numbers", ["\n2\n0 0 2 2", "0 0\n2 2", "2 0 0 2 2", "0 0", "\n2", "3\n0 0 2 2", "2\n0 0 2"]
)
def test_numbers_beside_a_grid_are_never_another_puzzle(numbers):
    *boards, error = found(SIZED + numbers)
    assert isinstance(error, str)
    assert boards in ([], [Board("... .#. ...")])


def test_a_count_above_a_collection_is_not_a_puzzle_but_clues_alone_are():
    error, *boards = found(f"1\n\n{SIZED}")
    assert "belong to no puzzle" in error
    assert boards == [Board("... .#. ...")]
    assert found("00\n00") == [Board("00 00")]


@pytest.mark.parametrize(
    ("text", "symbols", "doubt"),
    [
        ((FILES / "tilde-lit.txt").read_text(), "bulb=L", "~"),
        ("L ~\n~ #", "bulb=L", "~"),
        ('{"grid": ["L~", "~#"]}', "bulb=L", "~"),
        ("_ ~\n~ X", None, "~"),
        ("L +\n+ .", "bulb=L", "+"),
        (". *\n. o", "bulb=o", "*"),
        (". #\n- .", "wall=-", "#"),
    ],
)
def test_our_symbols_are_not_assumed_in_another_alphabet(text, symbols, doubt):
    assert f"'{doubt}' can be read in two ways" in refusal(text, symbols=symbols)


def test_a_tilde_that_is_named():
    assert akari.load(FILES / "tilde-lit.txt", symbols="bulb=L,lit=~") == Board("*.* .#. .*.")


@pytest.mark.parametrize(
    "text",
    [
        "+-----+\n| 1   |\n|   0X|\n|2 X  |\n+-----+",
        "-------\n|.1...|\n|...0#|\n|2.#..|\n-------",
        "┌─────┐\n│ 1   │\n│   0#│\n│2 #  │\n└─────┘",
        "3 5\n| . 1 . . . |\n| . . . 0 # |\n| 2 . # . . |",
        "┌─┬─┬─┬─┬─┐\n│ │1│ │ │ │\n│ │ │ │0│#│\n│2│ │#│ │ │\n└─┴─┴─┴─┴─┘",
    ],
)
def test_rows_in_a_border(text):
    assert found(text) == [PUZZLE]


def test_borders_that_leave_a_doubt():
    assert found("|   |\n|1X |\n|   |") == [Board("... 1#. ...")]
    for text in ("| 1   X |\n|   0   |", "|1   X|\n|  0  |", "| 1X  |\n|  0X |"):
        assert "only padding" in refusal(text)
    assert found("|1 X|\n|  0|", symbols="white=space") == [Board("1.# ..0")]
    with pytest.warns(match="after each left border"):
        assert found("| 1X|\n|  0|") == [Board(".1# ..0")]
    assert "cut off" in refusal("+---+\n|.1.|\n|...|")


JANKO = {"puzzle": "akari", "rows": 2, "cols": 2, "problem": [["-", "1"], ["x", "-"]]}


def test_puzzles_wrapped_in_other_json():
    small = Board(".1 #.")
    assert found(json.dumps({"id": 1, "page": {"content": JANKO}})) == [small]
    assert found(json.dumps([{"data": JANKO}, {"data": JANKO}])) == [small, small]
    assert found(json.dumps({"easy": [JANKO], "hard": [{"grid": OTHER.grid}]})) == [small, OTHER]
    assert found(json.dumps({"start": JANKO, "solution": {"grid": ["*1", "#."]}})) == [small]
    assert "genre is 'heyawake'" in refusal(json.dumps({"data": JANKO | {"puzzle": "heyawake"}}))
    assert "cut off" in refusal(json.dumps({"data": JANKO | {"rows": 3}}))


def test_legup():
    assert found(LEGUP.partition("\n")[2]) == [PLAYED]
    assert "genre is 'Nurikabe'" in refusal(LEGUP.replace("LightUp", "Nurikabe"))
    assert "r2c6 is off" in refusal(LEGUP.replace('x="4"', 'x="5"'))
    assert "r1c2: a clue of 7" in refusal(LEGUP.replace('value="1"', 'value="7"'))


ROWS = "{6,1,6,6,6},\n{6,6,6,0,5}, // a comment {1}\n{2,6,5,6,6}"
PROGRAMS = {
    "Java": "package a;\npublic class A {\n  int[][] STEPS = {{0,1},{1,0},{0,-1},{-1,0}};\n"
    "  // int[][] OLD = {{6,6,6},{6,6,6},{6,6,6}};\n"
    f"  int[][] A = new int[][] {{\n{ROWS}\n}};\n}}",
    "C": f"#include <stdio.h>\nint a[3][5] = {{{ROWS}}};\nint main() {{ return 0; }}",
    "C strings": '#include <a.h>\nchar *a =\n".1...\\n"\n"...0#\\n"\n"2.#..\\n";',
    "Python": f'"""Puzzles.\n\nAll are easy.\nTry them.\n"""\nA = """\n{PUZZLE}\n"""\nprint(A)',
    "Python rows": f"import sys\nNAMES = ['easy', 'tricky', 'hard']\nA = {tuple(PUZZLE.grid)}",
    "JavaScript": f"import x from 'y';\nconst a = {[list(row) for row in PUZZLE.grid]};",
    "link": f'import a from "b";\nconst ids = ["{GAME_ID}"];',
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_source_code(name):
    assert found(PROGRAMS[name]) == [PUZZLE]


def test_code_after_the_puzzles_is_not_skipped_silently():
    with pytest.warns(match="text:3: skipping the rest"):
        assert found(f"A = {PUZZLE.grid}\n\ndef main():\n    print(A)") == [PUZZLE]


def test_source_code_with_faults():
    error, board = found(f"class A {{\n a = {{{ROWS.replace('2,', '')}}};\n b = {{{ROWS}}};\n}}")
    assert "the grid at line 2: row 3, column 5" in error
    assert board == PUZZLE
    assert "no puzzle" in refusal("class A {\n}")
    assert found(f"/* my\n   puzzle */\n{PUZZLE}\n\n/* next */ {LINK}") == [PUZZLE, PUZZLE]


@pytest.mark.parametrize(
    "link",
    [
        OWN_LINK,
        OWN_LINK.replace("http://127.0.0.1:8000/", "https://example.org/a/b/index.html?x=1"),
        f"Stuck on [this]({OWN_LINK}), help",
        OWN_LINK.replace("%23", "#").replace("%2B", "+").replace("&", "&amp;"),
        json.dumps({"url": OWN_LINK}),
        f'<html><a href="{OWN_LINK}">play</a></html>',
    ],
)
def test_our_own_link(link):
    for board in (akari.loads(link), akari.load(link)):
        assert (board, board.title, board.author) == (PLAYED, "Tom & 100%25 é", "Setter")


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/akari/days/2027-01-31/",
        "https://example.org/akari/?embed#/daily",
        "example.org/#/daily/2027-01-31",
        "localhost:8642/#/game/abc",
    ],
)
def test_our_own_link_with_no_grid_says_what_to_paste(link):
    [(_, error)] = formats.entries(link)
    assert "press Share, and paste the puzz.link link" in str(error)
    assert akari.loads(f"Source: {link}\n.1\n..").source == link


def test_our_own_link_cut_off_or_ending_a_sentence():
    bare = OWN_LINK.partition("&")[0]
    assert found(f"Try {bare}.") == [PLAYED]
    assert "row 3 has 4 cells" in refusal(bare[:-1])
    assert "cut off" in refusal(bare.partition("=")[0])


def test_cells_in_brackets_of_their_own():
    assert akari.load(FILES / "bracketed-cells.csv") == Board("..#2.. ....## .1...1 .1.#..")
    for text in (
        "[ ][#]\n[1][ ]",
        "{.};{#}\n{1};{.}",
        '["."],["#"]\n["1"],["."]',
        "[],[#]\n[1],[]",
    ):
        assert found(text) == [Board(".# 1.")]
    assert found("Monday,\n,\n[ ],[#]\n[1],[ ]\n,\n,") == [Board(".# 1.")]
    assert "one sign in brackets" in refusal("[ ],[#]\n[1],,[ ]")
    assert "one sign in brackets" in refusal("[ ],[#]\n[1],[")
    assert "one sign in brackets" in refusal(",[#],[2]\n[1],[#],")
    for text in ("[[ ],[#]],", '[["."],["#"]],', "[1],[#],Remarks"):
        assert "may not be rows" in refusal(text)
    assert found('[["."],["1"]]') == found("{{.},\n{1}};") == [Board(". 1")]


def test_strings_in_braces():
    ids = [akari.dumps(each, "tatham") for each in akari.load_all(FILES / "ids-in-braces.cs")]
    assert ids == ["5x3:a1f0B2aBb", "7x7:i3b2fBBaBc3a2Bf1bBi"]
    assert found(f'{{\n "{GAME_ID}", // easy\n "{LINK}",\n}};') == [PUZZLE, PUZZLE]
    for start in ("string[] ids = {", "var ids = new[]\n{", "IDS = ["):
        assert found(f'{start}\n "{GAME_ID}",\n "{LINK}"\n}};') == [PUZZLE, PUZZLE]
    assert found('{".1...", "...0#", "2.#.."}') == [PUZZLE]
    assert isinstance(found(f'["{GAME_ID}", "oops",]')[1], str)
    assert "cut off" in refusal(f'["{GAME_ID}", "5x3:a')


def test_a_video_is_called_one():
    with pytest.raises(akari.InputError, match=r"video/mp4\): give the puzzle as"):
        akari.loads(b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom" + bytes(range(256)))
