"""Looks for a second solution close to the known one, which is far quicker than from scratch.

A free cell is taken to be as the known solution has it. That can only go wrong around a cell that
has been decided the other way, so the search visits nothing else.
"""

from __future__ import annotations

from akari.engine.core import codes
from akari.engine.making.builder import Builder


class Rivals:
    def __init__(self, builder: Builder) -> None:
        self.builder, self.state = builder, builder.state
        self.bulb = self.builder.bulb
        self.tries = 0

    def differs_beside(self, wall: int) -> bool:
        """Whether a short search finds a solution with another bulb beside the wall, or without."""
        state = self.state
        work = state.work
        found = False
        for side in range(4):
            cell = wall + state.sides[side]
            found = found or (state.mark[cell] == codes.FREE and self.differs_at(cell, 24))
        state.work = work
        return found

    def find(self) -> bool:
        """Whether the position may have another solution; if so it is the builder's `rival`."""
        state = self.state
        start = state.taken
        found = False
        for cell in range(state.size):
            if state.mark[cell] == codes.FREE and not found:
                found = self.differs_at(cell, 200) or self.tries < 0
                if not found:
                    state.play(cell if self.bulb[cell] else -cell)
                    state.propagate()
        state.roll_back(start)
        return found

    def differs_at(self, cell: int, tries: int) -> bool:
        """The same for a free cell. If `tries` is not then below 0, a "no" is a proof."""
        self.tries, self.builder.rival_count = tries, 0
        return self.completes(-cell if self.bulb[cell] else cell, self.state.taken)

    def completes(self, move: int, cursor: int) -> bool:
        """Whether a solution has this move. Nothing is amiss around the trail before `cursor`."""
        builder, state = self.builder, self.state
        self.tries -= 1
        if self.tries < 0:
            return False
        taken = state.taken
        state.play(move)
        state.propagate()
        found = state.broken == 0
        while found and cursor < state.taken:
            cell = state.trail[cursor]
            if (state.mark[cell] == codes.BULB) != self.bulb[cell]:
                remedy = self.remedy_around(cell)
                if remedy:
                    found = self.completes(remedy, cursor) or self.completes(-remedy, cursor)
                    break
            cursor += 1
        for index in range(taken, state.taken if found else taken):
            cell = state.trail[index]
            builder.rival[builder.rival_count] = cell
            builder.rival_count += (state.mark[cell] == codes.BULB) != self.bulb[cell]
        state.roll_back(taken)
        return found

    def remedy_around(self, cell: int) -> int:
        """A move that would help a clue or a dark cell that this cell has left wanting; or 0."""
        state = self.state
        for side in range(4):
            if state.missing[cell + state.sides[side]] <= 4:
                remedy = self.remedy_for_clue(cell + state.sides[side])
                if remedy:
                    return remedy
        if not self.bulb[cell]:
            return 0
        return self.remedy_along(state.across[cell]) or self.remedy_along(state.down[cell])

    def remedy_for_clue(self, clue: int) -> int:
        state = self.state
        missing, more, fewer = state.missing[clue], 0, 0
        for side in range(4):
            cell = clue + state.sides[side]
            if state.mark[cell] == codes.FREE and self.bulb[cell]:
                missing, fewer = missing - 1, -cell
            elif state.mark[cell] == codes.FREE:
                more = cell
        return more if missing > 0 else fewer if missing < 0 else 0

    def remedy_along(self, segment: int) -> int:
        """The segment has lost the known bulb, so each of its cells needs another."""
        state = self.state
        if state.lamp[segment]:
            return 0
        cell = segment >> 1
        while state.mark[cell] != codes.WALL:
            crossing = state.across[cell] if segment & 1 else state.down[cell]
            if state.lamp[crossing] == 0 and not self.awaits_bulb(crossing):
                return cell if state.mark[cell] == codes.FREE else state.first_candidate(cell)
            cell += state.stride if segment & 1 else 1
        return 0

    def awaits_bulb(self, segment: int) -> bool:
        state = self.state
        cell = segment >> 1
        while state.mark[cell] != codes.WALL:
            if state.mark[cell] == codes.FREE and self.bulb[cell]:
                return True
            cell += state.stride if segment & 1 else 1
        return False
