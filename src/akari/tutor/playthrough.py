"""Show me: an explanation that always reaches the end, by choices where nothing is forced."""

from dataclasses import replace

from akari.catalogue import BY_NAME, EVERY, up_to_level
from akari.exact.solver import decide
from akari.model.board import Board, Cell, cell_name
from akari.model.steps import CHOICE, Explanation
from akari.model.verdicts import Verdict
from akari.model.wording import counted
from akari.support.clock import Clock
from akari.support.errors import GaveUpError
from akari.tutor.certainty import fits
from akari.tutor.corrections import correction
from akari.tutor.explainer import cut_short, explain, with_frames
from akari.tutor.raw_steps import RawStep, finish_all, position_after, without_unused_dots
from akari.tutor.walk import Walk

_CHOOSING = replace(BY_NAME["lone-cell"], name=CHOICE, title="Choice", case=None)


def play_through(board: Board) -> Explanation:
    """With frames, and with every 0 dotted all round. Wrong marks get a hint's frames instead."""
    clock = Clock()
    verdict = decide(board, clock, marks=True)
    if verdict.solution is None:
        if not fits(board.puzzle, clock):
            return explain(board, frames=True)
        hint = correction(board, 3, clock)
        return Explanation(board, "contradiction", (), board, hint.text, frames=hint.frames)
    made: list[RawStep] = []
    try:
        _play(board, verdict, verdict.solution, made, clock)
    except GaveUpError as error:
        return with_frames(cut_short(board, finish_all(board, made), error))
    zeros = (s for s in made if s.technique.trivial and board[s.premises[0]] == "0")
    steps = finish_all(board, without_unused_dots(made, (dot for s in zeros for dot in s.dots)))
    choices = sum(step.technique == CHOICE for step in steps)
    text = f"Solved in {counted(len(steps), 'step')}"
    if choices:
        text += f", with {counted(choices, 'choice')}. Other choices lead to other solutions"
    return with_frames(
        Explanation(board, "solved", steps, position_after(board, steps), f"{text}.")
    )


def _play(
    board: Board, verdict: Verdict, solution: Board, made: list[RawStep], clock: Clock
) -> None:
    # With no clue and no dot, any free cell can begin a lighting, so a deep search finds nothing.
    allowed = EVERY if board.dots or board.clues else up_to_level("easy")
    with Walk(board, allowed, clock, verdict.status, solution) as walk:
        choices = filter(walk.position.is_free, solution.bulbs)
        while not walk.position.solved:
            step = walk.step()
            if step is None and verdict.other is None:
                raise GaveUpError("there is one solution, but we gave up looking for the next step")
            if step is None:
                walk.play(step := _choice(next(choices)))
            made.append(step)


def _choice(cell: Cell) -> RawStep:
    text = f"As a choice, not a deduction: put a bulb at {cell_name(cell)}."
    return RawStep(_CHOOSING, (cell,), (), (), text, frozenset())
