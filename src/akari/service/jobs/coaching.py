"""Help for a player: hints, reasons, mistakes, reviews, explanations and the lessons."""

from typing import Literal

from akari import catalogue
from akari.exact.solver import fits
from akari.model.board import BULB, Cell
from akari.model.frames import frames_json
from akari.model.games import Game, Move
from akari.model.legend import LEGEND
from akari.service.jobs import Json
from akari.service.requests import BoardRequest, Request
from akari.support.clock import Clock
from akari.tutor import (
    explainer,
    hints,
    judging,
    mistakes,
    open_moves,
    playthrough,
    reasons,
    reviews,
)
from akari.tutor.corrections import correction
from akari.tutor.course import stages


class HintRequest(BoardRequest, kw_only=True, frozen=True):
    depth: int = 3
    one: bool = False
    near: Cell | None = None
    techniques: list[str] | None = None
    learnt: list[str] | None = None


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
    ms: list[float | None] | None = None
    given: int = 0

    @property
    def game(self) -> Game:
        return Game(self.board.puzzle, self.moves, self.ms, self.given)


def hint(request: HintRequest) -> Json:
    return hints.hint(
        request.board,
        depth=request.depth,
        one=request.one,
        near=request.near,
        techniques=request.techniques,
        learnt=request.learnt,
    ).to_json()


def why(request: CellRequest) -> Json:
    return reasons.why(request.board, request.cell).to_json()


def moves(request: MovesRequest) -> Json:
    if not request.brief:
        return open_moves.moves(request.board).to_json()
    found = open_moves.untold_moves(request.board, Clock(None))
    return {"status": found.status, "text": found.text, "frames": frames_json(found.frames)}


def mistake(request: GameRequest) -> Json:
    game, clock = request.game, Clock()
    board = game.after(len(game.moves))
    if fits(board, clock):
        return {"move": None, "hint": None}
    placed = game.placed_at()
    first = min(mistakes.wrong_marks(board, clock), key=placed.__getitem__)
    return {"move": placed[first], "hint": correction(board, clock, about=first).to_json()}


def review(request: GameRequest) -> Json:
    return reviews.review(request.game).to_json()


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
