"""Picks the frames for a step, and follows its suppositions into their forced moves."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from akari.model.board import Board, Cell
from akari.model.frames import Frame, Mark, Phrase
from akari.model.framing import basics, counting, patterns
from akari.model.framing.position import candidates, is_clue, lit_by, wanted
from akari.model.framing.slate import Slate, placed
from akari.model.steps import CHOICE, Branch, Step
from akari.model.wording import counted
from akari.support.clock import check_time


def frames_of(step: Step, position: Board, standing: Iterable[Mark] = ()) -> tuple[Frame, ...]:
    """The step's argument over the position before it. The last frame shows the move.

    To draw them over another board, give the `standing` marks that turn it into `position`.
    """
    slate = Slate(position, standing)
    _tell(slate, step)
    return tuple(slate.frames)


def framed(step: Step, position: Board) -> Step:
    """The step with its `frames` filled in."""
    return replace(step, frames=frames_of(step, position))


def run_of(
    steps: Sequence[Step], board: Board, cleared: Collection[Cell] = (), skip: int = 0
) -> tuple[Frame, ...]:
    """The frames of steps that follow each other from `board`, all to be drawn over that one.

    They also take any marks off the cells `cleared`. The first `skip` steps are made untold.
    """
    frames: list[Frame] = []
    bulbs: list[Cell] = []
    dots: list[Cell] = []
    for index, step in enumerate(steps):
        if index >= skip:
            position = board.mark(bulbs=bulbs, dots=dots)
            frames += frames_of(step, position, placed(bulbs, dots, cleared))
        bulbs += step.bulbs
        dots += step.dots
    return tuple(frames)


def summary_of(step: Step, position: Board) -> Frame:
    """The whole step in one picture, with its full text for a caption."""
    groups = (m for m in frames_of(step, position)[-1].marks if m.role == "group")
    marks = (
        *groups,
        Mark("premise", tuple(c for c in step.premises if c not in step.bulbs + step.dots)),
        Mark("broken", step.contradiction.cells if step.contradiction else ()),
        Mark("conclusion", step.bulbs, puts="*"),
        Mark("conclusion", step.dots, puts="+"),
    )
    return Frame((Phrase(step.text),), tuple(mark for mark in marks if mark.cells))


def _tell(slate: Slate, step: Step) -> None:
    """A step with branches or groups is told by its shape, whatever its technique is called."""
    check_time()
    slate.cast = step.premises
    if len(step.branches) == 1:
        _cul_de_sac(slate, step)
    elif step.branches:
        _split(slate, step)
    elif step.technique in ("squeeze", "wide-squeeze"):
        counting.squeeze(slate, step)
    elif step.groups:
        counting.count(slate, step)
    else:
        _BY_TECHNIQUE[step.technique](slate, step)


def _choice(slate: Slate, step: Step) -> None:
    cell = slate.point("the diamond", "choice", step.bulbs, puts="*")
    slate.say(f"No move is in sight, so this is a choice, not a deduction: a bulb in {cell}.")


def _cul_de_sac(slate: Slate, step: Step) -> None:
    branch = step.branches[0]
    what = "a bulb in" if branch.bulbs else "a dot on"
    opening = "Within that trial, try" if slate.depth else "Try"
    slate.say(f"{opening} {what} {slate.suppose(branch.bulbs, branch.dots)}, and see what follows.")
    _follow(slate, step, branch)
    slate.wipe()
    if step.bulbs:
        slate.say(f"The dot broke a rule, so take the trial back: {slate.are_bulbs(step.bulbs)}.")
    else:
        slate.say(f"The bulb broke a rule, so take the trial back, and {slate.dot(step.dots)}.")


def _split(slate: Slate, step: Step) -> None:
    board, branches, need = slate.board, step.branches, step.premises[0]
    either = branches[0].bulbs == branches[1].dots and not branches[1].bulbs
    slate.cast = ()
    if either:
        cell = slate.point("the ringed cell", "premise", branches[0].bulbs)
        slate.say(f"{cell} is either a bulb or not. Try both, and see what they agree on.")
    else:
        name, cells = slate.ring(need), slate.letter(candidates(board, need))
        needs = (
            f"needs {wanted(board, need)} among" if is_clue(board, need) else "can be lit only from"
        )
        slate.say(f"{name} {needs} {cells}. There are {counted(len(branches), 'way')}: try each.")
    for index, branch in enumerate(branches, 1):
        slate.wipe("supposed")
        cells = slate.suppose(branch.bulbs, branch.dots)
        what = "bulbs in" if branch.bulbs[1:] else "a bulb in" if branch.bulbs else "a dot on"
        rest = ", and no other beside the clue" if branch.bulbs and branch.dots else ""
        slate.say(f"Way {index} of {len(branches)}: try {what} {cells}{rest}.")
        _follow(slate, step, branch)
    slate.wipe("supposed")
    working = sum(branch.contradiction is None for branch in branches)
    agreed = "Every way agrees" if working == len(branches) else "Every way that works agrees"
    agreed = (
        "Only one way works"
        if working == 1
        else "Both ways agree"
        if len(branches) == 2
        else agreed
    )
    slate.say(
        f"{agreed}, so {slate.are_bulbs(step.bulbs) if step.bulbs else slate.dot(step.dots)}."
    )


def _follow(slate: Slate, step: Step, branch: Branch) -> None:
    """Tell a branch's forced moves and its end, after the frame that made its supposition."""
    board = slate.board.mark(bulbs=branch.bulbs, dots=branch.dots)
    # Only the innermost line of play is numbered, or the numbers would repeat.
    trial = [mark._replace(label="") if mark.role == "forced" else mark for mark in slate.standing]
    trial += (m for m in slate.frames[-1].marks if m.role == "supposed" and m not in trial)
    for number, move in enumerate(branch.steps, 1):
        inner = Slate(board, trial, slate.depth + 1, number)
        _tell(inner, move)
        slate.frames += [_now(inner.frames[0]), *inner.frames[1:]]
        board = move.apply(board)
        made = (
            Mark("forced", move.bulbs, str(number), "*"),
            Mark("forced", move.dots, str(number), "+"),
        )
        trial += (mark for mark in made if mark.cells)
    end = Slate(board, trial)
    end.frames = slate.frames
    if branch.contradiction:
        broken = basics.broken_rule(end, board, branch.contradiction.cells[0])
        (end.say if branch.steps or len(step.branches) == 1 else end.go_on)(
            f"A rule breaks: {broken}."
        )
        return
    goal = (step.bulbs + step.dots)[0]
    fate = "a bulb" if step.bulbs else "lit" if lit_by(board, goal) else "dotted"
    so = "" if fate != "lit" else ", so it takes no bulb"
    end.go_on(f"This way, {end.point('the boxed cell', 'conclusion', [goal])} is {fate}{so}.")


def _now(frame: Frame) -> Frame:
    """Tie a forced move to what has just been marked."""
    first, *rest = frame.phrases
    if first.role is None:
        return frame
    lower = first._replace(text=first.text[0].lower() + first.text[1:])
    longer = Frame((Phrase("Now "), lower, *rest), frame.marks)
    return longer if longer.fits else frame


_BY_TECHNIQUE: dict[str, Callable[[Slate, Step], None]] = {
    CHOICE: _choice,
    "tight-clue": basics.tight_clue,
    "finished-clue": basics.finished_clue,
    "lone-cell": basics.lone_cell,
    "only-source": basics.only_source,
    "clue-corner": patterns.clue_corner,
    "cross-fill": patterns.cross_fill,
    "cross-share": patterns.diagonal,
    "far-corner": patterns.starved,
    "reserved-clue": patterns.reserved_clue,
    "starved-clue": patterns.starved,
    "starved-cell": patterns.starved,
    "diagonal-pair": patterns.diagonal,
    "staircase": patterns.diagonal,
}
