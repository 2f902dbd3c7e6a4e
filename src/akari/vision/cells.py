"""Reads the board at an outline: where it truly ends, and each cell's chance of every symbol."""

from typing import NamedTuple

import numpy as np

from akari.vision import context, glyphs, refusals
from akari.vision.context import KINDS
from akari.vision.extent import Outline, best_rectangle
from akari.vision.lattice import pitch
from akari.vision.pixels import LUMA, Flags, Floats, Picture, Whole, apart
from akari.vision.refusals import NotAkariError
from akari.vision.rhythm import MOST_CELLS_A_SIDE
from akari.vision.survey import Survey, survey

SYMBOLS = KINDS[:9]
_BULB, _WHITE, _HIDDEN, _OUTSIDE = (KINDS.index(kind) for kind in "*._ ")
_MOST_MOVES = 8
_CLIPPED = 0.17  # of a cell: a careless crop takes no more off a board's side
# What each of the other kinds may really be. The likeliest is only the best guess to show.
_GUESSES = np.array(
    [
        (2, 2, 2, 2, 2, 0, 0, 0, 3),
        (2, 2, 2, 2, 2, 0, 0, 0, 3),
        (0, 0, 0, 0, 0, 3, 2, 4, 1),
        (1, 1, 1, 1, 1, 2, 2, 4, 2),
        (1, 1, 1, 1, 1, 2, 2, 4, 2),
    ]
)


class Reading(NamedTuple):
    """What the eyes make of a board. Cells go row after row."""

    outline: Outline
    chances: Floats
    """For each cell, the chance of each of SYMBOLS."""
    looks: Whole
    """Cells that look alike share a number."""
    unread: Flags
    """The cells that are hidden, or that have a sign that we do not know."""
    hidden: Flags
    beyond: float = 0
    """The chance that the board goes on past a side, where it cannot be seen."""
    ragged: bool = False
    """Whether what can be seen of it does not plainly fill the outline, and end there."""
    pale_clues: bool = False
    """Whether the clues stand on white, as Nurikabe's do."""

    @property
    def width(self) -> int:
        return int(self.outline.nodes.shape[1] - 1)


def read_cells(picture: Picture, outline: Outline, *, pointed: bool = False) -> Reading | None:
    """The reading, turned upright if the picture is on its side. None if no board is just there.

    Rows and columns are added or dropped until the board ends, unless the user `pointed` to it.
    """
    if (
        not outline.closed
        and outline.cells > context.WINDOW**2
        and _is_bare(picture, outline.nodes)
    ):
        return None
    outline, seen = _upright(picture, outline)
    for moves in range(_MOST_MOVES, -1, -1):
        kinds = context.classify(seen)
        on = 1 - kinds[..., _OUTSIDE]
        if on[1:-1, 1:-1].mean() < (0.5 if pointed else 0.25):
            return None
        top, bottom, left, right = _extent(kinds)
        nodes = _ringed(outline.nodes)[top : bottom + 1, left : right + 1]
        if pointed or not moves or np.array_equal(nodes, outline.nodes):
            break
        if not 3 <= min(nodes.shape[:2]) <= max(nodes.shape[:2]) <= MOST_CELLS_A_SIDE + 1:
            return None
        outline = outline._replace(nodes=nodes)
        seen = survey(picture, _ringed(nodes))

    own, tones, shapes, signs = (
        each[1:-1, 1:-1].reshape(-1, each.shape[-1]) for each in (kinds, *seen[1:])
    )
    _refuse_other_signs(own)
    others = own[:, len(SYMBOLS) :]
    chances = own[:, : len(SYMBOLS)] + others @ (_GUESSES / _GUESSES.sum(axis=1, keepdims=True))
    # A tile or two of another colour may be only the cell in focus.
    tiles = (chances[:, _BULB] > 0.5) & (signs[:, glyphs.BLANK] > 0.5)
    chances[tiles, _WHITE] += 0.2 * (tiles.sum() < 3)
    return Reading(
        outline,
        chances,
        _looks(tones, shapes),
        others.sum(axis=1) > 0.25,
        own[:, _HIDDEN] > 0.2,
        0 if pointed else _beyond(kinds, picture, outline.nodes),
        not pointed and _is_ragged(kinds),
        _are_pale(tones, chances.argmax(axis=1)),
    )


def _ringed(nodes: Floats) -> Floats:
    """The lattice with one more cell on every side."""
    return np.pad(nodes, ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")


def _is_bare(picture: Picture, nodes: Floats) -> bool:
    """Whether a large lattice has no board in its middle, which is quicker to see than the rest."""
    top, left = (max(0, side // 2 - 5) for side in nodes.shape[:2])
    kinds = context.classify(survey(picture, nodes[top : top + 11, left : left + 11]))
    return bool(kinds[..., _OUTSIDE].mean() > 0.75)


def _upright(picture: Picture, outline: Outline) -> tuple[Outline, Survey]:
    def legibility(seen: Survey) -> float:
        signs = seen.glyphs[1:-1, 1:-1].sum(axis=(0, 1))
        clues = signs[2:5].sum() + 0.5  # a 0 or a 1 is much the same any way up
        return float(clues / (clues + signs[glyphs.TURNED] + signs[glyphs.HIGH]))

    seen = survey(picture, _ringed(outline.nodes))
    for turns in (1, 3, 2) if legibility(seen) < 0.6 else ():
        turned = outline._replace(nodes=np.rot90(outline.nodes, turns), turned=True)
        if legibility(other := survey(picture, _ringed(turned.nodes))) > 0.85:
            return turned, other
    return outline, seen


def _extent(kinds: Floats) -> tuple[int, int, int, int]:
    """The rectangle that the cells fill. A line of which none can be seen is left out."""
    worth = 0.5 - kinds[..., _OUTSIDE] - 0.52 * kinds[..., _HIDDEN]
    rows, columns = worth.shape
    return best_rectangle(worth, np.zeros((rows, columns + 1)), np.zeros((rows + 1, columns)))


def _beyond(kinds: Floats, picture: Picture, nodes: Floats) -> float:
    rings = (np.rot90(kinds[..., _OUTSIDE], turns)[0, 1:-1] for turns in range(4))
    sides = (np.rot90(nodes, turns)[0] for turns in range(4))
    points = np.array([side.mean(axis=0) for side in sides])
    room = picture.room(points).min(axis=1) / pitch(nodes)
    if room.min() < -_CLIPPED:
        return 1
    # A cut along a line leaves no trace but this: a margin on one side, and none on the other.
    lopsided = ((room < 0.08) & (np.roll(room, 2) > 0.25)).any()
    return float(max(0.5 * lopsided, *(1 - ring.mean() for ring in rings)))


def _is_ragged(kinds: Floats) -> bool:
    """One odd cell is only a doubt, so it is the second oddest that tells."""
    outside, seen = kinds[..., _OUTSIDE], kinds[..., :_HIDDEN].sum(axis=-1)
    parts = outside[1:-1, 1:-1], *(np.rot90(seen, turns)[0, 1:-1] for turns in range(4))
    return any(np.sort(part, axis=None)[-2] > 0.3 for part in parts)


def _looks(tones: Floats, shapes: Floats) -> Whole:
    looks, points = np.full(len(tones), -1), np.hstack([12 * tones, shapes])
    while len(left := np.flatnonzero(looks < 0)):
        looks[left[np.linalg.norm(points[left] - points[left[0]], axis=1) < 1]] = left[0]
    return looks


def _are_pale(tones: Floats, symbols: Whole) -> bool:
    clues, floor = tones[symbols < 5], tones[symbols == _WHITE]
    if not len(clues) or not len(floor):
        return False
    clue, white = np.median(clues, axis=0), np.median(floor, axis=0)
    return bool(apart(clue, white) < 0.04 or clue.min() > max(0.7, white @ LUMA))


def _refuse_other_signs(kinds: Floats) -> None:
    """A few strange cells are doubts. Many make another puzzle."""
    clues, high, foreign = (
        (kinds[:, [KINDS.index(kind) for kind in some]].sum(axis=1) > 0.6).sum()
        for some in ("01234", "9", "?!")
    )
    if high >= max(1.5, 0.06 * clues) and high >= foreign:
        raise NotAkariError(refusals.HIGH_CLUES)
    if high + foreign >= max(3.5, 0.3 * clues):
        raise NotAkariError(refusals.STRANGE_SIGNS)
