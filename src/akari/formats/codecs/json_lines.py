"""Our JSON, one object a line, and the way into everybody else's."""

import json
from collections.abc import Iterator

from akari.formats.text.lines import Lines
from akari.formats.text.prose import CREDITS
from akari.model.board import Board
from akari.support.errors import InputError

NAME, VERSION = "akari", 1
_encode = json.JSONEncoder(separators=(",", ":")).encode


def check_version(data: dict[str, object]) -> None:
    """Other programs' objects have versions of their own, which are not ours to judge."""
    if data.get("format") == NAME and data.get("version", VERSION) != VERSION:
        raise InputError(
            f"the puzzle is not in version {VERSION} of our JSON: a newer akari may read it"
        )


def credits_of(data: dict[str, object]) -> dict[str, str]:
    return {key: value for key in CREDITS if isinstance(value := data.get(key), str)}


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    line = next(lines)
    try:
        data = json.loads(line.text)
        if isinstance(data["grid"], list) and not lines.symbols:
            check_version(data)
            return Board(data["grid"], **credits_of(data))
    except (ValueError, RecursionError, KeyError, TypeError):
        pass
    # Whatever is not a sound line of ours gets the slower reader, which can say what is wrong.
    from akari.formats.codecs import json_documents

    lines.put_back(line)
    return json_documents.read(lines)


def write(board: Board) -> str:
    credits = {key: value for key in CREDITS if (value := getattr(board, key))}
    return _encode({"format": NAME, "version": VERSION, "grid": board.grid, **credits})
