"""Of all the grids in a picture, chooses the board, or says why there is none."""

from collections.abc import Sequence

import numpy as np

from akari.language import Message
from akari.model.board import BULB, CLUES, WALL, WHITES, Board
from akari.model.rules import neighbours, seen_from
from akari.model.scans import Doubt, Point, Scan
from akari.scanning.checking import checked
from akari.support.errors import InputError, RequestError
from akari.vision import refusals
from akari.vision.cells import Reading, read_cells
from akari.vision.extent import Outline
from akari.vision.locating import between, searches
from akari.vision.pixels import Floats, Picture, Pixels
from akari.vision.refusals import NotAkariError

_LEAST_SIDE = 24  # pixels
_LEAST_GRID = 4  # cells a side, below which a grid is more likely a few buttons than a puzzle
_MOST_UNCHECKED = 3  # more doubts than this, and some misread cell is likely not among them
_MOST_IF_OPEN = 2  # doubts, where the board's sides are not plain
_NOT_WHOLE = Message("board-not-whole")
_NO_BOARD = Message("no-board")


def scan_pixels(pixels: Pixels, corners: Sequence[Point] | None = None, shrunk: float = 1) -> Scan:
    """`corners` and the result are in pixels of the picture before it was shrunk."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        raise InputError(Message("picture-too-small"))
    picture = Picture(pixels)
    if corners is not None:
        for outline in between(picture, _quadrilateral(corners, picture, shrunk)):
            if reading := read_cells(picture, outline):
                return _judged(reading, shrunk, pointed=True)
        raise InputError(Message("no-grid-in-corners"))
    causes: list[InputError] = []
    parts: list[Outline] = []
    for outlines in searches(picture):
        # What one look has shown to be only part of a board is no more than that at the next.
        outlines = [each for each in outlines if not any(map(each.is_like, parts))]
        readings = _readings(picture, outlines, causes)
        parts += [reading.outline for reading in readings if reading.outline.partial]
        faulty = []
        # The largest board may have been outlined in several ways.
        for reading in (each for each in readings if each.outline.lies_on(readings[0].outline)):
            try:
                scan = _judged(reading, shrunk, _boards(readings))
            except InputError as error:
                causes.append(error)
                continue
            if scan.status == "unique":
                return scan
            faulty.append(scan)
        if faulty:
            return faulty[0]
    raise causes[0] if causes else InputError(_NO_BOARD)


def _readings(picture: Picture, outlines: list[Outline], causes: list[InputError]) -> list[Reading]:
    """Those that may be of Akari. Why the others are not is added to `causes`."""
    readings: list[Reading] = []
    others: list[Outline] = []
    for outline in outlines:
        small = min(outline.nodes.shape[:2]) <= _LEAST_GRID
        if small and outline.area < 0.15 * picture.width * picture.height:
            continue
        if readings and not outline.closed and readings[0].outline.closed:
            continue
        # A corner of another puzzle may have nothing in it that Akari has not.
        if any(outline.lies_on(other) and outline.area < 0.7 * other.area for other in others):
            continue
        try:
            readings += filter(None, [read_cells(picture, outline)])
        except NotAkariError as error:
            others += [outline] * outline.closed
            causes += [error] * (not small)
    return readings


def _quadrilateral(corners: Sequence[Point], picture: Picture, shrunk: float) -> Floats:
    try:
        points: Floats = np.array(corners, float).reshape(4, 2) / shrunk
    except (TypeError, ValueError):
        raise RequestError(Message("bad-corners")) from None
    if not (np.abs(points / (picture.width, picture.height) - 0.5) <= 1).all():
        raise RequestError(Message("corners-outside"))
    outline = Outline(points[[[0, 1], [3, 2]]])
    if (
        outline.area < _LEAST_SIDE**2
        or not outline.holds(0.99 * points + 0.01 * points.mean(axis=0)).all()
    ):
        raise RequestError(Message("corners-not-clockwise"))
    return points


def _boards(readings: list[Reading]) -> int:
    """How many boards these readings are of."""
    outlines = [reading.outline for reading in readings]
    return sum(
        (at == 0 or outline.closed) and not any(map(outline.lies_on, outlines[:at]))
        for at, outline in enumerate(outlines)
    )


def _judged(reading: Reading, shrunk: float, boards: int = 1, *, pointed: bool = False) -> Scan:
    """The reading as checked. `pointed` says that the user has shown where the board is."""
    if reading.outline.partial:
        raise InputError(_NOT_WHOLE)
    board, doubts, verdict = checked(reading)
    if verdict.status != "unique" and not board.find(CLUES):
        raise NotAkariError(refusals.NO_CLUES)
    if _is_strewn(board):
        raise NotAkariError(refusals.STRANGE_SIGNS)
    if verdict.status != "unique" and not pointed:
        _require_plain(reading, board, doubts)
    # Part of a board has one solution often enough, if cells may be read to suit.
    if not reading.outline.closed and len(doubts) > _MOST_IF_OPEN:
        raise InputError(_NOT_WHOLE)
    rows = (reading.outline.nodes * shrunk).round(1).tolist()
    return Scan(
        board, doubts, verdict.status, tuple(tuple(map(tuple, row)) for row in rows), boards
    )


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
    if not reading.outline.closed:
        raise InputError(_NOT_WHOLE)
    unclear = [doubt for doubt in doubts if {board[doubt.cell], *doubt.maybe} - set(WHITES)]
    # Clues that are too faint to see leave several solutions, and only some of them a doubt.
    faint = sum(board[doubt.cell] == WALL and doubt.maybe[0] in CLUES for doubt in doubts)
    if len(unclear) > _MOST_UNCHECKED or faint > 1:
        raise InputError(Message("too-many-doubts"))
