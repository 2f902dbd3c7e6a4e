"""Recasts a chain as a count, where its needs have just one group to spare."""

from __future__ import annotations

from akari.engine.deduce.chains import Chains
from akari.engine.deduce.counting import Counting
from akari.engine.deduce.needs import Needs


class Relays:
    """The chain only suggests which needs to count. The count then stands without it."""

    def __init__(self, needs: Needs, chains: Chains, counting: Counting) -> None:
        self.needs, self.chains, self.counting = needs, chains, counting

    def recast(self, supposed: int) -> None:
        """Count the needs of the chain that `chains` holds."""
        size = self.chains.list_needs(supposed)
        for index in range(size):
            need = self.needs.need_at(self.chains.needs[index])
            if need < 0:
                return
            self.counting.chosen[index] = need
        if size >= 2:
            self.counting.weigh(size, 1, self.chains.finished)
