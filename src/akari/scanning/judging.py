"""Decides whether a reading can be trusted: as Akari, and as the whole of its board."""

from akari.language import Message
from akari.model.board import BULB, CLUES, WALL, WHITES, Board
from akari.model.rules import neighbours, seen_from
from akari.model.scans import Doubt, Scan
from akari.scanning.checking import checked
from akari.scanning.shakashaka import is_shakashaka
from akari.support.errors import InputError
from akari.vision import refusals
from akari.vision.cells import Reading
from akari.vision.refusals import NotAkariError

NOT_WHOLE = Message("board-not-whole")
_MOST_UNCHECKED = 3  # more doubts than this, and some misread cell is likely not among them
_SURELY = 0.9
_MOST_IF_OPEN = 2  # doubts, where the board's sides are not plain


class NotWholeError(InputError):
    """What was found may be only a part of the board."""


def judged(reading: Reading, shrunk: float, *, pointed: bool = False) -> Scan:
    """The reading as checked. `pointed` says that the user has shown where the board is."""
    if reading.ragged or reading.beyond > _SURELY:
        raise NotWholeError(NOT_WHOLE)
    board, doubts, verdict = checked(reading)
    sound = verdict.status == "unique"
    if not sound and not board.find(CLUES):
        raise NotAkariError(refusals.NO_CLUES)
    if _is_strewn(board):
        raise NotAkariError(refusals.STRANGE_SIGNS)
    if reading.beyond > _most_beyond(board, sound):
        raise NotWholeError(NOT_WHOLE)
    # With its sides unsure, a board can have one solution because cells were read to suit.
    if not reading.outline.closed and _has_too_many(reading, board, doubts, _MOST_IF_OPEN):
        raise NotWholeError(NOT_WHOLE)
    if not sound and not pointed:
        _require_plain(reading, board, doubts)
    rows = (reading.outline.nodes * shrunk).round(1).tolist()
    return Scan(board, doubts, verdict.status, tuple(tuple(map(tuple, row)) for row in rows))


def _most_beyond(board: Board, sound: bool) -> float:
    """What chance that the board goes on unseen can be put up with.

    Part of a board has one solution often enough, above all a small part, but is seldom square or
    symmetric as well.
    """
    walls = [symbol not in WHITES for symbol in board.cells]
    if sound and (board.width == board.height or walls == walls[::-1]):
        return _SURELY if len(walls) > 25 else 0.4
    return 0.1 if sound else 0.04


def _is_strewn(board: Board) -> bool:
    """Whether there are more bulbs, most of them in each other's light, than anyone would play."""
    bulbs = board.bulbs
    if len(bulbs) < 0.45 * len(board.find(WHITES)):
        return False
    clashing = [any(board[cell] == BULB for cell in seen_from(board, bulb)) for bulb in bulbs]
    return sum(clashing) > 0.7 * len(bulbs)


def _require_plain(reading: Reading, board: Board, doubts: tuple[Doubt, ...]) -> None:
    """A faulty puzzle is more often our fault than its setter's, so all else must be plain."""
    if reading.pale_clues:
        raise NotAkariError(refusals.WHITE_CLUES)
    crowded = [cell for cell, clue in board.clues.items() if clue > len(neighbours(board, cell))]
    # Turned on their side, other puzzles' signs can pass for clues.
    if reading.outline.turned or len(crowded) > max(2, len(board.clues) / 5):
        raise NotAkariError(refusals.SENSELESS_CLUES)
    if is_shakashaka(board):
        raise NotAkariError(refusals.SHAKASHAKA)
    if not reading.outline.closed and not reading.hidden.any():
        raise NotWholeError(NOT_WHOLE)
    # Clues that are too faint to see leave several solutions, and only some of them a doubt.
    faint = sum(board[doubt.cell] == WALL and doubt.maybe[0] in CLUES for doubt in doubts)
    if faint > 1 + reading.hidden.sum() or _has_too_many(reading, board, doubts, _MOST_UNCHECKED):
        raise InputError(Message("too-many-doubts"))


def _has_too_many(reading: Reading, board: Board, doubts: tuple[Doubt, ...], most: int) -> bool:
    """Doubts about walls and clues, that is, but for the cells that a dialog hides or shades."""
    unclear = [doubt for doubt in doubts if {board[doubt.cell], *doubt.maybe} - set(WHITES)]
    return bool(len(unclear) > most + 2 * reading.hidden.sum() or reading.hidden.mean() > 0.6)
