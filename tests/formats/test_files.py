"""Saved games, pages and other files with a framing of their own."""

import pytest

import akari
from akari.model.board import Board
from tests.formats.samples import (
    GAME_ID,
    JANKO,
    JANKO_PAGE,
    LIGHT_UP,
    LINK,
    OTHER,
    PICTURE,
    PLAYED,
    PUZZLE,
    PZPRV3,
    SAMPLES,
    SAVE,
    SOLVED,
    XML,
    found,
    refusal,
)

TICKS = ". - . . . \n. . . . . \n. . . . . \n"
TRIAL = "TrialData(1)\n. 1 . . . \n. . . 0 - \n2 . - . . \n"
INFO = '\ninfo:{\n "metadata": {\n  "author": "Setter",\n  "comment": "a } b"\n }\n}\n'
TASK_PAGE = """\
<html><head><link href="https://www.puzzle-light-up.com/"></head><body>
<script>var Game = {}; var task = 'a1f0B2aBb'; var loadedId = 0;</script>
<script>Game = $("#game").lightup({task: task, puzzleWidth: 5, puzzleHeight: 3});</script>
</body></html>
"""


def saved(*moves, position=None):
    records = [("NSTATES", str(len(moves) + 1)), ("STATEPOS", str(position or len(moves) + 1))]
    start = SAVE.partition("NSTATES")[0]
    return start + "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in [*records, *moves])


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (PZPRV3.replace("\n", "/"), PLAYED),
        (PZPRV3.replace("pzprv3", "pzprv3.1").replace("lightup", "akari"), PLAYED),
        (PZPRV3 + TICKS, PLAYED),
        (PZPRV3 + TICKS + TRIAL + TICKS + INFO, PLAYED),
        (PZPRV3 + "history:{\n__HISTORY__\nCA,1,1,0,1\n}\n", PLAYED),
        (PZPRV3 + "http://pzv.jp/p.html?lightup/5/3/gbj0.7.h\n", PLAYED),
        (SAVE.replace("\n", ""), PLAYED),
        (SAVE.replace("VERSION", "UNKNOWN :2:é\nVERSION"), PLAYED),
        (saved(("MOVE", "L0,1"), ("MOVE", "L0,1")), PUZZLE),
        (saved(("MOVE", "L0,0"), ("MOVE", "I0,0")), PUZZLE.mark(dots=[(0, 0)])),
        (saved(("MOVE", "L0,1"), position=1), PUZZLE),
        (saved(("MOVE", "L0,1"), ("RESTART", "a1f0B2aBb")), PUZZLE),
        (saved(("MOVE", "L0,1;L0,0"), ("SOLVE", "S;L0,0;L2,0;L1,2;L4,2")), SOLVED),
        (JANKO.replace("[", "").replace("]", ""), PUZZLE),
        (JANKO.removeprefix("[begin]\n").replace("akari", "Akari").replace("x", "X"), PUZZLE),
        (JANKO.partition("[solution]")[0], PUZZLE),
        (JANKO.replace("[solution]", "\n[solution]"), PUZZLE),
        ("begin\nsize 2\nproblem\n- 1\nx -\nend", Board(".1 #.")),
        (TASK_PAGE, PUZZLE),
        ('<?xml version="1.0"?>\n' + JANKO_PAGE, PUZZLE),
        (XML.replace("\n", ""), PLAYED),
        ("+---+---+\n| X | 1 |\n+---+---+\n|   |   |\n+---+---+", Board("#1 ..")),
        ("P2\n# made by hand\n2 2 6\n1 3 0\n0", Board("#1 ..")),
    ],
    ids=lambda value: str(value)[:12],
)
def test_forms(text, board):
    assert found(text) == [board]


@pytest.mark.parametrize("text", [PZPRV3 + INFO, JANKO, JANKO_PAGE, XML], ids=lambda text: text[:6])
def test_the_author_is_kept(text):
    assert akari.loads(text).author == "Setter"


def test_a_page_of_links():
    links = [LINK, "https://example.org/", f"{LIGHT_UP}#3x4:b2Bf0a"]
    page = "<html>" + "".join(f'<a href="{link}">{link}</a>' for link in links)
    assert found(page) == [PUZZLE, OTHER]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PZPRV3.replace("lightup", "nurikabe"), "genre is 'nurikabe'"),
        ("v:mirror\n" + PZPRV3, "variant rules"),
        (PZPRV3.replace("0 -", "7 -"), "text:6: column 4: a clue of 7"),
        (PZPRV3[:-12], "text:6: the grid is cut off after 2 of its 3 rows"),
        (PZPRV3.replace("\n3\n", "\n2\n"), "text:7: the size says 2 rows, but there are more"),
        (PZPRV3.replace("\n3\n", "\nthree\n"), "the height should be a number"),
        (SAVE.replace("8:Light Up", "5:Tents"), "genre is 'Tents'"),
        (SAVE[:-16], "text:11: the saved game is cut off after 3 of its 4 moves"),
        (SAVE[:-3], "text:12: column 13: the MOVE record is cut off"),
        (SAVE.partition("DESC")[0], "it has no DESC"),
        (saved(("MOVE", "L1,0")), "text:9: the move L1,0 is not on a white cell"),
        (saved(("MOVE", "L5,0")), "the move L5,0 is not on a white cell"),
        (saved(("MOVE", "Q0,0")), "'Q0,0' is not a move"),
        (saved(position=3), "STATEPOS is 3"),
        (PICTURE[:-13], "text:6: the picture is cut off"),
        (JANKO.replace("akari", "kakuro"), "genre is 'kakuro'"),
        (JANKO.replace("[moves]", "[areas]"), "variant rules"),
        (JANKO.replace("rows 3", "rows 4"), "text:9: the grid is cut off after 3 of its 4 rows"),
        (JANKO_PAGE.replace("0 x", "7 x"), "text:12: column 4: a clue of 7"),
        (TASK_PAGE.replace("light-up", "nurikabe"), "genre is 'nurikabe'"),
        ("<html><body>Not found</body></html>", "holds no puzzle"),
        (XML.replace("bijutsukan", "nurikabe"), "genre is 'nurikabe'"),
        (XML.replace('n="0"', 'n="7"'), "r2c4: a clue of 7"),
        (XML.replace('r="3" c="1"', 'r="4" c="1"'), "r4c1 is off the 5x3 board"),
        (XML[:150], "text:6: column 1: the XML is damaged or cut off"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize(
    "name", ["json", "pzprv3", "tatham", "tatham-save", "penpa", "pencilbox-xml", "html", "matrix"]
)
def test_a_file_cut_off_anywhere_is_never_another_puzzle(name):
    text, board = SAMPLES[name]
    for end in range(2, len(text)):
        [first, *_] = found(text[:end])
        assert isinstance(first, str) or first == board, text[:end]


def test_a_format_that_is_asked_for_is_not_second_guessed():
    assert "not a puzz.link link" in refusal(GAME_ID, format="puzzlink")
    assert "a clue of 5" in refusal(".5\n..", format="text")
    assert found("0,1,2,3\n,,,", format="csv") == [Board("0123 ....")]
