"""Spells out what the finders leave: in the board's cells, and with every supposition followed."""

from itertools import combinations
from typing import NamedTuple

from akari.catalogue import Technique
from akari.engine.core import codes
from akari.engine.core.deductions import Deduction
from akari.engine.core.kinds import BY_KIND
from akari.engine.core.reader import Cells, Reader
from akari.engine.deduce.ladder import Ladder
from akari.model.board import Cell

DEEPEST_REACH = 3


class Group(NamedTuple):
    """Cells that hold at most one bulb: they share a segment, or they all touch `clue`."""

    cells: Cells
    clue: Cell | None


class Supposition(NamedTuple):
    """Marks, and the moves by which they break a rule or reach the argument's conclusion."""

    bulbs: Cells
    dots: Cells
    moves: tuple["Argument", ...]


class Argument(NamedTuple):
    """Why `bulbs` and `dots` follow. A count that concludes neither has come up short."""

    technique: Technique
    bulbs: Cells
    dots: Cells
    premises: Cells
    groups: tuple[Group, ...] = ()
    suppositions: tuple[Supposition, ...] = ()


class Arguments:
    """Each method works in the position before the deduction, and leaves that as it was."""

    def __init__(self, ladder: Ladder) -> None:
        self.ladder, self.state, self.reader = ladder, ladder.state, Reader(ladder.state)

    def forced(self, constraint: int) -> Argument:
        """The one of cases 1 to 4 that applies at a constraint."""
        kind, cells = (
            self.state.case_at(constraint),
            self.reader.cells_at(self.reader.candidates(constraint)),
        )
        bulbs, dots = ((), cells) if kind == codes.FINISHED_CLUE else (cells, ())
        return Argument(BY_KIND[kind], bulbs, dots, (self.reader.cell_at(constraint),))

    def of(self, deduction: Deduction) -> Argument:
        technique = BY_KIND[deduction.kind]
        if technique.argument == "cul-de-sac":
            reach = DEEPEST_REACH if deduction.kind == codes.NESTED else 1
            refuted = self.refutation(deduction.supposed[0], reach)
            assert refuted, "the engine found a contradiction that it cannot find again"
            return refuted
        suppositions: tuple[Supposition, ...] = ()
        if technique.argument == "invariant":
            suppositions = self._both_ways(deduction.supposed[0], deduction.conclusions[0])
        elif technique.argument == "split":
            suppositions = self._every_way(deduction.premises[0], deduction.conclusions[0])
        groups = tuple(
            Group(self.reader.cells_at(sorted(cells)), self.reader.cell_at(clue) if clue else None)
            for clue, *cells in deduction.groups
        )
        bulbs, dots = self.reader.marks_of(deduction.conclusions)
        premises = self.reader.cells_at(deduction.premises)
        return Argument(technique, bulbs, dots, premises, groups, suppositions)

    def refutation(self, supposed: int, reach: int) -> Argument | None:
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
        bulbs, dots = self.reader.marks_of([-supposed])
        return Argument(BY_KIND[kind], bulbs, dots, (), (), (self._follow([supposed], chain),))

    def _both_ways(self, cell: int, goal: int) -> tuple[Supposition, ...]:
        chain = self.ladder.chains.chain
        return tuple(self._follow([way], chain(way, 1, goal) or []) for way in (cell, -cell))

    def _every_way(self, need: int, goal: int) -> tuple[Supposition, ...]:
        state = self.state
        cells = self.reader.candidates(need)
        dotted = cells if state.is_clue(need) and self.ladder.splits.dots_free else []
        ways = (
            [*way, *(-cell for cell in dotted if cell not in way)]
            for way in combinations(cells, state.demand(need))
        )
        return tuple(self._follow(way, self.ladder.chains.branch(way, goal)) for way in ways)

    def _follow(self, supposed: list[int], chain: list[int]) -> Supposition:
        state = self.state
        start = state.taken
        for move in supposed:
            state.play(move)
        moves = tuple(map(self._make, chain))
        state.roll_back(start)
        return Supposition(*self.reader.marks_of(supposed), moves)

    def _make(self, move: int) -> Argument:
        """Spell out one move of a chain, and make it."""
        state = self.state
        constraint, way = divmod(move, codes.WAYS)
        if way == codes.BASIC:
            argument = self.forced(constraint)
        elif way < codes.REFUTE:
            self.ladder.cases.look(move)
            argument = self.of(self.ladder.cases.found.nearest(constraint))
        else:
            state.head = state.tail = 0
            inner, dot = divmod(way - codes.REFUTE, 2)
            refuted = self.refutation(-constraint if dot else constraint, inner + 1)
            assert refuted, "an inner supposition no longer fails"
            argument = refuted
        self.reader.play_cells(argument.bulbs, argument.dots)
        return argument
