"""Rates a puzzle by solving it in rounds, each of which makes all the easiest moves at once."""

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


_Round = tuple[Technique, int, int, int]
"""A technique, its cost, its moves, and the cells that were free. Generating rates so often that
a named tuple would show in its time."""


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
        (technique, technique.cost + COST_PER_FORCED_MOVE * forced, moves, free)
        for technique, forced, moves, free in made
    ]
    if not finished:
        rounds.append((BY_NAME["nested"], BY_NAME["nested"].cost, 1, 1))
    rounds = rounds or [(BY_NAME["tight-clue"], 1, 0, 1)]
    techniques, costs, moves, _ = zip(*rounds, strict=True)
    traits = Traits(
        max(costs),
        len({each.name for each in techniques}),
        moves.count(1),
        sum(map(solution.cells.count, CLUES)),
    )
    if traits.hardest < SHORT_CUT_COST and any(each.short_cut for each in techniques):
        rounds = _charge_for_short_cuts(rounds, solution, clock)
    return _judge(rounds, finished, traits)


def _charge_for_short_cuts(rounds: list[_Round], puzzle: Board, clock: Clock) -> list[_Round]:
    """A cross is an easy short cut, but a puzzle that cannot do without one asks for more."""
    if akari.engine.finishes(puzzle, _WITHOUT_SHORT_CUTS, clock):
        return rounds
    return [
        (technique, SHORT_CUT_COST if technique.short_cut else cost, moves, free)
        for technique, cost, moves, free in rounds
    ]


def _judge(rounds: list[_Round], finished: bool, traits: Traits) -> Rating:
    tally: dict[str, int] = {}
    top, top_cost, sixtieths = rounds[0][0], 0, 0
    for technique, cost, moves, _ in rounds:
        tally[technique.name] = tally.get(technique.name, 0) + moves
        if cost > top_cost or (cost == top_cost and RANK[technique.name] > RANK[top.name]):
            top, top_cost = technique, cost
        # A move is harder to find when few are open. Sixtieths keep the sum in integers.
        sixtieths += cost * (60 + 60 // (moves or 1))
    level, effort = top.level, sixtieths // 60
    floor, half_cost, half_effort = _SCALE[level]
    above = top_cost - floor
    hundredths = 75 * above // (above + half_cost) + 25 * effort // (effort + half_effort)
    # The last few cells of any puzzle leave few moves, and trouble nobody.
    narrow = [
        moves
        for technique, _, moves, free in rounds
        if technique.level == level and (level != "easy" or 4 * free > rounds[0][3])
    ]
    return Rating(
        level,
        (100 * (LEVELS.index(level) + 1) + hundredths) / 100,
        top.name,
        min(narrow),
        tuple([(name, tally[name]) for name in sorted(tally, key=RANK.__getitem__) if tally[name]]),
        finished,
        top.title,
        traits,
    )
