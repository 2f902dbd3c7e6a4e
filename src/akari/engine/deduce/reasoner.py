"""Finds arguments on one board, as a person would look for them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from akari.catalogue import BY_NAME, Technique
from akari.engine.core import codes
from akari.engine.core.deductions import Deduction
from akari.engine.core.kinds import KIND_OF, mask_of
from akari.engine.core.pool import Pool
from akari.engine.core.position import Position
from akari.engine.core.state import State
from akari.engine.deduce.arguments import Argument, Arguments
from akari.engine.deduce.forced import ForcedMoves
from akari.engine.deduce.ladder import Ladder
from akari.engine.deduce.memo import Memo
from akari.engine.deduce.rounds import WORK_IF_UNIQUE
from akari.model.board import Board, Cell
from akari.support.clock import Clock

T = TypeVar("T")

WORK_OTHERWISE = 4_000_000
"""On a board with several solutions the search for a step is usually in vain, so it is short."""


class _Tools:
    def __init__(self, state: State) -> None:
        self.state, self.ladder, self.forced = state, Ladder(state), ForcedMoves(state)
        self.memo = Memo(self.ladder)


_pool = Pool(_Tools)


class Reasoner:
    """Only `position.play` and `skip_to` change the position, which begins with the board's marks.

    `status` and `solution` are the exact solver's. Without them, no work limit applies. Whatever
    the `techniques`, the moves inside a supposition may be any of cases 1 to 7. It remembers what
    it has found, so ask it nothing within `position.supposing`.
    """

    def __init__(
        self,
        board: Board,
        techniques: Iterable[str],
        clock: Clock,
        status: str | None = None,
        solution: Board | None = None,
    ) -> None:
        tools = self._tools = _pool.load(board, clock)
        ladder = self._ladder = tools.ladder
        self._forced = tools.forced
        self._state, self._found = ladder.state, ladder.found
        self._arguments = Arguments(ladder)
        self._reader = self._arguments.reader
        self._allowed = mask_of(techniques)
        self._work = {None: 1 << 60, "unique": WORK_IF_UNIQUE}.get(status, WORK_OTHERWISE)
        self.position = Position(board, ladder.state)
        ladder.begin(self._allowed, True, solution.cells.encode() if solution else b"")
        tools.forced.begin(self._allowed)
        tools.memo.begin()
        ladder.state.load_marks(board.cells.encode())

    def close(self) -> None:
        _pool.give_back(self._tools)

    def nearest(self, cell: Cell) -> Argument | None:
        """Of the easiest arguments, the nearest to a cell. None once solved, broken or stuck."""
        if self._state.broken:
            return None
        near = self._reader.index_of(cell)
        if constraint := self._forced.nearest(near):
            return self._arguments.forced(constraint)
        # Seeds depend on how the ladder breaks ties over the whole board.
        if self._ladder.rated:
            return self._arguments.of(self._found.nearest(near)) if self._find() else None
        self._found.allowed = self._allowed
        deduction = self._tools.memo.nearest(near, self._work)
        return deduction and self._arguments.of(deduction)

    def easiest(self) -> list[Argument]:
        """All the arguments that are as easy as any."""
        if self._state.broken:
            return []
        if constraint := self._forced.nearest(self._reader.index_of((0, 0))):
            return self._of_case(self._state.case_at(constraint))
        return list(self._paced(self._arguments.of, self._found.all())) if self._find() else []

    def uses(self, technique: Technique) -> list[Argument]:
        """Every use of a technique here, the plainest first, even while easier moves are open."""
        state, kind = self._state, KIND_OF[technique.name]
        if state.broken:
            return []
        if kind <= codes.ONLY_SOURCE:
            return self._of_case(kind)
        # A constraint where one of cases 1 to 4 applies needs no cleverer argument.
        settled = set(self._forced.constraints())
        deductions = [each for each in self._every(1 << kind) if settled.isdisjoint(each.premises)]
        return self._spelt(deductions, technique)

    def refute(self, marks: Mapping[Cell, bool]) -> Argument | None:
        """The shortest cul-de-sac from one of these marks on free cells. True is a bulb."""
        state = self._state
        moves = [self._reader.index_of(cell) * (1 if bulb else -1) for cell, bulb in marks.items()]
        # The moves that the player has not made yet are still there for a chain to use.
        state.set_agenda(self._forced.constraints())
        state.pending = state.tail
        chains = {move: self._ladder.chains.chain(move, 1, 0) for move in moves}
        lengths = {move: len(chain) for move, chain in chains.items() if chain is not None}
        best = min(lengths, key=lengths.__getitem__, default=0)
        argument = self._arguments.refutation(best, 1) if best else None
        state.pending = 0
        return argument

    def skip_to(self, technique: Technique) -> list[Argument]:
        """Play on until a technique is the easiest way on, and give its uses there; or none."""
        state, kind = self._state, KIND_OF[technique.name]
        while not (state.solved() or state.broken):
            if kind > codes.ONLY_SOURCE:
                state.propagate()
            if constraint := self._forced.nearest(self._reader.index_of((0, 0))):
                if state.case_at(constraint) == kind:
                    return self._of_case(kind)
                state.force(constraint)
            elif not self._find():
                break
            elif not self._is_easiest(technique):
                self._found.apply()
            elif uses := self._spelt(self._every(self._found.allowed), technique):
                return uses
            else:
                break
        return []

    def _find(self, allowed: int = 0) -> bool:
        self._found.allowed = allowed or self._allowed
        return self._ladder.find_within(self._work)

    def _of_case(self, kind: int) -> list[Argument]:
        constraints = self._forced.constraints_of(kind)
        return list(self._paced(self._arguments.forced, constraints))

    def _paced(self, spell: Callable[[T], Argument], found: Iterable[T]) -> Iterator[Argument]:
        for each in found:
            self._state.pause()
            yield spell(each)

    def _every(self, allowed: int) -> list[Deduction]:
        """The easiest deductions, and then the rest of their rung."""
        if not self._find(allowed):
            return []
        deductions = self._found.all()
        self._found.choosy = False
        self._find(allowed)
        self._found.choosy = True
        return deductions + self._found.all()

    def _spelt(self, deductions: list[Deduction], technique: Technique) -> list[Argument]:
        kind = KIND_OF[technique.name]
        distinct = {(*d.conclusions, *d.premises): d for d in deductions if d.kind == kind}
        arguments = self._paced(self._arguments.of, distinct.values())
        return [argument for argument in arguments if argument.technique is technique]

    def _is_easiest(self, technique: Technique) -> bool:
        """Whether it is what was just found, or as short as a rival that was found in its place."""
        found, kind = self._found, KIND_OF[technique.name]
        rivals = [name for name in technique.rivals if BY_NAME[name].level == technique.level]
        if mask_of(rivals) >> found.kind & 1:
            shortest = found.size
            rest = self._allowed & ~mask_of(technique.rivals)
            if not (self._find(rest) and found.kind == kind and found.size <= shortest):
                self._find()
        return found.kind == kind
