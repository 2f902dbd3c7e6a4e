"""Explains a board step by step."""

from collections.abc import Iterator
from typing import Literal

from akari.catalogue.table import Technique, mask_for_cases, mask_of
from akari.engine.core import codes
from akari.exact.solver import decide
from akari.model.board import Board
from akari.model.rules import check
from akari.model.steps import Contradiction, Explanation, Step
from akari.model.verdicts import Verdict
from akari.model.wording import counted
from akari.support.clock import NO_LIMIT, Clock
from akari.support.errors import GaveUpError
from akari.tutor.drafts import Draft, finish_all, position_after, without_unused_dots
from akari.tutor.walk import Walk


def explain(board: Board, *, cases: str | None = None, timeout: float | None = None) -> Explanation:
    """Solve from the board's marks, easiest step first.

    With `cases` ("1-4", "1-5", "1-7", "1-9" or "1-10") only those of the ten cases are used, and
    every dot is kept. When time runs out, the steps so far are returned with `gave_up` set.
    """
    return explain_within(board, cases, Clock(timeout))


def explain_within(board: Board, cases: str | None, clock: Clock) -> Explanation:
    allowed = mask_for_cases(cases)
    if board.bulbs and (wrong := [v for v in check(board).violations if v.wrong]):
        broken = Contradiction(wrong[0].code, wrong[0].cells, wrong[0].text)
        return Explanation(board, "contradiction", (), board, _no_way_on(board, broken), broken)
    drafts: list[Draft] = []
    try:
        verdict = None if cases else decide(board, clock, marks=True)
        known = (verdict.status, verdict.solution) if verdict else ()
        walk = Walk(board, allowed, clock, *known)
        for draft in _drafts(walk):
            drafts.append(draft)  # Kept one by one, in case time runs out.
    except GaveUpError as error:
        steps = finish_all(board, drafts)
        text = f"Not finished: {error}."
        return Explanation(board, "stuck", steps, position_after(board, steps), text, gave_up=True)
    explanation = _conclude(board, walk, drafts, cases, verdict)
    walk.close()
    return explanation


def example_step(technique: Technique) -> Step:
    """The step that a technique makes on its example."""
    board = technique.example
    walk = Walk(board, mask_for_lesson(technique) & ~mask_of_rivals(technique), NO_LIMIT)
    return finish_all(board, [next(_drafts(walk))])[0]


def mask_for_lesson(technique: Technique) -> int:
    """One of the ten cases is taught among the ten; any other technique among them all."""
    return mask_for_cases("1-10" if technique.case else None)


def mask_of_rivals(technique: Technique) -> int:
    """Of two equally short cul-de-sacs the one from a bulb is told, which would hide case 9."""
    return mask_of(codes.SHORT_BULB, codes.LONG_BULB) if technique.case == 9 else 0


def _drafts(walk: Walk) -> Iterator[Draft]:
    while draft := walk.step():
        yield draft
        if draft.contradiction:
            return


def _conclude(
    board: Board, walk: Walk, drafts: list[Draft], cases: str | None, verdict: Verdict | None
) -> Explanation:
    state, view = walk.state, walk.narrator.view
    broken = drafts[-1].contradiction if drafts else None
    if state.broken:
        broken = walk.narrator.contradiction()[0]
    if cases is None:
        dots = (dot for draft in drafts for dot in draft.dots)
        wanted = view.dots_around(broken.cells) if broken else filter(view.is_dark_dot, dots)
        drafts = without_unused_dots(drafts, wanted)
    steps = finish_all(board, drafts)
    status: Literal["solved", "stuck", "contradiction"]
    if broken:
        status, text = "contradiction", _no_way_on(board, broken)
    elif state.solved():
        status, text = "solved", f"Solved in {counted(len(steps), 'step')}."
    else:
        status, text = "stuck", _why_stuck(cases, verdict)
    gave_up = status == "stuck" and verdict is not None and verdict.status == "unique"
    return Explanation(board, status, steps, position_after(board, steps), text, broken, gave_up)


def _no_way_on(board: Board, broken: Contradiction) -> str:
    said = "" if broken.code == "count" else f"{broken.text} "
    if board == board.puzzle:
        return f"{said}So the puzzle has no solution."
    return f"{said}So no solution fits these marks; a hint will say which are wrong."


def _why_stuck(cases: str | None, verdict: Verdict | None) -> str:
    if verdict is None:
        return f"Stuck: cases {cases} prove nothing more."
    if verdict.status == "multiple":
        return "Stuck: there are several solutions from here, so logic alone cannot choose one."
    if verdict.status == "none":
        return "Stuck: a search proves that there is no solution, but we found no short argument."
    return "Not finished: there is one solution, but we gave up looking for the next step."
