"""Measures each cell of a lattice, for the network that reads them together.

Nothing is decided here. A change to any measure needs `training.train_context` to be run again.
"""

from typing import NamedTuple

import numpy as np

from akari.vision import glyphs
from akari.vision.lattice import middles, pitch
from akari.vision.pixels import LUMA, Floats, Picture
from akari.vision.signs import cut_patches, named

_DEPTH = np.minimum.outer(glyphs.FROM_EDGE, glyphs.FROM_EDGE)
_CORNER = np.maximum.outer(glyphs.FROM_EDGE, glyphs.FROM_EDGE)
_ZONES = (
    _DEPTH == 0,  # the rim
    (_CORNER < 5) & (_DEPTH > 2),  # the corners
    (_CORNER < 8) & (_DEPTH > 5),  # those of a wall that is inset
    _DEPTH == glyphs.MARGIN,  # the ring round the sign
    _DEPTH > glyphs.MARGIN,
    _DEPTH > 13,  # the very middle
)
_HUES = np.array([LUMA, (0.5, 0.5, -1), (1, -1, 0)], np.float32).T  # light, yellow and red


class Survey(NamedTuple):
    """Each is [row, column, ...]."""

    traits: Floats
    tones: Floats
    """The colour that the sign stands on."""
    shapes: Floats
    """A thumbnail of the sign."""
    glyphs: Floats
    """The chance of each."""


def survey(picture: Picture, nodes: Floats) -> Survey:
    size = len(nodes) - 1, nodes.shape[1] - 1
    patches = cut_patches(picture, nodes)
    grounds = glyphs.grounds(patches)
    maps = glyphs.features(patches, grounds)
    chances = named(maps, glyphs.is_drawn(patches))
    ink = maps[:, 4:-4, 4:-4, 2]
    shapes = ink.reshape(-1, 8, 3, 24).sum(axis=2).reshape(-1, 64, 3).sum(axis=2) / 9
    within = picture.room(middles(nodes))
    traits = [
        np.sqrt(chances),
        np.log(chances + 1e-4) / 9,
        *_colours(patches, grounds, ink),
        *_textures(patches, maps),
        *_sides(patches.reshape(*size, *patches.shape[1:]), grounds.reshape(*size, 3)),
        (within / pitch(nodes)).clip(-1, 1.5) - 1,
    ]
    flat = np.concatenate([each.reshape(*size, -1) for each in traits], axis=-1, dtype=np.float32)
    return Survey(flat, *(each.reshape(*size, -1) for each in (grounds, shapes, chances)))


def _felt(change: Floats) -> Floats:
    """On a scale where a faint change counts, too."""
    return np.arcsinh(change * 50) / 4


def _colours(patches: Floats, grounds: Floats, ink: Floats) -> list[Floats]:
    """The ground, and how the ink and each zone differ from it."""
    hues, top = grounds @ _HUES, grounds.max(axis=1, keepdims=True) + 0.03
    weights = (ink * ink * ink).reshape(len(ink), 1, -1) + 1e-6
    inks = (weights @ patches[:, 4:-4, 4:-4].reshape(len(ink), -1, 3))[:, 0] / weights.sum(axis=2)
    zones = [inks, *(patches[:, zone].mean(axis=1) for zone in _ZONES)]
    plain = [2 * hues - (1, 0, 0), 1 + np.log(top), _felt(hues[:, 1:] / top)]
    return [*plain, *(_felt((zone - grounds) @ _HUES) for zone in zones)]


def _textures(patches: Floats, maps: Floats) -> list[Floats]:
    """How large the sign is, how strong and how crisp, and how even its ground."""
    inner = maps[glyphs.INNER]
    ink, distance = inner[..., 2], inner[..., 3] ** 2
    bends = (np.abs(np.diff(distance, 2, axis)).max(axis=(1, 2)) for axis in (1, 2))
    return [
        *(np.sqrt((ink > bar).mean(axis=(1, 2))) for bar in (0.15, 0.5)),
        _felt(distance.max(axis=(1, 2))),
        _felt(np.maximum(*bends)),
        _felt(glyphs.rings(patches).std(axis=1).max(axis=1)),
    ]


def _sides(cells: Floats, grounds: Floats) -> list[Floats]:
    """For each side: the line on it, the step in colour across it, and any beam that crosses it."""
    traits = []
    for turns in range(4):
        turned, ground = np.rot90(np.rot90(cells, turns), turns, (2, 3)), np.rot90(grounds, turns)
        # Across the side: the last samples of the cell above, then this one's first, in thirds.
        ends = np.concatenate([turned[:, :, -7:, 1:-1], turned[:, :, :7, 1:-1]], axis=2)
        ends = np.einsum("rcytxk->rcytk", ends.reshape(*ends.shape[:3], 3, 10, 3)) / 10
        above = np.concatenate([ends[:1, :, 7:8].repeat(7, 2), ends[:-1, :, :7]])
        thirds = np.concatenate([above, ends[:, :, 7:]], axis=2)
        lines = np.abs(thirds[:, :, 5:-3] - thirds[:, :, 3:-5]).max(axis=(2, 4))
        profile = thirds.mean(axis=3)
        there, here = profile[:, :, :2].mean(axis=2), profile[:, :, -2:].mean(axis=2)
        off = np.minimum(*(np.abs(profile - end[:, :, None]).max(axis=3) for end in (there, here)))
        measures = [
            _felt(lines),
            _felt(off.sum(axis=2, keepdims=True) / 4),
            _felt((np.log(there + 0.03) - np.log(here + 0.03)) @ _HUES[:, :2] / 4),
            _felt((thirds[:, :, -1, 1] - ground) @ _HUES[:, :2]),
        ]
        traits.append(np.rot90(np.concatenate(measures, axis=-1), -turns))
    return traits
