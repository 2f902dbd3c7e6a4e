"""Rates a puzzle by solving it in rounds, each of which makes all the easiest moves at once."""

from collections import Counter
from typing import NamedTuple

import akari.engine
from akari.catalogue import BY_NAME, RANK, RATED, Technique
from akari.exact.solver import decide
from akari.model.board import CLUES, WHITES, Board
from akari.model.ratings import LEVELS, Rating
from akari.model.stars import Traits
from akari.support.clock import Clock
from akari.support.errors import NoSolutionError, NotUniqueError

COST_PER_FORCED_MOVE = 4
SHORT_CUT_COST = 13
_WITHOUT_SHORT_CUTS = frozenset(
    name for name in RATED if BY_NAME[name].cost < SHORT_CUT_COST and not BY_NAME[name].short_cut
)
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
    technique: Technique
    cost: int
    moves: int
    free: int


def rate(board: Board, *, timeout: float | None = None) -> Rating:
    """Rate a puzzle, ignoring its marks. Raises NotUniqueError unless it has one solution."""
    if not any(symbol in board.cells for symbol in WHITES):
        raise NotUniqueError(
            "the board has no white cell, so it has nothing to solve and no rating"
        )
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
    made, finished = akari.engine.rounds(solution, clock)
    rounds = [
        _Round(technique, technique.cost + COST_PER_FORCED_MOVE * forced, moves, free)
        for technique, forced, moves, free in made
    ]
    if not finished:
        rounds.append(_Round(BY_NAME["nested"], BY_NAME["nested"].cost, 1, 1))
    rounds = rounds or [_Round(BY_NAME["tight-clue"], 1, 0, 1)]
    traits = Traits(
        max(each.cost for each in rounds),
        len({each.technique.name for each in rounds}),
        [each.moves for each in rounds].count(1),
        sum(map(solution.cells.count, CLUES)),
    )
    if traits.hardest < SHORT_CUT_COST:
        rounds = _charge_for_short_cuts(rounds, solution, clock)
    return _judge(rounds, finished, traits)


def _charge_for_short_cuts(rounds: list[_Round], puzzle: Board, clock: Clock) -> list[_Round]:
    """A cross is an easy short cut, but a puzzle that cannot do without one asks for more."""
    if not any(each.technique.short_cut for each in rounds):
        return rounds
    if akari.engine.finishes(puzzle, _WITHOUT_SHORT_CUTS, clock):
        return rounds
    return [r._replace(cost=SHORT_CUT_COST) if r.technique.short_cut else r for r in rounds]


def _judge(rounds: list[_Round], finished: bool, traits: Traits) -> Rating:
    tally: Counter[str] = Counter()
    for each in rounds:
        tally[each.technique.name] += each.moves
    top = max(rounds, key=lambda each: (each.cost, RANK[each.technique.name]))
    level = top.technique.level
    # A move is harder to find when few are open. Sixtieths keep the sum in integers.
    effort = sum(each.cost * (60 + 60 // max(each.moves, 1)) for each in rounds) // 60
    floor, half_cost, half_effort = _SCALE[level]
    above = top.cost - floor
    hundredths = 75 * above // (above + half_cost) + 25 * effort // (effort + half_effort)
    # The last few cells of any puzzle leave few moves, and trouble nobody.
    narrow = [
        each.moves
        for each in rounds
        if each.technique.level == level and (level != "easy" or 4 * each.free > rounds[0].free)
    ]
    return Rating(
        level,
        (100 * (LEVELS.index(level) + 1) + hundredths) / 100,
        top.technique.name,
        min(narrow),
        tuple((name, tally[name]) for name in sorted(tally, key=RANK.__getitem__) if tally[name]),
        finished,
        top.technique.title,
        traits,
    )
