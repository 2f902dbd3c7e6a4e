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

UNCERTAIN = 0.03
"""A second choice counts if its odds against the first are at least this."""

_UNCERTAIN_IF_FAULTY = 0.01
_SLIP = 0.2
_MANY = 7
_TOSS_UP = 0.3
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
    choices, verdict = _choices(reading), _verdict(board)
    doubted: list[Choice] = []
    if verdict.status != "unique" and (repairs := _repairs(board, choices)):
        board = _with(board, repairs[0])
        verdict = _verdict(board)
        sure = len(repairs) == 1 and _odds(repairs[0]) >= _TOSS_UP
        # The puzzle may really be faulty, so what the eyes saw stays as a doubt.
        for choice in () if sure else repairs[0]:
            doubted += [Choice(1, (cell,), first[cell]) for cell in choice.cells]
        doubted += [choice for repair in repairs[1:] for choice in repair]
        doubted += _mistaken_alike(first, board, repairs[0], choices)

    if verdict.status == "unique" and (solution := verdict.solution):
        board, choices = _marks_settled(board, choices, solution)
        likely = (each for each in choices if _odds_in_play(each, solution) >= UNCERTAIN)
        for rank, choice in enumerate(likely):
            other = _with(board, [choice]).puzzle
            if rank >= 2 * _TRIED_TOGETHER[0] or is_readily_unique(other, Clock()) is not False:
                doubted.append(choice)
        # While one wall is unsettled, that another choice would spoil the puzzle proves little.
        if any(_alters_puzzle(board, choice) for choice in doubted):
            doubted += [choice for choice in choices if choice.odds >= _TOSS_UP]
        doubted += _odd_marks(board, reading, solution)
    else:
        doubted += choices

    doubted += _faint_marks(board, doubted)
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


def _choices(reading: Reading) -> list[Choice]:
    """The second and later choices, likeliest first."""
    firsts = reading.chances.argmax(axis=1)
    odds = reading.chances / reading.chances.max(axis=1, keepdims=True)
    alike = defaultdict(list)
    for at, symbol in np.argwhere(odds >= _UNCERTAIN_IF_FAULTY).tolist():
        if symbol != firsts[at]:
            clear = odds[at, symbol] < UNCERTAIN
            alike[reading.looks[at], firsts[at], clear, symbol].append(at)
    found = []
    for (*_, symbol), cells in alike.items():
        # A blurred cell may be far less certain than those that it resembles.
        bar = max(_TOSS_UP, 1.5 * odds[cells, symbol].mean())
        for group in [cells, *([at] for at in cells if odds[at, symbol] > bar)]:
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


def _repairs(board: Board, choices: list[Choice]) -> list[tuple[Choice, ...]]:
    """The smallest sets of choices that give the puzzle one solution, likeliest first."""
    useful = [choice for choice in choices if _alters_puzzle(board, choice)]
    for size, most in enumerate(_TRIED_TOGETHER, 1):
        tried = combinations(useful[:most], size)
        found = [some for some in tried if is_readily_unique(_with(board, some).puzzle, Clock())]
        if found:
            return sorted(found, key=_odds, reverse=True)
    return []


def _mistaken_alike(
    first: Board, board: Board, repair: Iterable[Choice], choices: list[Choice]
) -> list[Choice]:
    """Where the eyes were sure of a sign and wrong, they may have made that mistake elsewhere."""
    mistakes = {(first[each.cells[0]], each.symbol) for each in repair if each.odds < _TOSS_UP}
    return [each for each in choices if (board[each.cells[0]], each.symbol) in mistakes]


def _faint_marks(board: Board, doubted: list[Choice]) -> list[Choice]:
    """If many cells may or may not have a mark, none that looks like them is certain."""
    pairs = Counter(
        frozenset((choice.symbol, board[cell]))
        for choice in doubted
        if choice.odds < 1
        for cell in choice.cells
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
