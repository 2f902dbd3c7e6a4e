"""Help from any position, at three depths: where to look, which technique, and the move."""

from dataclasses import replace

from akari.exact.solver import decide
from akari.model.board import Board, Cell, cell_name, cell_named
from akari.model.frames import Frame, Phrase
from akari.model.framing import frames_of, run_of
from akari.model.framing.position import is_free
from akari.model.steps import CHOICE, Hint, HintStatus, Step
from akari.model.verdicts import Verdict
from akari.model.wording import constraint_name, joined
from akari.support.clock import Clock
from akari.support.errors import GaveUpError, RequestError
from akari.tutor.certainty import some_cell_is_forced
from akari.tutor.corrections import correction
from akari.tutor.known import Techniques, known, lacking, not_enough
from akari.tutor.pointers import MOST_PLACES, Pointer, band, pointer_to, question
from akari.tutor.raw_steps import RawStep, finish_all, position_after
from akari.tutor.ways import first_step, way_on


def hint(
    board: Board,
    *,
    depth: int = 3,
    one: bool = False,
    near: Cell | str | None = None,
    techniques: Techniques = None,
    timeout: float | None = None,
) -> Hint:
    """The easiest way on, or else what is wrong. Depths 1 and 2 do not give the move away.

    With `one` it is a single step, even if that only dots. Among steps about as easy, it prefers
    the one by the cell `near`. With `techniques`, only those are used.
    """
    if depth not in (1, 2, 3):
        raise RequestError(
            f"depth is {depth!r}: use 1 (where), 2 (which technique) or 3 (the move)"
        )
    allowed, cell = known(techniques), None if near is None else on_board(board, near)
    with Clock(timeout) as clock:
        verdict = decide(board, clock, marks=True)
        if verdict.solution is None:
            return _within(correction(board, depth, clock), allowed, one)
        if verdict.solution.cells.count("*") == board.cells.count("*"):
            return _plain(
                board, "solved", depth, "Solved: every cell is lit, and every rule is met."
            )
        if one and (step := first_step(board, verdict, allowed, cell, clock)):
            return _one_step(board, depth, finish_all(board, [step])[0])
        if not one and (steps := way_on(board, verdict, allowed, cell, clock)):
            return _whole_way(board, steps) if depth == 3 else _nudge(board, depth, steps)
        if needed := lacking(board, allowed, verdict, clock):
            return replace(
                _plain(board, "beyond", depth, not_enough(needed)), technique=needed.name
            )
        return _open(board, depth, verdict, clock)


def on_board(board: Board, cell: Cell | str) -> Cell:
    """The cell, which may be given by its name, as "r3c5"."""
    row, column = cell = cell_named(cell) if isinstance(cell, str) else cell
    if (row, column) not in board:
        size = f"which has {board.height} rows and {board.width} columns"
        raise RequestError(f"{cell_name(cell)} is off the board, {size}")
    return row, column


def _plain(board: Board, status: HintStatus, depth: int, text: str) -> Hint:
    return Hint(board, status, depth, text, frames=(Frame((Phrase(text),)),))


def _within(mistake: Hint, allowed: frozenset[str], one: bool) -> Hint:
    """A mistake is named whatever it takes to see it, but the player is told if that is new."""
    steps = (*mistake.lead_up, mistake.step) if mistake.step else ()
    if unknown := next((step.technique for step in steps if step.technique not in allowed), None):
        note = f"Seeing why takes {unknown}, which is not among the techniques given."
        frames = (*mistake.frames[:1], Frame((Phrase(note),)), *mistake.frames[1:])
        mistake = replace(mistake, text=f"{mistake.text} {note}", frames=frames)
    if one and mistake.position:
        return replace(mistake, lead_up=(), position=position_after(mistake.position, steps[:-1]))
    return mistake


def _one_step(board: Board, depth: int, step: Step) -> Hint:
    if depth == 3:
        frames = frames_of(step, board)
        return Hint(board, "step", 3, step.text, step.premises, step.technique, step, frames=frames)
    pointer = pointer_to(step, board)
    text = pointer.words(board)
    if depth == 1:
        return Hint(board, "step", 1, text, pointer.look, frames=pointer.frames(board))
    text, frames = f"{text} {question(step)}", pointer.frames(board, step)
    return Hint(board, "step", 2, text, pointer.look, step.technique, frames=frames)


def _crux(steps: list[RawStep]) -> RawStep:
    return max(reversed(steps), key=lambda step: (not step.technique.trivial, step.technique.cost))


def _whole_way(board: Board, raw: list[RawStep]) -> Hint:
    # The last step cites what its lead-up cites too, so that it stands on the player's board.
    earlier = (cell for step in raw[:-1] if not step.bulbs for cell in step.premises)
    premises = tuple(dict.fromkeys((*raw[-1].premises, *earlier)))
    *lead_up, step = finish_all(board, [*raw[:-1], replace(raw[-1], premises=premises)])
    text = " ".join(each.text for each in (*lead_up, step))
    frames = run_of([*lead_up, raw[-1].finish()], board)
    technique = _crux(raw).technique.name
    return Hint(board, "step", 3, text, premises, technique, step, tuple(lead_up), frames=frames)


def _nudge(board: Board, depth: int, steps: list[RawStep]) -> Hint:
    crux = _crux(steps)
    answers = {cell for step in steps for cell in step.bulbs + step.dots}
    answers.update(cell for branch in crux.branches for cell in branch.bulbs + branch.dots)
    if look := tuple(cell for cell in crux.premises if cell not in answers)[:MOST_PLACES]:
        pointer = Pointer(look)
        text = f"Look at {joined([constraint_name(board, cell) for cell in look])}."
    else:
        pointer = band(board, (crux.bulbs + crux.dots)[0])
        text = pointer.words(board)
    if depth == 1:
        return Hint(board, "step", 1, text, pointer.look, frames=pointer.frames(board))
    frames = pointer.frames(board, crux.finish())
    technique = crux.technique
    return Hint(
        board, "step", 2, f"{text} {technique}", pointer.look, technique.name, frames=frames
    )


def _open(board: Board, depth: int, verdict: Verdict, clock: Clock) -> Hint:
    if verdict.solution is None or verdict.other is None or some_cell_is_forced(board, clock):
        raise GaveUpError(
            "some cell is forced, but we gave up looking for an argument that shows it"
        )
    text = "Nothing is forced: the board has several solutions from here, and any of them wins."
    hint = _plain(board, "open", depth, text)
    if depth < 3:
        return hint
    choice = next(cell for cell in verdict.solution.bulbs if is_free(board, cell))
    text += f" As a choice, not a deduction: a bulb at {cell_name(choice)} leads to one."
    frames = hint.frames + frames_of(Step(CHOICE, None, (choice,), (), (), text), board)
    return Hint(board, "open", 3, text, (choice,), choice=choice, frames=frames)
