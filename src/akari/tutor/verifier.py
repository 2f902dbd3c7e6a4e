"""Checks an explanation step by step, from the rules alone. It shares nothing with the engine.

A step without branches must follow from the clues and dark cells that it cites. A step with
branches must cover every possibility, and each branch must fail or reach the conclusion.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from akari.model.board import CLUES, Board, Cell, cell_name
from akari.model.rules import check, neighbours, segments
from akari.model.steps import Explanation
from akari.support.errors import GaveUpError, InputError

Json = Mapping[str, Any]
Claim = tuple[Cell, bool]
"""A cell, and whether it holds a bulb."""

BRANCHING = ("cul-de-sac", "cases", "invariant", "nested")
MOST_TRIES = 100_000


@dataclass(frozen=True, slots=True)
class Verification:
    """`step` is the number, from 1, of the first step that does not follow."""

    valid: bool
    text: str
    step: int | None = None

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        return {"valid": self.valid, "step": self.step, "text": self.text}


class _FlawError(Exception):
    pass


def _require(condition: object, flaw: str) -> None:
    if not condition:
        raise _FlawError(flaw)


class _Position:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.runs = list(segments(board))
        self.through: dict[Cell, list[int]] = {}
        for number, run in enumerate(self.runs):
            for cell in run:
                self.through.setdefault(cell, []).append(number)
        self.marks: dict[Cell, bool] = {}
        self.lit: Counter[int] = Counter()
        self.put([(cell, True) for cell in board.bulbs] + [(cell, False) for cell in board.dots])
        self.tries = 0

    def put(self, marks: list[Claim]) -> None:
        for cell, bulb in marks:
            self.marks[cell] = bulb
            self.lit.update(self.through[cell] if bulb else ())

    def play(self, marks: list[Claim]) -> None:
        _require(len(dict(marks)) == len(marks), "it marks a cell twice")
        for cell, _ in marks:
            _require(self.is_free(cell), f"{cell_name(cell)} is not a free cell")
        self.put(marks)

    @contextmanager
    def supposing(self, marks: list[Claim]) -> Iterator[None]:
        count = len(self.marks)
        self.play(marks)
        yield
        while len(self.marks) > count:
            cell, bulb = self.marks.popitem()
            self.lit.subtract(self.through[cell] if bulb else ())

    def is_dark(self, cell: Cell) -> bool:
        return cell in self.through and not any(self.lit[run] for run in self.through[cell])

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.marks and self.is_dark(cell)

    def holds(self, cell: Cell, bulb: bool) -> bool:
        return not self.is_free(cell) and self.marks.get(cell, False) == bulb

    def missing(self, constraint: Cell) -> int:
        if self.board[constraint] not in CLUES:
            return int(self.is_dark(constraint))
        bulbs = sum(self.marks.get(cell, False) for cell in neighbours(self.board, constraint))
        return int(self.board[constraint]) - bulbs

    def candidates(self, constraint: Cell) -> set[Cell]:
        if self.board[constraint] in CLUES:
            return set(filter(self.is_free, neighbours(self.board, constraint)))
        return {c for run in self.through[constraint] for c in self.runs[run] if self.is_free(c)}

    def is_broken(self, constraint: Cell) -> bool:
        return not 0 <= self.missing(constraint) <= len(self.candidates(constraint))


def verify(explanation: Explanation | Json) -> Verification:
    """Replay an explanation, or its JSON, and confirm that every step follows."""
    data = explanation.to_json() if isinstance(explanation, Explanation) else explanation
    if not isinstance(data, Mapping) or not all(
        isinstance(data.get(key), list) for key in ("grid", "steps")
    ):
        raise InputError("not an explanation: it needs the lists 'grid' and 'steps'")
    position = _Position(Board(data["grid"]))
    number: int | None = None
    try:
        for number, step in enumerate(data["steps"], 1):  # noqa: B007
            _check_step(position, step)
        number = None
        _check_ending(position, data)
    except _FlawError as error:
        flaw = str(error)
    except (KeyError, TypeError, ValueError, AttributeError):
        flaw = "it is not in the form that `explain` writes"
    except RecursionError:
        raise GaveUpError(f"step {number} is too deep to check") from None
    else:
        return Verification(True, f"Valid: all {len(data['steps'])} steps follow.")
    where = f"step {number}" if number else "the ending"
    return Verification(False, f"Not valid: in {where}, {flaw}.", number)


def _cells(cells: list[list[int]]) -> list[Cell]:
    found = [(row, column) for row, column in cells]
    if any(type(number) is not int for cell in found for number in cell):
        raise TypeError
    return found


def _marks(data: Json) -> list[Claim]:
    return [(c, True) for c in _cells(data["bulbs"])] + [(c, False) for c in _cells(data["dots"])]


def _check_step(position: _Position, step: Json) -> None:
    premises, conclusions = list(dict.fromkeys(_cells(step["premises"]))), _marks(step)
    for constraint in premises:
        is_constraint = position.board[constraint] in CLUES or position.is_dark(constraint)
        _require(
            is_constraint, f"the premise {cell_name(constraint)} is neither a clue nor a dark cell"
        )
    groups = [_cells(group) for group in step.get("groups") or []]
    position.tries = 0
    if step["branches"]:
        _check_branches(position, premises, conclusions, step["branches"])
    else:
        tries_something = step["case"] in (8, 9, 10) or step["technique"].endswith(BRANCHING)
        _require(not tries_something, "its branches are missing")
        for cell, bulb in conclusions:
            with position.supposing([(cell, not bulb)]):
                _require(
                    _impossible(position, premises, groups),
                    f"the {'bulb' if bulb else 'dot'} at {cell_name(cell)} "
                    "does not follow from the premises",
                )
    if step.get("contradiction"):
        _require(_impossible(position, premises, groups), "the premises can all be met")
    else:
        _require(conclusions, "nothing is concluded")
    position.play(conclusions)


def _impossible(position: _Position, premises: list[Cell], groups: list[list[Cell]]) -> bool:
    """Whether no further bulbs can meet all the premises, by counting or else by trying."""
    if any(map(position.is_broken, premises)) or (
        groups and _outnumbered(position, premises, groups)
    ):
        return True
    wanting = [
        position.candidates(constraint) for constraint in premises if position.missing(constraint)
    ]
    if not wanting:
        return False
    position.tries += len(premises)
    if position.tries > MOST_TRIES:
        raise GaveUpError("a step cites too much to check")
    fewest: set[Cell] = min(wanting, key=len)
    cell = min(fewest)
    for bulb in (True, False):
        with position.supposing([(cell, bulb)]):
            impossible = _impossible(position, premises, [])
        if not impossible:
            return False
    return True


def _outnumbered(position: _Position, premises: list[Cell], groups: list[list[Cell]]) -> bool:
    """Whether the premises need more bulbs than their candidates, so grouped, can hold."""
    needs, rooms = set(premises), []
    for group in groups:
        room = 1
        if not set.intersection(*(set(position.through[cell]) for cell in group)):
            clues = [p for p in premises if position.board[p] in CLUES]
            clue = next(
                (p for p in clues if set(group) <= set(neighbours(position.board, p))), None
            )
            room = position.missing(clue) if clue else len(group)
            needs.discard(clue)
        rooms.append(room)
    serves = Counter(
        c for need in needs if position.missing(need) for c in position.candidates(need)
    )
    supply = sum(
        room * max(serves[cell] for cell in group)
        for group, room in zip(groups, rooms, strict=True)
    )
    supply += sum(serves[cell] for cell in set(serves).difference(*groups))
    return supply < sum(map(position.missing, needs))


def _check_branches(
    position: _Position, premises: list[Cell], conclusions: list[Claim], branches: list[Json]
) -> None:
    supposed = [set(_marks(branch["suppose"])) for branch in branches]
    _require(_exhaustive(position, premises, conclusions, supposed), "a case is not covered")
    for branch in branches:
        with position.supposing(_marks(branch["suppose"])):
            for step in branch["steps"]:
                cited = set(_cells(step["premises"])) <= set(premises)
                _require(cited, "a branch rests on a premise that the step does not cite")
                _check_step(position, step)
            if branch["contradiction"]:
                constraints = set(_cells(branch["contradiction"]["cells"])).intersection(premises)
                _require(
                    any(map(position.is_broken, constraints)), "a branch breaks no cited premise"
                )
            else:
                reached = all(position.holds(*mark) for mark in conclusions)
                _require(reached, "a branch neither fails nor reaches the conclusion")


def _exhaustive(
    position: _Position, premises: list[Cell], conclusions: list[Claim], supposed: list[set[Claim]]
) -> bool:
    """Whether the branches deny the conclusion, split one cell, or list one premise's ways."""
    if all({(cell, not bulb)} in supposed for cell, bulb in conclusions):
        return True
    if any({(c, b)} in supposed and {(c, not b)} in supposed for each in supposed for c, b in each):
        return True
    for constraint in premises:
        cells, missing = position.candidates(constraint), position.missing(constraint)
        rest = cells if position.board[constraint] in CLUES else set()
        ways = (
            {(cell, cell in way) for cell in rest.union(way)}
            for way in combinations(cells, max(missing, 0))
        )
        if missing > 0 and all(any(each <= way for each in supposed) for way in ways):
            return True
    return False


def _check_ending(position: _Position, data: Json) -> None:
    marks = position.marks
    board = position.board.mark(
        bulbs=(cell for cell in marks if marks[cell]), dots=(c for c in marks if not marks[c])
    )
    _require(data["position"] == board.grid, "the final position is not what the steps give")
    _require(data["status"] in ("solved", "stuck", "contradiction"), "the status is unknown")
    if data["status"] == "solved":
        _require(check(board).solved, "the board is not solved")
    elif data["status"] == "contradiction":
        counted_out = any(step.get("contradiction") for step in data["steps"])
        _require(counted_out or check(board).status == "wrong", "no rule is broken")
