"""What the one-line formats share: letters for runs of cells, and several puzzles to a line."""

import re
from collections.abc import Callable, Iterable, Iterator

from akari.language import Message
from akari.model.board import WHITE, Board, rows_of
from akari.support.errors import InputError

WHITES = {letter: WHITE * length for length, letter in enumerate("abcdefghijklmnopqrstuvwxyz", 1)}
"""The run of white cells that each letter stands for."""


def from_cells(cells: str, width: int, height: int) -> Board:
    return Board(rows_of(cells[: width * height], width))


def expand(body: str, cells_by_code: dict[int, str], wanted: int) -> str:
    """The cells that the codes stand for. It stops soon after it has more than are wanted."""
    step = 4096
    if len(body) <= step:
        return body.translate(cells_by_code)
    cells = ""
    for start in range(0, len(body), step):
        if len(cells := cells + body[start : start + step].translate(cells_by_code)) > wanted:
            break
    return cells


def attempts(
    read: Callable[[re.Match[str]], Board], matches: Iterable[re.Match[str]]
) -> Iterator[Board | InputError]:
    for match in matches:
        try:
            yield read(match)
        except InputError as error:
            yield error


def each(
    read: Callable[[re.Match[str]], Board], pattern: re.Pattern[str], text: str, otherwise: Message
) -> Board | Iterator[Board | InputError]:
    """The puzzle of every match in a line. Markdown often gives a link twice, which counts once."""
    matches = list(pattern.finditer(text))
    if "](" in text:
        matches = list({match.groups(): match for match in matches}.values())
    if not matches:
        raise InputError(otherwise)
    return read(matches[0]) if len(matches) == 1 else attempts(read, matches)
