"""Help for a player: hints, the first wrong move, explanations and the techniques."""

from collections.abc import Sequence
from typing import Any, overload

from akari.catalogue import table
from akari.model.board import WHITES, Board, cell_name
from akari.service.fields import Fields
from akari.service.jobs import Json
from akari.support.errors import RequestError
from akari.tutor import explainer, hints, mistakes


class _Positions(Sequence[Board]):
    """A game's start and its position after each move, made on demand to spare memory."""

    def __init__(self, start: Board, moves: list[Any]) -> None:
        self._start = start
        self._moves = [self._checked(move, number) for number, move in enumerate(moves)]

    def _checked(self, move: object, number: int) -> list[tuple[int, str]]:
        marks = []
        for mark in move if isinstance(move, list) else [None]:
            match mark:
                case [int(row), int(column), "." | "*" | "+" as symbol]:
                    if self._start[row, column] not in WHITES:
                        cause = f"{cell_name((row, column))} is not a white cell"
                        raise RequestError(f"moves[{number}]: {cause}")
                    marks.append((row * self._start.width + column, symbol))
                case _:
                    raise RequestError(f"moves[{number}] must be a list of [row, column, mark]")
        return marks

    def __len__(self) -> int:
        return len(self._moves) + 1

    @overload
    def __getitem__(self, index: int) -> Board: ...
    @overload
    def __getitem__(self, index: slice) -> list[Board]: ...
    def __getitem__(self, index: int | slice) -> Board | list[Board]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        cells, width = list(self._start.cells), self._start.width
        for move in self._moves[: range(len(self))[index]]:
            for cell, symbol in move:
                cells[cell] = symbol
        return Board("".join(cells[first : first + width]) for first in range(0, len(cells), width))


def hint(fields: Fields) -> Json:
    depth = fields.optional("depth", int, 3)
    return hints.hint(fields.board(), depth=depth, timeout=fields.seconds).to_json()


def mistake(fields: Fields) -> Json:
    positions = _Positions(fields.board().puzzle, fields.required("moves", list))
    index = mistakes.first_wrong(positions, timeout=fields.seconds / 2)
    if index is None:
        return {"move": None, "hint": None}
    why = hints.hint(positions[index], depth=3, timeout=fields.seconds / 2)
    return {"move": index - 1, "hint": why.to_json()}


def explain(fields: Fields) -> Json:
    return explainer.explain(fields.board(), timeout=fields.seconds).to_json()


def techniques(_: Fields) -> Json:
    return {
        "techniques": [
            {
                **technique.to_json(),
                "grid": technique.example.grid,
                "step": explainer.example_step(technique).to_json(),
            }
            for technique in table.techniques()
        ]
    }
