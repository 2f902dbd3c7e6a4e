"""The hint for a position whose marks fit no solution."""

from collections.abc import Sequence

from akari.catalogue import EVERY
from akari.language import LONGEST_LIST, Listed
from akari.model.board import BULB, Board
from akari.model.names import mark_name
from akari.model.steps import Cells, Hint, Step, position_after
from akari.support.clock import Clock
from akari.tutor.mistakes import refute, wrong_marks
from akari.tutor.pointers import rows_round
from akari.tutor.slips import slips
from akari.tutor.telling import Slate, placed, tell_run

LONGEST_LEAD_UP = 3
"""More steps than this on the way to a refutation are put on the board at once, and not told."""


def correction(
    board: Board,
    clock: Clock,
    *,
    wrong: Cells = (),
    allowed: frozenset[str] = EVERY,
    one: bool = False,
) -> Hint:
    """`wrong` are the marks to blame, if they are known. With `one`, there is no `lead_up`."""
    wrong = wrong or wrong_marks(board, clock)
    blamed, found = refute(board, wrong, clock) or (wrong[0], [])
    wrong = (blamed, *(cell for cell in wrong if cell != blamed))
    slate = Slate(board)
    _cross(slate, wrong, found, allowed)
    steps = tell_run(slate, found, wrong, _skipped(slate, wrong, found[:-1]))
    noticed = slips(board, wrong)
    for code, cells in noticed.items():
        slip = slate.over(())
        slip.say(f"slip-{code}", places=slip.point("cells-ringed", "premise", cells))
    return Hint(
        board,
        "mistake",
        3,
        slate.text(),
        look=wrong,
        technique=steps[-1].technique if steps else None,
        step=steps[-1] if steps else None,
        lead_up=() if one else steps[:-1],
        mistakes=wrong,
        slips=tuple(noticed),
        position=position_after(board.mark(clear=wrong), steps[:-1] if one else ()),
        frames=slate.frames(),
    )


def rough_correction(board: Board, depth: int, clock: Clock) -> Hint:
    wrong, slate = wrong_marks(board, clock), Slate(board)
    rows = rows_round(wrong[0], slate)
    slate.say("wrong-count", count=len(wrong))
    kind = "wrong-bulb-in" if board[wrong[0]] == BULB else "wrong-dot-in"
    slate.go_on(kind if depth > 1 else "some-in" if wrong[1:] else "look-in", area=rows)
    return Hint(board, "mistake", depth, slate.text(), rows.cells, frames=slate.frames())


def _cross(slate: Slate, wrong: Cells, steps: Sequence[Step], allowed: frozenset[str]) -> None:
    """A mistake is named whatever it takes to see it, but the player is told if that is new."""
    kind = "marks" if wrong[1:] else "bulb" if slate.board[wrong[0]] == BULB else "dot"
    plain = Listed([mark_name(slate.board, cell) for cell in wrong[:LONGEST_LIST]], len(wrong))
    marks = slate.point(f"crossed-{kind}", "mistake", wrong)._replace(plain=plain)
    slate.say("wrong-marks", count=len(wrong), marks=marks)
    slate.go_on("see-why" if steps else "no-short-chain", count=len(wrong))
    if unknown := next((step.technique for step in steps if step.technique not in allowed), None):
        slate.say("takes-unknown", technique=unknown)


def _skipped(slate: Slate, wrong: Cells, lead_up: Sequence[Step]) -> int:
    """Say what a long lead-up gives, in place of its steps."""
    if len(lead_up) <= LONGEST_LEAD_UP:
        return 0
    bulbs = [cell for step in lead_up for cell in step.bulbs]
    dots = [cell for step in lead_up for cell in step.dots]
    later = slate.over(placed(bulbs, dots, wrong))
    marks = later.point("cells-outlined", "look", sorted(bulbs + dots))
    later.say("shows-later", count=len(lead_up), cells=marks)
    return len(lead_up)
