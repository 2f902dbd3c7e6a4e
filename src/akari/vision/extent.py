"""Decides where on a lattice the board begins and ends, from the lines between its cells."""

from typing import NamedTuple

import numpy as np

from akari.vision.lattice import Lattice, cut, pitch
from akari.vision.pixels import Flags, Floats, Picture, apart

_ACROSS = np.arange(-5, 6) / 24
_ALONG = np.linspace(0.14, 0.86, 9)
_INSIDE = np.array([0.22, 0.78])
_UNSEEN = -1e4


class Outline(NamedTuple):
    """A board in the picture: the corners of its cells, and how far they can be trusted."""

    nodes: Floats
    closed: bool = True
    """Whether it plainly ends on all four sides."""

    @property
    def corners(self) -> Floats:
        """Clockwise from the top left."""
        return self.nodes[[0, 0, -1, -1], [0, -1, -1, 0]]

    @property
    def area(self) -> float:
        (x1, y1), (x2, y2) = self.corners[2:] - self.corners[:2]
        return float(abs(x1 * y2 - y1 * x2) / 2)

    def holds(self, points: Floats) -> Flags:
        sides = np.roll(self.corners, -1, axis=0) - self.corners
        offsets = points[:, None] - self.corners
        turns = sides[:, 0] * offsets[..., 1] - sides[:, 1] * offsets[..., 0]
        return np.asarray((turns > 0).all(axis=1))


def outline_on(picture: Picture, lattice: Lattice) -> Outline | None:
    """The rectangle of the lattice that looks most like a board, if any does."""
    cells = np.unique(lattice.anchors.astype(np.intp), axis=0)
    if len(cells) < 3:
        return None
    known = set(map(tuple, cells.tolist()))
    paired = [(x + 1, y) in known or (x, y + 1) in known for x, y in known]
    ruled = np.mean(paired) > 0.4
    margin = 3 if ruled else 7
    start, end = cells.min(axis=0) - margin, cells.max(axis=0) + margin + 1
    nodes = lattice.nodes(*start, *end)
    anchored = np.zeros((end - start)[::-1], bool)
    anchored[tuple((cells - start).T[::-1])] = True
    spacing = pitch(lattice.nodes(-1, -1, 1, 1)) / 24

    # Each cell's left and top side. The last row and column serve only to give those.
    lefts, tops = (_edges(picture, way, spacing) for way in (nodes, nodes.swapaxes(0, 1)))
    tops = tops.T
    usual = np.quantile(np.concatenate([lefts[anchored], tops[anchored]]), 0.3)
    bar = np.clip(0.3 * usual, 0.01, 0.05)
    lefts, tops = lefts > bar, tops > bar
    colours = np.median(cut(picture, nodes, _INSIDE, _INSIDE, spacing), axis=(2, 3))
    # Walls run into each other with no line between them, and on some boards white cells do too.
    floor = np.median(colours[anchored], axis=0)
    like_floor = apart(colours, floor) < 0.25 * floor.max() + 0.02
    missing = np.where(like_floor, -1, -0.15) if ruled else np.full(anchored.shape, -0.03)

    across = _either(lefts[:-1, :-1], lefts[:-1, 1:], missing[:-1, :-1])
    down = _either(tops[:-1, :-1], tops[1:, :-1], missing[:-1, :-1])
    middles = (nodes[:-1, :-1] + nodes[1:, 1:]) / 2
    room = np.minimum(middles, (picture.width, picture.height) - middles).min(axis=-1)
    seen = room > 0.2 * 24 * spacing
    worth = np.where(seen[:-1, :-1], np.minimum(across, down) + 0.2 * anchored[:-1, :-1], _UNSEEN)
    # Where the picture ends, the board's frame may have been trimmed off.
    framed = lefts | (seen != np.roll(seen, 1, axis=1)), tops | (seen != np.roll(seen, 1, axis=0))
    rims = [np.where(sides, 0.25, -0.3 if ruled else -0.6) for sides in framed]

    while True:
        top, bottom, left, right = _best_rectangle(worth, rims[0][:-1], rims[1][:, :-1])
        gap_row = _gap(lefts[top:bottom, left : right + 1]) if ruled else None
        gap_column = _gap(tops[top : bottom + 1, left:right].T) if ruled else None
        if gap_row is not None:
            worth[top + gap_row, left:right] = _UNSEEN
        elif gap_column is not None:
            worth[top:bottom, left + gap_column] = _UNSEEN
        else:
            break
    inside = np.s_[top:bottom, left:right]
    if min(bottom - top, right - left) < 2 or anchored[inside].sum() < 3 or worth[inside].sum() < 1:
        return None
    frame = [*framed[0][top:bottom, [left, right]].T, *framed[1][[top, bottom], left:right]]
    board = nodes[top : bottom + 1, left : right + 1]
    whole = min(side.mean() for side in frame) > 0.6 and not _runs_on(picture, board, spacing, bar)
    return Outline(board, bool(whole))


def _edges(picture: Picture, nodes: Floats, spacing: float, along: Floats = _ALONG) -> Floats:
    """For each cell, the strongest change of colour that runs the whole length of its left side."""
    colours = cut(picture, nodes, _ACROSS, along, spacing)
    # Thirds are averaged, so that a dashed line counts.
    thirds = (colours[:, :, 0::3] + colours[:, :, 1::3] + colours[:, :, 2::3]) / 3
    changes = thirds[:, :, :, 2:] - thirds[:, :, :, :-2]
    return np.asarray(np.maximum(changes.min(axis=2), -changes.max(axis=2)).max(axis=(2, 3)))


def _either(one: Flags, other: Flags, missing: Floats) -> Floats:
    """What two opposite sides say of the cell between them."""
    return np.where(one & other, 1, np.where(one | other, 0.5, missing))


def _best_rectangle(worth: Floats, lefts: Floats, tops: Floats) -> tuple[int, int, int, int]:
    """The top, bottom, left and right that make the most of the cells and of the frame."""
    cells = np.pad(worth.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    uprights = np.pad(lefts.cumsum(axis=0), ((1, 0), (0, 0)))
    levels = np.pad(tops.cumsum(axis=1), ((0, 0), (1, 0)))
    best, found = 0.0, (0, 0, 0, 0)
    for top in range(len(worth)):
        before = cells[top + 1 :] - cells[top] + levels[top + 1 :] + levels[top]
        side = uprights[top + 1 :] - uprights[top]
        totals = (before + side)[:, 1:] + np.maximum.accumulate(side - before, axis=1)[:, :-1]
        below, last = divmod(int(totals.argmax()), totals.shape[1])
        if totals[below, last] > best:
            left = int((side - before)[below, : last + 1].argmax())
            best, found = totals[below, last], (top, top + below + 1, left, last + 1)
    return found


def _gap(lefts: Flags) -> int | None:
    """A row that no line crosses, not even the frame: the space between a board and the next."""
    bare = (lefts.mean(axis=1) < 0.2) & ~lefts[:, 0] & ~lefts[:, -1]
    inner = np.flatnonzero(bare[1:-1])
    return int(inner[0]) + 1 if len(inner) else None


def _runs_on(picture: Picture, nodes: Floats, spacing: float, bar: float) -> bool:
    """Whether the lines go on past a side, as when the picture or a toolbar cuts the board off."""
    for turns in range(4):
        edge = np.rot90(nodes, turns)[:2, 1:]
        beyond = 1.3 * edge[0] - 0.3 * edge[1]
        seen = (beyond > 0).all(axis=1) & (beyond < (picture.width, picture.height)).all(axis=1)
        lines = _edges(picture, edge, spacing, np.linspace(-0.16, -0.3, 9))[0] > bar
        if lines.size and (lines & seen[:-1]).mean() > 0.6:
            return True
    return False
