"""Judges a mark given in answer to a drill, and shows why."""

from akari.catalogue import lesson_of, technique_named
from akari.exact.solver import decide
from akari.model.answers import Judgement
from akari.model.board import WHITE, Board, Cell, cell_name
from akari.model.frames import Frame, Mark, Phrase
from akari.model.framing import framed
from akari.model.framing.slate import Slate, placed
from akari.support.clock import Clock
from akari.support.errors import RequestError
from akari.tutor.corrections import correction
from akari.tutor.hints import on_board
from akari.tutor.walk import Walk


def judge(board: Board, technique: str, cell: Cell, bulb: bool) -> Judgement:
    """How a bulb, or a dot, in a cell answers a drill of a technique on this board."""
    wanted, cell, clock = technique_named(technique), on_board(board, cell), Clock()
    if board[cell] != WHITE:
        raise RequestError(f"{cell_name(cell)} is not an empty white cell")
    verdict = decide(board, clock, marks=True)
    if verdict.solution is None:
        raise RequestError("this is no drill: its marks fit no solution")
    with Walk(board, lesson_of(wanted), clock, verdict.status, verdict.solution) as walk:
        uses, free = walk.uses(wanted), walk.position.is_free(cell)
    for use in uses:
        if cell in (use.bulbs if bulb else use.dots):
            step = framed(use.finish(), board)
            return Judgement("right", step.text, step.frames, step)
    answered, opposite = board.mark(bulbs=[cell]), board.mark(dots=[cell])
    if not bulb:
        answered, opposite = opposite, answered
    if decide(answered, clock, marks=True, wanted=1).solution is None:
        return _wrong(answered, cell, bulb, clock)
    slate, noun = Slate(answered), "bulb" if bulb else "dot"
    yours = slate.point(f"your ringed {noun}", "premise", [cell], puts="*" if bulb else "+")
    if other := decide(opposite, clock, marks=True, wanted=1).solution:
        slate.say(f"{yours} could be right, but nothing forces it.")
        return Judgement("open", slate.frames[0].text, (*slate.frames, _without(other, cell, bulb)))
    if free:
        slate.say(
            f"{yours} is true, but it takes another argument. Find what this technique proves."
        )
    else:
        slate.say(f"{yours} is true, but a lit cell needs no dot. Look among the dark cells.")
    return Judgement("true", slate.frames[0].text, tuple(slate.frames))


def _wrong(answered: Board, cell: Cell, bulb: bool, clock: Clock) -> Judgement:
    hint = correction(answered, 3, clock, wrong=(cell,))
    (yours,) = placed([cell], ()) if bulb else placed((), [cell])
    frames = tuple(Frame(frame.phrases, (yours, *frame.marks)) for frame in hint.frames)
    return Judgement("wrong", hint.text, frames)


def _without(solution: Board, cell: Cell, bulb: bool) -> Frame:
    """A whole solution that disagrees with the mark."""
    phrases = (
        Phrase(f"Here is a solution with {'no' if bulb else 'a'} bulb in "),
        Phrase("the ringed cell", "premise", (cell,)),
        Phrase(". Mark only what every solution has."),
    )
    return Frame(phrases, (*placed(solution.bulbs, ()), Mark("premise", (cell,))))
