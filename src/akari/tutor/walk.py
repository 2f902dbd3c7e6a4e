"""Takes the easiest step again and again, staying near the last one as a person does."""

from akari.engine.core.workshop import Workshop, play_marks
from akari.engine.deduce.ladder import Ladder
from akari.model.board import Board
from akari.support.clock import Clock
from akari.tutor.drafts import Draft
from akari.tutor.narrator import Narrator

# Work for each step that cases 1-4 cannot make. On a board with several solutions the search for
# one is usually in vain, so it is cut much shorter.
WORK_IF_UNIQUE = 400_000_000
WORK_OTHERWISE = 4_000_000

ladders = Workshop(Ladder)


class Walk:
    """`status` and `solution` are the exact solver's. Without them, no work limit applies."""

    def __init__(
        self,
        board: Board,
        allowed: int,
        clock: Clock,
        status: str | None = None,
        solution: Board | None = None,
    ) -> None:
        self.ladder = ladders.load(board, clock)
        self.state = self.ladder.state
        self.narrator = Narrator(board, self.ladder)
        self.last = self.state.stride + 1
        self._clock = clock
        self._work = 1 << 60
        if status is not None:
            self._work = WORK_IF_UNIQUE if status == "unique" else WORK_OTHERWISE
        self._allowed = allowed
        self.ladder.begin(allowed, True, solution.cells.encode() if solution else b"")
        play_marks(self.state, board)

    def step(self) -> Draft | None:
        """Make the next step. None once solved, broken or stuck."""
        state, found = self.state, self.ladder.found
        self._clock.check()
        if state.broken:
            return None
        if place := found.nearest_forced(self.last, self._allowed):
            draft = self.narrator.forced(place)
        elif self.find():
            draft = self.narrator.draft(found.nearest(self.last))
        else:
            return None
        self.narrator.play(draft)
        self.last = self.narrator.view.index((draft.bulbs or draft.dots or draft.premises)[0])
        return draft

    def find(self) -> bool:
        self.state.limit = self.state.work + self._work
        found = self.ladder.find()
        # Telling a step must not be cut short by the limit on finding it.
        self.state.limit = 1 << 62
        return found

    def close(self) -> None:
        ladders.give_back(self.ladder)
