"""Decides what a picture of each kind of result shows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol, runtime_checkable

from akari import rules
from akari.board import Board, Cell
from akari.draw.highlights import SUPPOSED, Frame, Highlights, Move, frames
from akari.exact.solver import Verdict
from akari.support.errors import GaveUpError, NoSolutionError, RequestError
from akari.tutor.steps import Explanation, Hint, Step


class Repair(Protocol):
    @property
    def cell(self) -> Cell: ...
    @property
    def to(self) -> str: ...


@runtime_checkable
class Findings(Protocol):
    """What `inspect` found."""

    @property
    def board(self) -> Board: ...
    @property
    def undetermined(self) -> Sequence[Cell]: ...
    @property
    def conflict(self) -> Sequence[Cell]: ...
    @property
    def redundant(self) -> Sequence[Cell]: ...
    @property
    def repairs(self) -> Sequence[Repair]: ...
    @property
    def text(self) -> str: ...


@runtime_checkable
class HasPuzzle(Protocol):
    """What `generate` made."""

    @property
    def puzzle(self) -> Board: ...


Subject = Board | Verdict | Step | Hint | Explanation | Findings | HasPuzzle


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
        case Findings():
            return [_findings(subject)]
        case HasPuzzle():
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


def _findings(findings: Findings) -> Panel:
    highlights = Highlights(
        undetermined=tuple(findings.undetermined),
        contradiction=tuple(findings.conflict),
        redundant=tuple(findings.redundant),
        repairs=tuple((repair.cell, repair.to) for repair in findings.repairs),
    )
    return Panel(findings.board.puzzle, Frame(highlights, findings.text))
