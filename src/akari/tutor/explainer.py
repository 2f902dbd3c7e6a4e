"""Explains a board step by step."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from akari.catalogue import EVERY, Technique, for_cases, lesson_of
from akari.exact.solver import decide
from akari.model.board import Board
from akari.model.frames import Frame, Mark, Phrase
from akari.model.framing import framed
from akari.model.rules import violations
from akari.model.steps import Contradiction, Explanation, Step
from akari.model.verdicts import Verdict
from akari.model.wording import counted
from akari.support.clock import NO_LIMIT, Clock
from akari.support.errors import GaveUpError, RequestError
from akari.tutor.certainty import some_cell_is_forced
from akari.tutor.known import Techniques, known, lacking, not_enough
from akari.tutor.raw_steps import RawStep, finish_all, position_after, without_unused_dots
from akari.tutor.walk import Walk


def explain(
    board: Board,
    *,
    cases: str | None = None,
    techniques: Techniques = None,
    frames: bool = False,
    timeout: float | None = None,
) -> Explanation:
    """Solve from the board's marks, easiest step first.

    With `cases` ("1-4", "1-5", "1-7", "1-9" or "1-10") only those of the ten cases are used, and
    every dot is kept. With `techniques`, only those are used. With `frames`, each step has its
    frames. When time runs out, the steps so far are returned with `gave_up` set.
    """
    if cases is not None and techniques is not None:
        raise RequestError("give either cases or techniques, and not both")
    with Clock(timeout) as clock:
        explanation = explain_within(board, cases, clock, known(techniques))
        return with_frames(explanation) if frames else explanation


def explain_within(
    board: Board, cases: str | None, clock: Clock, techniques: frozenset[str] = EVERY
) -> Explanation:
    allowed = for_cases(cases) & techniques
    made: list[RawStep] = []
    try:
        if board.bulbs and (wrong := next((v for v in violations(board) if v.wrong), None)):
            broken = Contradiction(wrong.code, wrong.cells, wrong.text)
            return Explanation(board, "contradiction", (), board, _no_way_on(board, broken), broken)
        verdict = None if cases else decide(board, clock, marks=True)
        found = (verdict.status, verdict.solution) if verdict else ()
        with Walk(board, allowed, clock, *found) as walk:
            for step in _steps(walk):
                made.append(step)  # Kept one by one, in case time runs out.
            if verdict is None:
                return _conclude(board, walk, made, f"Stuck: cases {cases} prove nothing more.")
            ended = walk.position.solved or _broken(walk, made)
            stuck = ("", False) if ended else _why_stuck(walk, allowed, verdict, clock)
            return _conclude(board, walk, _pruned(walk, made), *stuck)
    except GaveUpError as error:
        return cut_short(board, finish_all(board, made), error)


def cut_short(board: Board, steps: tuple[Step, ...], error: GaveUpError) -> Explanation:
    text = f"Not finished: {error}."
    return Explanation(board, "stuck", steps, position_after(board, steps), text, gave_up=True)


def with_frames(explanation: Explanation) -> Explanation:
    """With frames for each step and for the ending. Once time is up, steps go without."""
    board, steps = explanation.board, list(explanation.steps)
    try:
        for index, step in enumerate(steps):
            steps[index], board = framed(step, board), step.apply(board)
    except GaveUpError as error:
        explanation = cut_short(explanation.board, tuple(steps), error)
    return replace(explanation, steps=tuple(steps), frames=_ending(explanation))


def _ending(explanation: Explanation) -> tuple[Frame, ...]:
    broken = explanation.contradiction
    marks = (Mark("broken", broken.cells),) if broken else ()
    whole = Frame((Phrase(explanation.text),), marks)
    sentences = explanation.text.replace(". ", ".\n").splitlines()
    return (whole,) if whole.fits else tuple(Frame((Phrase(text),), marks) for text in sentences)


def example_step(technique: Technique) -> Step:
    """The step that a technique makes on its example."""
    board = technique.example
    with Walk(board, lesson_of(technique).difference(technique.rivals), NO_LIMIT) as walk:
        return finish_all(board, [next(_steps(walk))])[0]


def _steps(walk: Walk) -> Iterator[RawStep]:
    while step := walk.step():
        yield step
        if step.contradiction:
            return


def _broken(walk: Walk, made: list[RawStep]) -> Contradiction | None:
    return walk.contradiction() or (made[-1].contradiction if made else None)


def _pruned(walk: Walk, made: list[RawStep]) -> list[RawStep]:
    """Without the dots that neither a later step nor the final position rests on."""
    if broken := _broken(walk, made):
        return without_unused_dots(made, walk.position.dots_around(broken.cells))
    dots = (dot for step in made for dot in step.dots)
    return without_unused_dots(made, filter(walk.position.is_dark_dot, dots))


def _conclude(
    board: Board, walk: Walk, made: list[RawStep], if_stuck: str, gave_up: bool = False
) -> Explanation:
    steps, broken = finish_all(board, made), _broken(walk, made)
    status: Literal["solved", "stuck", "contradiction"]
    if broken:
        status, text = "contradiction", _no_way_on(board, broken)
    elif walk.position.solved:
        status, text = "solved", f"Solved in {counted(len(steps), 'step')}."
    else:
        status, text = "stuck", if_stuck
    return Explanation(board, status, steps, position_after(board, steps), text, broken, gave_up)


def _no_way_on(board: Board, broken: Contradiction) -> str:
    said = "" if broken.code == "count" else f"{broken.text} "
    if board == board.puzzle:
        return f"{said}So the puzzle has no solution."
    return f"{said}So no solution fits these marks; a hint will say which are wrong."


def _why_stuck(
    walk: Walk, allowed: frozenset[str], verdict: Verdict, clock: Clock
) -> tuple[str, bool]:
    """What to say, and whether it amounts to giving up."""
    position = walk.position.marked()
    if needed := lacking(position, allowed, verdict, clock):
        return f"Stuck. {not_enough(needed)}", False
    if verdict.status == "none":
        text = "Stuck: a search proves that there is no solution, but we found no short argument."
        return text, False
    if verdict.status == "unique":
        return (
            "Not finished: there is one solution, but we gave up looking for the next step.",
            True,
        )
    if some_cell_is_forced(position, clock):
        return (
            "Not finished: more cells are forced, but we gave up looking for the next step.",
            True,
        )
    return "Stuck: there are several solutions from here, so logic alone cannot choose one.", False
