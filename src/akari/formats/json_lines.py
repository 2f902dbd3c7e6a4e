"""Our JSON: one object a line."""

import json

from akari.board import Board
from akari.errors import InputError
from akari.formats.lines import Lines
from akari.formats.table import CREDITS

VERSION = 1


def read(lines: Lines) -> Board:
    try:
        data = json.loads(lines.take().text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"bad JSON: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("grid"), list):
        raise InputError('the JSON has no "grid"')
    credits = {key: data[key] for key in CREDITS if isinstance(data.get(key), str)}
    return Board(data["grid"], **credits)


def write(board: Board) -> str:
    data = {"format": "akari", "version": VERSION, "grid": board.grid}
    data.update({key: value for key in CREDITS if (value := getattr(board, key))})
    return json.dumps(data, separators=(",", ":"))
