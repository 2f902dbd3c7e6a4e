"""Cuts out the cells inside an outline, and names the sign in each. Cells alike are named alike."""

from typing import NamedTuple

import numpy as np

from akari.vision import glyphs
from akari.vision.lattice import cut, pitch
from akari.vision.pixels import Flags, Floats, Picture, Whole, apart

_STEPS = (np.arange(glyphs.SIDE) + 0.5) / glyphs.SIDE
_RADII = np.hypot(_STEPS - 0.5, _STEPS[:, None] - 0.5)
_TWINS = 0.3
_COPIES = 0.1
_SPECK = 0.04  # of a cell


class Signs(NamedTuple):
    """For each cell, row after row: its patch, each glyph's chance, and the first cell like it."""

    patches: Floats
    chances: Floats
    looks: Whole


def cut_patches(picture: Picture, nodes: Floats) -> Floats:
    spacing = pitch(nodes) / glyphs.SIDE
    rows = range(0, len(nodes) - 1, 4)
    strips = [cut(picture, nodes[at : at + 5], _STEPS, _STEPS, spacing) for at in rows]
    return np.concatenate(strips).reshape(-1, glyphs.SIDE, glyphs.SIDE, 3)


def read_signs(picture: Picture, nodes: Floats) -> Signs:
    patches = _squared(cut_patches(picture, nodes))
    chances, looks = np.zeros((len(patches), len(glyphs.GLYPHS))), np.arange(len(patches))
    chances[:, glyphs.BLANK] = 1
    if len(drawn := np.flatnonzero(glyphs.is_drawn(patches))):
        chances[drawn], alike = _named(glyphs.features(patches[drawn]))
        looks[drawn] = drawn[alike]
        _drop_glows(patches, chances)
        _demote_specks(patches, chances)
    return Signs(patches, chances, looks)


def _squared(patches: Floats) -> Floats:
    """Round tiles grown to fill their cells: the page in their corners would pass for a cross."""
    corners = glyphs.corners(patches)
    page = np.median(corners, axis=0)
    if (apart(corners, page) < 0.06).mean() < 0.9:
        return patches
    rims = np.median(patches[:, abs(_RADII - 0.36) < 0.02], axis=1)
    if (apart(rims, page) > 0.06).mean() < 0.7:
        return patches
    return np.where((_RADII > 0.38)[..., None], rims[:, None, None], patches)


def _named(maps: Floats) -> tuple[Floats, Whole]:
    """The chance of each glyph in each of these cells, and the first of them that is like it."""
    unlikeness = _unlikeness(maps)
    # A screenshot is mostly copies, and the network need see only one of each.
    models, inner = (unlikeness <= _COPIES).argmax(axis=1), maps[glyphs.INNER]
    same = np.abs(inner - inner[models]).max(axis=(1, 2, 3)) < 0.2
    originals, copies = np.unique(np.where(same, models, np.arange(len(maps))), return_inverse=True)
    scores = glyphs.classify(maps[originals])[copies]
    twins = unlikeness <= _TWINS
    shared = twins.astype(np.float32) @ scores / twins.sum(axis=1, keepdims=True)
    alone, pooled = glyphs.chances(scores), glyphs.chances((scores + shared) / 2)
    # A small dot hardly changes the look of a beam, so twins cannot overrule a cell that is sure.
    heed = alone.max(axis=1, keepdims=True) ** 8
    return heed * alone + (1 - heed) * pooled, twins.argmax(axis=1)


def _unlikeness(maps: Floats) -> Floats:
    """How far each cell's sign is from each other's, as a share of the fainter one."""
    shapes = maps[glyphs.INNER][..., :3].reshape(len(maps), -1)
    products = shapes @ shapes.T
    sizes = products.diagonal()
    differences = (sizes + sizes[:, None] - 2 * products).clip(0)
    return np.asarray(np.sqrt(differences / np.minimum(sizes, sizes[:, None])))


def _drop_glows(patches: Floats, chances: Floats) -> None:
    """One picture's bulbs are alike, so a blur beside crisp ones is only light or a shadow."""
    bulbs = np.flatnonzero(chances[:, glyphs.BULB] > 0.01)
    cells = patches[bulbs][glyphs.INNER]
    down, across = (np.abs(np.diff(cells, 2, axis)).max(axis=(1, 2, 3)) for axis in (1, 2))
    crispness = np.maximum(down, across)
    crispest = crispness[chances[bulbs, glyphs.BULB] > 0.9].max(initial=0)
    glows = bulbs[(crispness < 0.2 * crispest) & (crispness < 0.08)]
    chances[glows, glyphs.BLANK] += chances[glows, glyphs.BULB]
    chances[glows, glyphs.BULB] = 0


def _demote_specks(patches: Floats, chances: Floats) -> None:
    """A speck is more likely a dot than the cap of a bulb whose glass cannot be seen."""
    if not len(bulbs := np.flatnonzero(chances[:, glyphs.BULB] > 0.01)):
        return
    cells = patches[bulbs]
    areas = (glyphs.features(cells)[glyphs.INNER][..., 2] > 0.15).mean(axis=(1, 2))
    filled = apart(glyphs.corners(cells), glyphs.grounds(cells)) > 0.1
    specks = bulbs[(areas < _SPECK) & ~filled]
    chances[specks, glyphs.DOT] += 0.9 * chances[specks, glyphs.BULB]
    chances[specks, glyphs.BULB] *= 0.1


def count_copies(patches: Floats, signs: Signs) -> int:
    """How many of these patches have one of those signs, on the same colour."""
    models = np.unique(signs.looks[signs.chances[:, : glyphs.BLANK].sum(axis=1) > 0.9])[:40]
    seen, known = (each[glyphs.INNER][:, ::2, ::2] for each in (patches, signs.patches[models]))
    ink = ((known - glyphs.grounds(signs.patches[models])[:, None, None]) ** 2).sum(axis=(1, 2, 3))
    unlikeness = ((seen[:, None] - known) ** 2).sum(axis=(2, 3, 4))
    return int((unlikeness < _TWINS**2 * ink).any(axis=1).sum())


def strays(patches: Floats, bulbs: Flags) -> Whole:
    """The bulbs that differ from all the rest, if those are copies. Red only marks a mistake."""
    cells = np.flatnonzero(bulbs)
    if len(cells) < 4:
        return cells[:0]
    shapes = glyphs.features(patches[cells])[glyphs.INNER][..., 2].reshape(len(cells), -1)
    shapes = shapes - shapes.mean(axis=1, keepdims=True)
    shapes /= np.linalg.norm(shapes, axis=1, keepdims=True) + 1e-6
    likeness = shapes @ shapes.T
    usual = likeness[(likeness > 0.9).sum(axis=1).argmax()]
    red, green, blue = np.moveaxis(patches[cells], -1, 0)
    flagged = ((red > 1.8 * np.maximum(green, blue)) & (red > 0.5)).mean(axis=(1, 2)) > 0.07
    return np.asarray(cells[(usual < 0.5) & ~flagged & ((usual > 0.9).mean() >= 0.7)])
