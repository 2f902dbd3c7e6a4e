"""`solve`: exactly, or with only some of the ten cases."""

from akari.exact.solver import decide
from akari.model.board import Board
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import GaveUpError


def solve(board: Board, *, cases: str | None = None, timeout: float | None = None) -> Verdict:
    """Decide whether the puzzle has one solution, several or none. Marks are ignored.

    The verdict is "undecided" if time runs out, or if `cases` (such as "1-7") do not settle it.
    """
    if cases is not None:
        return _by_cases(board, cases, timeout)
    try:
        return decide(board, Clock(timeout))
    except GaveUpError:
        return Verdict("undecided", gave_up=True)


def _by_cases(board: Board, cases: str, timeout: float | None) -> Verdict:
    from akari.tutor.explainer import explain

    explanation = explain(board.puzzle, cases=cases, timeout=timeout)
    if explanation.status == "solved":
        return Verdict("unique", board.puzzle.mark(bulbs=explanation.position.bulbs))
    if explanation.contradiction:
        return Verdict("none")
    return Verdict("undecided", gave_up=explanation.gave_up)
