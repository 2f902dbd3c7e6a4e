"""Lets the light check the bulbs: most apps colour the cells that a bulb shines on."""

from typing import NamedTuple

import numpy as np

from akari.vision.pixels import Flags, Floats, Whole

_WEIGHT = 300  # how many times likelier a bulb is, if nothing else would explain some light


class Segments(NamedTuple):
    """For each cell, row after row: a number for its segment across, and one for that down."""

    across: Whole
    down: Whole
    white: Flags

    @classmethod
    def between(cls, walls: Flags, width: int) -> "Segments":
        rows = walls.reshape(-1, width)
        across, down = (
            np.cumsum(lines | (np.arange(lines.shape[1]) == 0)).reshape(lines.shape)
            for lines in (rows, rows.T)
        )
        return cls(across.ravel(), down.T.ravel(), ~walls)

    def in_sight(self, cells: Flags) -> Flags:
        """The white cells that share a segment with any of these."""
        cells = cells & self.white
        across, down = (np.isin(way, way[cells]) for way in (self.across, self.down))
        return np.asarray((across | down) & self.white)


def bulb_odds(tones: Floats, bulbs: Floats, drawn: Flags, segments: Segments) -> Floats:
    """What the light multiplies each cell's odds of a bulb by. `bulbs` has their chances so far."""
    odds = np.ones(len(tones))
    lit = _lit(tones, bulbs > 0.5, drawn, segments)
    if lit is None:
        return odds
    shining = segments.white & ~segments.in_sight(~lit)
    odds[segments.white & ~shining] = 0.05
    # The likeliest bulbs take the credit first.
    for cell in sorted(np.flatnonzero(shining & drawn), key=lambda cell: -bulbs[cell]):
        sight = segments.in_sight(np.arange(len(tones)) == cell)
        if (lit & sight).any():
            odds[cell] = _WEIGHT ** min((lit & sight).sum() / 2, 1.5)
            lit = lit & ~sight
    return odds


def _lit(tones: Floats, bulbs: Flags, drawn: Flags, segments: Segments) -> Flags | None:
    """The cells of the light's colour. None unless the floor has two, laid out as light is."""
    floor = segments.white & ~bulbs  # a bulb may hide its cell's colour
    if floor.sum() < 4:
        return None
    spread = tones - tones[floor].mean(axis=0)
    axis = np.linalg.eigh(spread[floor].T @ spread[floor])[1][:, -1]
    along = spread @ axis
    ordered = np.sort(along[floor])
    gap = int(np.diff(ordered).argmax())
    # A shadow darkens cells by degrees, where light sets them clearly apart.
    if ordered[gap + 1] - ordered[gap] < max(0.03, 0.3 * np.ptp(ordered)):
        return None
    upper = along > ordered[gap]
    fits = []
    for side in (upper, ~upper):
        lit = segments.white & (side | bulbs)
        sources = drawn & ~segments.in_sight(~lit)
        explained = not (lit & floor & ~segments.in_sight(sources)).any()
        if explained and (bulbs & ~sources).sum() <= 0.25 * bulbs.sum():
            fits.append(lit)
    return fits[0] if len(fits) == 1 else None
