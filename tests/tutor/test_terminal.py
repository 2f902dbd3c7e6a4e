"""The tutor's commands, and frames as text."""

import re

from akari import Board
from akari.cli.terminal import frame_picture, frame_texts
from akari.model.frames import Frame, Mark, Phrase
from tests.command import akari, json_lines

PUZZLE = ".1...\n...0#\n2.#..\n"
FRAME = Frame(
    (Phrase("This", "premise", ((0, 1),)), Phrase(" is why.")),
    (
        Mark("premise", ((0, 1),)),
        Mark("group", ((1, 1), (0, 2)), "A"),
        Mark("supposed", ((1, 0),), "?", "+"),
        Mark("conclusion", ((0, 2),), puts="*"),
    ),
)


def test_each_role_has_its_brackets_or_its_label():
    assert frame_picture(FRAME, Board(".1.. ...."), False).splitlines() == [
        "   1  2  3  4",
        "1  . (1)A*]---",
        "2 ?+ A.  |  .",
    ]


def test_a_large_board_is_shown_only_round_the_marks():
    frame = Frame(marks=(Mark("premise", ((50, 20),)),))
    top, *rows = frame_picture(frame, Board(["." * 100] * 100), False).splitlines()
    assert top.split() == [str(column) for column in range(18, 25)]
    assert [row.split()[0] for row in rows] == [str(row) for row in range(48, 55)]


def test_words_take_the_colour_of_their_marks():
    (text,) = frame_texts([FRAME], Board(".1.. ...."), True)
    assert re.search(r"(\x1b\[[\d;]+m)\(1\).*\1This", text, re.DOTALL)


def test_the_commands_take_cells_and_techniques():
    (hint,) = json_lines(akari("hint", "--one", "--near", "R3C5", "--json", stdin=PUZZLE))
    assert (hint["lead_up"], hint["frames"][-1]["marks"][-1]["role"]) == ([], "conclusion")
    assert akari("why", "--cell", "r1c3", stdin=PUZZLE).stdout.endswith("So r1c3 is a bulb.\n")
    assert "1. Tight clue (case 4)" in akari("moves", stdin=PUZZLE).stdout
    stuck = akari("explain", "--frames", "--techniques", "tight-clue", stdin=PUZZLE)
    assert (stuck.returncode, "(2)" in stuck.stdout) == (1, True)
    assert "do not suffice" in stuck.stdout
    refused = akari("why", "--cell", "3,5", stdin=PUZZLE)
    assert (refused.returncode, "as r3c5" in refused.stderr) == (2, True)


def test_a_hint_is_one_numbered_board_unless_its_frames_are_asked_for():
    corner = "1.#\n..#\n.1#\n"
    brief, full = (akari("hint", *flag, stdin=corner).stdout for flag in ((), ["--frames"]))
    assert brief.splitlines()[:4] == ["   1  2  3", "1 #1# . ###", "2  . 1+ ###", "3 2* #1####"]
    assert (brief.count("1  2  3"), full.count("1  2  3")) == (1, 3)
    assert "1. Clue's corner (case 5): The 1 at r1c1 can spare only one neighbour." in brief
