"""Links to puzz.link and its mirrors: `https://puzz.link/p?akari/5/3/gbj0.7.h`."""

import re
from collections.abc import Iterator

from akari.formats.codecs import runs
from akari.formats.text.lines import Lines, check_genre, excerpt, size_of, unquoted
from akari.language import Message
from akari.model.board import CLUES, WALL, WHITE, Board, check_size
from akari.support.errors import InputError, warn

BASE = "https://puzz.link/p?akari"
VARIANT = Message("variant")

_CODES = {WALL: "."}
_CODES |= {
    clue + WHITE * whites: "0123456789abcde"[int(clue) + 5 * whites]
    for clue in CLUES
    for whites in range(3)
}
_CODES |= {WHITE * whites: code for whites, code in enumerate("ghijklmnopqrstuvwxyz", 1)}
_CELLS = {ord(code): cells for cells, code in _CODES.items()}
_ALPHABET = "".join(_CODES.values())

_LINK = re.compile(
    r"(?:\?(?:\w+=[^&\s?]*&|m\+){0,9}|(?<![\w/.?&=+-])(?=\w+/(?:[a-z][^/\s]{0,40}/){0,2}\d+/\d))"
    r"([A-Za-z][\w-]*+)(?![=.])(/(?:v:)?[^\s\"'`<>()\[\]&?#,;=|\\]*)?"
)
_TIDY = re.compile(re.escape(BASE) + r"/([0-9]{1,4})/([0-9]{1,4})/([0-9a-eg-z.]*)/*")


def _board(width: int, height: int, body: str) -> Board:
    check_size(width, height)
    size = width * height
    damage = body.lstrip(_ALPHABET)
    codes = body[: len(body) - len(damage)]
    cells = runs.expand(codes, _CELLS, size)
    if len(cells) < size and damage.strip("/"):
        raise InputError(
            Message("link-bad-character", length=len(codes) + 1, value=repr(damage[0]))
        )
    # pzpr takes both without a word, and a few published links do leave out their last whites.
    if cells and len(cells) < size:
        warn(Message("link-short", text=excerpt(codes), short=size - len(cells), size=size))
    elif cells[size:].removesuffix(WALL).strip(WHITE):
        warn(Message("link-long", text=excerpt(codes), size=size))
    return runs.from_cells(cells.ljust(size, WHITE), width, height)


def decode(path: str) -> Board:
    """The board of `[v:NAME/][FLAGS/]WIDTH/HEIGHT/BODY`."""
    if path.startswith("v:"):
        raise InputError(VARIANT)
    parts = re.sub(r"^[A-Za-z][^/]*/", "", path).split("/", 2)
    if len(parts) < 2:
        raise InputError(Message("link-without-size"))
    width, height = size_of(parts[0], parts[1])
    return _board(width, height, "".join(parts[2:]))


def _read_match(link: re.Match[str]) -> Board:
    check_genre(re.sub(r"_(edit|play)$", "", link[1]))
    return decode((link[2] or "/")[1:])


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    text = next(lines).text
    if tidy := _TIDY.fullmatch(text):
        return _board(int(tidy[1]), int(tidy[2]), tidy[3])
    text = unquoted(text).replace("&amp;", "&").replace("\\/", "/")
    return runs.each(_read_match, _LINK, text, Message("not-puzzlink"))


def write(board: Board) -> str:
    pieces = re.findall(r"#|[0-4]\.{0,2}|\.{1,20}", board.cells)
    # As in pzpr, the places past the last cell count as white.
    if pieces[-1][0] in CLUES:
        pieces[-1] = pieces[-1].ljust(3, WHITE)
    body = "".join([_CODES[piece] for piece in pieces])
    # A final full stop would be lost when the link is pasted into a message.
    return f"{BASE}/{board.width}/{board.height}/{body}{'/' if body[-1] == '.' else ''}"
