"""Grades a puzzle by solving it in rounds, each of which makes all the easiest moves at once."""

from math import log
from typing import NamedTuple

import akari.engine
from akari.catalogue import BY_NAME, EVERY
from akari.engine import Round
from akari.model.board import CLUES, Board
from akari.model.ratings import LEVELS, Level
from akari.support.clock import Clock

COST_PER_FORCED_MOVE = 4
SHORT_CUT_COST = 13
MOST_CLUES = 150
"""The fit saw next to nothing larger, and more of the same is longer rather than harder."""
WEIGHTS = (-0.501, 0.471, 0.083, 0.058, 0.423)
"""Of the terms of the stars. They come from scripts/fit_stars.py."""

_WITHOUT_SHORT_CUTS = frozenset(
    name for name in EVERY if BY_NAME[name].cost < SHORT_CUT_COST and not BY_NAME[name].short_cut
)
# For each level: the cost of its easiest step, and the further cost and the total effort that
# each earn half of what they can add to the score.
_SCALE = {
    "easy": (1, 2, 40),
    "medium": (5, 8, 120),
    "hard": (25, 8, 300),
    "expert": (55, 30, 800),
    "extreme": (200, 60, 2000),
}


class Grade(NamedTuple):
    """`terms` are what the stars are made of, and `moves` counts those of each level."""

    level: Level
    score: float
    terms: tuple[float, ...]
    top_cost: int
    tightest: int
    moves: dict[Level, int]
    finished: bool

    @property
    def stars(self) -> float:
        return stars_of(self.terms)


def stars_of(terms: tuple[float, ...], weights: tuple[float, ...] = WEIGHTS) -> float:
    stars = sum(weight * term for weight, term in zip(weights, terms, strict=True))
    return round(min(max(stars, 1.0), 5.0), 1)


def grade(solution: Board, clock: Clock) -> Grade:
    """Grade the puzzle of which this is known to be the only solution."""
    # Rounds do not depend on orientation, but work limits and the cutting of long chains might.
    solution = solution.canonical()
    made, finished = akari.engine.rounds(solution, clock)
    rounds = [
        (technique, technique.cost + COST_PER_FORCED_MOVE * forced, moves, free)
        for technique, forced, moves, free in made
    ]
    if not finished:
        rounds.append((BY_NAME["nested"], BY_NAME["nested"].cost, 1, 1))
    techniques, costs, moves, _ = zip(*rounds, strict=True)
    clues = min(sum(map(solution.cells.count, CLUES)), MOST_CLUES)
    variety = len({each.name for each in techniques})
    terms = 1, log(max(costs)), variety, log(1 + moves.count(1)), log(1 + clues)
    if max(costs) < SHORT_CUT_COST and any(each.short_cut for each in techniques):
        rounds = _charge_for_short_cuts(rounds, solution, clock)
    return _judge(rounds, terms, finished)


def _charge_for_short_cuts(rounds: list[Round], puzzle: Board, clock: Clock) -> list[Round]:
    """A cross is an easy short cut, but a puzzle that cannot do without one asks for more."""
    if akari.engine.finishes(puzzle, _WITHOUT_SHORT_CUTS, clock):
        return rounds
    return [
        (technique, SHORT_CUT_COST if technique.short_cut else cost, moves, free)
        for technique, cost, moves, free in rounds
    ]


def _judge(rounds: list[Round], terms: tuple[float, ...], finished: bool) -> Grade:
    """Each round has its cost in place of its forced moves."""
    by_level: dict[Level, int] = {}
    top_cost = sixtieths = 0
    for technique, cost, moves, _ in rounds:
        by_level[technique.level] = by_level.get(technique.level, 0) + moves
        top_cost = max(top_cost, cost)
        # A move is harder to find when few are open. Sixtieths keep the sum in integers.
        sixtieths += cost * (60 + 60 // (moves or 1))
    level, effort = max(by_level, key=LEVELS.index), sixtieths // 60
    floor, half_cost, half_effort = _SCALE[level]
    above = top_cost - floor
    hundredths = 75 * above // (above + half_cost) + 25 * effort // (effort + half_effort)
    # The last few cells of any puzzle leave few moves, and trouble nobody.
    tightest = min(
        moves
        for technique, _, moves, free in rounds
        if technique.level == level and (level != "easy" or 4 * free > rounds[0][3])
    )
    score = (100 * (LEVELS.index(level) + 1) + hundredths) / 100
    return Grade(level, score, terms, top_cost, tightest, by_level, finished)
