"""Picks the sets of needs that are worth counting: those whose candidates get in each other's way."""

from __future__ import annotations

from akari.engine import codes
from akari.engine.counting import Counting
from akari.engine.findings import Findings
from akari.engine.state import State, zeros
from akari.engine.survey import Survey


class Teams:
    def __init__(self, state: State, survey: Survey, found: Findings) -> None:
        self.state, self.survey = state, survey
        self.counting = Counting(state, survey, found)
        self.linked = zeros(state.capacity)  # Per need: which of our candidates it meets.
        self.partners = zeros(state.capacity)
        self.crowd = zeros(2 * state.capacity)  # Per group: how many chosen candidates it has.
        self.claimed = zeros(state.capacity)
        self.limit = 0

    def find_knights(self) -> None:
        """Two 3s a knight's move apart. Players see this before the dots of case 5."""
        state, survey = self.state, self.survey
        for need in range(survey.clues):
            if survey.demand[need] == 3:
                clue = survey.place[need]
                other = need + 1
                while other < survey.clues and survey.place[other] <= clue + 2 * state.stride + 1:
                    if survey.demand[other] == 3 and self.knights_move(survey.place[other] - clue):
                        self.weigh_pair(need, other, 0)
                    other += 1

    def knights_move(self, gap: int) -> bool:
        return abs(gap - self.state.stride) == 2 or abs(gap - 2 * self.state.stride) == 1

    def weigh_pair(self, need: int, other: int, spare: int) -> None:
        self.counting.chosen[0], self.counting.chosen[1] = need, other
        self.counting.weigh(2, spare)

    def find_pairs(self, spare: int) -> None:
        """Each link between two needs saves a group; enough of them leave only `spare` over."""
        survey = self.survey
        for need in range(survey.needs):
            for nth in range(self.list_partners(need)):
                other = self.partners[nth]
                bits = self.linked[other]
                self.linked[other] = 0
                links = (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1) + (bits >> 3)
                if links >= survey.spare(need) + survey.spare(other) - spare:
                    self.weigh_pair(need, other, spare)

    def list_partners(self, need: int) -> int:
        survey = self.survey
        count = 0
        for index in range(survey.count[need]):
            for nth in range(6):
                entry = survey.first_entry[
                    survey.group_of(need, survey.candidate(need, index), nth)
                ]
                # Each list runs from the latest need to the earliest.
                while entry and survey.links[entry + 1] > need:
                    other = survey.links[entry + 1]
                    if self.linked[other] == 0:
                        self.partners[count] = other
                        count += 1
                    self.linked[other] |= 1 << index
                    entry = survey.links[entry + 2]
        return count

    def find_teams(self, most: int) -> None:
        """Sets of three to `most` needs that share no candidate, and have no group to spare."""
        for need in range(self.survey.needs):
            self.limit = self.state.work + 2000
            self.join(need, 0, most)
            self.state.pause()

    def join(self, need: int, size: int, most: int) -> None:
        survey = self.survey
        for index in range(survey.count[need]):
            if self.claimed[survey.candidate(need, index)]:
                return
        self.counting.chosen[size] = need
        self.claim(need, 1)
        self.extend(size + 1, most)
        self.claim(need, -1)

    def claim(self, need: int, change: int) -> None:
        survey = self.survey
        self.state.work += 1
        for index in range(survey.count[need]):
            cell = survey.candidate(need, index)
            self.claimed[cell] += change
            for nth in range(6):
                self.crowd[survey.group_of(need, cell, nth)] += change
        self.crowd[0] = 0

    def extend(self, size: int, most: int) -> None:
        """A need with no more links than it can spare adds nothing to the count. Find it a link."""
        survey = self.survey
        wanting = -1
        shortfall = 0
        for nth in range(size):
            need = self.counting.chosen[nth]
            lacks = survey.spare(need) + 1
            for index in range(survey.count[need]):
                lacks -= self.is_linked(need, survey.candidate(need, index))
            if lacks > 0:
                shortfall += lacks
                wanting = need if wanting < 0 else wanting
        if wanting < 0:
            if size > 2:
                self.counting.weigh(size, 0)
        elif shortfall <= codes.FEW * (most - size):
            for index in range(survey.count[wanting]):
                if not self.is_linked(wanting, survey.candidate(wanting, index)):
                    self.recruit(wanting, survey.candidate(wanting, index), size, most)

    def is_linked(self, need: int, cell: int) -> bool:
        for nth in range(6):
            if self.crowd[self.survey.group_of(need, cell, nth)] > 1:
                return True
        return False

    def recruit(self, need: int, cell: int, size: int, most: int) -> None:
        survey = self.survey
        for nth in range(6):
            entry = survey.first_entry[survey.group_of(need, cell, nth)]
            while entry and survey.links[entry + 1] > self.counting.chosen[0]:
                if self.state.work < self.limit:
                    self.join(survey.links[entry + 1], size, most)
                entry = survey.links[entry + 2]
