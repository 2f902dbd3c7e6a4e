"""Games saved by Simon Tatham's Light Up: records of `KEY:LENGTH:VALUE`, and the moves made."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from akari.formats.codecs import tatham
from akari.formats.text.lines import (
    LineError,
    Lines,
    TextLine,
    check_genre,
    excerpt,
    integer,
    whole,
)
from akari.language import Message
from akari.model.board import BULB, DOT, WHITE, WHITES, Board
from akari.model.games import Game, Move
from akari.support.errors import InputError

_START = re.compile(rb"\s*([A-Z]+) *:([0-9]{1,9}):")
_MOVES = ("MOVE", "SOLVE", "RESTART")
_MARKS: dict[str, Literal["*", "+"]] = {"L": "*", "I": "+"}


class _Record(NamedTuple):
    line: int
    key: str
    value: str


def _records(line: TextLine) -> Iterator[_Record]:
    data = line.text.encode(errors="replace")
    at, end = 0, len(data.rstrip())
    while at < end:
        if not (start := _START.match(data, at)):
            raise LineError(Message("save-bad-record"), line.number, at + 1)
        at = start.end() + int(start[2])
        if at > len(data):
            raise LineError(
                Message("save-record-cut-off", value=start[1].decode()), line.number, len(data)
            )
        value = data[start.end() : at].decode(errors="replace")
        yield _Record(line.number, start[1].decode(), value)


def _continues(text: str) -> bool:
    return bool(re.match(r"\s*(?!SAVEFILE)[A-Z]*( *:|\s*$)", text))


def _play(cells: list[str], width: int, move: _Record) -> Move:
    """Make a move, and give the marks that it leaves."""
    if move.key == "RESTART":
        touched = [index for index, cell in enumerate(cells) if cell in (BULB, DOT)]
        cells[:] = [WHITE if cell in WHITES else cell for cell in cells]
        return [(*divmod(index, width), ".") for index in touched]
    changes: Move = []
    for step in move.value.split(";"):
        if step == "S":
            continue
        if not (match := re.fullmatch(r"([LI])([0-9]{1,9}),([0-9]{1,9})", step)):
            raise LineError(Message("save-bad-move", text=excerpt(step)), move.line)
        mark, column, row = _MARKS[match[1]], int(match[2]), int(match[3])
        index = row * width + column
        if column >= width or index >= len(cells) or cells[index] not in WHITES:
            raise LineError(Message("save-move-on-wall", step=step), move.line)
        changes.append((row, column, "." if cells[index] == mark else mark))
        cells[index] = changes[-1][2]
    return changes


def read(lines: Lines) -> Board:
    played = game(lines)
    return played.after(len(played.moves))


def game(lines: Lines) -> Game:
    block = [next(lines), *whole(lines.take_while(_continues))]
    records = [record for line in block for record in _records(line)]
    values = {key: value for _, key, value in records}
    if "GAME" in values:
        check_genre(values["GAME"])
    for key in ("SAVEFILE", "GAME", "CPARAMS", "DESC", "NSTATES", "STATEPOS"):
        if key not in values:
            raise LineError(Message("save-lacks", key=key), records[-1].line)
    board = tatham.decode(values["DESC"], *tatham.size(values["CPARAMS"]))
    states, position = (integer(values[key], key) for key in ("NSTATES", "STATEPOS"))
    moves = [record for record in records if record.key in _MOVES]
    if len(moves) < states - 1:
        cause = Message("save-cut-off", length=len(moves), wanted=states - 1)
        raise LineError(cause, records[-1].line)
    if not 1 <= position <= states:
        raise InputError(Message("save-bad-position", position=position, states=states))
    cells = list(board.cells)
    # The moves after the position were undone, and wait to be redone.
    return Game(board, [_play(cells, board.width, move) for move in moves[: position - 1]])


def write(board: Board) -> str:
    # The game keeps a whole board for each move, so all the marks go in one.
    steps = [f"{kind}{x},{y}" for kind, mark in _MARKS.items() for y, x in board.find(mark)]
    # The default symmetry needs a square, and would stop the game from loading.
    parameters = f"{board.width}x{board.height}b20s0d0"
    states = "2" if steps else "1"
    records = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Light Up",
        "PARAMS": parameters,
        "CPARAMS": parameters,
        "DESC": tatham.encode(board.puzzle),
        "NSTATES": states,
        "STATEPOS": states,
        "MOVE": ";".join(steps),
    }
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in records.items() if value)
