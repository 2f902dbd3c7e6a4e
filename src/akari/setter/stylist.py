"""Draws one design after another for a brief, until the engine can fill one."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from akari.engine import Below, Design
from akari.model.board import CLUES, OUTSIDE, WALL
from akari.setter import habits
from akari.setter.brief import USUAL_WALLS, Brief, wall_totals
from akari.setter.chance import one_of, weighted
from akari.setter.shapes import twins
from akari.setter.styles import LOOKS, Look, apart, ground, shared_offsets
from akari.setter.themes import THEMES, drafts

FEW_WALLS, MANY_WALLS = 15, 27
SPARSE_SHARES = 8, 10, 10, 12
TILED_SHARES = 12, 33
MOST_IN_STROKES = 75
"""A large board needs single walls everywhere, since only those may move to repair it."""
MOST_CRAMPED = 12 * 12
"""Up to this many cells, a fourfold symmetry leaves a design only a handful of choices.

Habits would then lead us and every setter to the same few hundred layouts, so in `mixed` one wall
and its twins stray from them.
"""
SMALL = range(7 * 7, 14 * 14 + 1)
"""The boards, by their cells, on which setters vary the most. Others have no room, or too much."""
BOLD_PLANS, BOLD_THEMES = 3, 20
"""After so many, what nobody asked for gives way: a share of walls, or a theme that is too hard."""
DESIGNS_PER_PLAN = 6
"""A plan is kept this long, or those that come most easily would crowd out the rest."""
MOST_BARREN = 50
"""So many themes in a row with no design at all mean that none fits the board."""


class _Plan(NamedTuple):
    """`fold` is a symmetry that holds the brief's and more, or empty."""

    style: str
    totals: tuple[int, ...]
    digits: str
    fold: str = ""


class Stylist:
    def __init__(self, brief: Brief) -> None:
        self.brief, layout = brief, brief.layout
        self.size = layout.width, layout.height
        self.cells = len(layout.cells.replace(OUTSIDE, ""))
        self.small = self.cells <= SMALL[-1]
        self.lays_all = bool(brief.totals) and not brief.draft
        level = brief.level or "medium"
        self.level = level if level in habits.DIGITS else "hard"

    def __call__(self, below: Below) -> Iterator[Design]:
        themed, barren = self.brief.style == "themed", 0
        for failed in count():
            bold = failed < (BOLD_THEMES if themed else BOLD_PLANS)
            for design in self._themed(below, bold) if themed else self._planned(below, bold):
                barren = 0
                yield design
            if (barren := barren + 1) > MOST_BARREN:
                return

    def _planned(self, below: Below, bold: bool) -> Iterator[Design]:
        brief = self.brief
        style, totals, digits = brief.style or "", brief.totals, brief.digits
        varied = bold and style == "mixed"
        may_theme = varied and self.lays_all and self.cells in SMALL
        if may_theme and below(100) < habits.THEMED[self.level]:
            yield from self._themed(below, bold)
            return
        if bold and digits == CLUES and self.small:
            digits = weighted(below, habits.DIGITS[self.level])
        fold = weighted(below, habits.FOLDS) if varied and self._may_fold() else ""
        if varied and brief.any_share:
            totals = wall_totals(brief.layout, fold or brief.symmetry, self._share(below))
        elif fold:
            fitting = wall_totals(brief.layout, fold, 100 * totals[0] / self.cells)
            both = tuple(total for total in totals if total in fitting)
            totals, fold = (both, fold) if both else (totals, "")
        if style == "mixed":
            percent = 100 * (brief.layout.cells.count(WALL) + (totals or (0,))[0]) // self.cells
            band = (percent > FEW_WALLS) + (percent >= MANY_WALLS)
            style = weighted(below, {each: n[band] for each, n in habits.SHARES.items()})
        for _ in range(DESIGNS_PER_PLAN):
            yield self._styled(below, _Plan(style, totals, digits, fold), bold)

    def _may_fold(self) -> bool:
        square = self.size[0] == self.size[1] and self.cells == len(self.brief.layout.cells)
        return square and self.lays_all and self.brief.symmetry == "half-turn"

    def _share(self, below: Below) -> int:
        share = weighted(below, habits.WALLS[self.level])
        return share if self.cells in SMALL else (share + 2 * USUAL_WALLS + 1) // 3

    def _styled(self, below: Below, plan: _Plan, bold: bool) -> Design:
        brief, look = self.brief, LOOKS[plan.style](below)
        mixed = brief.style == "mixed"
        share = look.share if self.small else min(look.share, MOST_IN_STROKES)
        may_run = bold and brief.digits == CLUES and not brief.minimal
        run = weighted(below, habits.RUNS) if may_run else ""
        fourfold = plan.fold or brief.symmetry in ("quarter-turn", "four-way-mirror")
        cramped = fourfold and self.lays_all and len(brief.layout.cells) <= MOST_CRAMPED
        return self._design(below, plan, look)._replace(
            share=share - (below(habits.LOOSER + 1) if mixed else 0),
            spare=0 if brief.minimal else weighted(below, habits.SPARE[self.level]),
            paired=not brief.minimal and below(100) < habits.PAIRED[self.level],
            run=run if set(run) <= set(plan.digits) else "",
            twins=twins(plan.fold, *self.size) if plan.fold else None,
            tight=not (bold and self.small and self.lays_all)
            or below(100) < habits.TIGHT[self.level],
            strays=4 if cramped and mixed else 0,
        )

    def _design(self, below: Below, plan: _Plan, look: Look) -> Design:
        cells = ground(*self.size, *look.net, below(100) < habits.CORED)
        offsets = [*shared_offsets(), *look.offsets]
        style, totals, digits, _ = plan
        return Design(style, look.strokes, cells, offsets, habits.WORTHS, digits, totals)

    def _themed(self, below: Below, bold: bool) -> Iterator[Design]:
        brief = self.brief
        theme = THEMES[weighted(below, self._themes(bold))]
        # The setter's own digits are theme enough.
        theme = theme if brief.digits == CLUES else theme._replace(digits=brief.digits)
        design = self._design(below, _Plan("themed", brief.totals, theme.digits), apart())
        if not self.lays_all:
            yield design
        elif theme.figures:
            least, most = (self.cells * share // 100 for share in TILED_SHARES)
            totals = range(least, most + 1) if brief.any_share else brief.totals
            for draft in drafts(below, theme, brief.layout, brief.symmetry, totals, brief.sealed):
                yield design._replace(totals=(), draft=draft, attempts=1 if theme.alike else 3)
        else:
            few = wall_totals(brief.layout, brief.symmetry, one_of(below, SPARSE_SHARES))
            totals, spare = few if brief.any_share else brief.totals, 0 if brief.minimal else 100
            yield from [design._replace(totals=tuple(totals), spare=spare)] * DESIGNS_PER_PLAN

    def _themes(self, bold: bool) -> dict[str, int]:
        """Those that the brief allows, and how often each is tried."""
        brief = self.brief
        shares = dict(habits.EASY_THEMES if self.level == "easy" else habits.THEMES)
        few = self.lays_all and 100 * brief.totals[0] <= SPARSE_SHARES[-1] * self.cells
        if not (few or (brief.any_share and self.small)):
            shares["sparse"] = 0
        # Numbers that are fixed beforehand can be neither thinned nor added to.
        if brief.minimal or brief.generous or brief.digits != CLUES or not self.lays_all:
            shares["alike"] = 0
        if bold and self.small:
            return shares
        return {"low": 40, "ones-and-twos": 15 * (self.cells <= 400), "sparse": shares["sparse"]}
