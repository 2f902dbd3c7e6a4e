"""A judge of looks: can a logistic regression tell two collections of puzzles apart?"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

import akari
from akari import Board
from akari.catalogue import BY_NAME

Grid = Sequence[str]
Features = dict[str, float]
Cells = set[tuple[int, int]]

SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
FOLDS = 10


def steered(grid: Grid) -> Features:
    """The kinds of count that setter/habits.py was fitted to."""
    walls, last = _cells(grid, "#01234"), len(grid) - 1
    found: Counter[str] = Counter()
    for row, column in walls:
        near = min(row, last - row), min(column, last - column)
        found[f"margin {min(*near, 3)} {min(max(near), 3)}"] += 1
        found[f"symbol {grid[row][column]}"] += 1
        for other_row, other_column in walls:
            low, high = sorted((abs(row - other_row), abs(column - other_column)))
            found[f"pair {low} {high}"] += high > 0 and (high <= 3 or low == 0)
    return {name: count / len(walls) for name, count in found.items()}


def unsteered(grid: Grid) -> Features:
    """Shapes, repeats, evenness, open space and the company that clues keep."""
    walls, clues, whites = _cells(grid, "#01234"), _cells(grid, "01234"), _cells(grid, ".")
    lines = [*grid, *map("".join, zip(*grid, strict=True))]
    runs = [len(run) for line in lines for run in _spaced(line).split()]
    loads = [len(line) - line.count(".") for line in lines]
    joined, touching = _pieces(walls, SIDES), _pieces(walls, SIDES + CORNERS)
    offsets = Counter((r - s, c - t) for r, c in walls for s, t in walls if (r, c) > (s, t))
    windows = Counter(
        tuple((r + i, c + j) in walls for i in range(3) for j in range(3))
        for r in range(len(grid) - 2)
        for c in range(len(grid[0]) - 2)
    )
    digits = Counter(grid[r][c] for r, c in clues)
    far = [min(abs(r - s) + abs(c - t) for s, t in clues or walls) for r, c in whites]
    return {
        "lone walls": joined.count(1) / len(walls),
        "dominoes": joined.count(2) / len(walls),
        "largest piece": max(joined) / len(walls),
        "sizes of piece": len(set(joined)),
        "touching groups": len(touching) / len(walls),
        "largest group": max(touching) / len(walls),
        "white regions": min(len(_pieces(whites, SIDES)), 4),
        "mean segment": float(np.mean(runs)),
        "spread of segments": float(np.std(runs)),
        "one-cell segments": runs.count(1) / len(runs),
        "empty lines": loads.count(0),
        "spread of lines": float(np.std(loads)),
        "distinct lines": len(set(map(_spaced, lines))),
        "commonest offset": max(offsets.values(), default=0) / len(walls),
        "distinct offsets": len(offsets) / len(walls),
        "distinct windows": len(windows),
        "empty windows": windows[(False,) * 9],
        "one colour": abs(2 * sum((r + c) % 2 for r, c in walls) / len(walls) - 1),
        "blocks": sum({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= walls for r, c in walls),
        "kinds of number": len(digits),
        "commonest number": max(digits.values(), default=0) / max(len(clues), 1),
        "clues side by side": _pairs(clues, SIDES),
        "clues corner to corner": _pairs(clues, CORNERS),
        "clues opposite clues": _share(
            clues, {(len(grid) - 1 - r, len(grid[0]) - 1 - c) for r, c in clues}
        ),
        "clues on the edge": _share(
            clues, {(r, c) for r, c in clues if {r, c} & {0, len(grid) - 1}}
        ),
        "tight clues": _share(
            clues,
            {
                (r, c)
                for r, c in clues
                if int(grid[r][c]) == sum((r + i, c + j) in whites for i, j in SIDES)
            },
        ),
        "farthest from a clue": max(far),
    }


def solved(puzzle: Board) -> Features:
    """The shape of the solve, with the numbers of walls and clues."""
    steps = akari.explain(puzzle).steps
    levels = [BY_NAME[step.technique].level for step in steps]
    bulbs = list(accumulate(len(step.bulbs) for step in steps))
    stops = [
        placed / bulbs[-1] for placed, level in zip(bulbs, levels, strict=True) if level != "easy"
    ]
    return {
        "opening": stops[0] if stops else 1,
        "run": 1 - stops[-1] if stops else 1,
        "steps that are not easy": len(stops),
        "hard steps": len(stops) - levels.count("medium"),
        "techniques": len({step.technique for step in steps}),
        "walls": len(puzzle.find("#01234")),
        "clues": len(puzzle.clues),
    }


def repeats_one_figure(puzzle: Board) -> bool:
    """Whether all groups of walls that touch, at a side or a corner, have the same shape."""
    figures = groups(set(puzzle.find("#01234")), SIDES + CORNERS)
    return len(figures) > 1 and len({_shape(figure) for figure in figures}) == 1


def _shape(cells: list[tuple[int, int]]) -> Board:
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*cells, strict=True))
    return Board(["".join(".#"[(r, c) in cells] for c in columns) for r in rows]).canonical()


def accuracy(ones: Sequence[Features], others: Sequence[Features]) -> float:
    """Cross-validated, on as many of one as of the other, so that guessing scores a half."""
    count = min(len(ones), len(others))
    rows = [*ones[:count], *others[:count]]
    names = sorted({name for row in rows for name in row})
    data = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    data = np.c_[(data - data.mean(0)) / (data.std(0) + 1e-9), np.ones(len(rows))]
    truth = np.arange(len(rows)) < count
    fold = np.arange(len(rows)) % count % FOLDS
    right = 0
    for held in range(FOLDS):
        weights = _fit(data[fold != held], truth[fold != held])
        right += int(((data[fold == held] @ weights > 0) == truth[fold == held]).sum())
    return right / len(rows)


def _fit(data: NDArray[np.float64], truth: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Newton's method, with a ridge of 1."""
    weights = np.zeros(data.shape[1])
    for _ in range(10):
        chance = 1 / (1 + np.exp(-data @ weights))
        curvature = (data.T * (chance * (1 - chance))) @ data + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, data.T @ (chance - truth) + weights)
    return weights


def _cells(grid: Grid, symbols: str) -> Cells:
    return {(r, c) for r, row in enumerate(grid) for c, each in enumerate(row) if each in symbols}


def _spaced(line: str) -> str:
    return "".join(symbol if symbol == "." else " " for symbol in line)


def _share(cells: Cells, chosen: Cells) -> float:
    return len(cells & chosen) / max(len(cells), 1)


def _pairs(cells: Cells, steps: Sequence[tuple[int, int]]) -> float:
    return _share(cells, {(r + i, c + j) for r, c in cells for i, j in steps})


def _pieces(cells: Cells, steps: Sequence[tuple[int, int]]) -> list[int]:
    return [len(group) for group in groups(cells, steps)]


def groups(cells: Cells, steps: Sequence[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    left, found = set(cells), []
    while left:
        piece = [left.pop()]
        for r, c in piece:
            near = left & {(r + i, c + j) for i, j in steps}
            left -= near
            piece += near
        found.append(piece)
    return found
