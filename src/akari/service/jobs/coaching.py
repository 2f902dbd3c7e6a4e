"""Help for a player: hints, the first wrong move, explanations and the techniques."""

from collections.abc import Sequence
from typing import Literal, overload

from akari.catalogue import table
from akari.model.board import WHITES, Board, cell_name
from akari.service.jobs import Json
from akari.service.requests import BoardRequest, Request
from akari.support.errors import RequestError
from akari.tutor import explainer, hints, mistakes

Move = list[tuple[int, int, Literal[".", "*", "+"]]]


class HintRequest(BoardRequest, kw_only=True, frozen=True):
    depth: int = 3


class GameRequest(BoardRequest, kw_only=True, frozen=True):
    moves: list[Move]


class _Positions(Sequence[Board]):
    """A game's start and its position after each move, made on demand to spare memory."""

    def __init__(self, start: Board, moves: list[Move]) -> None:
        self._start, self._moves = start, moves
        for number, move in enumerate(moves):
            for row, column, _ in move:
                if start[row, column] not in WHITES:
                    cause = f"{cell_name((row, column))} is not a white cell"
                    raise RequestError(f"moves[{number}]: {cause}")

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
            for row, column, symbol in move:
                cells[row * width + column] = symbol
        return Board("".join(cells[first : first + width]) for first in range(0, len(cells), width))


def hint(request: HintRequest) -> Json:
    return hints.hint(request.board, depth=request.depth).to_json()


def mistake(request: GameRequest) -> Json:
    positions = _Positions(request.board.puzzle, request.moves)
    index = mistakes.first_wrong(positions)
    if index is None:
        return {"move": None, "hint": None}
    why = hints.hint(positions[index], depth=3)
    return {"move": index - 1, "hint": why.to_json()}


def explain(request: BoardRequest) -> Json:
    return explainer.explain(request.board).to_json()


def techniques(_: Request) -> Json:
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
