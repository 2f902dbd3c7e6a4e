"""DIMACS CNF, for SAT solvers: a variable for each white cell, true for a bulb, and no other.

The comments hold the grid and the map from variables to cells, and only that grid is read back.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from akari.formats.text.cells import Row, build
from akari.formats.text.dialects import NATIVE
from akari.formats.text.lines import Lines, folded
from akari.language import Message
from akari.model.board import WHITES, Board, Cell, cell_name
from akari.model.rules import neighbours, segments
from akari.support.clock import check_time
from akari.support.errors import InputError, RequestError

HEADING = "c akari: a variable is true if its cell has a bulb"
MAX_LITERALS = 20_000_000


def _exactly(count: int, variables: Sequence[int]) -> Iterator[Sequence[int]]:
    for too_many in combinations(variables, count + 1):
        yield [-variable for variable in too_many]
    # A clue with too few neighbours gives the empty clause.
    yield from combinations(variables, max(len(variables) - count + 1, 0))


def _clauses(board: Board, variable_of: dict[Cell, int]) -> Iterator[Sequence[int]]:
    runs = [[variable_of[cell] for cell in segment] for segment in segments(board)]
    if 2 * sum(len(run) ** 2 for run in runs) > MAX_LITERALS:
        raise RequestError(Message("formula-too-large", limit=MAX_LITERALS))
    crossing: dict[int, list[list[int]]] = {variable: [] for variable in variable_of.values()}
    for run in runs:
        check_time()
        yield from ((-one, -other) for one, other in combinations(run, 2))
        for variable in run:
            crossing[variable].append(run)
    for variable, its_runs in crossing.items():
        check_time()
        yield sorted({variable}.union(*its_runs))
    for cell, clue in board.clues.items():
        beside = [variable_of[near] for near in neighbours(board, cell) if near in variable_of]
        yield from _exactly(clue, beside)


def write(board: Board) -> str:
    variable_of = {cell: number for number, cell in enumerate(board.find(WHITES), 1)}
    clauses = [" ".join(map(str, (*clause, 0))) for clause in _clauses(board, variable_of)]
    lines = [HEADING, *(f"c row {row}" for row in board.grid)]
    lines += [f"c var {number} {cell_name(cell)}" for cell, number in variable_of.items()]
    return "\n".join([*lines, f"p cnf {len(variable_of)} {len(clauses)}", *clauses])


def read(lines: Lines) -> Board:
    next(lines)
    rows, ended = [], False
    for number, text in lines.take_while(re.compile(r"\s*(c (?!akari)|p cnf|[-\d])").match):
        words = folded(text).split()
        ended = ended or words[0] == "p"
        if words[:2] == ["c", "row"]:
            rows.append(Row(number, "".join(words[2:])))
    if not rows or not ended:
        raise InputError(Message("formula-not-ours"))
    return build(rows, NATIVE)
