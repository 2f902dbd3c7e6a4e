"""Decides any board: propagate, split into regions, search a little, count, then call SAT."""

from collections.abc import Iterator
from itertools import islice

from akari import engine
from akari.catalogue import for_cases
from akari.engine import Region, Settled, settle
from akari.exact.sat import OutOfWorkError, RegionSolver
from akari.language import Message
from akari.model.board import Board, Cell
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import GaveUpError, RequestError

SEARCH_WORK_PER_CONSTRAINT = 40
SEARCH_WORK = 20_000
SLICES_BEFORE_WEIGHTS = 2
MOST_CELLS_TO_WEIGH = 40_000


def solve(board: Board, *, cases: str | None = None, timeout: float | None = None) -> Verdict:
    """Decide whether the puzzle has one solution, several or none. Marks are ignored.

    The verdict is "undecided" if time runs out, or if `cases` (such as "1-7") do not settle it.
    """
    try:
        if cases is None:
            return decide(board, Clock(timeout))
        return engine.settled_by(board, for_cases(cases), Clock(timeout))
    except GaveUpError:
        return Verdict("undecided", gave_up=True)


def fits(board: Board, clock: Clock) -> bool:
    """Whether some solution keeps all the marks."""
    return decide(board, clock, marks=True, wanted=1).solution is not None


def solutions(
    board: Board, *, limit: int | None = None, timeout: float | None = None
) -> Iterator[Board]:
    """Stream the puzzle's solutions. Raises GaveUpError if time runs out before the last."""
    if limit is not None and limit < 0:
        raise RequestError(Message("bad-limit", limit=limit))
    return islice(_all_solutions(board, Clock(timeout)), limit)


def decide(board: Board, clock: Clock, *, marks: bool = False, wanted: int = 2) -> Verdict:
    """The verdict, or GaveUpError. With `marks`, only solutions that keep them count.

    With `wanted=1` no second solution is looked for, so "unique" only means "solvable".
    """
    settled = settle(board, clock, marks)
    if isinstance(settled, Board):
        return Verdict("unique", settled)
    verdict = Verdict("none") if settled.broken else _decide_regions(settled, clock, wanted)
    settled.close()
    return verdict


def is_readily_unique(board: Board, clock: Clock) -> bool | None:
    """Whether the puzzle has one solution; None if it would take SAT to tell."""
    settled = settle(board, clock)
    if isinstance(settled, Board):
        return True
    unique = settled.is_unique(SEARCH_WORK)
    settled.close()
    return unique


def _decide_regions(settled: Settled, clock: Clock, wanted: int) -> Verdict:
    bulbs: list[Cell] = []
    choice = None
    for region in sorted(settled.regions(), key=len):
        found = light_region(settled, region, wanted if choice is None else 1, clock)
        if not found:
            return Verdict("none")
        if len(found) == 2:
            choice = found
        else:
            bulbs += found[0]
    if choice is None:
        return Verdict("unique", settled.lit(bulbs))
    return Verdict("multiple", *(settled.lit(bulbs + lighting) for lighting in choice))


def light_region(settled: Settled, region: Region, wanted: int, clock: Clock) -> list[list[Cell]]:
    """Up to `wanted` lightings of one region: fewer only if it has no more."""
    found = region.lightings(wanted, SEARCH_WORK + SEARCH_WORK_PER_CONSTRAINT * len(region))
    if found is not None:
        return found
    if settled.is_pigeonholed():
        return []
    constraints = region.constraints()
    with RegionSolver(constraints, clock) as solver:
        try:
            solver.find(slices=SLICES_BEFORE_WEIGHTS)
        except OutOfWorkError:
            from akari.exact.weights import outnumbered

            if len(constraints.cells) <= MOST_CELLS_TO_WEIGH and outnumbered(constraints, clock):
                return []
        return list(islice(solver.lightings(), wanted))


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
