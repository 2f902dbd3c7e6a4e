"""Help for a player: hints, reasons, the first wrong move, explanations and the lessons."""

from collections.abc import Sequence
from typing import Literal, overload

from akari import catalogue
from akari.language import Message
from akari.model.board import BULB, WHITES, Board, Cell, cell_name, rows_of
from akari.model.frames import frames_json
from akari.model.legend import LEGEND
from akari.service.jobs import Json
from akari.service.requests import BoardRequest, Request
from akari.support.clock import Clock
from akari.support.errors import RequestError
from akari.tutor import explainer, hints, judging, mistakes, open_moves, playthrough, reasons
from akari.tutor.course import stages

Move = list[tuple[int, int, Literal[".", "*", "+"]]]


class HintRequest(BoardRequest, kw_only=True, frozen=True):
    depth: int = 3
    one: bool = False
    near: Cell | None = None
    techniques: list[str] | None = None


class ExplainRequest(BoardRequest, kw_only=True, frozen=True):
    frames: bool = False
    play: bool = False
    cases: str | None = None
    techniques: list[str] | None = None


class MovesRequest(BoardRequest, kw_only=True, frozen=True):
    brief: bool = False


class CellRequest(BoardRequest, kw_only=True, frozen=True):
    cell: Cell


class AnswerRequest(CellRequest, kw_only=True, frozen=True):
    technique: str
    mark: Literal["*", "+"]


class GameRequest(BoardRequest, kw_only=True, frozen=True):
    moves: list[Move]


class _Positions(Sequence[Board]):
    """A game's start and its position after each move, made on demand to spare memory."""

    def __init__(self, start: Board, moves: list[Move]) -> None:
        self._start, self._moves = start, moves
        for number, move in enumerate(moves):
            for row, column, _ in move:
                if start[row, column] not in WHITES:
                    id = "not-white" if (row, column) in start else "cell-off-the-board"
                    raise RequestError(
                        Message(id, cell=cell_name((row, column))), f"moves[{number}]"
                    )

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
        return Board(rows_of("".join(cells), width))


def hint(request: HintRequest) -> Json:
    return hints.hint(
        request.board,
        depth=request.depth,
        one=request.one,
        near=request.near,
        techniques=request.techniques,
    ).to_json()


def why(request: CellRequest) -> Json:
    return reasons.why(request.board, request.cell).to_json()


def moves(request: MovesRequest) -> Json:
    if not request.brief:
        return open_moves.moves(request.board).to_json()
    found = open_moves.untold_moves(request.board, Clock(None))
    return {"status": found.status, "text": found.text, "frames": frames_json(found.frames)}


def mistake(request: GameRequest) -> Json:
    positions = _Positions(request.board.puzzle, request.moves)
    index = mistakes.first_wrong(positions)
    if index is None:
        return {"move": None, "hint": None}
    return {"move": index - 1, "hint": hints.hint(positions[index]).to_json()}


def explain(request: ExplainRequest) -> Json:
    if request.play:
        return playthrough.play_through(request.board).to_json()
    return explainer.explain(
        request.board, cases=request.cases, techniques=request.techniques, frames=request.frames
    ).to_json()


def answer(request: AnswerRequest) -> Json:
    bulb = request.mark == BULB
    return judging.judge(request.board, request.technique, request.cell, bulb).to_json()


def techniques(_: Request) -> Json:
    return {
        "techniques": [
            {
                **technique.to_json(),
                "grid": technique.example.grid,
                "step": explainer.example_step(technique).framed().to_json(),
            }
            for technique in catalogue.techniques()
        ]
    }


def course(_: Request) -> Json:
    return {"stages": [stage.to_json() for stage in stages()]}


def legend(_: Request) -> Json:
    return {"legend": [style.to_json() for style in LEGEND.values()]}
