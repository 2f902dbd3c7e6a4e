"""Counting with weights: a linear program proposes them, and integers check them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from typing import Any

from akari.engine import Constraints
from akari.support.clock import Clock

SCALE = 10**6

Row = tuple[list[int], int, int]
"""Some variables, and the least and the most that their sum may be."""


def outnumbered(constraints: Constraints, clock: Clock) -> bool:
    """Whether a weighted count proves that the region has no lighting. False proves nothing."""
    if find_spec("highspy") is None:  # As in the browser. SAT goes on alone.
        return False
    column = {cell: n for n, cell in enumerate(constraints.cells)}
    unlit = range(len(column), len(column) + len(constraints.segments))
    rows: list[Row] = [
        ([*(column[cell] for cell in cells), unlit[segment]], 1, 1)
        for segment, cells in enumerate(constraints.segments)
    ]
    rows += [([column[cell] for cell in cells], m, m) for cells, m in constraints.clues]
    rows += [
        ([unlit[segment] for segment in through], 0, len(through) - 1)
        for through in constraints.dark
    ]
    # HiGHS fixes its number of threads once for each thread that calls it, so it gets its own.
    with ThreadPoolExecutor(1) as thread:
        weights = _propose(rows, len(column) + len(unlit), clock, thread)
    return any(_refutes(rows, [sign * weight for weight in weights]) for sign in (1, -1))


def _refutes(rows: list[Row], weights: list[int]) -> bool:
    """Add up the rows: the least that they demand is more than 0/1 variables can give."""
    demand = 0
    worth: Counter[int] = Counter()
    for (variables, least, most), weight in zip(rows, weights, strict=False):
        demand += weight * (least if weight > 0 else most)
        for variable in variables:
            worth[variable] += weight
    return demand > sum(weight for weight in worth.values() if weight > 0)


def _propose(
    rows: list[Row], variables: int, clock: Clock, thread: ThreadPoolExecutor
) -> list[int]:
    import highspy

    highs: Any = highspy
    solver = highs.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("presolve", "off")
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("simplex_iteration_limit", 500)
    solver.addVars(variables, [0.0] * variables, [1.0] * variables)
    starts: list[int] = []
    flat: list[int] = []
    for members, _, _ in rows:
        starts.append(len(flat))
        flat += members
    least, most = [row[1] for row in rows], [row[2] for row in rows]
    solver.addRows(len(rows), least, most, len(flat), starts, flat, [1.0] * len(flat))
    for _ in range(20):
        clock.check()
        thread.submit(solver.run).result()
        if solver.getModelStatus() != highs.HighsModelStatus.kIterationLimit:
            break
    if solver.getModelStatus() != highs.HighsModelStatus.kInfeasible:
        return []
    ray = [float(weight) for weight in thread.submit(solver.getDualRay).result()[2]]
    largest = max(map(abs, ray)) or 1.0
    return [round(SCALE * weight / largest) for weight in ray]
