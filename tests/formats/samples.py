"""One puzzle, 5 wide and 3 high, as each format writes it."""

import warnings
from pathlib import Path

from akari import formats
from akari.model.board import Board

PUZZLE = Board(".1... ...0# 2.#..")
PLAYED = Board(".1.+. *..0# 2*#..")
SOLVED = Board(".1*.. *..0# 2*#.*")
OTHER = Board("..2 #.. ... .0.")

LINK = "https://puzz.link/p?akari/5/3/gbj0.7.h"
GAME_ID = "5x3:a1f0B2aBb"
LIGHT_UP = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/lightup.html"
PZPRV3 = "pzprv3\nlightup\n3\n5\n. 1 . + . \n# . . 0 - \n2 # - . . \n"
SAVE = """\
SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :8:Light Up
PARAMS  :10:7x7b20s4d0
CPARAMS :10:5x3b20s0d0
DESC    :9:a1f0B2aBb
NSTATES :1:5
STATEPOS:1:4
MOVE    :4:L0,1
MOVE    :4:L1,2
MOVE    :4:I3,0
MOVE    :4:L4,2
"""
PICTURE = """\
+-+-+-+-+-+
|.|1| |x| |
+-+-+-+-+-+
|L|.|.|0|#|
+-+-+-+-+-+
|2|L|#| | |
+-+-+-+-+-+
"""
JANKO = """\
[begin]
puzzle akari
author Setter
rows 3
cols 5
[problem]
- 1 - - -
- - - 0 x
2 - x - -
[solution]
- - o - -
o - - - -
- o - - o
[moves]
Z2;ab,0;bc,0;da,2;ca,0;ec,0;
[end]
"""
JANKO_PAGE = f"""\
<!DOCTYPE html>
<html><head><title>Akari</title></head>
<body><p>1 2 3</p>
<script id="data" type="application/x-janko">
{JANKO}</script></body></html>
"""
XML = """\
<?xml version="1.0" encoding="UTF-8"?>
<puzzle type="bijutsukan">
<size row="3" col="5"/>
<property><author value="Setter"/></property>
<board>
<number r="1" c="2" n="1"/><number r="2" c="4" n="0"/><number r="2" c="5" n="5"/>
<number r="3" c="1" n="2"/><number r="3" c="3" n="5"/>
</board>
<answer>
<arow row="1"><u n="3"/><s/><u/></arow>
<arow row="2"><w/><u n="4"/></arow>
<arow row="3"><u/><w/><u n="3"/></arow>
</answer>
</puzzle>
"""
PENPA = (
    "https://swaroopg92.github.io/penpa-edit/#m=solve&p=ZVHBjoMgEL37GXOeg6Ampvf9gj0SD2jHlhRkd9A0TdN"
    "+e1G0dbMZyJv3hjdDIPxOmgkrLLCoMUcRQ8oaRSWxEHFlKsclmkyBAAQZt4DmCZ13rYGnAn3RbKIKTXaHMHGvO4LDHaSAQ"
    "4lQyARFgnqBMo/wQBgm1xJvp5cJ5dI/+RTkO6GeBbkJb/d3tEcSbq71NuU9E1kz0F/2leinsBOv2q7eTp/W8pEsjXvneCZ"
    "2Pt4i3kYz+2tI+dEwdaPxQ6JhedSetaMk/Hh7O23Vi7GWeJ6yugffTrb99H5kmZLpK+ao/mfNCw=="
)
ESSENCE = """\
$ A comment
language ESSENCE' 1.0
letting height be 3
letting start_grid be [
    [ 5, 1, 5, 5, 5],
    [ 5, 5, 5, 0,-1],
    [ 2, 5,-1, 5, 5]
]
"""
JANKO_JSON = """\
{"metadata": {"puzzle_type": "akari", "author": "Setter", "size": {"cols": 5, "rows": 3}},
 "problem": [["-","1","-","-","-"], ["-","-","-","0","x"], ["2","-","x","-","-"]]}
"""
PUZZLEKIT_JSON = """\
{"count": 1, "count_sol": 1, "name": "Akari", "data": {"1_3x5": {
  "problem": "3 5\\n- 1 - - -\\n- - - 0 x\\n2 - x - -", "solution": "", "source": ""}}}
"""

FILES = Path(__file__).parents[1] / "fixtures" / "files"
OWN_LINK = (
    "http://127.0.0.1:8000/#/puzzle?grid=.1.%2B.-*..0%23-2*%23.."
    "&title=Tom+%26+100%2525+%C3%A9&author=Setter"
)
LEGUP = """\
<?xml version="1.0" encoding="UTF-8"?>
<Legup version="2.0.0"><puzzle name="LightUp"><board height="3" width="5"><cells>
<cell value="1" x="1" y="0"/><cell value="-3" x="3" y="0"/><cell value="-4" x="0" y="1"/>
<cell value="0" x="3" y="1"/><cell value="-1" x="4" y="1"/><cell value="2" x="0" y="2"/>
<cell value="-4" x="1" y="2"/><cell value="-1" x="2" y="2"/>
</cells></board></puzzle>
</Legup>
"""
CODE = "class A {\n  int[][] a = {{6,1,6,6,6}, {6,6,6,0,5}, {2,6,5,6,6}};\n}\n"
DIMACS = """\
c akari: a variable is true if its cell has a bulb
c row ..1
c var 1 r1c1
c var 2 r1c2
p cnf 2 4
-1 -2 0
1 2 0
1 2 0
2 0
"""
TO_THE_END = {"html", "code"}
"""Formats whose one record is the rest of the file."""
SAMPLES = {
    "text": (".1.+.\n*..0#\n2*#..\n", PLAYED),
    "json": ('{"grid": [".1.+.", "*..0#", "2*#.."], "unknown": 1}\n', PLAYED),
    "akari-link": (OWN_LINK.partition("&")[0] + "\n", PLAYED),
    "puzzlink": (LINK + "\n", PUZZLE),
    "pzprv3": (PZPRV3, PLAYED),
    "tatham": (GAME_ID + "\n", PUZZLE),
    "tatham-link": (f"{LIGHT_UP}#{GAME_ID}\n", PUZZLE),
    "tatham-save": (SAVE, PLAYED),
    "tatham-picture": (PICTURE, PLAYED),
    "penpa": (PENPA + "\n", PUZZLE),
    "pencilbox": ("3\n5\n. 1 . * . \n+ . . 0 5 \n2 + 5 . . \n", PLAYED),
    "pencilbox-xml": (XML, PLAYED),
    "legup": (LEGUP, PLAYED),
    "kanpen-link": (
        "http://www.kanpen.net/bijutsukan.html?problem=3/5/._1_._._._/._._._0_5_/2_._5_._._/\n",
        PUZZLE,
    ),
    "janko": (JANKO, PUZZLE),
    "puzzlekit": ("3 5\n- 1 o - -\no - - 0 x\n2 o x - o\n", SOLVED),
    "task": ("var task = 'a1f0B2aBb';\npuzzleWidth: 5, puzzleHeight: 3\n", PUZZLE),
    "html": (JANKO_PAGE, PUZZLE),
    "parma": ("+1.x.\n@++05\n2@5..\n", PLAYED),
    "missouri": ("5\n3\n1 1 2\n2 3 1\n3 1 5\n4 2 0\n5 2 5\n", PUZZLE),
    "bw": ("3 5 0\nb1b-b\n*bb0w\n2*wbb\n", PLAYED),
    "csv": (",1,,+,\n*,,,0,#\n2,*,#,,\n", PLAYED),
    "tsv": ("\t1\t\t+\t\n*\t\t\t0\t#\n2\t*\t#\t\t\n", PLAYED),
    "matrix": (ESSENCE, PUZZLE),
    "code": (CODE, PUZZLE),
    "dimacs": (DIMACS, Board("..1")),
    "pgm": ("P2\n5 3\n6\n0 3 0 0 0\n0 0 0 2 1\n4 0 1 0 0\n", PUZZLE),
    "grid": ("3 5\n.1...\n...0X\n2.X..\n", PUZZLE),
}


def found(data, **options):
    """The boards in the data, with each error's message in its place."""
    entries = formats.entries_in(data, **options)
    return [board if isinstance(board, Board) else str(board) for _, board in entries]


def refusal(data, **options):
    [message] = found(data, **options)
    assert isinstance(message, str), f"read as {message!r}"
    return message


def with_warnings(work):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return work(), [str(warning.message) for warning in caught]
