"""The style `themed`: the walls are fixed first, and the search is for the clues alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from akari.engine import Below
from akari.model.board import WALL, Puzzle
from akari.setter.chance import one_of, weighted
from akari.setter.drafts import ANY_WALL, Draft
from akari.setter.shapes import is_connected
from akari.setter.styles import orientations
from akari.setter.tilings import Copy, tiling
from akari.support.clock import check_time

# 1s need walls side by side to say enough, and 2s need room around them.
_JOINED = {"##": 6, "###": 3, "#. ##": 4, "## ##": 1, "### .#.": 1, "####": 1, "##. .##": 1}
_APART = {"#": 10, "#. .#": 8, "##. ..#": 2, "#.. .#. ..#": 2}
_ORNATE = {"#.# .#.": 2, ".#. ### .#.": 1, "#... .#.. ..#. ...#": 1}
_ANY = _JOINED | _APART | _ORNATE
_NUMBERABLE = {"#. .#": 2, "#. ##": 3, "##. ..#": 2, "##. .##": 2, "### .#.": 1, ".#. ### .#.": 1}

FEWEST_COPIES = 4
TILINGS = 60
"""How many are tried for a theme. Most are too tight, or have the wrong number of walls."""


class Theme(NamedTuple):
    """With no `figures`, it is to have very few walls. If `alike`, all bear the same numbers."""

    digits: str
    figures: Mapping[str, int]
    alike: bool = False


THEMES = {
    "ones": Theme("1", _JOINED),
    "twos": Theme("2", _APART),
    "ones-and-twos": Theme("12", _ANY),
    "noughts-and-ones": Theme("01", _JOINED),
    "evens": Theme("02", _APART | _ORNATE),
    "low": Theme("012", _ANY),
    "alike": Theme("012", _NUMBERABLE, alike=True),
    "sparse": Theme("01234", {}),
}


def drafts(
    below: Below, theme: Theme, outline: Puzzle, symmetry: str, totals: Sequence[int], sealed: bool
) -> Iterator[str]:
    """Drafts that leave no wall to choose. Each has one of the `totals`."""
    for _ in range(TILINGS):
        check_time()
        figure = one_of(below, orientations(weighted(below, theme.figures)))
        wanted = max(one_of(below, totals) // len(figure), 1)
        # The edges cut copies off, so the lattice is closer than their number would make it.
        area = len(outline.cells) * (50 + below(51)) // (100 * wanted)
        sets = tiling(below, outline, symmetry, figure, max(area, 2))
        while sets and (sum(map(len, sets)) * len(figure) > totals[-1] or below(3) == 0):
            del sets[below(len(sets))]
        copies = [copy for twins in sets for copy in twins]
        if len(copies) < FEWEST_COPIES or len(copies) * len(figure) not in totals:
            continue
        blank = _drawn(outline, copies, ANY_WALL * len(figure))
        if not (sealed or is_connected(Draft(blank, outline.width).layout)):
            continue
        if not theme.alike:
            yield blank
            continue
        for _ in range(3 * len(figure)):
            symbols = [one_of(below, WALL + theme.digits + theme.digits[1:]) for _ in figure]
            yield _drawn(outline, copies, symbols)


def _drawn(outline: Puzzle, copies: list[Copy], symbols: Sequence[str]) -> str:
    cells = list(outline.cells)
    for copy in copies:
        for index, symbol in zip(copy, symbols, strict=True):
            cells[index] = symbol
    return "".join(cells)
