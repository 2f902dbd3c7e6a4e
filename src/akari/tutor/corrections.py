"""The hint for a position whose marks fit no solution."""

from collections.abc import Sequence

from akari.model.board import BULB, Board
from akari.model.frames import Frame
from akari.model.framing import run_of
from akari.model.framing.slate import Slate, placed
from akari.model.steps import Cells, Hint, Step
from akari.model.wording import LONGEST_LIST, capital, counted, joined, mark_name, number
from akari.support.clock import Clock
from akari.tutor.mistakes import refute, wrong_marks
from akari.tutor.pointers import band
from akari.tutor.raw_steps import finish_all, position_after
from akari.tutor.slips import slips

LONGEST_LEAD_UP = 3
"""More steps than this on the way to a refutation are put on the board at once, and not told."""
_NO_CHAIN = "A search shows it, but no short chain does."


def correction(board: Board, depth: int, clock: Clock, wrong: Cells = ()) -> Hint:
    """`wrong` are the marks to blame, if they are known."""
    wrong = wrong or wrong_marks(board, clock)
    if depth < 3:
        return _roughly(board, wrong, depth)
    refutation = refute(board, wrong, clock)
    if refutation:
        wrong = (refutation.cell, *(cell for cell in wrong if cell != refutation.cell))
    position = board.mark(clear=wrong)
    clock.check()
    steps = finish_all(position, refutation.steps if refutation else [])
    named = [mark_name(cell, board[cell] == BULB) for cell in wrong[:LONGEST_LIST]]
    marks = joined(named, total=len(wrong))
    sentences = [f"{capital(marks)} {'is' if len(wrong) == 1 else 'are'} wrong."]
    if len(steps) > 1:
        sentences.append(f"It takes {counted(len(steps) - 1, 'more step')} to see why.")
    sentences.append(steps[-1].text if steps else _NO_CHAIN)
    found = slips(board, wrong)
    frames = [*_crossing(board, wrong, steps), *_refuting(position, wrong, steps)]
    for text in found.values():
        slate = Slate(board)
        slate.say(f"Remember: {slate.quote(text[0].lower() + text[1:], 'premise')}")
        frames += slate.frames
    return Hint(
        board,
        "mistake",
        3,
        " ".join([*sentences, *found.values()]),
        look=wrong,
        technique=steps[-1].technique if steps else None,
        step=steps[-1] if steps else None,
        lead_up=steps[:-1],
        mistakes=wrong,
        slips=tuple(found),
        position=position,
        frames=tuple(frames),
    )


def _roughly(board: Board, wrong: Cells, depth: int) -> Hint:
    rows, slate = band(board, wrong[0]), Slate(board)
    what = "" if depth == 1 else "a bulb " if board[wrong[0]] == BULB else "a dot "
    one = "At least one" if len(set(wrong).intersection(rows.look)) > 1 else "One"
    many = f"{capital(counted(len(wrong), 'mark'))} are wrong. {one}"
    opening = f"{'One mark is wrong. It' if len(wrong) == 1 else many} is {what}in"
    slate.say(f"{opening} {slate.point('the outlined rows', 'look', rows.look)}.")
    text = f"{opening} {rows.area}."
    return Hint(board, "mistake", depth, text, rows.look, frames=tuple(slate.frames))


def _crossing(board: Board, wrong: Cells, steps: Sequence[Step]) -> list[Frame]:
    slate = Slate(board)
    if len(wrong) == 1:
        words = f"the crossed {'bulb' if board[wrong[0]] == BULB else 'dot'}"
        said, why = f"{slate.point(words, 'mistake', wrong)} is wrong.", "Take it off, and see why."
    else:
        words = f"the {number(len(wrong))} crossed marks"
        said = f"{slate.point(words, 'mistake', wrong)} are wrong."
        why = "Take them off, and see why for one of them."
    slate.say(f"{said} {why if steps else _NO_CHAIN}")
    return slate.frames


def _refuting(position: Board, wrong: Cells, steps: Sequence[Step]) -> Sequence[Frame]:
    if len(steps) <= LONGEST_LEAD_UP + 1:
        return run_of(steps, position, cleared=wrong)
    lead_up = steps[:-1]
    bulbs = [cell for step in lead_up for cell in step.bulbs]
    dots = [cell for step in lead_up for cell in step.dots]
    slate = Slate(position_after(position, lead_up), placed(bulbs, dots, wrong))
    marks = slate.point("the outlined marks", "look", sorted(bulbs + dots))
    slate.say(f"It shows only later. First, {counted(len(lead_up), 'step')} give {marks}.")
    return [*slate.frames, *run_of(steps, position, cleared=wrong, skip=len(lead_up))]
