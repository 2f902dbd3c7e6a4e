"""Lets the solver check the eyes: a published puzzle has one solution.

Only second choices are tried, so a cell that was read clearly is never altered.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import numpy as np

from akari.exact.solver import decide, is_readily_unique
from akari.model.board import BULB, DOT, WHITE, WHITES, Board, Cell, rows_of
from akari.model.scans import Doubt
from akari.model.verdicts import Verdict
from akari.support.clock import Clock, check_time
from akari.support.errors import GaveUpError
from akari.vision.cells import SYMBOLS, Reading

UNCERTAIN = 0.02
"""A second choice counts if its odds against the first are at least this, in a clear picture."""

_IF_FAULTY = 0.4  # of those odds
_SLIP = 0.2
_MANY = 7
_TOSS_UP = 0.3
_SHAKY = 0.5  # cells that the eyes expect to have misread
_TRIED_TOGETHER = (40, 10, 6)  # how many choices are tried alone, in twos and in threes
_PATIENCE = 3  # seconds: a misread board can be far harder to decide than any real one


class Choice(NamedTuple):
    """Something else that some cells which look alike could be."""

    odds: float
    cells: tuple[Cell, ...]
    symbol: str


def checked(reading: Reading) -> tuple[Board, tuple[Doubt, ...], Verdict]:
    """The likeliest board, its doubts, and the verdict on its puzzle."""
    symbols, width = "".join(SYMBOLS[at] for at in reading.chances.argmax(axis=1)), reading.width
    first = board = Board(rows_of(symbols, width))
    # Where the eyes expect mistakes, they are also less to be trusted where they expect none.
    slips = (1 - reading.chances.max(axis=1))[~reading.unread].sum()
    bar = UNCERTAIN / np.clip(5 * slips, 1, 8)
    choices, verdict = _choices(reading, bar), _verdict(board)
    doubted: list[Choice] = []
    mendable = verdict.status != "unique" and reading.unread.sum() <= len(_TRIED_TOGETHER)
    if mendable and (repair := _repair(board, choices)):
        board = _with(board, repair)
        verdict = _verdict(board)
        # The puzzle may really be faulty, so what the eyes saw stays as a doubt.
        for choice in repair:
            doubted += [Choice(1, (cell,), first[cell]) for cell in choice.cells]

    if verdict.status == "unique" and (solution := verdict.solution):
        board, choices = _marks_settled(board, choices, solution)
        likely = (each for each in choices if _odds_in_play(each, solution) >= bar)
        for rank, choice in enumerate(likely):
            other = _with(board, [choice]).puzzle
            if rank >= 2 * _TRIED_TOGETHER[0] or is_readily_unique(other, Clock()) is not False:
                doubted.append(choice)
        # One solution is evidence, and never proof: two mistakes can make up for each other.
        shaky = slips > _SHAKY or board.puzzle != first.puzzle
        doubted += [choice for choice in choices if choice.odds >= (bar if shaky else _TOSS_UP)]
        doubted += _odd_marks(board, reading, solution)
    else:
        doubted += choices

    doubted += _faint_marks(board, doubted, reading)
    doubted += _unread(reading)
    maybe: dict[Cell, dict[str, None]] = defaultdict(dict)
    for choice in doubted:
        for cell in choice.cells:
            if choice.symbol != board[cell]:
                maybe[cell][choice.symbol] = None
    return board, tuple(Doubt(cell, tuple(maybe[cell])) for cell in sorted(maybe)), verdict


def _verdict(board: Board) -> Verdict:
    try:
        return decide(board.puzzle, Clock(_PATIENCE))
    except GaveUpError:
        check_time()
        return Verdict("undecided")


def _choices(reading: Reading, bar: float) -> list[Choice]:
    """The second and later choices, likeliest first."""
    firsts = reading.chances.argmax(axis=1)
    odds = reading.chances / reading.chances.max(axis=1, keepdims=True)
    alike = defaultdict(list)
    for at, symbol in np.argwhere(odds >= _IF_FAULTY * bar).tolist():
        if symbol != firsts[at]:
            clear = odds[at, symbol] < bar
            look = -1 - at if reading.unread[at] else reading.looks[at]
            alike[look, firsts[at], clear, symbol].append(at)
    found = []
    for (*_, symbol), cells in alike.items():
        # A blurred cell may be far less certain than those that it resembles.
        alone = max(_TOSS_UP, 1.5 * odds[cells, symbol].mean())
        for group in [cells, *([at] for at in cells if odds[at, symbol] > alone)]:
            named = tuple(divmod(at, reading.width) for at in group)
            found.append(Choice(odds[group, symbol].mean(), named, SYMBOLS[symbol]))
    return sorted(found, reverse=True)


def _odds(choices: Iterable[Choice]) -> float:
    return math.prod(choice.odds for choice in choices)


def _odds_in_play(choice: Choice, solution: Board) -> float:
    """The odds, less for each wrong mark that it would make: most of a player's marks are right."""
    if choice.symbol not in (BULB, DOT):
        return choice.odds
    return float(choice.odds * _SLIP ** np.clip(-_gain(choice, solution), 0, 3))


def _gain(choice: Choice, solution: Board) -> int:
    """How many more of its marks would agree with the solution than not."""
    right = sum((solution[cell] == BULB) == (choice.symbol == BULB) for cell in choice.cells)
    return 2 * right - len(choice.cells)


def _marks_settled(
    board: Board, choices: list[Choice], solution: Board
) -> tuple[Board, list[Choice]]:
    """Takes a second choice for marks of one look, where that makes far better play of them."""
    left = []
    for choice in choices:
        first, cells = board[choice.cells[0]], choice.cells
        swap = {first, choice.symbol} == {BULB, DOT} and choice.odds >= UNCERTAIN
        if swap and len(cells) >= 3 and (gain := _gain(choice, solution)) > 0.7 * len(cells):
            board = _with(board, [choice])
            left.append(Choice(min(1, _SLIP ** (gain - 3) / choice.odds), cells, first))
        else:
            left.append(choice)
    return board, left


def _with(board: Board, choices: Iterable[Choice]) -> Board:
    return board.edit({cell: choice.symbol for choice in choices for cell in choice.cells})


def _alters_puzzle(board: Board, choice: Choice) -> bool:
    return not (choice.symbol in WHITES and board[choice.cells[0]] in WHITES)


def _repair(board: Board, choices: list[Choice]) -> tuple[Choice, ...]:
    """The likeliest of the smallest sets of choices that give the puzzle one solution."""
    useful = [choice for choice in choices if _alters_puzzle(board, choice)]
    for size, most in enumerate(_TRIED_TOGETHER, 1):
        tried = combinations(useful[:most], size)
        found = [some for some in tried if is_readily_unique(_with(board, some).puzzle, Clock())]
        if found:
            return max(found, key=_odds)
    return ()


def _unread(reading: Reading) -> list[Choice]:
    """All that a hidden cell or an unknown sign may be."""
    return [
        Choice(1, (divmod(at, reading.width),), SYMBOLS[symbol])
        for at in np.flatnonzero(reading.unread).tolist()
        for symbol in np.argsort(-reading.chances[at])
        if reading.chances[at, symbol] > _IF_FAULTY * UNCERTAIN
    ]


def _faint_marks(board: Board, doubted: list[Choice], reading: Reading) -> list[Choice]:
    """If many cells may or may not have a mark, none that looks like them is certain."""
    pairs = Counter(
        frozenset((choice.symbol, board[cell]))
        for choice in doubted
        if 2 * UNCERTAIN < choice.odds < 1
        for cell in choice.cells
        if not reading.unread[cell[0] * board.width + cell[1]]
    )
    faint = (mark for mark in (BULB, DOT) if pairs[frozenset((mark, WHITE))] >= _MANY)
    ways = (way for mark in faint for way in ((WHITE, mark), (mark, WHITE)))
    return [Choice(UNCERTAIN, board.find(read), maybe) for read, maybe in ways]


def _odd_marks(board: Board, reading: Reading, solution: Board) -> list[Choice]:
    """Cells of one look or mark that nearly all go against the solution, as no player's would.

    One app's dots are like another's bulbs, and some show a bulb by its colour alone.
    """
    alike = defaultdict(list)
    for row, column in board.find(BULB + DOT if board.bulbs else WHITES):
        for look in (reading.looks[row * board.width + column], None):
            alike[look, board[row, column]].append((row, column))
    return [
        Choice(1, tuple(cells), other)
        for (_, mark), cells in alike.items()
        for other in (DOT + WHITE if mark == BULB else BULB)
        if len(cells) >= 3
        and sum((solution[cell] == BULB) != (mark == BULB) for cell in cells) > 0.85 * len(cells)
    ]
