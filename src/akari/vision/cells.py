"""Reads the cells inside an outline: for each, the chance of every native symbol."""

from typing import NamedTuple

import numpy as np

from akari.support.errors import InputError
from akari.vision import glyphs
from akari.vision.extent import Outline
from akari.vision.lattice import cut, pitch
from akari.vision.pixels import Flags, Floats, Picture, Whole
from akari.vision.walls import find_walls

SYMBOLS = "01234*+.#"
_STEPS = (np.arange(glyphs.SIDE) + 0.5) / glyphs.SIDE
_INNER = np.s_[:, 4:-4, 4:-4]
_FAINTEST = 0.03
_TWINS = 0.3
_UNKNOWN = 0.002  # what is left for each symbol when a cell is like none of them


class NotAkariError(InputError):
    """A grid was found, but is of another kind."""

    def __str__(self) -> str:
        return f"the grid in the picture is not Akari: {self.args[0]}"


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


def read_cells(picture: Picture, outline: Outline) -> Reading:
    """The reading, turned upright if the picture is on its side."""
    patches, signs, looks = _look(picture, outline)
    if outline.closed and _legibility(signs) < 0.85:
        for turns in (1, 3, 2):
            turned = outline._replace(nodes=np.rot90(outline.nodes, turns), turned=True)
            seen = _look(picture, turned)
            if _legibility(seen[1]) > max(0.85, _legibility(signs) + 0.1):
                outline, (patches, signs, looks) = turned, seen
                break
    # A row of buttons or of labels may adjoin the board, and be in step with it.
    while (trimmed := _trimmed(outline, signs)) is not None:
        outline = trimmed
        patches, signs, looks = _look(picture, outline)
    _refuse_other_signs(signs)
    walls = find_walls(patches, signs, outline.nodes.shape[1] - 1)
    if walls is None:
        numbered = signs[:, :5].sum(axis=1).max() > 0.8
        raise NotAkariError("its numbers are in white cells" if numbered else "it has no clues")

    wall, white = walls.chances, 1 - walls.chances
    zero, bulb, dot, blank = (signs[:, at] for at in (0, glyphs.BULB, glyphs.DOT, glyphs.BLANK))
    under_bulb = np.maximum(white, 1 - walls.by_corners)
    chances = np.zeros((len(signs), len(SYMBOLS)))
    chances[:, :5] = signs[:, :5] * (wall[:, None] + (1 if walls.bare_clues else _UNKNOWN))
    # A ring is a 0 on a wall and a bulb on a white cell. A cross on a wall only decorates it.
    chances[:, 0] += bulb * (0.01 * (1 - under_bulb) + 0.1 * walls.by_corners)
    chances[:, 5] = bulb * (under_bulb + _UNKNOWN) + 0.1 * zero * white
    chances[:, 6:] = np.column_stack([dot * white, blank * white, (blank + 0.01 * dot) * wall])
    unknown = _UNKNOWN + 0.15 * signs[:, glyphs.HIGH :].sum(axis=1, keepdims=True)
    chances += unknown * np.where(
        [symbol in "*+." for symbol in SYMBOLS], white[:, None], wall[:, None]
    )
    # A ring or a ghost that a hint has drawn is not like the player's own bulbs.
    chances[_strays(patches, bulb > 0.2), 6:8] += 0.3
    chances /= chances.sum(axis=1, keepdims=True)
    return Reading(
        outline,
        chances,
        np.where(blank > 0.9, -1 - walls.colours, looks),
        walls.pale or walls.bare_clues,
    )


def _look(picture: Picture, outline: Outline) -> tuple[Floats, Floats, Whole]:
    """Each cell's patch, the chance of each glyph in it, and the first cell that it looks like."""
    spacing = pitch(outline.nodes) / glyphs.SIDE
    rows = range(0, len(outline.nodes) - 1, 4)
    strips = [cut(picture, outline.nodes[at : at + 5], _STEPS, _STEPS, spacing) for at in rows]
    patches = np.concatenate(strips).reshape(-1, glyphs.SIDE, glyphs.SIDE, 3)
    signs, looks = np.zeros((len(patches), len(glyphs.GLYPHS))), np.arange(len(patches))
    signs[:, glyphs.BLANK] = 1
    inner = patches[_INNER].transpose(0, 3, 1, 2).reshape(len(patches), 3, -1)
    drawn = np.flatnonzero(np.ptp(inner, axis=2).max(axis=1) > _FAINTEST)
    if len(drawn):
        maps = glyphs.features(patches[drawn])
        scores = glyphs.classify(maps)
        twins = _twins(maps)
        shared = twins.astype(np.float32) @ scores / twins.sum(axis=1, keepdims=True)
        signs[drawn] = glyphs.chances((scores + shared) / 2)
        looks[drawn] = drawn[twins.argmax(axis=1)]
        _drop_glows(inner, signs)
    return patches, signs, looks


def _drop_glows(inner: Floats, signs: Floats) -> None:
    """One picture's bulbs are alike, so a blur beside crisp ones is only light or a shadow."""
    bulbs = np.flatnonzero(signs[:, glyphs.BULB] > 0.01)
    cells = inner[bulbs].reshape(len(bulbs), 3, *[glyphs.SIDE - 8] * 2)
    down, across = (np.abs(np.diff(cells, 2, axis)).max(axis=(1, 2, 3)) for axis in (2, 3))
    crispness = np.maximum(down, across)
    crispest = crispness[signs[bulbs, glyphs.BULB] > 0.9].max(initial=0)
    glows = bulbs[(crispness < 0.2 * crispest) & (crispness < 0.08)]
    signs[glows, glyphs.BLANK] += signs[glows, glyphs.BULB]
    signs[glows, glyphs.BULB] = 0


def _strays(patches: Floats, bulbs: Flags) -> Whole:
    """The bulbs that differ from all the rest, if those are copies. Red only marks a mistake."""
    cells = np.flatnonzero(bulbs)
    if len(cells) < 4:
        return cells[:0]
    shapes = glyphs.features(patches[cells])[_INNER][..., 2].reshape(len(cells), -1)
    shapes = shapes - shapes.mean(axis=1, keepdims=True)
    shapes /= np.linalg.norm(shapes, axis=1, keepdims=True) + 1e-6
    likeness = shapes @ shapes.T
    usual = likeness[(likeness > 0.9).sum(axis=1).argmax()]
    red, green, blue = np.moveaxis(patches[cells], -1, 0)
    flagged = ((red > 1.8 * np.maximum(green, blue)) & (red > 0.5)).mean(axis=(1, 2)) > 0.07
    return np.asarray(cells[(usual < 0.5) & ~flagged & ((usual > 0.9).mean() >= 0.7)])


def _twins(maps: Floats) -> Floats:
    """Which cells have the same sign, to the eye."""
    shapes = maps[_INNER][..., :3].reshape(len(maps), -1)
    products = shapes @ shapes.T
    sizes = products.diagonal()
    differences = sizes + sizes[:, None] - 2 * products
    return np.asarray(differences <= _TWINS**2 * np.minimum(sizes, sizes[:, None]))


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
    clues, others = signs[:, :5].sum(), signs[:, glyphs.HIGH :].sum()
    return float((clues + 0.5) / (clues + others + 0.5))


def _refuse_other_signs(signs: Floats) -> None:
    """A few strange cells are doubts. Many make another puzzle."""
    high, foreign = (signs[:, glyphs.HIGH :] > 0.7).sum(axis=0)
    clues = (signs[:, :5].sum(axis=1) > 0.7).sum()
    if high >= max(1.5, 0.06 * clues) and high >= foreign:
        raise NotAkariError("it has numbers above 4")
    if high + foreign >= max(2.5, 0.25 * clues):
        raise NotAkariError("it has signs that are not clues, bulbs or dots")
