"""Links to our own pages, on any host: `https://example.org/akari/#/puzzle?size=3x2&board=a1cW`."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, unquote_plus

from akari.formats.codecs import runs
from akari.formats.text.cells import Row, build
from akari.formats.text.dialects import NATIVE
from akari.formats.text.lines import LineError, Lines, folded
from akari.formats.text.prose import CREDITS
from akari.language import Message
from akari.model.board import BULB, DOT, MAX_SIDE, OUTSIDE, WALL, Board, check_size
from akari.support.errors import InputError

_LINK = re.compile(r"#/(?:puzzle|(?:game|daily)/[\w~-]+)\?([^\s\"`<>()\[\]|,]*)")
_CELLS = str.maketrans({**runs.WHITES, "W": WALL, "B": BULB, "D": DOT, "X": OUTSIDE})


def _from_letters(size: str, letters: str) -> Board:
    sides, body = re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", size), letters.rstrip(".!?:;*_~")
    if not sides or not re.fullmatch(r"[a-z0-4WBDX]*", body):
        raise InputError(Message("link-damaged"))
    width, height = map(int, sides.groups())
    check_size(width, height)
    cells = runs.expand(body, _CELLS, width * height)
    if len(cells) != width * height:
        id = "link-too-short" if len(cells) < width * height else "link-too-long"
        raise InputError(Message(id, size=size))
    return runs.from_cells(cells, width, height)


def _from_rows(grid: str) -> Board:
    """Version 1 of the link has native rows, with dashes between."""
    # A messenger may undo the escapes, and then a plus is a dot, not a space.
    rows = unquote(grid).split("-", MAX_SIDE)
    if rows[-1][len(rows[0]) :] in (".", "!"):  # the end of a sentence
        rows[-1] = rows[-1][:-1]
    try:
        return build([Row(*row) for row in enumerate(rows, 1)], NATIVE)
    except LineError as error:
        raise error.in_row(Message("the-links-grid")) from None


def _read_match(link: re.Match[str]) -> Board:
    query = dict(pair.partition("=")[::2] for pair in link[1].rstrip("'").split("&"))
    if query.get("board"):
        board = _from_letters(query.get("size", ""), query["board"])
    elif query.get("grid"):
        board = _from_rows(query["grid"])
    else:
        raise InputError(Message("link-cut-off"))
    return board.credited(**{key: unquote_plus(query.get(key, "")) for key in CREDITS})


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    text = folded(next(lines).text).replace("&amp;", "&")
    # A redirect escapes the whole link once more. One step too many would split a title at its &.
    for _ in range(2):
        text = text if _LINK.search(text) else unquote(text)
    return runs.each(_read_match, _LINK, text, Message("not-our-link"))
