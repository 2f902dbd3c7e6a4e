"""PencilBox and Kanpen: rows, columns, then spaced cells with `5` wall, `+` bulb and `*` dot."""

import re

from akari.formats.codecs import puzzlink
from akari.formats.text import typed
from akari.formats.text.cells import spelled
from akari.formats.text.dialects import PENCILBOX
from akari.formats.text.lines import LineError, Lines, check_genre, unquoted
from akari.language import Message
from akari.model.board import Board
from akari.support.errors import InputError

PAGE = "http://www.kanpen.net/bijutsukan.html"


def read(lines: Lines) -> Board:
    return typed.read(lines, typed.Dialect(PENCILBOX, sized=True))


def write(board: Board) -> str:
    return "\n".join([str(board.height), str(board.width), *spelled(board, PENCILBOX, " ", " ")])


def read_link(lines: Lines) -> Board:
    text = unquoted(next(lines).text)
    if not (link := re.search(r"\b(\w+)\.html\?(problem|pzpr)=/?([\w./+*]*)", text)):
        raise InputError(Message("not-kanpen"))
    check_genre(link[1])
    if link[2] == "pzpr":
        return puzzlink.decode(link[3])
    rows = Lines(iter(link[3].replace("_", " ").split("/")))
    try:
        return typed.read(rows, typed.Dialect(PENCILBOX, sized=True, advise=False))
    except LineError as error:
        raise InputError(error.cause, *error.where) from None


def write_link(board: Board) -> str:
    return f"{PAGE}?problem=" + write(board).replace(" ", "_").replace("\n", "/") + "/"
