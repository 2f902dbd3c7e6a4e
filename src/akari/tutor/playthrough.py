"""Show me: an explanation that always reaches the end, by choices where nothing is forced."""

from akari.catalogue import EVERY, up_to_level
from akari.engine import Walk
from akari.exact.solver import decide, fits
from akari.language import Message
from akari.model.board import Board
from akari.model.steps import CHOICE, Explanation, Step
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import GaveUpError
from akari.tutor.corrections import correction
from akari.tutor.dependence import without_unused_dots
from akari.tutor.explainer import cut_short, ended, explain, with_frames
from akari.tutor.telling import Slate, worded


def play_through(board: Board) -> Explanation:
    """With frames, and with every 0 dotted all round. Wrong marks get a hint's frames instead."""
    clock = Clock()
    verdict = decide(board, clock, marks=True)
    if verdict.solution is None:
        if not fits(board.puzzle, clock):
            return explain(board, frames=True)
        hint = correction(board, clock)
        return Explanation(board, "contradiction", (), board, hint.text, frames=hint.frames)
    made: list[Step] = []
    try:
        _play(board, verdict, verdict.solution, made, clock)
    except GaveUpError as error:
        return with_frames(cut_short(board, made, error))
    zeros = (s for s in made if s.technique == "finished-clue" and board[s.premises[0]] == "0")
    steps, end = without_unused_dots(made, (dot for s in zeros for dot in s.dots)), Slate(board)
    end.say("solved-in", count=len(steps))
    if choices := sum(step.technique == CHOICE for step in steps):
        end.go_on("with-choices", count=choices)
    return with_frames(ended(board, "solved", steps, end))


def _play(board: Board, verdict: Verdict, solution: Board, made: list[Step], clock: Clock) -> None:
    # With no clue and no dot, any free cell can begin a lighting, so a deep search finds nothing.
    allowed = EVERY if board.dots or board.clues else up_to_level("easy")
    with Walk(board, allowed, clock, verdict) as walk:
        choices = filter(walk.is_free, solution.bulbs)
        while not walk.solved:
            step = walk.step()
            if step is None and verdict.other is None:
                raise GaveUpError(Message("no-next-step"))
            if step is None:
                walk.play(step := Step(CHOICE, None, (next(choices),), (), ()))
            made.append(worded(board, step))
