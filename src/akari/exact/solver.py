"""Decides any board: propagate, split into regions, search a little, count, then call SAT."""

from collections.abc import Iterator
from itertools import islice

from akari.engine.core.findings import Findings
from akari.engine.core.workshop import Workshop, play_marks
from akari.engine.deduce.pigeonhole import Pigeonhole
from akari.engine.search.regions import Search
from akari.exact.sat import OutOfWorkError, RegionSolver, constraints_of
from akari.model.board import Board
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import RequestError

PATIENCE = 8
SEARCH_WORK_PER_PLACE = 40
SEARCH_WORK = 20_000
SLICES_BEFORE_WEIGHTS = 2
MOST_CELLS_TO_WEIGH = 40_000

searches = Workshop(Search)


def solutions(
    board: Board, *, limit: int | None = None, timeout: float | None = None
) -> Iterator[Board]:
    """Stream the puzzle's solutions. Raises GaveUpError if time runs out before the last."""
    if limit is not None and limit < 0:
        raise RequestError(f"the limit is {limit}: give 0 or more")
    return islice(_all_solutions(board, Clock(timeout)), limit)


def decide(board: Board, clock: Clock, *, marks: bool = False, wanted: int = 2) -> Verdict:
    """The verdict, or GaveUpError. With `marks`, only solutions that keep them count.

    With `wanted=1` no second solution is looked for, so "unique" only means "solvable".
    """
    search = searches.load(board, clock)
    if marks:
        play_marks(search.state, board)
    search.settle(PATIENCE)
    if search.state.solved():
        verdict = Verdict("unique", _lit(search, board))
    else:
        verdict = _decide_regions(search, board, clock, wanted)
    searches.give_back(search)
    return verdict


def is_readily_unique(board: Board, clock: Clock) -> bool | None:
    """Whether the puzzle has one solution; None if it would take SAT to tell."""
    search = searches.load(board, clock)
    search.settle(PATIENCE)
    unique: bool | None = not search.state.broken
    for region in search.regions() if unique else ():
        if not search.light(region, 2, SEARCH_WORK):
            unique = None
        elif len(search.lightings) != 1:
            unique = False
            break
    searches.give_back(search)
    return unique


def _lit(search: Search, board: Board) -> Board:
    return Board._unchecked(search.state.lighting(board.cells.encode()), board.width, board)


def _decide_regions(search: Search, board: Board, clock: Clock, wanted: int) -> Verdict:
    state = search.state
    if state.broken:
        return Verdict("none")
    firsts, second = [], None
    for region in sorted(search.regions(), key=len):
        found = light_region(search, region, wanted if second is None else 1, clock)
        if not found:
            return Verdict("none")
        if len(found) == 2:
            second = found
        else:
            firsts += found
    for moves in firsts:
        search.play_all(moves)
    start = state.taken
    boards = []
    for moves in second or [[]]:
        search.play_all(moves)
        boards.append(_lit(search, board))
        state.roll_back(start)
    return Verdict("multiple" if second else "unique", *boards)


def light_region(search: Search, region: list[int], wanted: int, clock: Clock) -> list[list[int]]:
    """Up to `wanted` lightings of one region: fewer only if it has no more."""
    if search.light(region, wanted, SEARCH_WORK + SEARCH_WORK_PER_PLACE * len(region)):
        return search.lightings
    if _pigeonholed(search):
        return []
    constraints = constraints_of(search.state, region)
    with RegionSolver(constraints, clock) as solver:
        try:
            solver.find(slices=SLICES_BEFORE_WEIGHTS)
        except OutOfWorkError:
            from akari.exact.weights import outnumbered

            if len(constraints.cells) <= MOST_CELLS_TO_WEIGH and outnumbered(constraints, clock):
                return []
        return list(islice(solver.lightings(), wanted))


def _pigeonholed(search: Search) -> bool:
    found = Findings(search.state)
    Pigeonhole(search.state, found).find()
    return found.count > 0 and found.size == 0


def _all_solutions(board: Board, clock: Clock) -> Iterator[Board]:
    """Split on a cell where two solutions differ, and carry one known solution into each half.

    Memory stays flat, which it would not if every solution found were ruled out by a clause.
    """
    parts: list[tuple[Board, Board | None]] = [(board.puzzle, None)]
    while parts:
        clock.check()
        part, shown = parts.pop()
        verdict = decide(part, clock, marks=True)
        found = [each for each in (verdict.solution, verdict.other) if each and each != shown]
        if shown is None and found:
            shown = found.pop(0)
            yield shown
        if shown and found:
            yield found[0]
            cell = min(set(shown.bulbs).difference(found[0].bulbs))
            parts += [(part.mark(dots=[cell]), found[0]), (part.mark(bulbs=[cell]), shown)]
