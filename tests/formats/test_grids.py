"""Plain grids: dialects, size lines, and what is refused rather than guessed."""

import re

import pytest

import akari
from akari.model.board import Board
from akari.support.errors import RequestError
from tests.formats.samples import OTHER, PLAYED, PUZZLE, SOLVED, found, refusal, with_warnings


def lines(text):
    return text.replace("|", "\n")


@pytest.mark.parametrize(
    "text",
    [
        ".1...|...0X|2.X..",
        ".1...|...0x|2.X..",
        ".1...|...0B|2.B..",
        ".1...|...05|2.5..",
        " 1   |   05|2 5  ",
        " 1   |   0#|2 #  ",
        "-1---|---05|2-5--",
        "_1___|___0#|2_#__",
        "·1···|···0■|2·■··",
        ".1…|…0#|2.#..",
        ". 1 . . .|. . . 0 #|2 . # . .",
        ".  1  .  .  .|.  .  .  0  #|2  .  #  .  .",
        ".\xa01\xa0.\xa0.\xa0.|. . . 0 #|2 . # . .",
        ". 1 . . .|. . . 0 #|2.#..",
        "- 1 - - -|- - - 0 #|2 - # - -",
        "- 1 - - -|- - - 0 X|2 - X - -",
        "W1WWW|WWW0B|2WBWW",
        "w1www|www0b|2wbww",
        "E 1 E E E|E E E 0 B|2 E B E E",
        "3x5|W B1 W W W|W W W B0 B|B2 W B W W",
        "-1 1 -1 -1 -1|-1 -1 -1 0 -2|2 -1 -2 -1 -1",
        "-1,1,-1,-1,-1|-1,-1,-1,0,-5|2,-1,-5,-1,-1",
        "6 1 6 6 6|6 6 6 0 5|2 6 5 6 6",
        "61666|66605|26566",
        "{{6,1,6,6,6},{6,6,6,0,5},{2,6,5,6,6}}",
        "int grid[3][5] = {|  {6,1,6,6,6}, // top|  {6,6,6,0,5},|  {2,6,5,6,6}|};",
        "{|{6,1,6,6,6},|{6,6,6,0,5},|{2,6,5,6,6}|}",
        "[6,1,6,6,6]|[6,6,6,0,5]|[2,6,5,6,6]",
        "[[6 1 6 6 6]| [6 6 6 0 5]| [2 6 5 6 6]]",
        "grid = ['.1...', '...0#', '2.#..']",
        "['.1...', '...0#', '2.#..']",
        '[".1...", "...0#", "2.#.."]',
        '[|  ".1...",|  "...0#",|  "2.#.."|]',
        '[[".","#1",".",".","."],[".",".",".","#0","#"],["#2",".","#",".","."]]',
        '".1...",|"...0#",|"2.#.."',
        "3 5|.1...|...0#|2.#..",
        "5 3|.1...|...0#|2.#..",
        "5 x 3|.1...|...0#|2.#..",
        "3,5|.1...|...0#|2.#..",
        "3 5||.1...|...0#|2.#..",
        "3|5|.1...|...0X|2.X..",
        "3|5||. 1 . . .|. . . 0 #|2 . # . .",
        "3 5|.1......0X2.X..",
        "3 5|.1...|...0X|2.X..|0",
        "3 5 0|B1BBB|BBB0W|2BWBB",
        ".1... ...0# 2.#..",
        ".1.../...0#/2.#..",
        ".1...;...0#;2.#..",
        ",1,,,|,,,0,#|2,,#,,",
        ";1;;;|;;;0;X|2;;X;;",
        "sep=;|;1;;;|;;;0;x|2;;x;;",
        '"","1","","",""|"","","","0","#"|"2","","#","",""',
        ",1.0,,,|,,,0.0,#|2.0,,#,,",
        "My puzzle,,,,|,1,,,|,,,0,#|2,,#,,",
        ".,1,.,.,.,|.,.,.,0,#,|2,.,#,.,.,",
        ",,,,,|,.,1,.,.,.|,.,.,.,0,#|,2,.,#,.,.|,,,,,",
        ".; 1; .; .; .|.; .; .; 0; #|2; .; #; .; .",
        ".\t1\t.\t.\t.|.\t.\t.\t0\t#|2\t.\t#\t.\t.|\t\t\t\t",
        "#12|.1...|...0#|2.#..",
        "2024-01-03|.1...|...0#|2.#..",
        "3)|.1...|...0#|2.#..",
        "---||.1...|...0#|2.#..||---",
        "```.1...|...0#|2.#..```",
        "Akari|.1...|...0#|2.#..",
        "# Akari 1|.1...|...0#|2.#..|# the end",
        "Akari no. 1|-----------|.1...|...0#|2.#..",
    ],
)
def test_dialects(text):
    assert found(lines(text)) == [PUZZLE]


@pytest.mark.filterwarnings("ignore:.*last row or column")
@pytest.mark.parametrize(
    ("text", "board"),
    [
        (". 1 . + .|* . . 0 #|2 * # . .", PLAYED),
        ("_1b__|b__0#|2b#_b", SOLVED),
        ("+1 X |@++05|2@5  ", PLAYED),
        ("3 5|.1...|...0X|2.X..|4|0 2|1 0|2 1|2 4", SOLVED),
        ("5|3|1 1 2|2 3 1|3 1 5|4 2 0|5 2 5|10|1 2|2 1|3 3|5 1", SOLVED),
        ("3|5|1 1 2|2 3 1", Board("... ... .1. ... 2..")),
        ("3|3|1 1 2|2 3 1|3 3 5", Board(".1# ... 2..")),
        ("2|3|1 1 2|. . 5", Board("112 ..#")),
        ("   |5 1|   |  2|   ", Board("... #.1 ... ..2 ...")),
        ("551|   | 2 ", Board("##1 ... .2.")),
        ("\t\t|#\t\t1|\t\t|\t\t|\t2\t|\t\t", Board("... #.1 ... ... .2. ...")),
        ("3|101|...|...", Board("101 ... ...")),
        ("4||....|.1..|....|....", Board(".... .1.. .... ....")),
        ("2 1|. .|# .|. .", Board("21 .. #. ..")),
        ("10|..", Board("10 ..")),
        ("1|1|.", Board("1 1 .")),
        ("0", Board("0")),
        ("1|2", Board("1 2")),
        ("#1|..", Board("#1 ..")),
        ("~~~|+-+".replace("-", "."), Board("~~~ +.+")),
        ("*#|#*", Board("*# #*")),
        ("* #|# *", Board("*# #*")),
    ],
)
def test_marks_and_corners(text, board):
    assert found(lines(text)) == [board]


@pytest.mark.parametrize(
    "text",
    [
        "o 1 o o o|o o o 0 -|2 o - o o",
        "3 5|- - o - -|o - - - x|- o x - o",
        "-1,1,-1,-1,-1|-1,-1,-1,0,5|2,-1,5,-1,-1",
        "[[5,1,5,5,5],[5,5,5,0,-1],[2,5,-1,5,5]]",
        "0 0 -1|0 0 0|1 0 0",
        "b1bbb|bbb0w|2bwbb",
        ".1.x.|...0#|2.#..",
        ".1.x.|...05|2.5..",
        ".1.B.|...0#|2.#..",
        ".1...|...0b|2.b..",
        ".1.+.|*..05|2*5..",
        "3 5|.1...|...0*|2.*..",
        "3|5|. 1 . * .|+ . . 0 #|2 + # . .",
        ". 1 . + .|# . . 0 -|2 # - . .",
        ",1,,,|,,,0,-|2,,-,,",
        "03000|00021|40100",
        "0 1 0 0 0|0 0 0 0 X|2 0 X 0 0",
        "01000|0000#|20#00",
        "0 3 0 0 0|0 0 0 2 1|4 0 1 0 0",
        "5 1 5 5 5|5 5 5 0 0|2 5 0 5 5",
        "3 2|. .|. 1|. .",
    ],
)
def test_a_clash_names_flags_that_settle_it(text):
    def settled(options):
        [result] = found(lines(text), **options)
        if isinstance(result, Board):
            return {result}
        flags = re.findall(r"--(symbols|from) '?([^\s')]+)", result)
        assert len(flags) == 2, result
        boards = set()
        for flag, value in flags:
            if flag == "from":
                boards |= settled(options | {"format": value})
            else:
                assert value.count(",") < 5
                boards |= settled(options | {"symbols": value})
        return boards

    refusal(lines(text))
    assert len(settled({})) >= 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (".1...|...0|2.#..", "text:2: column 5: row 2 has 4 cells, but should have 5"),
        (".1..|...0#|2.#..", "text:1: column 5: row 1 has 4 cells, but should have 5"),
        ("||.1...|...0#|2.#...", "text:5: column 6: row 3 has 6 cells"),
        (",1,,,|,,,0|2,,#,,", "text:2: column 5: row 2 has 4 cells"),
        (".1...|...7#|2.#..", "text:2: column 4: a clue of 7 is impossible"),
        (".1...|...5#|2.#..", "text:2: column 4: a clue of 5 is impossible"),
        (".6...|...0#|2.#..", "text:1: column 2: a clue of 6 is impossible"),
        (". 1 .|. 12 .", "text:2: column 2: a clue of 12 is impossible"),
        (".1..?|...0#|2.#..", "text:1: column 5: '?' is not a cell"),
        (".1abc|...0#|2.#..", "text:1: column 3: 'a' is not a cell"),
        ("#abc.|...0#|2.#..", "text:1: column 2: 'a' is not a cell"),
        (". 1 . oops .|. . . 0 #|2 . # . .", "text:1: column 4: 'oops' is not a cell"),
        ("Puzzle: .1...|...0#|2.#..", "text:1"),
        (".1... # top row|...0# # the next|2.#..", "text:1"),
        (". 1 . . . top row|. . . 0 #|2 . # . .", "text:1"),
        (",1,,,,note|,,,0,#|2,,#,,", "text:1"),
        ("%.1..|...0#|2.#..", "text:1: column 1: '%' is not a cell"),
        ("15ab5|...05|2.5..", "text:1: column 3: 'a' is not a cell"),
        (".1...|[0.0#|2.#..", "text:2: column 1: '[' is not a cell"),
        ("1\t\t|\t|\t#\t2", "text:2: column 3: row 2 has 2 cells"),
        ("#1|  |..", "text:2"),
        (".1...|hello|2.#..", "text:2: column 1: 'h' is not a cell"),
        ("Title|.1...|hello|2.#..", "text:3: column 1: 'h' is not a cell"),
        (".1...|...0#|the end", "text:3"),
        (".1...|# a comment|2.#..", "text:2"),
        (".1 ..|...0#|2.#..", "text:1: column 3: a space"),
        ("3 5|.1...|...0#", "text:3: the grid is cut off after 2 of its 3 rows"),
        ("3|5|. 1 . . .|. . . 0 5|2 . 5", "text:5: column 4: row 3 has 3 cells"),
        ("3 5", "cut off after 0 of its 3 rows"),
        ("10|10", "cut off"),
        ("2 5|.1...|...0#|2.#..", "text:4: the size says 2 rows, but there are more"),
        ("3 5 1|b1bbb|bbb0w|2bwbb", "wraps round the edges"),
        ("3 5|.1...|...0X|2.X..|1|0 1", "text:6: this bulb is not on a white cell"),
        ("3 5|.1...|...0X|2.X..|2|0 2", "2 bulbs are announced, but 1 follow"),
        ("5x3|.1......0X2.X..", "either side could be the width"),
        ("....X..1........", "one row or 4x4"),
        ("0,1,2,3|,,#,|,,,", "number the columns"),
        ("Title,,|,,|,1,|,,", "set off the title"),
        ("5|3|1 1 2|2 3 7", "text:4: column 5: a clue of 7"),
        ("5|3|1 1 2|6 3 1", "text:4: 6 3 is off the 5x3 board"),
        ("5|3|1 1 2|1 1 5", "text:4: 1 1 already holds"),
        ("5|3|1 1 2|2 3", "text:4: this wall is cut off"),
        ("5|3|1 1 2|2", "text:4: this wall is cut off"),
        ("P2|5 3|6|0 3 0 0 0|0 0", "has 7 pixels, but should have 15"),
        ("P2|2 1|255|0 255", "text:4: a pixel"),
        ("[[6,1],[6,6]", "cut off"),
        ("[6,1,6,6]", "flat"),
    ],
)
def test_faults_have_a_place_and_a_cause(text, message):
    assert message in refusal(lines(text))


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("o 1 o o o|o o o 0 -|2 o - o o", "white=o,wall=-"),
        ("-1,1,-1,-1,-1|-1,-1,-1,0,5|2,-1,5,-1,-1", "white=-1, wall=5"),
        ("[[5,1,5,5,5],[5,5,5,0,-1],[2,5,-1,5,5]]", "white=5 wall=-1"),
        ("03000|00021|40100", "white=0,wall=1,0=2,1=3,2=4"),
        ("a1aaa|aaa0z|2azaa", "white=a,wall=z"),
        (",1,,,|,,,0=|2,=,,", "white=,,wall=="),
        ("?1 ? |?? 0#|2 #  ", "white=?,white=space"),
        ("+1...|+..0#|2.#..", "lit=+"),
        ("sky 1 sky sky sky|sky sky sky 0 rock|2 sky rock sky sky", "white=sky,wall=rock"),
        ('{"grid": ["o1ooo", "ooo0-", "2o-oo"]}', "white=o,wall=-"),
    ],
)
def test_symbols_name_a_dialect(text, symbols):
    assert found(lines(text), symbols=symbols) == [PUZZLE]


@pytest.mark.parametrize("symbols", ["", "white", "white=", "floor=o", "white=o,wall=o"])
def test_bad_symbols(symbols):
    with pytest.raises(RequestError, match="symbols"):
        akari.loads("..", symbols=symbols)


@pytest.mark.parametrize(
    "text",
    [
        "3 5|.1...|...0#|2.#..|4 3|..2|#..|...|.0.",
        "# Start of puzzle|3 5|_1___|___0#|2_#__|# End of puzzle|# Start|4 3|__2|#__|___|_0_",
        "First one|.1...|...0#|2.#..|Second one|..2|#..|...|.0.",
        "First one||.1...|...0#|2.#..||Second one||..2|#..|...|.0.",
        ".1...|...0#|2.#..|     |..2|#..|...|.0.",
        "3|5|. 1 . . .|. . . 0 5|2 . 5 . .|4|3|. . 2|5 . .|. . .|. 0 .",
        "5|3|1 1 2|2 3 1|3 1 5|4 2 0|5 2 5|3|4|1 3 5|2 1 0|3 4 2",
        "\t.1...|\t...0#|\t2.#..|\t|\t..2|\t#..|\t...|\t.0.",
        "5x3:a1f0B2aBb|..2|#..|...|.0.",
        ".1...|...0#|2.#..|3x4:b2Bf0a",
    ],
)
def test_where_one_grid_ends(text):
    assert found(lines(text)) == [PUZZLE, OTHER]


def test_lines_above_a_grid_give_its_credits():
    board = akari.loads("Morning\nAuthor: Setter\nhttps://example.org/1\n.1\n..")
    assert (board.title, board.author) == ("Morning", "Setter")
    assert board.source == "https://example.org/1"


@pytest.mark.parametrize("text", [",,|#,,1|,,", "#,1,|,,|,2,"])
def test_an_empty_edge_of_a_sheet_is_white_but_not_silently(text):
    [board], [warning] = with_warnings(lambda: found(lines(text)))
    assert (board.width, board.height) == (3, 3)
    assert "last row or column is empty" in warning
    assert with_warnings(lambda: found(lines(text), format="csv")) == ([board], [])


@pytest.mark.parametrize("text", [".1...||...0#||2.#..", ",1,,,#||,,,0,#|2,,#,,"])
def test_blank_lines_between_rows_are_not_taken_silently(text):
    _, [warning] = with_warnings(lambda: found(lines(text)))
    assert warning.startswith("text:3: a blank line starts a new puzzle")


def test_rows_of_marks_are_not_searched_for_links(monkeypatch):
    """Reading comes before a time limit starts, so on a large board it must be quick."""
    monkeypatch.setattr("akari.formats.text.typed.signature", None)
    assert akari.loads("*+*\n+*#\n***").grid == ["*+*", "+*#", "***"]
