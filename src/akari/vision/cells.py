"""Reads the cells inside an outline: for each, the chance of every native symbol."""

from typing import NamedTuple

import numpy as np

from akari.vision import glyphs, refusals
from akari.vision.extent import Outline
from akari.vision.light import Segments, bulb_odds
from akari.vision.pixels import Floats, Picture, Whole
from akari.vision.refusals import NotAkariError
from akari.vision.signs import Signs, count_copies, cut_patches, read_signs, strays
from akari.vision.walls import Walls, find_walls

SYMBOLS = "01234*+.#"
_BULB, _DOT, _WHITE = (SYMBOLS.index(symbol) for symbol in "*+.")
_UNKNOWN = 0.002  # what is left for each symbol when a cell is like none of them
_STRANGE = np.s_[:, glyphs.HIGH : glyphs.ASKEW]


class Reading(NamedTuple):
    """What the eyes make of a board. Cells go row after row."""

    outline: Outline
    chances: Floats
    """For each cell, the chance of each of SYMBOLS."""
    looks: Whole
    """Cells that look alike share a number."""
    pale_clues: bool
    """Whether the clues stand on white, as Nurikabe's do."""

    @property
    def width(self) -> int:
        return int(self.outline.nodes.shape[1] - 1)


def read_cells(picture: Picture, outline: Outline) -> Reading | None:
    """The reading, turned upright if the picture is on its side. None if no board is just there."""
    signs = read_signs(picture, outline.nodes)
    if _is_askew(signs.chances):
        return None
    if outline.closed and _legibility(signs.chances) < 0.85:
        for turns in (1, 3, 2):
            turned = outline._replace(nodes=np.rot90(outline.nodes, turns), turned=True)
            seen = read_signs(picture, turned.nodes)
            if _legibility(seen.chances) > max(0.85, _legibility(signs.chances) + 0.1):
                outline, signs = turned, seen
                break
    # A row of buttons or of labels may adjoin the board, and be in step with it.
    while (trimmed := _trimmed(outline, signs.chances)) is not None:
        outline, signs = trimmed, read_signs(picture, trimmed.nodes)
    _refuse_other_signs(signs)
    width = outline.nodes.shape[1] - 1
    walls = find_walls(signs.patches, signs.chances, width)
    if walls is None:
        numbered = signs.chances[:, :5].sum(axis=1).max() > 0.8
        raise NotAkariError(refusals.WHITE_CLUES if numbered else refusals.NO_CLUES)

    chances, blank = _symbols(signs, walls), signs.chances[:, glyphs.BLANK]
    plain = (chances[:, -1] > 0.5).reshape(-1, width)
    if not outline.closed and any(np.rot90(plain, turns)[0].all() for turns in range(4)):
        return None  # that line is the page round the board
    segments = Segments.between(chances[:, _BULB : _WHITE + 1].sum(axis=1) < 0.5, width)
    tones = glyphs.tints(signs.patches)
    chances[:, _BULB] *= bulb_odds(tones, chances[:, _BULB], blank < 0.98, segments)
    return Reading(
        outline._replace(partial=outline.partial or _goes_on(picture, outline, signs)),
        chances / chances.sum(axis=1, keepdims=True),
        np.where(blank > 0.9, -1 - walls.colours, signs.looks),
        walls.pale or walls.bare_clues,
    )


def _symbols(signs: Signs, walls: Walls) -> Floats:
    """The chance of each symbol in each cell, from its sign and the colour under that."""
    wall, white = walls.chances, 1 - walls.chances
    zero, (bulb, dot, blank, hashed) = signs.chances[:, 0], signs.chances.T[5 : glyphs.HIGH]
    # A large bulb leaves its cell's corners white, but so do the walls of some boards.
    telling = float(np.average(walls.by_corners, weights=wall))
    under_bulb = np.maximum(white, (1 - walls.by_corners) * max(telling, 0.2))
    clues = signs.chances[:, :5] * (wall[:, None] + (1 if walls.bare_clues else _UNKNOWN))
    # A ring is a 0 on a wall and a bulb on a white cell. A cross on a wall only decorates it.
    clues[:, 0] += bulb * (0.01 * (1 - under_bulb) + 0.1 * walls.by_corners)
    bulbs = bulb * (under_bulb + _UNKNOWN) + 0.1 * zero * white
    plain = (blank + hashed + 0.3 * dot) * wall
    chances = np.column_stack([clues, bulbs, dot * white, blank * white, plain])
    unknown = _UNKNOWN + 0.15 * signs.chances[:, glyphs.HIGH :].sum(axis=1, keepdims=True)
    chances += unknown * np.where(
        [symbol in "*+." for symbol in SYMBOLS], white[:, None], wall[:, None]
    )
    # A ring or a ghost that a hint has drawn is not like the player's own bulbs.
    chances[strays(signs.patches, bulb > 0.2), _DOT : _WHITE + 1] += 0.3
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _is_askew(signs: Floats) -> bool:
    """Whether walls lie across the cells, so that these are not the board's."""
    askew = (signs[:, glyphs.ASKEW] > 0.5).sum()
    return bool(askew > max(1, 0.25 * (signs[:, glyphs.BLANK] < 0.5).sum()))


def _goes_on(picture: Picture, outline: Outline, own: Signs) -> bool:
    """Whether the board's signs go on past a side, as where a shadow or a beam hides its lines."""
    for turns in range(4):
        edge, inner = np.rot90(outline.nodes, turns)[:2]
        beyond = np.stack([edge + (edge - inner) * out for out in (2, 1, 0)])
        if count_copies(cut_patches(picture, np.rot90(beyond[1:], -turns)), own) > 1:
            return True
        if not outline.closed:
            signs = read_signs(picture, np.rot90(beyond, -turns)).chances
            if (signs[:, :5].sum(axis=1) > 0.9).sum() > max(1, signs[_STRANGE].sum()):
                return True
    return False


def _trimmed(outline: Outline, signs: Floats) -> Outline | None:
    """The outline less an outer row or column of labels or strange signs, if it has one."""
    strange = (signs[:, glyphs.HIGH :].sum(axis=1) > 0.3).reshape(len(outline.nodes) - 1, -1)
    names = np.array(list(glyphs.GLYPHS))[signs.argmax(axis=1)].reshape(strange.shape)
    for turns in range(4):
        rows, text = np.rot90(strange, turns), "".join(np.rot90(names, turns)[0])
        counting = "234" in text or "432" in text  # as clues, these could never be met
        if (
            min(rows.shape) > 4
            and (counting or rows[0].mean() >= 0.4)
            and rows[1:-1, 1:-1].mean() < 0.02
        ):
            return Outline(
                np.rot90(np.rot90(outline.nodes, turns)[1:], -turns),
                outline.closed,
                turned=outline.turned,
            )
    return None


def _legibility(signs: Floats) -> float:
    """The share of the numerals and strange signs that are clues."""
    clues, others = signs[:, :5].sum(), signs[_STRANGE].sum()
    return float((clues + 0.5) / (clues + others + 0.5))


def _refuse_other_signs(signs: Signs) -> None:
    """A few strange cells are doubts. Many make another puzzle."""
    high, foreign = (signs.chances[_STRANGE] > 0.7).sum(axis=0)
    clues = (signs.chances[:, :5].sum(axis=1) > 0.7).sum()
    if high >= max(1.5, 0.06 * clues) and high >= foreign:
        raise NotAkariError(refusals.HIGH_CLUES)
    if high + foreign >= max(2.5, 0.25 * clues):
        raise NotAkariError(refusals.STRANGE_SIGNS)
