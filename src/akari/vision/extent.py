"""Decides where on a lattice the board begins and ends, from the lines between its cells."""

from typing import NamedTuple

import numpy as np

from akari.vision.lattice import Lattice, cut, middles, pitch
from akari.vision.pixels import Flags, Floats, Picture, apart

_ACROSS = np.arange(-5, 6) / 24
_ALONG = np.linspace(0.14, 0.86, 9)
_INSIDE = np.array([0.22, 0.78])
_FAR = 20  # cells beyond the last square
_UNSEEN = -1e4


class Outline(NamedTuple):
    """A board in the picture: the corners of its cells, and how far they can be trusted."""

    nodes: Floats
    closed: bool = True
    """Whether it plainly ends on all four sides, and nothing hides its lines."""
    turned: bool = False
    """Whether its top is not the picture's."""

    @property
    def corners(self) -> Floats:
        """Clockwise from the top left."""
        return self.nodes[[0, 0, -1, -1], [0, -1, -1, 0]]

    @property
    def area(self) -> float:
        (x1, y1), (x2, y2) = self.corners[2:] - self.corners[:2]
        return float(abs(x1 * y2 - y1 * x2) / 2)

    @property
    def cells(self) -> int:
        return (len(self.nodes) - 1) * int(self.nodes.shape[1] - 1)

    def overlaps(self, other: "Outline") -> bool:
        """Whether the middle of either is in the other."""
        pairs = (self, other), (other, self)
        return any(one.holds(two.corners.mean(axis=0, keepdims=True))[0] for one, two in pairs)

    def is_in_step(self, other: "Outline") -> bool:
        """Whether the cells of both lie on one lattice."""
        side, nodes = pitch(other.nodes), other.nodes.reshape(-1, 2)
        nearest = np.abs(self.nodes.reshape(-1, 1, 2)[::7] - nodes).max(axis=2).min(axis=1)
        return abs(pitch(self.nodes) / side - 1) < 0.05 and bool(nearest.min() < 0.15 * side)

    def is_like(self, other: "Outline", slack: float = 0.3) -> bool:
        """Whether it has the same cells, in the same place to within this share of one."""
        same = self.nodes.shape == other.nodes.shape
        return same and bool(np.abs(self.nodes - other.nodes).max() < slack * pitch(self.nodes))

    def holds(self, points: Floats) -> Flags:
        sides = np.roll(self.corners, -1, axis=0) - self.corners
        offsets = points[:, None] - self.corners
        turns = sides[:, 0] * offsets[..., 1] - sides[:, 1] * offsets[..., 0]
        return np.asarray((turns > 0).all(axis=1))


def outline_on(picture: Picture, lattice: Lattice, taken: list[Outline]) -> Outline | None:
    """The rectangle of the lattice that looks most like a board, clear of those that are taken."""
    outline = _outline(picture, lattice, taken)
    inside = outline.holds(lattice.middles) if outline else None
    if inside is None or inside.all() or inside.sum() < 3:
        return outline
    # Buttons, or another board, lie on the lattice by chance and have pulled it out of true.
    return _outline(
        picture, lattice.fitted(lattice.anchors[inside], lattice.middles[inside]), taken
    )


def _outline(
    picture: Picture, lattice: Lattice, taken: list[Outline], extra: int = 0
) -> Outline | None:
    cells = np.unique(lattice.anchors.astype(np.intp), axis=0)
    if len(cells) < 3:
        return None
    low, high = cells.min(axis=0), cells.max(axis=0) + 1
    margin = extra + (3 if len(cells) > 0.5 * np.prod(high - low) else 7)
    nodes = lattice.nodes(*(low - margin), *(high + margin))
    anchored = np.zeros(np.subtract(nodes.shape[:2], 1), bool)
    anchored[tuple((cells - low + margin).T[::-1])] = True
    side = pitch(lattice.nodes(-1, -1, 1, 1))
    points = middles(nodes)
    room = picture.room(points).min(axis=-1) / side
    for other in taken:
        room[other.holds(points.reshape(-1, 2)).reshape(room.shape)] = -1
    sides = _Sides.seen(picture, nodes, anchored, side / 24)
    worth, rims = _worth(sides, anchored, room)

    while True:
        top, bottom, left, right = best_rectangle(worth, *rims)
        if not sides.ruled:
            break
        if (gap := _gap(sides.lefts[top:bottom, left : right + 1])) is not None:
            worth[top + gap, left:right] = _UNSEEN
        elif (gap := _gap(sides.tops[top : bottom + 1, left:right].T)) is not None:
            worth[top:bottom, left + gap] = _UNSEEN
        else:
            break
    if min(bottom - top, right - left) < 2 or anchored[top:bottom, left:right].sum() < 3:
        return None
    frame = [*rims[0][top:bottom, [left, right]].T, *rims[1][[top, bottom], left:right]]
    board = nodes[top : bottom + 1, left : right + 1]
    drawn = [(edge >= 0).mean() for edge in frame]
    framed = min(drawn) > (0.6 if sides.ruled else 0.8)
    if not framed and not extra and max(min(drawn[:2]), min(drawn[2:])) > 0.95:
        return _outline(picture, lattice, taken, _FAR)  # two sides may lead on to the others
    bare = worth[top:bottom, left:right] <= -0.8
    # Lines of text can pass for a row, but then it alone has no square.
    squares = anchored[top:bottom, left:right]
    padded = squares.mean() > 0.4 and not all(np.rot90(squares, k)[0].any() for k in range(4))
    closed = framed and bare.sum() < 2 and not padded
    return Outline(board, bool(closed))


class _Sides(NamedTuple):
    """Which cells have a line on their left and on their top, and which are the floor's colour."""

    lefts: Flags
    tops: Flags
    floor: Flags
    alien: Flags
    """The rows and columns that have no square, and colours that the board has not."""
    ruled: bool
    """Whether white cells are parted from each other, by lines or by their shades."""

    @classmethod
    def seen(cls, picture: Picture, nodes: Floats, anchored: Flags, spacing: float) -> "_Sides":
        lefts = _edges(picture, nodes, spacing)
        tops = _edges(picture, nodes.swapaxes(0, 1), spacing).T
        usual = np.quantile(np.concatenate([lefts[anchored], tops[anchored]]), 0.3)
        bar = float(np.clip(0.3 * usual, 0.01, 0.04))
        # From a square to the cell beside it there is always an edge. The next side along tells.
        beyond = [
            np.roll(lefts > bar, 1, axis=0)[anchored],
            np.roll(tops > bar, 1, axis=1)[anchored],
        ]
        samples = cut(picture, nodes, _INSIDE, _INSIDE, spacing)
        colours = np.median(samples, axis=(2, 3))
        floor = np.median(colours[anchored], axis=0)
        like_floor = apart(colours, floor) < 0.25 * floor.max() + 0.02
        return cls(
            lefts > bar,
            tops > bar,
            like_floor,
            _alien(samples, anchored),
            bool(np.mean(beyond) > 0.6),
        )


def _alien(samples: Floats, anchored: Flags) -> Flags:
    """The cells of any panel or advertisement that lies along the board."""
    rows, columns = anchored.sum(axis=1) > 1, anchored.sum(axis=0) > 1
    alien = np.zeros_like(anchored)
    if min(rows.sum(), columns.sum()) < 4 or anchored[rows][:, columns].mean() < 0.4:
        return alien
    tones = samples[rows][:, columns, 0, 0].reshape(-1, 3)
    palette = np.unique((tones * 32).round(), axis=0) / 32
    for marked, cells, own, span in (
        (alien, samples, rows, columns),
        (alien.T, samples.swapaxes(0, 1), columns, rows),
    ):
        for line in np.flatnonzero(~own & (np.roll(own, 1) | np.roll(own, -1))):
            known = apart(cells[line, span].reshape(-1, 1, 3), palette).min(axis=1) < 0.07
            marked[line] |= known.mean() < 0.65
    return alien


def _worth(sides: _Sides, anchored: Flags, room: Floats) -> tuple[Floats, tuple[Floats, Floats]]:
    """What each cell adds to a board, and each left and top side to its frame.

    `room` is how many cells there are from each middle to the picture's edge. The last row and
    column serve only to give the right and bottom sides of those before them.
    """
    seen, lefts, tops = room > 0.2, sides.lefts, sides.tops
    if sides.ruled:
        # Walls may run into each other with no line between them.
        missing = np.where(sides.floor, -1, -0.15)
        across = _either(lefts, np.roll(lefts, -1, axis=1), missing)
        worth = (
            np.minimum(across, _either(tops, np.roll(tops, -1, axis=0), missing)) + 0.2 * anchored
        )
    else:
        worth = np.where(anchored, 1, -0.02)
    worth = np.where(sides.alien, np.minimum(worth, 0) - 1, worth)
    rims = []
    for axis, drawn in ((1, lefts), (0, tops)):
        # Where the picture ends with a cell, the frame may have been trimmed off.
        trimmed = (seen != np.roll(seen, 1, axis)) & (
            np.maximum(room, np.roll(room, 1, axis)) < 0.75
        )
        rims.append(
            np.where(drawn, 0.25 * sides.ruled, np.where(trimmed, 0, -0.3 if sides.ruled else -0.5))
        )
    return np.where(seen, worth, _UNSEEN)[:-1, :-1], (rims[0][:-1], rims[1][:, :-1])


def _edges(picture: Picture, nodes: Floats, spacing: float) -> Floats:
    """For each cell, the strongest change of colour that runs the whole length of its left side."""
    colours = cut(picture, nodes, _ACROSS, _ALONG, spacing)
    # Thirds are averaged, so that a dashed line counts.
    thirds = (colours[:, :, 0::3] + colours[:, :, 1::3] + colours[:, :, 2::3]) / 3
    changes = thirds[:, :, :, 2:] - thirds[:, :, :, :-2]
    return np.asarray(np.maximum(changes.min(axis=2), -changes.max(axis=2)).max(axis=(2, 3)))


def _either(one: Flags, other: Flags, missing: Floats) -> Floats:
    """What two opposite sides say of the cell between them."""
    return np.where(one & other, 1, np.where(one | other, 0.5, missing))


def best_rectangle(worth: Floats, lefts: Floats, tops: Floats) -> tuple[int, int, int, int]:
    """The top, bottom, left and right that make the most of the cells and of the frame."""
    cells = np.pad(worth.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    uprights = np.pad(lefts.cumsum(axis=0), ((1, 0), (0, 0)))
    levels = np.pad(tops.cumsum(axis=1), ((0, 0), (1, 0)))
    best, found = _UNSEEN, (0, 0, 0, 0)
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
