"""A picture's reading, checked by the solver."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from akari.formats import bytes_of
from akari.model.board import CLUES, WHITES, Board, cell_name
from akari.model.scans import Point, Scan
from akari.scanning.checking import checked
from akari.support.clock import Clock
from akari.support.errors import InputError, RequestError
from akari.vision.cells import NotAkariError, Reading, read_cells
from akari.vision.decoding import decode
from akari.vision.extent import Outline
from akari.vision.locating import between, searches
from akari.vision.pixels import Floats, Picture, Pixels

_LEAST_SIDE = 24  # pixels
_LEAST_GRID = 4  # cells a side, below which a grid is more likely a few buttons than a puzzle
_MOST_UNCHECKED = 3  # more doubts than this, and some misread cell is likely not among them
_NOT_AKARI = "the grid in the picture is not Akari"
_NO_BOARD = "no board was found in the picture: crop it to the board, or take it from closer"


def scan(
    picture: str | os.PathLike[str] | bytes,
    path: str | os.PathLike[str] | None = None,
    *,
    corners: Sequence[Point] | None = None,
    timeout: float | None = None,
) -> Scan:
    """Read a board, with the player's marks, from a screenshot or a photo: a file or its bytes.

    Cells that may be misread are among the result's `doubts`. With `path`, a PNG is written that
    has the reading beside the picture. `corners` says where the board is, if it is not found:
    four (x, y) in pixels, clockwise from its top left.
    """
    if path is not None and Path(path).suffix.lower() not in ("", ".png"):
        raise RequestError(f"{path}: the name must end in .png")
    with Clock(timeout):
        pixels, shrunk = decode(picture if isinstance(picture, bytes) else bytes_of(picture))
        result = scan_pixels(pixels, corners, shrunk)
    if path is not None:
        from akari.scanning.comparison import write_comparison

        write_comparison(path, result, pixels, shrunk)
    return result


def board_in(data: bytes) -> Board:
    """The board in a picture, for commands that cannot work with a doubt."""
    result = scan(data)
    if result.doubts:
        names = [cell_name(doubt.cell) for doubt in result.doubts]
        some = ", ".join(names[:12]) + (f" and {len(names) - 12} more" if names[12:] else "")
        raise InputError(
            f"the picture is unclear at {some}: save and correct what `akari scan` reads"
        )
    return result.board


def scan_pixels(pixels: Pixels, corners: Sequence[Point] | None = None, shrunk: float = 1) -> Scan:
    """`corners` and the result are in pixels of the picture before it was shrunk."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        raise InputError("the picture is too small to hold a board")
    picture = Picture(pixels)
    looks: Iterable[list[Outline]] = searches(picture)
    if corners is not None:
        looks = [[between(picture, _quadrilateral(corners, picture, shrunk))]]
    causes: list[str] = []
    for outlines in looks:
        readings: list[Reading] = []
        for outline in outlines:
            try:
                readings.append(read_cells(picture, outline))
            except NotAkariError as error:
                if min(outline.nodes.shape[:2]) > _LEAST_GRID or corners is not None:
                    causes.append(f"{_NOT_AKARI}: {error}")
        found = []
        # The largest board may have been outlined in several ways.
        for reading in (each for each in readings if _overlap(each, readings[0])):
            try:
                found.append(_judged(reading, shrunk, _boards(readings)))
            except InputError as error:
                causes.append(str(error))
            if found and found[-1].status == "unique":
                return found[-1]
        if found:
            return found[0]
    raise InputError(causes[0] if causes else _NO_BOARD)


def _quadrilateral(corners: Sequence[Point], picture: Picture, shrunk: float) -> Floats:
    try:
        points: Floats = np.array(corners, float).reshape(4, 2) / shrunk
    except (TypeError, ValueError):
        raise RequestError("corners must be four points, each an x and a y") from None
    if not (np.abs(points / (picture.width, picture.height) - 0.5) <= 1).all():
        raise RequestError("the corners are outside the picture")
    outline = Outline(points[[[0, 1], [3, 2]]])
    if (
        outline.area < _LEAST_SIDE**2
        or not outline.holds(0.99 * points + 0.01 * points.mean(axis=0)).all()
    ):
        raise RequestError("the corners must go clockwise round the board, from its top left")
    return points


def _overlap(one: Reading, other: Reading) -> bool:
    return bool(other.outline.holds(one.outline.corners.mean(axis=0, keepdims=True))[0])


def _boards(readings: list[Reading]) -> int:
    """How many boards these readings are of."""
    return sum(
        (at == 0 or reading.outline.closed)
        and not any(_overlap(reading, other) for other in readings[:at])
        for at, reading in enumerate(readings)
    )


def _judged(reading: Reading, shrunk: float, boards: int) -> Scan:
    """The reading as checked. If its puzzle is faulty, all else must be beyond question."""
    board, doubts, verdict = checked(reading)
    if verdict.status != "unique":
        if not board.find(CLUES):
            raise InputError(f"{_NOT_AKARI}: it has no clues")
        if reading.pale_walls:
            raise InputError(f"{_NOT_AKARI}: its numbers are in white cells")
        if not reading.outline.closed:
            raise InputError("part of the board seems to be cut off: show all of it in the picture")
        unclear = [doubt for doubt in doubts if {board[doubt.cell], *doubt.maybe} - set(WHITES)]
        if len(unclear) > _MOST_UNCHECKED:
            raise InputError("too many cells cannot be made out: try a sharper or plainer picture")
    nodes = (reading.outline.nodes * shrunk).round(1).tolist()
    return Scan(
        board, doubts, verdict.status, tuple(tuple(map(tuple, row)) for row in nodes), boards
    )
