"""Game IDs of Simon Tatham's Light Up, bare or in a link: `5x3:a1f0B2aBb`."""

import re
from collections.abc import Iterator

from akari.formats.codecs import runs
from akari.formats.text.cells import unknown
from akari.formats.text.lines import Lines, check_genre, excerpt, size_of, unquoted
from akari.language import Message
from akari.model.board import CLUES, WALL, Board
from akari.support.errors import InputError, RequestError

PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/lightup.html"

_CODES = {whites: letter for letter, whites in runs.WHITES.items()}
_CODES |= {WALL: "B"} | {clue: clue for clue in CLUES}
_CELLS = {ord(code): cells for cells, code in _CODES.items()}
_ID = re.compile(
    r"(?:(?:/(?=\w+\.html#)|sgtpuzzles:)(\w+)(?:\.html#|:)|(?<![A-Za-z\d])(?=\d+[xX]\d\w{0,40}[:#]))"
    r"(\w+)([:#]?)([^\s\"'`<>()\[\]&?,;|]*)"
)


def size(parameters: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d+)(?:[xX](\d+))?(?:b\d*)?(?:s\d*)?r?(?:d\d*)?", parameters)):
        raise InputError(Message("tatham-bad-parameters", text=excerpt(parameters)))
    if not match[2]:
        raise InputError(Message("tatham-no-height", value=match[1]))
    return size_of(match[1], match[2])


def cells_of(description: str, wanted: int) -> str:
    if damage := re.search(r"[^a-zB0-4]", description):
        raise InputError(unknown(damage[0]), Message("game-character", number=damage.end()))
    return runs.expand(description, _CELLS, wanted)


def decode(description: str, width: int, height: int) -> Board:
    wanted = width * height
    cells = cells_of(description, wanted)
    if len(cells) < wanted:
        raise InputError(Message("tatham-cut-off", length=len(cells), wanted=wanted))
    if len(cells) > wanted:
        raise InputError(Message("tatham-too-long", wanted=wanted, width=width, height=height))
    return runs.from_cells(cells, width, height)


def encode(board: Board) -> str:
    if min(board.width, board.height) < 2:
        raise RequestError(Message("tatham-too-small", width=board.width, height=board.height))
    return "".join([_CODES[piece] for piece in re.findall(r"\.{1,26}|.", board.cells)])


def _read_match(match: re.Match[str]) -> Board:
    game, parameters, kind, description = match.groups()
    check_genre(game or "lightup")
    if kind != ":":
        raise InputError(Message("tatham-seed" if kind else "tatham-no-grid"))
    return decode(description.rstrip(".!"), *size(parameters))


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    return runs.each(_read_match, _ID, unquoted(next(lines).text), Message("not-a-game-id"))


def write(board: Board) -> str:
    return f"{board.width}x{board.height}:{encode(board)}"


def write_link(board: Board) -> str:
    return f"{PAGE}#{write(board)}"
