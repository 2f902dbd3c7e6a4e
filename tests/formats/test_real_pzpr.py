"""The npm package `pzpr` reads what we write, and we read what it writes."""

import json

import pytest

import akari
from akari import formats
from akari.model.board import Board
from tests.formats.programs import missing, oblong_boards, program, run

BOARDS = list(oblong_boards(40, ".#01234*+"))

# Opens each text, and gives the cells that pzpr then holds and everything that it can write.
SCRIPT = """
const pzpr = require("pzpr");
const native = (cell) =>
  cell.qnum >= 0 ? cell.qnum : cell.qnum === -2 ? "#" : cell.qans ? "*" : cell.qsub ? "+" : ".";
const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(texts.map((text) => {
  const puzzle = new pzpr.Puzzle().open(text);
  const { board } = puzzle, { parser } = pzpr;
  return {
    grid: Array.from({ length: board.rows }, (_, row) =>
      Array.from({ length: board.cols }, (_, column) =>
        native(board.cell[row * board.cols + column])).join("")),
    author: puzzle.metadata.author,
    source: puzzle.metadata.source,
    links: [parser.URL_PZPRV3, parser.URL_KANPEN, parser.URL_KANPENP].map((t) => puzzle.getURL(t)),
    files: [parser.FILE_PZPR, parser.FILE_PBOX, parser.FILE_PBOX_XML]
      .map((type) => puzzle.getFileData(type, { history: true })),
  };
})));
"""


@pytest.fixture(scope="module")
def opened():
    node = program("node", "nodejs")
    if run(node, "-e", "require('pzpr')").returncode:
        missing("the npm package pzpr")
    return lambda texts: json.loads(
        run(node, "-e", SCRIPT, input=json.dumps(texts), check=True).stdout
    )


def test_links(opened):
    puzzles = [board.puzzle for board in BOARDS]
    for format, index in (("puzzlink", 0), ("kanpen-link", 1)):
        ours = [formats.dumps(puzzle, format) for puzzle in puzzles]
        for puzzle, link, theirs in zip(puzzles, ours, opened(ours), strict=True):
            assert Board(theirs["grid"]) == puzzle
            assert [akari.loads(link) for link in theirs["links"]] == [puzzle] * 3
            spelling = theirs["links"][index].partition("?")[2]
            assert link.partition("?")[2].rstrip("/") == spelling.rstrip("/")


def test_files_with_marks(opened):
    ours = [formats.dumps(board, "pzprv3") + "\n" for board in BOARDS]
    for board, text, theirs in zip(BOARDS, ours, opened(ours), strict=True):
        assert Board(theirs["grid"]) == board
        assert theirs["files"][0].startswith(text)
        assert theirs["files"][1].rstrip("\n") == formats.dumps(board, "pencilbox")
        assert [akari.loads(file) for file in theirs["files"]] == [board] * 3


def test_credits(opened):
    board = BOARDS[0].credited(author="美術館, a setter", source="https://example.org/a/b")
    [theirs] = opened([formats.dumps(board, "pzprv3")])
    assert (theirs["author"], theirs["source"]) == (board.author, board.source)
    for file in theirs["files"][::2]:
        again = akari.loads(file)
        assert (again.author, again.source) == (board.author, board.source)
