"""Reads every grid in a picture and ranks the boards, or says why there is none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from akari.language import Message
from akari.model.scans import Point, Scan
from akari.scanning.judging import NOT_WHOLE, NotWholeError, judged
from akari.support.errors import InputError, RequestError
from akari.vision.cells import read_cells
from akari.vision.extent import Outline
from akari.vision.locating import between, searches
from akari.vision.pixels import Floats, Picture, Pixels

_LEAST_SIDE = 24  # pixels
_LEAST_GRID = 4  # cells a side, below which a grid is more likely a few buttons than a puzzle


class _Grid(NamedTuple):
    """One place in the picture, and what came of reading it."""

    outline: Outline
    result: Scan | InputError

    @property
    def sound(self) -> bool:
        return isinstance(self.result, Scan) and self.result.status == "unique"


def scan_pixels(
    pixels: Pixels,
    corners: Sequence[Point] | None = None,
    board: int | None = None,
    shrunk: float = 1,
) -> Scan:
    """`corners` and the result are in pixels of the picture before it was shrunk."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        raise InputError(Message("picture-too-small"))
    picture = Picture(pixels)
    if corners is None:
        return _chosen(_boards(picture, shrunk), 1 if board is None else board)
    if board is not None:
        raise RequestError(Message("corners-and-board"))
    for outline in between(picture, _quadrilateral(corners, picture, shrunk)):
        if reading := read_cells(picture, outline, pointed=True):
            return judged(reading, shrunk, pointed=True)
    raise InputError(Message("no-grid-in-corners"))


def _chosen(boards: list[Scan], number: int) -> Scan:
    if not 1 <= number <= len(boards):
        raise RequestError(Message("no-such-board", number=number, count=len(boards)))
    scan = boards[number - 1]
    others = tuple(other.corners for other in boards if other is not scan)
    puzzles = {other.board.puzzle for other in boards if other.status == "unique"}
    return replace(scan, others=others, number=number, puzzles=len(puzzles))


def _boards(picture: Picture, shrunk: float) -> list[Scan]:
    """Those with one solution first, then the largest, then as a page is read."""
    grids: list[_Grid] = []
    for outlines in searches(picture):
        for outline in outlines:
            if _is_worth_reading(outline, grids, picture):
                grid = _read(picture, outline, shrunk)
                # What one look has shown to be a part of a board is no more than that at the next.
                parts = (each.outline for each in grids if isinstance(each.result, NotWholeError))
                if grid and not any(map(grid.outline.is_like, parts)):
                    grids.append(grid)
        if any(grid.sound for grid in grids):
            break
    kept: list[_Grid] = []
    for grid in sorted(grids, key=_trust, reverse=True):
        if not any(grid.outline.overlaps(other.outline) for other in kept):
            kept.append(grid)
    kept = _in_order(kept)
    boards = [grid.result for grid in kept if isinstance(grid.result, Scan)]
    errors = [grid.result for grid in kept if isinstance(grid.result, InputError)]
    if not boards:
        raise errors[0] if errors else InputError(Message("no-board"))
    # The puzzle may be the board that is cut off, and the faulty one only a logo.
    if not kept[0].sound and any(isinstance(error, NotWholeError) for error in errors):
        raise NotWholeError(NOT_WHOLE)
    return boards


def _is_worth_reading(outline: Outline, grids: list[_Grid], picture: Picture) -> bool:
    small = min(outline.nodes.shape[:2]) <= _LEAST_GRID
    if small and outline.area < 0.15 * picture.width * picture.height:
        return False
    return not any(_settles(grid, outline) for grid in grids if outline.overlaps(grid.outline))


def _settles(grid: _Grid, outline: Outline) -> bool:
    """Whether one reading leaves nothing to learn from another outline in the same place."""
    if grid.sound or (
        grid.outline.closed and not outline.closed and outline.area < 2 * grid.outline.area
    ):
        return True
    return outline.is_in_step(grid.outline) and not isinstance(grid.result, NotWholeError)


def _read(picture: Picture, outline: Outline, shrunk: float) -> _Grid | None:
    try:
        if (reading := read_cells(picture, outline)) is None:
            return None
        outline = reading.outline
        return _Grid(outline, judged(reading, shrunk))
    except InputError as error:
        return _Grid(outline, error)


def _trust(grid: _Grid) -> tuple[bool, float]:
    """Which of the readings of one place counts. A corner of a grid says less than all of it."""
    if isinstance(grid.result, Scan):
        return grid.sound, 1.2 * grid.outline.cells - len(grid.result.doubts) / 2
    return False, grid.outline.cells


def _in_order(grids: list[_Grid]) -> list[_Grid]:
    """Boards of much the same size count as equals, as do those that stand side by side."""

    def rank(grid: _Grid) -> tuple[bool, float, float, float]:
        area, (left, top) = grid.outline.area, grid.outline.corners.min(axis=0)
        outlines = [other.outline for other in grids]
        size = max(other.area for other in outlines if other.area < 1.02 * area)
        tops = (other.corners[:, 1].min() for other in outlines)
        return not grid.sound, -size, min(y for y in tops if y > top - area**0.5 / 2), left

    return sorted(grids, key=rank)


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
