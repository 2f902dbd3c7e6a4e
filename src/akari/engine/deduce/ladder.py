"""The techniques in order of difficulty. Explaining, rating and generating all climb it."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.deductions import Deductions
from akari.engine.core.state import State
from akari.engine.deduce.cases import Cases
from akari.engine.deduce.chains import Chains
from akari.engine.deduce.counting import Counting
from akari.engine.deduce.diagonals import Diagonals
from akari.engine.deduce.mustsets import MustSets
from akari.engine.deduce.need_sets import NeedSets
from akari.engine.deduce.needs import Needs
from akari.engine.deduce.pigeonhole import Pigeonhole
from akari.engine.deduce.relays import Relays
from akari.engine.deduce.splits import Splits
from akari.engine.deduce.suppositions import Suppositions


class Ladder:
    def __init__(self, state: State) -> None:
        self.state = state
        found = self.found = Deductions(state)
        needs = self.needs = Needs(state)
        cases = self.cases = Cases(state)
        self.chains = Chains(state, cases)
        self.must_sets = MustSets(state, needs, found)
        self.diagonals = Diagonals(state, needs, cases, found)
        counting = Counting(state, needs, found)
        self.need_sets = NeedSets(state, needs, counting)
        self.pigeonhole = Pigeonhole(state, found)
        self.splits = Splits(state, needs, found)
        relays = Relays(needs, self.chains, counting)
        self.suppositions = Suppositions(state, needs, self.chains, relays, found)
        self.out_of_work = self.doomed_listed = False
        self.thorough = False  # Whether to go on up once something is found.
        self.in_scope: list[int] = []
        self.rung = 0  # How many rungs the last search tried.
        self.easiest = 0  # The kind of the last wave.

    def begin(self, allowed: int, choosy: bool, solution: bytes) -> None:
        """Get ready for the board that the state has loaded."""
        self.found.allowed, self.found.choosy = allowed, choosy
        self.needs.focus(0, 0, self.state.height, self.state.width)
        self.suppositions.trust(solution)

    def focus(self, top: int, left: int, bottom: int, right: int) -> None:
        """Look only at these rows and columns, the last of each excluded."""
        self.needs.focus(top, left, bottom, right)

    def find(self) -> bool:
        """Leave the easiest deductions in `found`. Cases 1 to 4 must have nothing left to do."""
        return self.climb(0, codes.STAGES)

    def find_within(self, work: int) -> bool:
        """As `find`, with a limit on its work."""
        return self.climb_within(0, codes.STAGES, work)

    def find_among(self, constraints: list[int], stage: int, work: int) -> bool:
        """As `find_within`, on one stage, and among one region's constraints in reading order."""
        state = self.state
        if constraints is not self.in_scope:
            self.in_scope = constraints
            for index in range(len(constraints)):
                state.scope[index] = constraints[index]
        state.scoped = len(constraints)
        found = self.climb_within(stage, stage + 1, work)
        state.scoped = 0
        return found

    def climb_within(self, first: int, end: int, work: int) -> bool:
        state = self.state
        state.limit = state.work + work
        found = self.climb(first, end)
        self.out_of_work = state.work > state.limit
        # Spelling a deduction out must not be cut short by the limit on finding it.
        state.limit = 1 << 62
        return found

    def climb(self, first: int, end: int) -> bool:
        """Try the stages from `first` to before `end`, until one finds something."""
        self.state.pause()
        self.state.head = self.state.tail = self.rung = 0
        self.doomed_listed = False
        self.found.clear()
        if self.state.taken == self.state.whites:
            return False
        if not self.may(codes.KNIGHTS_MOVE, codes.LAST_KIND):
            return False
        self.needs.list_clues()
        return (
            (first <= 0 < end and self.glance())
            or (first <= 1 < end and self.patterns())
            or (first <= 2 < end and self.short_arguments())
            or (first <= 3 < end and (self.wide_counts() or self.long_arguments()))
        )

    def may(self, easiest: int, hardest: int) -> bool:
        """Whether nothing has been found yet, and some kind in this range is allowed."""
        if self.found.count and not self.thorough:
            return False
        self.rung += 1
        return self.found.allows_any(easiest, hardest) and self.state.work <= self.state.limit

    def list_doomed(self) -> None:
        if not self.doomed_listed:
            self.doomed_listed = True
            self.needs.list_dark_cells()
            self.suppositions.list_doomed()

    def glance(self) -> bool:
        needs, cases = self.needs, self.cases
        if self.may(codes.KNIGHTS_MOVE, codes.KNIGHTS_MOVE):
            allowed = self.found.allowed
            self.found.allowed = 1 << codes.KNIGHTS_MOVE
            self.need_sets.find_knights()
            self.found.allowed = allowed
        if self.may(codes.CLUE_CORNER, codes.CROSS_SHARE):
            for need in range(needs.clues):
                if cases.spares_one(needs.constraint[need]):
                    cases.clue_corner(self.found, needs.constraint[need])
                    cases.find_crosses(self.found, needs.constraint[need])
        return self.found.count > 0

    def patterns(self) -> bool:
        if not self.may(codes.FAR_CORNER, codes.STAIRCASE):
            return False
        self.needs.list_dark_cells()
        self.must_sets.find()
        if self.may(codes.DIAGONAL_PAIR, codes.DIAGONAL_PAIR):
            self.diagonals.find(2)
        if self.may(codes.SIDE_BY_SIDE, codes.STAIRCASE):
            self.need_sets.find_pairs(0)
        if self.may(codes.SHARED_CELL, codes.PINCER):
            self.need_sets.find_pairs(1)
        if self.may(codes.STAIRCASE, codes.STAIRCASE):
            self.diagonals.find(self.state.width)
        return self.found.count > 0

    def short_arguments(self) -> bool:
        """Suppositions and counts take turns, by how much a reader must hold in mind."""
        if not self.may(codes.CELL_CASES, codes.CLUE_CASES):
            return False
        self.list_doomed()
        self.chains_within(1 if self.found.choosy else codes.SHORT_CHAIN)
        if self.may(codes.CELL_CASES, codes.CELL_CASES):
            self.splits.find(self.needs.clues, 2, 2)
        if self.may(codes.COUNTING, codes.COUNTING):
            self.need_sets.find_sets(3)
        if self.may(codes.RELAY, codes.RELAY):
            self.suppositions.find_relays()
        self.split(1)
        self.chains_within(2)
        if self.may(codes.COUNTING, codes.COUNTING):
            self.need_sets.find_sets(4)
        self.chains_within(codes.SHORT_CHAIN)
        self.split(codes.SHORT_CHAIN)
        return self.found.count > 0

    def chains_within(self, most: int) -> None:
        """A squeeze is told in place of a chain of one or two moves that cites the same."""
        if most < codes.SHORT_CHAIN and self.may(codes.SQUEEZE, codes.SQUEEZE):
            self.suppositions.find_squeezes(most)
        if self.may(codes.SHORT_BULB, codes.SHORT_DOT):
            self.suppositions.find_within(most)

    def split(self, most: int) -> None:
        if self.may(codes.CELL_CASES, codes.CELL_CASES) or self.may(
            codes.CLUE_CASES, codes.CLUE_CASES
        ):
            self.splits.find(0, codes.FEW, most)

    def wide_counts(self) -> bool:
        """Counts of more than four needs come only after every short supposition."""
        if self.may(codes.COUNTING, codes.COUNTING):
            self.list_doomed()
            self.need_sets.find_sets(7)
        if self.may(codes.COUNTING, codes.COUNTING):
            self.suppositions.find_long_relays()
        if self.may(codes.COUNTING, codes.COUNTING):
            self.pigeonhole.find()
        # A long chain dots whatever a wide squeeze does, and is quicker to find.
        sought = self.found.choosy or not self.found.allows(codes.LONG_BULB)
        if self.may(codes.WIDE_SQUEEZE, codes.WIDE_SQUEEZE) and sought:
            self.suppositions.find_wide_squeezes()
        return self.found.count > 0

    def long_arguments(self) -> bool:
        for most in range(codes.SHORT_CHAIN + 1, codes.SEARCHED_CHAIN + 1):
            if self.found.choosy and self.may(codes.LONG_BULB, codes.LONG_DOT):
                self.list_doomed()
                self.suppositions.find_within(most)
        for reach in range(2):
            if self.may(codes.LONG_BULB, codes.LONG_DOT):
                self.suppositions.find_long(reach)
        if self.may(codes.INVARIANT, codes.INVARIANT):
            self.suppositions.find_invariants()
        if self.may(codes.NESTED, codes.NESTED):
            self.suppositions.find_nested(2, 4)
        for reach in range(2, 4):
            if self.may(codes.NESTED, codes.NESTED):
                self.suppositions.find_nested(reach, 1 << 20)
        return self.found.count > 0

    def close(self, clue: int) -> bool:
        """Apply all that is allowed. True once solved, or once a clue given has no free side."""
        state = self.state
        while True:
            state.propagate()
            if state.broken:
                return False
            if state.taken == state.whites or (clue and self.is_settled(clue)):
                return True
            if not self.find() or self.found.apply() == 0:
                return False

    def finishes(self) -> bool:
        """As `close`, but it also keeps to those of cases 1 to 4 that are allowed."""
        state, found = self.state, self.found
        if found.allowed >> codes.TIGHT_CLUE & 15 == 15:
            return self.close(0)
        while not (state.solved() or state.broken):
            taken = state.taken
            while state.head < state.tail and state.broken == 0:
                state.head += 1
                if found.allows(state.case_at(state.agenda[state.head - 1])):
                    state.force(state.agenda[state.head - 1])
            if state.taken == taken and not (self.find() and found.apply()):
                break
        return state.solved()

    def rounds(self, work: int) -> list[tuple[int, int, int, int]]:
        """Make all the easiest moves at once, again and again, with this much work for each time.

        Returns each round's kind, size and moves, and how many cells were free before it.
        """
        state, found = self.state, self.found
        made = []
        while state.taken < state.whites:
            free = state.whites - state.taken
            moves = self.wave()
            if moves:
                made.append((self.easiest, 0, moves, free))
            elif self.find_within(work):
                made.append((found.kind, found.size, min(found.count, found.apply()), free))
            else:
                break
        return made

    def is_settled(self, wall: int) -> bool:
        for side in range(4):
            if self.state.mark[wall + self.state.sides[side]] == codes.FREE:
                return False
        return True

    def wave(self) -> int:
        """Apply together all the moves of the easiest of cases 1 to 4. Returns how many."""
        state = self.state
        waiting = moves = 0
        self.easiest = codes.ONLY_SOURCE
        for index in range(state.tail):
            kind = state.case_at(state.agenda[index])
            state.agenda[waiting] = state.agenda[index]
            if kind:
                waiting += 1
                self.easiest = min(self.easiest, kind)
        state.tail = waiting
        for index in range(waiting):
            if state.case_at(state.agenda[index]) == self.easiest:
                state.force(state.agenda[index])
                moves += 1
        return moves
