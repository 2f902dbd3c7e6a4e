"""Tells walls from white cells by their colours, which it learns from the picture itself.

Clues stand on walls, and marks on white cells. A colour that is like neither is judged by how dark
it is, how common, and whether the bulbs light it, and is never certain.
"""

from typing import NamedTuple

import numpy as np

from akari.vision import glyphs
from akari.vision.light import Segments
from akari.vision.pixels import LUMA, Flags, Floats, Whole, apart
from akari.vision.shadows import evened


class Walls(NamedTuple):
    """For each cell, row after row: the chance that it is a wall, and which colour it has."""

    chances: Floats
    by_corners: Floats
    """The same chance from the corners alone, for a cell that a bulb fills."""
    colours: Whole
    pale: bool
    """Whether walls are lighter than white cells."""
    bare_clues: bool
    """Whether clues are drawn on the floor's colour, and only plain walls are dark."""


def find_walls(patches: Floats, signs: Floats, width: int) -> Walls | None:
    """None if no colour stands out as that of walls, as in a sudoku."""
    grounds, corners = glyphs.grounds(patches), glyphs.corners(patches)
    clue = signs[:, :5].sum(axis=1) + signs[:, glyphs.HASH] > 0.8
    bulb, ring = signs[:, glyphs.BULB] > 0.8, signs[:, 0] > 0.2
    dot, blank = signs[:, glyphs.DOT] > 0.8, signs[:, glyphs.BLANK] > 0.5
    tolerance = 0.025
    if photo := _is_uneven(grounds, blank):
        bright = grounds.max(axis=1) + 0.01
        gain = (evened(patches, bright, clue, bulb, width) / bright)[:, None]
        grounds, corners = (grounds + 0.01) * gain, (corners + 0.01) * gain
        contrasts = apart(grounds[clue], np.median(grounds[blank], axis=0))
        tolerance = float(np.clip(np.median(contrasts) / 4, 0.04, 0.09)) if clue.any() else 0.09

    # From here on, most arrays have an entry for each colour.
    colours = _sorted_by_colour(grounds, tolerance)
    kinds = None, clue, dot | bulb, blank | dot
    cells, clues, marks, bare = (np.bincount(colours, kind) for kind in kinds)
    palette: Floats = np.stack([np.bincount(colours, part) / cells for part in grounds.T], axis=1)
    lightness = palette @ LUMA
    walled = (clues > marks) & (clues >= 0.06 * cells) & (cells < 0.66 * len(colours))
    walled &= bare < 0.75 * bare.sum()
    # A 0 may be a bulb drawn as a ring, so a colour with no other clue is not settled.
    numbered = walled & (np.bincount(colours, clue & ~ring) > 0)
    zeros = walled & ~numbered & numbered.any()
    walled &= ~zeros
    if unclued := not walled.any():
        darkest = lightness[bare > 0].min(initial=1)
        walled = (bare > 0) & (lightness < min(0.45 * lightness[bare.argmax()], darkest + 0.1))
    if not walled.any() or not (bare * ~walled).any():
        return None
    main, wall_tones = int((bare * ~walled).argmax()), palette[walled]
    marked = np.concatenate([grounds[dot], corners[bulb]])
    marked = marked[_nearest(marked, wall_tones) > 0.5 * _nearest(palette[[main]], wall_tones)]
    floor_tones = np.concatenate([palette[[main]], marked[:: len(marked) // 100 + 1]])

    def lean(tones: Floats) -> tuple[Floats, Flags]:
        """The log of the odds of a wall, and whether the colour is like none that is known."""
        to_floor, to_wall = _nearest(tones, floor_tones), _nearest(tones, wall_tones)
        odds = 5 * np.log((to_floor + 0.01) / (to_wall + 0.01))
        return odds, (np.minimum(to_floor, to_wall) > 1.2 * tolerance) & (to_floor > to_wall / 9)

    odds, strange = lean(grounds)
    odds[walled[colours] & ~strange & (odds > 0)] += 4
    dark = lightness < min(0.4 * lightness[main], lightness[walled].max() + 0.05)
    stops = clue | np.where(strange, dark[colours] & ~bulb, odds > 0)
    segments = Segments.between(stops, width)
    in_sight = segments.in_sight(bulb)
    lit = np.bincount(colours, in_sight) / cells
    # Light takes a colour of its own only if the usual floor is not the lit one.
    tint = np.ptp(palette - palette[main], axis=1)
    glowing = (lightness > lightness[main]) | (tint > 0.1)
    beams = (lit == 1) & (lit[main] < 0.5) & glowing & ~dark
    unlit = (lit == 0) & (lit[main] > 0.9) & ~dark
    pale = bool(np.median(lightness[colours][walled[colours]]) > lightness[main])
    lighter = (lightness > lightness[main]) & (not pale)
    # Where the floor is all lit, a dark colour that no beam ends on may be its own, unlit.
    shone = np.bincount(colours, _is_shone_on(in_sight, bulb, segments, width))
    darkness = np.where((lit[main] > 0.9) & (shone == 0), np.maximum(2 - 1.5 * cells, -4), 6)
    leads = darkness * dark - 7 * beams - 3 * (unlit | lighter) - 6 * (bare > 0.22 * len(colours))
    leads = leads + 7 * (zeros & (bare == 0))
    if photo:  # a shadow can make up a small difference
        odds *= np.where(odds > 0, np.minimum(_nearest(grounds, floor_tones) / 0.2, 1) ** 2, 1)
    # In a photo a strange grey is only a trick of the light, so each such cell stands alone.
    shaded = photo & (tint < 0.1)[colours]
    odds = np.where(strange & ~shaded, np.clip(odds, -3, 2) + leads[colours], odds)
    # With no plain wall of their colour, clues may stand on badges, with the wall's round them.
    if clue.any() and not (photo or (bare * walled).any()):
        round_clues = apart(grounds, np.median(corners[clue], axis=0)) < 2 * tolerance
        odds = np.where(strange & round_clues, 1, odds)
    colours = np.where(shaded, np.arange(len(colours)) + len(palette), colours)
    return Walls(
        _chance(odds), _chance(lean(corners)[0]), colours, pale, unclued and bool(clue.any())
    )


def _chance(odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-odds)))


def _nearest(tones: Floats, known: Floats) -> Floats:
    return np.asarray(apart(tones[:, None], known).min(axis=1))


def _is_uneven(grounds: Floats, blank: Flags) -> bool:
    """Whether the light varies. In a screenshot, nearly every cell has an exact twin in colour."""
    tones = grounds[blank][:: blank.sum() // 300 + 1]
    distances = apart(tones[:, None], tones)
    alike = distances < 0.08
    return bool(len(tones) and (distances < 0.006).sum() < 0.45 * alike.sum())


def _sorted_by_colour(tones: Floats, tolerance: float) -> Whole:
    """A number for each tone, the same for those that are alike."""
    colours = np.full(len(tones), -1)
    while len(left := np.flatnonzero(colours < 0)):
        some = tones[left[:: len(left) // 30 + 1]]
        near = apart(some[:, None], tones[left]) <= tolerance
        colours[left[near[near.sum(axis=1).argmax()]]] = colours.max() + 1
    return colours


def _is_shone_on(lit: Flags, bulbs: Flags, segments: Segments, width: int) -> Flags:
    """The cells that a beam ends on."""
    shone = np.zeros((len(lit) // width + 2, width + 2), bool)
    across, down = ((np.isin(way, way[bulbs]) & lit).reshape(-1, width) for way in segments[:2])
    shone[1:-1, :-2] |= across
    shone[1:-1, 2:] |= across
    shone[:-2, 1:-1] |= down
    shone[2:, 1:-1] |= down
    return shone[1:-1, 1:-1].ravel()
