"""What `hint`, `why` and `moves` print. It does not import Typer, so that a hint starts quickly."""

from collections.abc import Callable, Iterator, Sequence

from akari.cli.output import DONE, NO
from akari.cli.sources import Report, json_line
from akari.cli.terminal import (
    frame_picture,
    frame_texts,
    key_to,
    roles_in,
    step_lines,
    wants_colour,
)
from akari.model.board import Board, Cell
from akari.model.frames import Frame
from akari.model.steps import Hint
from akari.support.clock import Clock, check_time
from akari.tutor import hints, open_moves, reasons

_STATUSES = {"mistake": NO, "beyond": NO}


def hint_report(
    as_json: bool,
    board: Board,
    *,
    ask: Callable[[Board], Hint] = hints.hint,
    timeout: float | None = None,
) -> Report:
    with Clock(timeout):
        hint = ask(board)
        if as_json:
            lines = [json_line(hint.to_json())]
        elif hint.depth < 3 or len(hint.frames) == 1:
            text = hint.step.text if hint.step else hint.text
            lines = [frame_picture(hint.frames[0], board, wants_colour()), "", text]
        else:
            text = hint.step.text if hint.step and hint.status == "step" else hint.text
            lines = [*_run(hint.frames, board), f"In short: {text}"]
    return Report("\n".join(lines), _STATUSES.get(hint.status, DONE))


def why_report(
    cell: Cell, frames: bool, timeout: float | None, as_json: bool, board: Board
) -> Report:
    with Clock(timeout):
        why = reasons.why(board, cell)
        if as_json:
            lines = [json_line(why.to_json())]
        elif frames or why.status == "mistake":
            lines = [*_run(why.frames, board), why.text]
        else:
            lines = [frame_picture(why.frames[-1], board, wants_colour()), ""]
            lines += [*step_lines(why.steps), why.text]
    return Report("\n".join(lines), _STATUSES.get(why.status, DONE))


def moves_report(where: bool, timeout: float | None, as_json: bool, board: Board) -> Report:
    with Clock(timeout):
        moves = open_moves.moves(board)
        if as_json:
            lines = [json_line(moves.to_json())]
        else:
            lines = [*frame_texts(moves.frames, board, wants_colour())]
            lines += () if where else step_lines(moves.moves)
    return Report("\n".join(lines).rstrip(), _STATUSES.get(moves.status, DONE))


def _run(frames: Sequence[Frame], board: Board) -> Iterator[str]:
    yield f"{key_to(roles_in(frames))}\n"
    for text in frame_texts(frames, board, wants_colour()):
        check_time()
        yield text
