"""Bulbs listed after a grid: how many, and then the row and column of each, from 0."""

import re

from akari.formats.text.lines import LineError, Lines
from akari.language import Message
from akari.model.board import WHITES, Board

_PAIRS = re.compile(r"(?:[\s,;()]*+[0-9]{1,4}+[\s,]++[0-9]{1,4}+)++[\s,;()]*+")


def with_listed_bulbs(board: Board, lines: Lines) -> Board:
    """The pairs may have a line each, or share lines."""
    count = lines.peek()[0].strip()
    if not re.fullmatch(r"[0-9]{1,7}", count):
        return board
    if count != "0" and not _PAIRS.fullmatch(lines.peek(2)[1]):
        return board
    start = next(lines).number
    bulbs, listed, misplaced = set(), 0, None
    while listed < int(count) and _PAIRS.fullmatch(lines.peek()[0]):
        line = next(lines)
        numbers = list(map(int, re.findall(r"[0-9]+", line.text)))
        for cell in zip(numbers[::2], numbers[1::2], strict=True):
            bulbs.add(cell)
            listed += 1
            misplaced = misplaced or (board[cell] not in WHITES and line.number)
    if misplaced:
        raise LineError(Message("listed-bulb-on-wall"), misplaced)
    if len(bulbs) != int(count):
        raise LineError(Message("listed-bulbs-miscounted", number=count, length=len(bulbs)), start)
    return board.mark(bulbs=bulbs)
