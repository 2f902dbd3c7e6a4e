"""Solving with techniques, when nobody asks for the reasons."""

from collections.abc import Iterable

from akari.catalogue import EVERY, Technique
from akari.engine.core import codes
from akari.engine.core.kinds import BY_KIND, mask_of
from akari.engine.core.pool import Pool
from akari.engine.core.reader import Reader
from akari.engine.deduce.ladder import Ladder
from akari.engine.deduce.leads import Leads
from akari.model.board import Board, Cell
from akari.model.verdicts import Verdict
from akari.support.clock import Clock

WORK_IF_UNIQUE = 400_000_000
"""Work for each step that cases 1 to 4 cannot make."""

_ladders = Pool(Ladder)

Round = tuple[Technique, int, int, int]
"""All the easiest moves, made at once: their technique, the forced moves in each one's branches,
their number, and the cells that were free. A named tuple would show in the time of generating."""


def rounds(solution: Board, clock: Clock) -> tuple[list[Round], bool]:
    """How the techniques reach a puzzle's only solution, and whether they did."""
    ladder = _ladders.load(solution, clock)
    ladder.begin(mask_of(EVERY), True, solution.cells.encode())
    made = [
        (BY_KIND[kind], size if size and BY_KIND[kind].branches else 0, moves, free)
        for kind, size, moves, free in ladder.rounds(WORK_IF_UNIQUE)
    ]
    solved = ladder.state.solved()
    _ladders.give_back(ladder)
    return made, solved


def settled_by(board: Board, techniques: Iterable[str], clock: Clock) -> Verdict:
    """As far as these techniques alone decide the puzzle. Its marks are ignored."""
    clock.check()
    ladder = _ladders.load(board, clock)
    ladder.begin(mask_of(techniques), False, b"")
    verdict = Verdict("undecided")
    if ladder.finishes():
        cells = Reader(ladder.state).lighting(board.cells.encode())
        verdict = Verdict("unique", Board._unchecked(cells, board.width, board))
    elif ladder.state.broken:
        verdict = Verdict("none")
    _ladders.give_back(ladder)
    return verdict


def finishes(board: Board, techniques: Iterable[str], clock: Clock) -> bool:
    return settled_by(board, techniques, clock).status == "unique"


def finishes_in_some_order(
    board: Board, techniques: Iterable[str], most: int, clock: Clock
) -> bool:
    """A search of at most so many positions, one step at a time. A step may spoil another."""
    ladder = _ladders.load(board, clock)
    state, reader, leads = ladder.state, Reader(ladder.state), Leads(ladder)
    allowed = mask_of(techniques)
    ladder.begin(allowed, False, b"")
    seen: set[tuple[Cell, ...]] = set()

    def search() -> bool:
        state.propagate()
        decided, taken = reader.cells_since(0), state.taken
        if state.solved() or decided in seen or len(seen) == most:
            return state.solved()
        seen.add(decided)
        ways = {tuple(sorted(each.conclusions)) for each in leads.find(allowed, codes.SHORT_CHAIN)}
        for moves in sorted(ways):
            for move in moves:
                state.play(move)
            if search():
                return True
            state.roll_back(taken)
        return False

    found = search()
    _ladders.give_back(ladder)
    return found
