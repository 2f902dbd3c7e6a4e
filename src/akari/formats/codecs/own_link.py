"""Links to our own pages, on any host: `https://example.org/akari/#/puzzle?grid=.1-%23.`."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, unquote_plus

from akari.formats.codecs import runs
from akari.formats.text.cells import Row, build
from akari.formats.text.dialects import NATIVE
from akari.formats.text.lines import LineError, Lines, folded
from akari.formats.text.prose import CREDITS
from akari.model.board import Board
from akari.support.errors import InputError

_LINK = re.compile(r"#/puzzle\?([^\s\"`<>()\[\]|,]*)")


def _read_match(link: re.Match[str]) -> Board:
    query = dict(pair.partition("=")[::2] for pair in link[1].rstrip("'").split("&"))
    if not query.get("grid"):
        raise InputError("the link is cut off before its grid")
    # A messenger may undo the escapes, and then a plus is a dot, not a space.
    rows = unquote(query["grid"]).split("-")
    if rows[-1][len(rows[0]) :] in (".", "!"):  # the end of a sentence
        rows[-1] = rows[-1][:-1]
    try:
        board = build([Row(*row) for row in enumerate(rows, 1)], NATIVE)
    except LineError as error:
        raise InputError(f"row {error.line} of the link's grid, {error}") from None
    return board.credited(**{key: unquote_plus(query.get(key, "")) for key in CREDITS})


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    text = folded(next(lines).text).replace("&amp;", "&")
    # A redirect escapes the whole link once more. One step too many would split a title at its &.
    for _ in range(2):
        text = text if _LINK.search(text) else unquote(text)
    return runs.each(_read_match, _LINK, text, "a link to a puzzle on a page of ours")
