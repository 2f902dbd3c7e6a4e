"""The hint for a position whose marks fit no solution."""

from collections.abc import Sequence

from akari.catalogue import BY_NAME, EVERY
from akari.language import LONGEST_LIST, Listed, Pointer
from akari.model.board import BULB, Board, Cell
from akari.model.frames import Mark
from akari.model.names import mark_name
from akari.model.steps import Cells, Contradiction, Hint, Step, position_after
from akari.support.clock import Clock
from akari.tutor.mistakes import refute, wrong_marks
from akari.tutor.pointers import rows_round
from akari.tutor.slips import slips
from akari.tutor.telling import Slate, broken_rule, placed, tell_run

LONGEST_LEAD_UP = 3
"""More steps than this on the way to a refutation are put on the board at once, and not told."""


def correction(
    board: Board,
    clock: Clock,
    *,
    about: Cell | None = None,
    allowed: frozenset[str] = EVERY,
    one: bool = False,
) -> Hint:
    """With `one`, there is no `lead_up`.

    The mark on the cell `about` is the one to refute, if it is wrong. The frames then put it there
    themselves, so that they can be drawn on a board that lacks it.
    """
    wrong = wrong_marks(board, clock, about)
    among = (about,) if about and about in wrong else wrong
    blamed, found = refute(board, wrong, among, clock) or (among[0], [])
    wrong = (blamed, *(cell for cell in wrong if cell != blamed))
    slate = Slate(board, _put_back(board, about) if about else ())
    slate.say("wrong-marks", count=len(wrong), marks=_crossed(slate, wrong))
    steps = _refutation(slate, wrong, found, allowed)
    noticed = slips(board, wrong)
    for code, cells in noticed.items():
        slip = slate.over(slate.standing)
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


def _put_back(board: Board, cell: Cell) -> list[Mark]:
    return placed([cell], ()) if board[cell] == BULB else placed((), [cell])


def _crossed(slate: Slate, wrong: Cells) -> Pointer:
    kind = "marks" if wrong[1:] else "bulb" if slate.board[wrong[0]] == BULB else "dot"
    plain = Listed([mark_name(slate.board, cell) for cell in wrong[:LONGEST_LIST]], len(wrong))
    return slate.point(f"crossed-{kind}", "mistake", wrong)._replace(plain=plain)


def _refutation(
    slate: Slate, wrong: Cells, found: Sequence[Step], allowed: frozenset[str]
) -> tuple[Step, ...]:
    """Say why the first of the wrong marks is wrong. Returns the steps in words."""
    if not found:
        slate.go_on("no-short-chain")
        return ()
    argument = Slate(slate.board)
    steps = tell_run(argument, found, wrong, _skipped(argument, wrong, found[:-1]))
    alone = [*slate.standing, *placed((), (), wrong[1:])]
    if not found[1:] and (broken := _at_once(found[0])):
        plainly = slate.over(alone)
        if wrong[1:]:
            plainly.say("take-one", mark=_crossed(plainly, wrong[:1]))
        plainly.add(broken_rule(plainly, broken), joins=True)
        return steps
    # It ends on the player's own board, and asks for no dot where their mark still stands.
    if len(found[-1].branches) == 1:
        argument.lines.pop()
    end = argument.over(slate.standing)
    end.say("so-wrong", mark=_crossed(end, wrong[:1]))
    if unknown := next((step.technique for step in found if _is_beyond(step, allowed)), None):
        slate.unfolded = argument.frames()
        slate.go_on("takes-unknown", title=BY_NAME[unknown].title)
    else:
        slate.go_on("see-why", count=len(wrong))
        slate.lines += argument.lines
    return steps


def _at_once(step: Step) -> Contradiction | None:
    """The rule that a refuted mark breaks by itself."""
    by_itself = len(step.branches) == 1 and not step.branches[0].steps
    return step.branches[0].contradiction if by_itself else None


def _is_beyond(step: Step, allowed: frozenset[str]) -> bool:
    """Anybody can follow one's own mark for a move or two, if one knows those moves."""
    moves = [move.technique for branch in step.branches for move in branch.steps]
    followed = len(step.branches) == 1 and len(moves) <= 2 and allowed.issuperset(moves)
    return step.technique not in allowed and not followed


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
