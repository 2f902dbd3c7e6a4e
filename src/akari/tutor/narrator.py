"""Turns what the engine finds into drafts of steps, following suppositions into their branches."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from akari.catalogue.table import BY_KIND
from akari.engine.core import codes
from akari.engine.core.findings import Finding
from akari.engine.deduce.ladder import Ladder
from akari.model.board import Board, Cell, cell_name
from akari.model.steps import Branch, Cells, Contradiction
from akari.model.wording import are_bulbs, counted, names, number
from akari.tutor.counts import Count, Group
from akari.tutor.drafts import Draft
from akari.tutor.sentences import SENTENCES, wants
from akari.tutor.view import View

DEEPEST_REACH = 3
# These cite one need, and then clues that only forbid bulbs, so dots beside those are no help.
_ONE_NEED = (codes.CROSS_FILL, codes.RESERVED_CLUE, codes.STARVED_CLUE, codes.STARVED_CELL)


class Line(NamedTuple):
    """A branch, with all that it rests on. `outcome` finishes "A bulb there would ..."."""

    branch: Branch
    premises: Cells
    uses: frozenset[Cell]
    outcome: str


class Narrator:
    def __init__(self, board: Board, ladder: Ladder) -> None:
        self.ladder, self.state = ladder, ladder.state
        self.view = View(board, ladder.state)

    def forced(self, place: int) -> Draft:
        """The one of cases 1 to 4 that applies at a place."""
        kind = self.state.case_at(place)
        sign = -1 if kind == codes.FINISHED_CLUE else 1
        moves = [sign * cell for cell in self.state.candidates(place)]
        return self.draft(Finding(kind, 0, moves, [place], [], []))

    def draft(self, finding: Finding) -> Draft:
        """Describe a finding in the position before it, which is left as it was."""
        kind, view = finding.kind, self.view
        bulbs, dots = view.marks(finding.conclusions)
        premises = view.cells(finding.premises)
        if kind in SENTENCES:
            needs = premises[
                : 1 if kind in _ONE_NEED else 0 if kind == codes.FINISHED_CLUE else None
            ]
            sentence = SENTENCES[kind](view, premises, bulbs, dots)
            return Draft(BY_KIND[kind], bulbs, dots, premises, sentence, view.dots_around(needs))
        if finding.groups:
            return self._count(finding, premises, bulbs, dots)
        if kind == codes.INVARIANT:
            return self._invariant(finding.supposed[0], finding.conclusions[0])
        if kind in (codes.CLUE_CASES, codes.CELL_CASES):
            return self._split(kind, premises[0], finding.conclusions[0])
        refuted = self.refutation(finding.supposed[0], DEEPEST_REACH if kind == codes.NESTED else 1)
        assert refuted, "the engine found a contradiction that it cannot find again"
        return refuted

    def play(self, draft: Draft) -> None:
        for cell in draft.bulbs:
            self.state.play(self.view.index(cell))
        for cell in draft.dots:
            self.state.play(-self.view.index(cell))

    def contradiction(self) -> tuple[Contradiction, str]:
        """What is broken now, and the same as something that a move "would" do."""
        view = self.view
        place = view.cell(self.state.broken)
        name = view.name(place)
        if not view.is_clue(place):
            text = f"Now nothing can light {cell_name(place)}."
            return Contradiction(
                "no-source", (place,), text
            ), f"leave {cell_name(place)} in the dark"
        if view.missing(place) < 0:
            text = f"Now {name} has too many bulbs."
            return Contradiction("clue-over", (place,), text), f"give {name} too many bulbs"
        room = len(view.candidates(place))
        has = f"only {counted(room, 'free neighbour')}" if room else "no free neighbour"
        text = f"Now {name} needs {wants(view, place)}, but has {has}."
        return Contradiction("clue-starved", (place,), text), f"leave {name} short of bulbs"

    def refutation(self, supposed: int, reach: int) -> Draft | None:
        """A cul-de-sac, by the shortest chain; None if this reach finds no contradiction."""
        chain = self.ladder.chains.chain(supposed, reach, 0)
        if chain is None:
            return None
        line = self._follow([supposed], chain)
        ways = [move % codes.WAYS for move in chain]
        inner = sum(way >= codes.REFUTE for way in ways)
        if inner:
            kind = codes.NESTED
        elif len(chain) > codes.SHORT_CHAIN or any(way != codes.BASIC for way in ways):
            kind = codes.LONG_BULB if supposed > 0 else codes.LONG_DOT
        else:
            kind = codes.SHORT_BULB if supposed > 0 else codes.SHORT_DOT
        cell = cell_name(self.view.cell(supposed))
        after = f", after {counted(len(chain), 'forced move')}," if chain else ""
        if inner:
            share = f"{number(inner)} of them " if len(chain) > 1 else ""
            after += f" {share}proved by a further supposition,"
        if supposed > 0:
            sentence = f"A bulb at {cell} would{after} {line.outcome}, so dot it."
        else:
            sentence = f"A dot at {cell} would{after} {line.outcome}, so it is a bulb."
        return self._branching(kind, *self.view.marks([-supposed]), sentence, [line])

    def _count(self, finding: Finding, needs: Cells, bulbs: Cells, dots: Cells) -> Draft:
        view = self.view
        groups = [
            Group(view.cells(sorted(cells)), view.cell(clue) if clue else None)
            for clue, *cells in finding.groups
        ]
        sentence, coda = Count(view, needs, groups).sentence(bulbs, dots)
        return Draft(
            BY_KIND[finding.kind],
            bulbs,
            dots,
            (*needs, *(group.clue for group in groups if group.clue)),
            sentence,
            view.dots_around(needs),
            coda,
            groups=tuple(group.cells for group in groups),
            contradiction=None if bulbs or dots else Contradiction("count", needs, sentence),
        )

    def _invariant(self, cell: int, goal: int) -> Draft:
        chains = self.ladder.chains
        ways = (cell, -cell)
        lines = [self._follow([way], chains.chain(way, 1, goal) or [], goal) for way in ways]
        target = cell_name(self.view.cell(goal))
        fate = "is a bulb" if goal > 0 else "cannot be a bulb, so dot it"
        sentence = f"Whether {cell_name(self.view.cell(cell))} is a bulb or not, {target} {fate}."
        return self._branching(codes.INVARIANT, *self.view.marks([goal]), sentence, lines)

    def _split(self, kind: int, need: Cell, goal: int) -> Draft:
        view = self.view
        cells = self.state.candidates(view.index(need))
        lines = []
        for way in combinations(cells, view.missing(need)):
            supposed = [*way, *(-c for c in cells if c not in way and view.is_clue(need))]
            lines.append(self._follow(supposed, self.ladder.chains.branch(supposed, goal), goal))
        failed = sum(line.branch.contradiction is not None for line in lines)
        aim = f"finish {view.name(need)}" if view.is_clue(need) else f"light {cell_name(need)}"
        sentence = f"There are {counted(len(lines), 'way')} to {aim}"
        sentence += f", and {number(failed)} of them would break a rule." if failed else "."
        which = (
            "Each"
            if not failed
            else "The one left"
            if failed == len(lines) - 1
            else "Each of the rest"
        )
        target = cell_name(view.cell(goal))
        sentence += (
            f" {which} puts a bulb at {target}."
            if goal > 0
            else f" {which} rules out {target}, so dot it."
        )
        return self._branching(kind, *view.marks([goal]), sentence, lines, (need,))

    def _branching(
        self,
        kind: int,
        bulbs: Cells,
        dots: Cells,
        sentence: str,
        lines: Sequence[Line],
        needs: Cells = (),
    ) -> Draft:
        premises = _distinct([needs, *(line.premises for line in lines)])
        uses = self.view.dots_around(needs).union(*(line.uses for line in lines))
        branches = tuple(line.branch for line in lines)
        return Draft(BY_KIND[kind], bulbs, dots, premises, sentence, uses, branches=branches)

    def _follow(self, supposed: list[int], chain: list[int], goal: int = 0) -> Line:
        state, view = self.state, self.view
        start = state.taken
        for move in supposed:
            state.play(move)
        drafts = [self._move(move) for move in chain]
        premises = [draft.premises for draft in drafts]
        uses = [draft.uses for draft in drafts]
        contradiction, outcome = self.contradiction() if state.broken else (None, "")
        if contradiction:
            premises.append(contradiction.cells)
            if contradiction.code != "clue-over":
                uses.append(view.dots_around(contradiction.cells))
        reached = None if contradiction else self._reached(goal)
        state.roll_back(start)
        bulbs, dots = view.marks(supposed)
        text = f"Suppose {names(dots)} is not a bulb."
        if bulbs:
            rest = f", and not {names(dots, 'or')}" if dots else ""
            text = f"Suppose {are_bulbs(bulbs)}{rest}."
        steps = tuple(draft.finish() for draft in drafts)
        branch = Branch(bulbs, dots, text, steps, contradiction, reached)
        return Line(branch, _distinct(premises), frozenset().union(*uses), outcome)

    def _reached(self, goal: int) -> str:
        state, cell = self.state, abs(goal)
        name = cell_name(self.view.cell(cell))
        if goal > 0:
            return f"So in this case {name} is a bulb."
        if lamp := state.lamp[state.across[cell]] or state.lamp[state.down[cell]]:
            return f"So in this case {name} is lit from {cell_name(self.view.cell(lamp))}."
        return f"So in this case {name} is dotted."

    def _move(self, move: int) -> Draft:
        """Describe one move of a chain, and make it."""
        place, way = divmod(move, codes.WAYS)
        if way == codes.BASIC:
            draft = self.forced(place)
        elif way < codes.REFUTE:
            self.ladder.cases.look(move)
            draft = self.draft(self.ladder.cases.found.nearest(place))
        else:
            self.state.head = self.state.tail = 0
            inner, dot = divmod(way - codes.REFUTE, 2)
            refuted = self.refutation(-place if dot else place, inner + 1)
            assert refuted, "an inner supposition no longer fails"
            draft = refuted
        self.play(draft)
        return draft


def _distinct(lists: Iterable[Cells]) -> Cells:
    return tuple(dict.fromkeys(cell for cells in lists for cell in cells))
