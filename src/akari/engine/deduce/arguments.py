"""Spells out what the finders leave, as steps with their whole argument and no words."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from akari.engine.core import codes
from akari.engine.core.deductions import Deduction
from akari.engine.core.kinds import BY_KIND
from akari.engine.core.reader import Reader
from akari.engine.deduce.ladder import Ladder
from akari.model.board import Cell
from akari.model.steps import Branch, Contradiction, Need, Step

DEEPEST_REACH = 3


class Arguments:
    """Each method works in the position before the deduction, and leaves that as it was."""

    def __init__(self, ladder: Ladder, reader: Reader) -> None:
        self.ladder, self.state, self.reader = ladder, ladder.state, reader

    def forced(self, constraint: int) -> Step:
        """The one of cases 1 to 4 that applies at a constraint."""
        technique, need = BY_KIND[self.state.case_at(constraint)], self._need(constraint)
        name, case, premises = technique.name, technique.case, (need.cell,)
        if not need.missing:
            return Step(name, case, (), need.candidates, premises, needs=(need,))
        dots = self.reader.dots_around(premises)
        return Step(name, case, need.candidates, (), premises, needs=(need,), rests_on=dots)

    def of(self, deduction: Deduction) -> Step:
        technique = BY_KIND[deduction.kind]
        if technique.argument == "cul-de-sac":
            reach = DEEPEST_REACH if deduction.kind == codes.NESTED else 1
            refuted = self.refutation(deduction.supposed[0], reach)
            assert refuted, "the engine found a contradiction that it cannot find again"
            return refuted
        step = self._step(deduction.kind, deduction.conclusions, deduction.premises)
        if deduction.groups:
            return self._counted(step, deduction)
        goal, chains = deduction.conclusions[0], self.ladder.chains
        if technique.argument == "invariant":
            ways = [[deduction.supposed[0]], [-deduction.supposed[0]]]
            return self._trying(
                step, (self._follow(w, chains.chain(w[0], 1, goal) or [], goal) for w in ways)
            )
        if technique.argument == "split":
            need = deduction.premises[0]
            ways = [*map(list, combinations(self.reader.candidates(need), self.state.demand(need)))]
            return self._trying(step, (self._follow(w, chains.branch(w, goal), goal) for w in ways))
        return step

    def refutation(self, supposed: int, reach: int) -> Step | None:
        """A cul-de-sac, by the shortest chain; None if this reach finds no contradiction."""
        chain = self.ladder.chains.chain(supposed, reach, 0)
        if chain is None:
            return None
        ways = [move % codes.WAYS for move in chain]
        if any(way >= codes.REFUTE for way in ways):
            kind = codes.NESTED
        elif len(chain) > codes.SHORT_CHAIN or any(way != codes.BASIC for way in ways):
            kind = codes.LONG_BULB if supposed > 0 else codes.LONG_DOT
        else:
            kind = codes.SHORT_BULB if supposed > 0 else codes.SHORT_DOT
        return self._trying(self._step(kind, [-supposed], []), [self._follow([supposed], chain, 0)])

    def contradiction(self) -> Contradiction | None:
        """What is broken now."""
        if not (broken := self.state.broken):
            return None
        need = self._need(broken)
        code = "clue-over" if need.missing < 0 else "clue-starved"
        return Contradiction(
            code if self.state.is_clue(broken) else "no-source", (need.cell,), need=need
        )

    def _need(self, constraint: int) -> Need:
        candidates = self.reader.cells_at(self.reader.candidates(constraint))
        return Need(self.reader.cell_at(constraint), self.state.demand(constraint), candidates)

    def _step(self, kind: int, conclusions: list[int], premises: list[int]) -> Step:
        technique, needs = BY_KIND[kind], tuple(map(self._need, premises))
        cells = tuple(need.cell for need in needs)
        dots = self.reader.dots_around(cells[: technique.needs])
        marks = self.reader.marks_of(conclusions)
        return Step(technique.name, technique.case, *marks, cells, needs=needs, rests_on=dots)

    def _counted(self, step: Step, deduction: Deduction) -> Step:
        """A group with no cells stands for a clue that the bulb of a squeeze finishes."""
        state, start = self.state, self.state.taken
        if squeezed := BY_KIND[deduction.kind].argument == "squeeze":
            state.play(-deduction.conclusions[0])
        finished = [clue for clue, *cells in deduction.groups if not cells]
        finishes = tuple(map(self._need, finished))
        for clue in finished:
            state.force(clue)
        groups = [(clue, cells) for clue, *cells in deduction.groups if cells]
        limits = tuple(self._need(clue) if clue else None for clue, _ in groups)
        needs = tuple(map(self._need, deduction.premises)) if squeezed else step.needs
        if squeezed:
            state.roll_back(start)
        clues = (clue.cell for clue in (*finishes, *limits) if clue)
        return replace(
            step,
            premises=tuple(dict.fromkeys((*step.premises, *clues))),
            groups=tuple(self.reader.cells_at(cells) for _, cells in groups),
            contradiction=None if deduction.conclusions else Contradiction("count", step.premises),
            needs=needs,
            limits=limits,
            finishes=finishes,
        )

    def _trying(self, step: Step, ways: Iterable[tuple[Branch, frozenset[Cell]]]) -> Step:
        """The step with these branches, and all that they cite and rest on."""
        branches, dots = zip(*ways, strict=True)
        premises = list(step.premises)
        for branch in branches:
            premises += (cell for move in branch.steps for cell in move.premises)
            premises += branch.contradiction.cells if branch.contradiction else ()
        cited, rests_on = tuple(dict.fromkeys(premises)), step.rests_on.union(*dots)
        return replace(step, premises=cited, branches=branches, rests_on=rests_on)

    def _follow(
        self, supposed: list[int], chain: list[int], goal: int
    ) -> tuple[Branch, frozenset[Cell]]:
        """A branch, and the dots that it rests on."""
        state, reader = self.state, self.reader
        start = state.taken
        for move in supposed:
            state.play(move)
        moves = tuple(map(self._make, chain))
        broken = self.contradiction()
        dots = reader.dots_around(broken.cells if broken and broken.code != "clue-over" else ())
        lit = not broken and goal < 0 and not reader.is_dark_dot(-goal)
        state.roll_back(start)
        branch = Branch(*reader.marks_of(supposed), steps=moves, contradiction=broken, lit=lit)
        return branch, dots.union(*(move.rests_on for move in moves))

    def _make(self, move: int) -> Step:
        """Spell out one move of a chain, and make it."""
        state = self.state
        constraint, way = divmod(move, codes.WAYS)
        if way == codes.BASIC:
            step = self.forced(constraint)
        elif way < codes.REFUTE:
            self.ladder.cases.look(move)
            step = self.of(self.ladder.cases.found.nearest(constraint))
        else:
            state.head = state.tail = 0
            inner, dot = divmod(way - codes.REFUTE, 2)
            refuted = self.refutation(-constraint if dot else constraint, inner + 1)
            assert refuted, "an inner supposition no longer fails"
            step = refuted
        self.reader.play_cells(step.bulbs, step.dots)
        return step
