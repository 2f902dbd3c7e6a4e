"""Recasts a chain as a count, where its needs have just one group to spare."""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.core.state import State
from akari.engine.deduce.chains import Chains
from akari.engine.deduce.counting import Counting
from akari.engine.deduce.needs import Needs


class Relays:
    """The chain only suggests which needs to count. The count then stands without it."""

    def __init__(self, state: State, needs: Needs, chains: Chains, counting: Counting) -> None:
        self.state, self.needs, self.chains, self.counting = state, needs, chains, counting

    def recast(self, supposed: int) -> None:
        """Count the needs of the chain that `chains` holds."""
        state, chains = self.state, self.chains
        start = state.taken
        state.play(supposed)
        size = finished = 0
        for index in range(chains.length):
            place = chains.moves[index] // codes.WAYS
            if state.force(place) != codes.FINISHED_CLUE:
                self.counting.chosen[size] = place
                size += 1
            elif state.touches(place, supposed):
                finished = place
        if state.missing[state.broken] >= 0:
            self.counting.chosen[size] = state.broken
            size += 1
        state.roll_back(start)
        for index in range(size):
            need = self.needs.need_at(self.counting.chosen[index])
            if need < 0:
                return
            self.counting.chosen[index] = need
        if size >= 2:
            self.counting.weigh(size, 1, finished)
