"""Rates a puzzle by solving it in rounds, each of which makes all the easiest moves at once."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from akari.catalogue.table import BY_KIND, mask_for_cases, mask_of
from akari.engine.core import codes
from akari.exact.solver import decide
from akari.model.board import Board
from akari.model.ratings import LEVELS, Rating
from akari.support.clock import Clock
from akari.support.errors import NoSolutionError, NotUniqueError
from akari.tutor.walk import Walk

_EVERYTHING = mask_for_cases(None)
_BRANCHING = set(range(codes.CELL_CASES, codes.NESTED + 1)) - {codes.RELAY, codes.COUNTING}
_TWO_CLUES = (codes.KNIGHTS_MOVE, codes.CROSS_FILL, codes.CROSS_SHARE)
COST_PER_FORCED_MOVE = 4
TWO_CLUES_COST = 13
# For each level: the cost of its easiest step, and the further cost and the total effort that
# each earn half of what they can add to the score.
_SCALE = {
    "easy": (1, 2, 40),
    "medium": (5, 8, 120),
    "hard": (25, 8, 300),
    "expert": (60, 30, 800),
    "extreme": (200, 60, 2000),
}


class _Round(NamedTuple):
    kind: int
    cost: int
    moves: int
    free: int


def rate(board: Board, *, timeout: float | None = None) -> Rating:
    """Rate a puzzle, ignoring its marks. Raises NotUniqueError unless it has one solution."""
    clock = Clock(timeout)
    verdict = decide(board, clock)
    if verdict.solution is None:
        raise NoSolutionError("the puzzle has no solution, so it has no rating")
    if verdict.other:
        raise NotUniqueError("the puzzle has several solutions, so it has no rating")
    return rate_solved(verdict.solution, clock)


def rate_solved(solution: Board, clock: Clock) -> Rating:
    """Rate the puzzle of which this is known to be the only solution."""
    # Rounds do not depend on orientation, but work limits and the cutting of long chains might.
    solution = solution.canonical()
    walk = Walk(solution.puzzle, _EVERYTHING, clock, "unique", solution)
    rounds = list(_rounds(walk))
    finished = walk.state.solved()
    walk.close()
    if not finished:
        rounds.append(_Round(codes.NESTED, BY_KIND[codes.NESTED].cost, 1, 1))
    elif rounds and max(each.cost for each in rounds) < TWO_CLUES_COST:
        rounds = _charge_for_two_clues(rounds, solution.puzzle, clock)
    return _judge(rounds or [_Round(codes.TIGHT_CLUE, 1, 0, 1)], finished)


def _charge_for_two_clues(rounds: list[_Round], puzzle: Board, clock: Clock) -> list[_Round]:
    """A cross is an easy short cut, but a puzzle that cannot do without one asks for more."""
    if not any(each.kind in _TWO_CLUES for each in rounds):
        return rounds
    walk = Walk(puzzle, mask_of(*range(1, codes.DIAGONAL_PAIR)) - mask_of(*_TWO_CLUES), clock)
    avoidable = walk.ladder.close(0)
    walk.close()
    if avoidable:
        return rounds
    return [r._replace(cost=TWO_CLUES_COST) if r.kind in _TWO_CLUES else r for r in rounds]


def _rounds(walk: Walk) -> Iterator[_Round]:
    state, ladder, found = walk.state, walk.ladder, walk.ladder.found
    while free := state.whites - state.taken:
        if moves := ladder.wave():
            yield _Round(ladder.easiest, BY_KIND[ladder.easiest].cost, moves, free)
        elif walk.find():
            forced = found.size if found.kind in _BRANCHING else 0
            cost = BY_KIND[found.kind].cost + COST_PER_FORCED_MOVE * forced
            yield _Round(found.kind, cost, min(found.count, found.apply()), free)
        else:
            break


def _judge(rounds: list[_Round], finished: bool) -> Rating:
    tally: Counter[int] = Counter()
    for each in rounds:
        tally[each.kind] += each.moves
    top = max(rounds, key=lambda each: (each.cost, each.kind))
    level = BY_KIND[top.kind].level
    # A move is harder to find when few are open. Sixtieths keep the sum in integers.
    effort = sum(each.cost * (60 + 60 // max(each.moves, 1)) for each in rounds) // 60
    floor, half_cost, half_effort = _SCALE[level]
    above = top.cost - floor
    hundredths = 75 * above // (above + half_cost) + 25 * effort // (effort + half_effort)
    # The last few cells of any puzzle leave few moves, and trouble nobody.
    narrow = [
        each.moves
        for each in rounds
        if BY_KIND[each.kind].level == level and (level != "easy" or 4 * each.free > rounds[0].free)
    ]
    return Rating(
        level,
        (100 * (LEVELS.index(level) + 1) + hundredths) / 100,
        BY_KIND[top.kind].name,
        min(narrow),
        tuple((BY_KIND[kind].name, tally[kind]) for kind in sorted(tally) if tally[kind]),
        finished,
        BY_KIND[top.kind].title,
    )
