"""Looks ahead from a walk's position by dots alone, and then goes back to it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from akari.catalogue import Technique
from akari.engine.core import codes
from akari.engine.core.deductions import Deduction
from akari.engine.core.kinds import BY_KIND, mask_of
from akari.engine.core.reader import Reader
from akari.engine.deduce.arguments import Arguments
from akari.engine.deduce.ladder import Ladder
from akari.engine.deduce.leads import Leads
from akari.model.board import Cell
from akari.model.steps import Step


class Lead(NamedTuple):
    """A step that is not spelt out yet, since most never are. Its marks are `Survey.mark`s."""

    technique: Technique
    marks: list[int]
    rests_on: list[int]
    extras: int
    """Its forced moves, and its groups that only a clue limits."""
    cited: list[int]
    deduction: Deduction | None
    taken: int

    @property
    def gives_bulb(self) -> bool:
        return self.marks[0] > 0


class Survey:
    def __init__(self, ladder: Ladder, reader: Reader, centre: Cell, reach: int) -> None:
        self._state, self._reader, self._leads = ladder.state, reader, Leads(ladder)
        self._arguments, self._start = Arguments(ladder, reader), ladder.state.taken
        self._leads.around(reader.index_of(centre), reach)

    def mark(self, cell: Cell, bulb: bool) -> int:
        return self._reader.index_of(cell) * (1 if bulb else -1)

    def cells_of(self, lead: Lead) -> list[Cell]:
        return [self._reader.cell_at(abs(index)) for index in (*lead.marks, *lead.cited)]

    def plainly(self, cell: Cell, bulb: bool) -> Technique | None:
        """The hardest of the few moves of cases 1 to 4 that give a mark, if any do."""
        return BY_KIND.get(self._leads.plainly(self.mark(cell, bulb)))

    def forced(self, techniques: Iterable[str]) -> Iterator[Lead]:
        """The open moves of cases 1 to 4."""
        state, allowed = self._state, mask_of(techniques)
        for constraint in self._leads.forced():
            if allowed >> (kind := state.case_at(constraint)) & 1:
                marks, dots = self._reader.candidates(constraint), []
                if kind == codes.FINISHED_CLUE:
                    marks = [-cell for cell in marks]
                else:
                    dots = self._reader.dots_at([constraint])
                yield Lead(BY_KIND[kind], marks, dots, 0, [constraint], None, state.taken)

    def leads(self, techniques: Iterable[str], longest: int, fresh: set[int]) -> Iterator[Lead]:
        """The other open steps; or if there are `fresh` dots, those that rest on one of them.

        A supposition has at most `longest` forced moves.
        """
        settled, taken = set(self._leads.forced()), self._state.taken
        for found in self._leads.find(mask_of(techniques), longest):
            technique, cited = BY_KIND[found.kind], self._leads.cited(found)
            dots = self._reader.dots_at(needs := cited[: technique.needs])
            # A constraint where one of cases 1 to 4 applies needs no cleverer argument.
            if (fresh and fresh.isdisjoint(dots)) or not settled.isdisjoint(cited):
                continue
            extras = len(cited) - 1 if found.supposed else sum(g[0] > 0 for g in found.groups)
            marks = sorted(set(found.conclusions), reverse=True)
            yield Lead(technique, marks, dots, extras, needs, found, taken)

    def play(self, lead: Lead) -> Lead | None:
        """Make its dots, unless others have made them or have changed its argument."""
        state = self._state
        marks = [mark for mark in lead.marks if state.is_free(-mark)]
        if not marks or (lead.deduction and self._has_changed(lead, lead.deduction)):
            return None
        played = lead._replace(marks=marks, taken=state.taken)
        for mark in marks:
            state.play(mark)
        return played

    def steps(self, leads: Iterable[Lead]) -> list[Step]:
        """Spell these out, in the order in which they were played, and go back to the start."""
        steps = []
        for lead in sorted(leads, key=lambda lead: lead.taken, reverse=True):
            self._state.roll_back(lead.taken)
            if lead.deduction:
                steps.append(self._arguments.of(lead.deduction._replace(conclusions=lead.marks)))
            else:
                steps.append(self._arguments.forced(lead.cited[0]))
        self._state.roll_back(self._start)
        return steps[::-1]

    def _has_changed(self, lead: Lead, deduction: Deduction) -> bool:
        """Dots elsewhere may give a supposition another chain, which rests on them."""
        return self._reader.dots_at(lead.cited) != lead.rests_on or (
            bool(deduction.supposed) and self._leads.cited(deduction) != lead.cited
        )
