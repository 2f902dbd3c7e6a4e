"""The solvers that we are measured against. Each proves a puzzle unique, as we do."""

import re
import time
from collections.abc import Iterator
from typing import Any, NamedTuple


class Answer(NamedTuple):
    unique: bool
    bulbs: set[int]
    search_seconds: float


class Layout(NamedTuple):
    """White cells are numbered from 1, in a grid with a wall border."""

    number: dict[int, int]
    segments: list[list[int]]
    clues: list[tuple[list[int], int]]
    stride: int


def layout_of(grid: list[str]) -> Layout:
    stride = len(grid[0]) + 1
    flat = "#".join(grid) + "#"
    number = {m.start(): n for n, m in enumerate(re.finditer(r"\.", flat), 1)}
    segments = [[number[i] for i in range(*m.span())] for m in re.finditer(r"\.+", flat)]
    for column in range(stride - 1):
        for run in re.finditer(r"\.+", flat[column::stride]):
            segments.append([number[row * stride + column] for row in range(*run.span())])
    clues = [
        ([number[i] for i in _around(m.start(), stride) if i in number], int(m[0]))
        for m in re.finditer("[0-4]", flat)
    ]
    return Layout(number, segments, clues, stride)


def _around(index: int, stride: int) -> Iterator[int]:
    yield from (index - stride, index - 1, index + 1, index + stride)


def _bulbs(layout: Layout, chosen: list[int]) -> set[int]:
    """As indexes into the cells with no border."""
    cells = list(layout.number)
    return {cells[n - 1] - cells[n - 1] // layout.stride for n in chosen}


def minicard(grid: list[str]) -> Answer:
    """One variable a cell, and one a segment that says it is lit; native at-most constraints."""
    from pysat.solvers import Minicard

    layout = layout_of(grid)
    whites = len(layout.number)
    through: list[list[int]] = [[] for _ in range(whites + 1)]
    with Minicard() as solver:
        for lit, cells in enumerate(layout.segments, whites + 1):
            if len(cells) == 1:
                through[cells[0]].append(cells[0])
                continue
            solver.add_clause([*cells, -lit])
            solver.add_atmost([*cells, -lit], 1)
            for cell in cells:
                through[cell].append(lit)
        for clause in through[1:]:
            solver.add_clause(clause)
        for cells, number in layout.clues:
            solver.add_atmost(cells, number)
            if number:
                solver.add_atmost([-cell for cell in cells], len(cells) - number)
        start = time.process_time()
        solved = solver.solve()
        seconds = time.process_time() - start
        chosen = [n for n in (solver.get_model() or [])[:whites] if n > 0]
        solver.add_clause([-n for n in chosen])
        start = time.process_time()
        another = solver.solve()
        seconds += time.process_time() - start
    return Answer(solved and not another, _bulbs(layout, chosen), seconds)


def cp_sat(grid: list[str]) -> Answer:
    from ortools.sat.python import cp_model

    layout = layout_of(grid)
    model: Any = cp_model.CpModel()
    bulb = {n: model.new_bool_var("") for n in layout.number.values()}
    through: dict[int, list[Any]] = {n: [] for n in bulb}
    for cells in layout.segments:
        lit = model.new_bool_var("")
        model.add_exactly_one([*(bulb[n] for n in cells), ~lit])
        for cell in cells:
            through[cell].append(lit)
    for clause in through.values():
        model.add_bool_or(clause)
    for cells, number in layout.clues:
        model.add(sum(bulb[n] for n in cells) == number)
    solver: Any = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solved = solver.solve(model) == cp_model.OPTIMAL
    seconds = solver.wall_time
    chosen = [n for n in bulb if solved and solver.value(bulb[n])]
    model.add_bool_or([~bulb[n] for n in chosen])
    another = solver.solve(model) != cp_model.INFEASIBLE
    return Answer(solved and not another, _bulbs(layout, chosen), seconds + solver.wall_time)
