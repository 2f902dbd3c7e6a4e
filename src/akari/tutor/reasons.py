"""Why one cell is a bulb, or cannot be."""

from akari.catalogue import EVERY
from akari.exact.solver import decide
from akari.model.answers import Why
from akari.model.board import BULB, OUTSIDE, WHITES, Board, Cell, cell_name
from akari.model.frames import Frame
from akari.model.framing import run_of
from akari.model.framing.position import is_free, lit_by
from akari.model.framing.slate import Slate, placed
from akari.model.steps import Step
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import GaveUpError, RequestError
from akari.tutor.certainty import fits
from akari.tutor.corrections import correction
from akari.tutor.dependence import needed_for
from akari.tutor.hints import on_board
from akari.tutor.raw_steps import finish_all, position_after
from akari.tutor.walk import Walk


def why(board: Board, cell: Cell | str, *, timeout: float | None = None) -> Why:
    """Why a cell is a bulb or cannot be one, given the marks on the other cells."""
    cell = on_board(board, cell)
    name = cell_name(cell)
    if board[cell] not in WHITES:
        what = "outside the board" if board[cell] == OUTSIDE else "a wall"
        raise RequestError(f"{name} is {what}: only a white cell can take a bulb")
    given, board = board, board.mark(clear=[cell])
    with Clock(timeout) as clock:
        verdict = decide(board, clock, marks=True)
        if verdict.solution is None:
            hint = correction(given, 3, clock)  # this cell's own mark may be among the wrong ones
            return Why(given, cell, "mistake", hint.text, frames=hint.frames)
        bulb = verdict.solution[cell] == BULB
        opposite = board.mark(dots=[cell]) if bulb else board.mark(bulbs=[cell])
        if verdict.other and is_free(board, cell) and fits(opposite, clock):
            said = "is not forced: some solutions have a bulb there, and some do not."
            slate = Slate(board, placed((), (), [cell]))
            slate.say(f"{slate.point('the ringed cell', 'premise', [cell])} {said}")
            return Why(board, cell, "open", f"{name} {said}", frames=tuple(slate.frames))
        steps = _steps(board, cell, verdict, clock)
        frames = run_of(steps, board, cleared=[cell])
        if bulb:
            return Why(board, cell, "bulb", f"So {name} is a bulb.", steps, frames)
        if steps and cell in steps[-1].dots:
            return Why(board, cell, "dot", f"So {name} cannot be a bulb.", steps, frames)
        text, frame = _lit(board, cell, steps)
        return Why(board, cell, "dot", text, steps, (*frames, frame))


def _steps(board: Board, cell: Cell, verdict: Verdict, clock: Clock) -> tuple[Step, ...]:
    made = []
    with Walk(board, EVERY, clock, verdict.status, verdict.solution) as walk:
        while walk.position.is_free(cell):
            walk.near = cell
            if not (step := walk.step()):
                raise GaveUpError(
                    f"{cell_name(cell)} is forced, but we gave up looking for an argument "
                    "that shows it"
                )
            made.append(step)
    return finish_all(board, needed_for(cell, board, made) if made else [])


def _lit(board: Board, cell: Cell, steps: tuple[Step, ...]) -> tuple[str, Frame]:
    position = position_after(board, steps)
    bulb = lit_by(position, cell)
    assert bulb, "the cell is neither marked nor lit"
    marks = (c for s in steps for c in s.bulbs), (c for s in steps for c in s.dots)
    slate = Slate(position, placed(*marks, [cell]))
    slate.say(
        f"{slate.point('the ringed bulb', 'premise', [bulb])} lights "
        f"{slate.point('the boxed cell', 'conclusion', [cell])}. "
        "No bulb may light another, so that cell cannot be a bulb."
    )
    text = f"The bulb at {cell_name(bulb)} lights {cell_name(cell)}, so that cannot be a bulb."
    return text, slate.frames[0]
