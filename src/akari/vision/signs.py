"""Cuts out the cells of a lattice, and names the shape in each."""

import numpy as np

from akari.vision import glyphs
from akari.vision.lattice import cut, pitch
from akari.vision.pixels import Flags, Floats, Picture

_STEPS = (np.arange(glyphs.SIDE) + 0.5) / glyphs.SIDE
_COPIES = 0.1


def cut_patches(picture: Picture, nodes: Floats) -> Floats:
    """Row after row."""
    spacing = pitch(nodes) / glyphs.SIDE
    rows = range(0, len(nodes) - 1, 4)
    strips = [cut(picture, nodes[at : at + 5], _STEPS, _STEPS, spacing) for at in rows]
    return np.concatenate(strips).reshape(-1, glyphs.SIDE, glyphs.SIDE, 3)


def named(maps: Floats, drawn: Flags) -> Floats:
    """The chance of each glyph in each cell, from its features and whether anything is on it."""
    chances = np.zeros((len(maps), len(glyphs.GLYPHS)), np.float32)
    chances[:, glyphs.BLANK] = 1
    if drawn.any():
        # A screenshot is mostly copies, and the network need see only one of each.
        maps = maps[drawn]
        inner = maps[glyphs.INNER]
        models = (_unlikeness(inner[..., :3].reshape(len(maps), -1)) <= _COPIES).argmax(axis=1)
        same = np.abs(inner - inner[models]).max(axis=(1, 2, 3)) < 0.2
        seen, copies = np.unique(np.where(same, models, np.arange(len(maps))), return_inverse=True)
        chances[drawn] = glyphs.classify(maps[seen])[copies]
    return chances


def _unlikeness(shapes: Floats) -> Floats:
    """How far each shape is from each other, as a share of the fainter one."""
    products = shapes @ shapes.T
    sizes = products.diagonal()
    differences = (sizes + sizes[:, None] - 2 * products).clip(0)
    return np.asarray(np.sqrt(differences / np.minimum(sizes, sizes[:, None])))
