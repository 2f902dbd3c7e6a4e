"""Puzzles from outside, gathered for the page to offer."""

import os
from collections.abc import Iterable, Sized
from typing import Any

from akari import formats, opening
from akari.language import Message
from akari.model.board import Board
from akari.service.requests import check_fits
from akari.support.errors import AkariError, attempt, warn

MOST_PUZZLES = 1000
MOST_CELLS = 2_000_000
MOST_FAULTS = 5


def gather(entries: Iterable[formats.Entry], besides: Sized = ()) -> list[dict[str, Any]]:
    """The puzzles that can be played. It warns of the others, and raises if there is nothing."""
    puzzles: list[dict[str, Any]] = []
    faults: list[AkariError] = []
    cells = 0
    for number, (place, read) in enumerate(entries):
        if number == MOST_PUZZLES or cells > MOST_CELLS:
            warn(Message("only-the-first", number=number))
            break
        board = attempt(_fitting, place, read)
        if isinstance(board, AkariError):
            faults.append(board)
            continue
        cells += len(board.cells)
        credits = {"title": board.title, "author": board.author, "source": board.source}
        puzzles.append({"grid": board.grid, **credits})
    if faults and not puzzles and not besides:
        raise faults[0]
    for fault in faults[:MOST_FAULTS]:
        warn(fault.cause, *fault.where)
    if len(faults) > MOST_FAULTS:
        warn(Message("more-unread", length=len(faults) - MOST_FAULTS))
    return puzzles


def read_given(
    source: Board | str | os.PathLike[str] | None, format: str | None, symbols: str | None
) -> list[dict[str, Any]]:
    """The puzzles that `play` was asked to open."""
    if source is None:
        return []
    if isinstance(source, Board):
        return gather([formats.Entry("argument", source)])
    return gather(opening.entries(source, format=format, symbols=symbols))


def _fitting(board: Board) -> Board:
    check_fits(board.width, board.height)
    return board
