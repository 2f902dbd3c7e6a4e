"""Picks the sets of needs worth counting: those whose candidates get in each other's way."""

from __future__ import annotations

from akari.engine.core.state import State
from akari.engine.deduce.counting import Counting
from akari.engine.deduce.needs import Needs


class NeedSets:
    """Two candidates are *linked* when one group holds both. Each link saves a group."""

    def __init__(self, state: State, needs: Needs, counting: Counting) -> None:
        self.state, self.needs, self.counting = state, needs, counting
        self.seat = self.state.zeros(state.capacity)  # A need's rank in the set, from 1.
        self.claimed = self.state.zeros(state.capacity)
        # For each size of set, eight seats: their linked candidates, and above those the
        # candidates that are to stay unlinked.
        self.bits = self.state.zeros(72)
        self.limit = 0

    def find_knights(self) -> None:
        """Two 3s a knight's move apart. Players see this before the dots of case 5."""
        state, needs = self.state, self.needs
        for need in range(needs.clues):
            if needs.demand[need] == 3:
                clue = needs.constraint[need]
                other = need + 1
                while (
                    other < needs.clues and needs.constraint[other] <= clue + 2 * state.stride + 1
                ):
                    if needs.demand[other] == 3 and self.knights_move(
                        needs.constraint[other] - clue
                    ):
                        self.weigh_pair(need, other, 0)
                    other += 1

    def knights_move(self, gap: int) -> bool:
        gap -= self.state.stride
        return gap == -2 or gap == 2 or gap == self.state.stride - 1 or gap == self.state.stride + 1

    def weigh_pair(self, need: int, other: int, spare: int) -> None:
        self.counting.chosen[0], self.counting.chosen[1] = need, other
        self.counting.weigh(2, spare, 0)

    def find_pairs(self, spare: int) -> None:
        """Pairs with enough links to leave only `spare` groups over."""
        needs = self.needs
        needs.link()
        for need in range(needs.total):
            for entry in range(needs.first_partner[need], needs.first_partner[need + 1]):
                other, bits = needs.partners[entry] >> 8, needs.partners[entry]
                links = max(needs.tally(bits), needs.tally(bits >> 4))
                if other > need and links >= needs.spare(need) + needs.spare(other) - spare:
                    self.weigh_pair(need, other, spare)
                    self.state.pause()

    def find_sets(self, most: int) -> None:
        """Sets of three to `most` needs that share no candidate, and have no group to spare."""
        self.needs.link()
        for need in range(self.needs.total):
            self.limit = self.state.work + 300
            self.join(need, 0, most)
            self.state.pause()

    def join(self, need: int, size: int, most: int) -> None:
        needs = self.needs
        for index in range(needs.count[need]):
            if self.claimed[needs.candidate(need, index)]:
                return
        self.state.work += 1
        row = 8 * (size + 1)
        for seat in range(size):
            self.bits[row + seat] = self.bits[row - 8 + seat]
        self.bits[row + size] = 0
        for entry in range(needs.first_partner[need], needs.first_partner[need + 1]):
            seat = self.seat[needs.partners[entry] >> 8]
            if seat:
                self.bits[row + size] |= needs.partners[entry] & 15
                self.bits[row + seat - 1] |= needs.partners[entry] >> 4 & 15
        self.counting.chosen[size] = need
        self.claim(need, size + 1)
        self.extend(size + 1, most)
        self.claim(need, 0)

    def claim(self, need: int, seat: int) -> None:
        self.seat[need] = seat
        for index in range(self.needs.count[need]):
            self.claimed[self.needs.candidate(need, index)] = seat

    def extend(self, size: int, most: int) -> None:
        """A need with no more links than it can spare adds nothing to the count. Find it a link."""
        needs = self.needs
        for seat in range(size):
            if needs.tally(self.bits[8 * size + seat]) <= needs.spare(self.counting.chosen[seat]):
                if size < most:
                    self.recruit(seat, size, most)
                return
        if size > 2:
            self.counting.weigh(size, 0, 0)

    def recruit(self, seat: int, size: int, most: int) -> None:
        needs = self.needs
        need = self.counting.chosen[seat]
        before = self.bits[8 * size + seat]
        for index in range(needs.count[need]):
            bits = self.bits[8 * size + seat]
            if needs.tally(bits >> 4 & ~bits) >= needs.demand[need]:
                break
            if (bits | bits >> 4) >> index & 1:
                continue
            for entry in range(needs.first_partner[need], needs.first_partner[need + 1]):
                other = needs.partners[entry] >> 8
                fits = needs.partners[entry] >> index & 1 and other > self.counting.chosen[0]
                if fits and self.state.work < self.limit:
                    self.join(other, size, most)
            self.bits[8 * size + seat] |= 16 << index
        self.bits[8 * size + seat] = before
