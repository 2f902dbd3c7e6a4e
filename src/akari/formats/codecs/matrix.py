"""Arrays as source code writes them: `{{6,1,6},{6,6,5}}`, or Essence Prime's `start_grid`."""

import re

from akari.formats.text import symbols
from akari.formats.text.brackets import take_document
from akari.formats.text.cells import Meanings, Row, build, check_rows
from akari.formats.text.lines import LineError, Lines, TextLine, folded, whole
from akari.language import Message
from akari.model.board import MAX_SIDE, WALL, WHITE, WHITES, Board
from akari.support.clock import check_time
from akari.support.errors import InputError

FLAT = Message("array-flat")
_ESSENCE = {"5": WHITE, "-1": WALL}
_TOKEN = re.compile(r"""[\[\]{}]|//.*|\$.*|"[^"]*"|'[^']*'|[^\s,;()\[\]{}]+""")
_COLUMN = re.compile(r"\s*+[\[{](?:\s*+[\[{][^\[\]{}]++[\]}]\s*+,?)++\s*+[\]}][\s;)]*+")
_DEEPEST = 2


def from_rows(rows: list[Row], named: Meanings) -> Board:
    check_rows(rows)
    return build(rows, symbols.infer(rows, named), advise=True)


def check_column(board: Board, block: list[TextLine]) -> Board:
    """Brackets that hold one cell each are rows only in one whole array. Else they may be cells."""
    if board.width == 1 and not _COLUMN.fullmatch("".join(line.text for line in block)):
        raise InputError(Message("array-one-column"))
    return board


def with_a_white_cell(board: Board) -> Board:
    if not board.find(WHITES):
        raise InputError(Message("dialect-no-white"))
    return board


def parse(block: list[TextLine], named: Meanings) -> Board:
    rows: list[Row] = []
    cells: list[str] = []
    depth = 0
    for number, text in block:
        check_time()
        for match in _TOKEN.finditer(folded(text)):
            token = match[0]
            if token in "[{":
                if (depth := depth + 1) > _DEEPEST:
                    raise LineError(Message("array-too-deep"), number, match.end())
            elif token in "]}":
                depth -= 1
                if cells:
                    rows.append(Row(number, cells))
                    cells = []
            elif depth and not token.startswith(("//", "$")):
                cell = token[1:-1] if token[0] in "\"'" else token
                if depth == 1 and token[0] in "\"'" and len(cell) > 1:
                    rows.append(Row(number, list(cell)))
                else:
                    cells.append(cell.strip())
            if len(cells) + len(rows) > 2 * MAX_SIDE:
                raise LineError(Message("array-too-large", limit=MAX_SIDE), number)
    if depth:
        raise LineError(Message("array-cut-off"), block[-1].number)
    if len(rows) == 1 and not re.search(r"[\[{]\s*[\[{\"']", "".join(line.text for line in block)):
        raise InputError(FLAT)
    return check_column(from_rows(rows, named), block)


def read(lines: Lines) -> Board:
    for _ in lines.take_while(re.compile(r"\s*(language|letting|\$|$)[^\[]*$").match):
        pass
    if (first := next(lines, None)) is None:
        raise InputError(Message("cut-off-before-grid"))
    array = re.sub(r"^[^=\"']*?(=|\bbe\b)", "", first.text, count=1)
    lines.put_back(TextLine(first.number, array))
    block = take_document(lines)
    # Rows in brackets of their own, with none round them all.
    row = re.compile(r"\s*[\[{][^\[\]{}]*[\]}],?\s*").fullmatch
    if len(block) == 1 and row(array) and '"' not in array:
        block += whole(lines.take_while(row))
    essence = "letting start_grid" in first.text and not lines.symbols
    board = parse(block, _ESSENCE if essence else lines.symbols)
    # A program's own tables, such as its four directions, would pass for boards of clues.
    return with_a_white_cell(board) if array != first.text else board
