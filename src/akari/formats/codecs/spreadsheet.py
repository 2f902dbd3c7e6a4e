"""CSV and TSV, as a spreadsheet saves or pastes them. An empty cell is white."""

from akari.formats.text import typed
from akari.formats.text.lines import Lines
from akari.model.board import WHITE, Board


def read_csv(lines: Lines) -> Board:
    # Where the decimal sign is a comma, spreadsheets part cells with semicolons.
    delimiter = ";" if ";" in lines.peek()[0] else ","
    return typed.read(lines, typed.Dialect(sized=False, delimiter=delimiter))


def read_tsv(lines: Lines) -> Board:
    return typed.read(lines, typed.Dialect(sized=False, delimiter="\t"))


def _write(board: Board, delimiter: str) -> str:
    if board.width == 1:
        return str(board)
    rows = [[cell.strip(WHITE) for cell in row] for row in board.grid]
    # A spreadsheet forgets an empty row or column at its edge, so a corner holds it in place.
    for edge in (0, -1):
        if not any(rows[edge]) or not any(row[edge] for row in rows):
            rows[edge][edge] = WHITE
    return "\n".join(map(delimiter.join, rows))


def write_csv(board: Board) -> str:
    return _write(board, ",")


def write_tsv(board: Board) -> str:
    return _write(board, "\t")
