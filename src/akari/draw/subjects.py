"""Decides what a picture of each kind of result shows."""

from dataclasses import replace
from typing import NamedTuple

from akari.draw.highlights import SUPPOSED, Frame, Highlights, Move, frames
from akari.model import rules
from akari.model.board import Board
from akari.model.generated import Generated
from akari.model.inspections import Inspection
from akari.model.steps import Explanation, Hint, Step
from akari.model.verdicts import Verdict
from akari.support.errors import GaveUpError, NoSolutionError, RequestError

Subject = Board | Verdict | Step | Hint | Explanation | Inspection | Generated


class Panel(NamedTuple):
    board: Board
    frame: Frame = Frame(Highlights())


def panels(subject: Subject) -> list[Panel]:
    """The boards to draw, side by side."""
    match subject:
        case Board():
            return [_game(subject)]
        case Verdict():
            return _solutions(subject)
        case Step() if subject._before:
            return step_panels(subject._before(), subject)
        case Hint():
            return _hint(subject)
        case Explanation():
            return [Panel(subject.position, last_frame(subject))]
        case Inspection():
            return [_inspection(subject)]
        case Generated():
            return [Panel(subject.puzzle)]
    raise RequestError(
        f"cannot draw this {type(subject).__name__}: give a board, or a result of "
        "solve, hint, explain, inspect or generate"
    )


def step_panels(board: Board, step: Step) -> list[Panel]:
    return [Panel(board, frame) for frame in frames(step, nested=False)]


def last_frame(explanation: Explanation) -> Frame:
    end = explanation.contradiction
    return Frame(Highlights(contradiction=end.cells if end else ()), explanation.text)


def _game(board: Board) -> Panel:
    """The board, with any marks that visibly break a rule."""
    found = rules.check(board).violations if board.bulbs or board.dots else ()
    cells = {cell: None for violation in found if violation.wrong for cell in violation.cells}
    return Panel(board, Frame(Highlights(mistakes=tuple(cells))))


def _solutions(verdict: Verdict) -> list[Panel]:
    if verdict.status == "undecided":
        raise GaveUpError("gave up before deciding, so there is no solution to draw yet")
    if verdict.solution is None:
        raise NoSolutionError("the puzzle has no solution to draw")
    if verdict.other is None:
        return [Panel(verdict.solution)]
    differences = Highlights(undetermined=verdict.differences)
    return [
        Panel(verdict.solution, Frame(differences, "One solution.")),
        Panel(verdict.other, Frame(differences, "Another solution.")),
    ]


def _hint(hint: Hint) -> list[Panel]:
    """The player's own board with the hint on it, and any suppositions that the hint rests on."""
    if hint.mistakes:
        shown = Highlights(mistakes=hint.mistakes)
    elif hint.choice:
        shown = Highlights(trial=(Move(SUPPOSED, (hint.choice,), ()),))
    else:
        shown = Highlights(look=hint.look)
    if hint.step is None:
        return [Panel(hint.board, Frame(shown, hint.text))]

    board = hint.position or hint.board
    for earlier in hint.lead_up:
        board = earlier.apply(board)
    *suppositions, conclusion = step_panels(board, hint.step)
    if hint.mistakes:
        return [Panel(hint.board, Frame(shown, hint.text)), *suppositions]
    dots = tuple(cell for step in (*hint.lead_up, hint.step) for cell in step.dots)
    shown = replace(conclusion.frame.highlights, dots=dots)
    return [*suppositions, Panel(hint.board, Frame(shown, hint.text))]


def _inspection(inspection: Inspection) -> Panel:
    highlights = Highlights(
        undetermined=tuple(inspection.undetermined),
        contradiction=tuple(inspection.conflict),
        redundant=tuple(inspection.redundant),
        repairs=tuple((repair.cell, repair.to) for repair in inspection.repairs),
    )
    return Panel(inspection.board.puzzle, Frame(highlights, inspection.text))
