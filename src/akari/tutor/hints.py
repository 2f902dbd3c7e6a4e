"""Help from any position, at three depths: where to look, which technique, and the move."""

from dataclasses import replace

from akari.catalogue.table import mask_for_cases
from akari.engine.core import codes
from akari.exact.backbone import undetermined
from akari.exact.solver import decide
from akari.model.board import BULB, WHITE, Board, Cell, cell_name
from akari.model.rules import lit_cells
from akari.model.steps import Cells, Hint, Step
from akari.model.verdicts import Verdict
from akari.model.wording import capital, counted, joined, mark_name, place_name
from akari.support.clock import Clock
from akari.support.errors import GaveUpError, RequestError
from akari.tutor.drafts import Draft, finish_all, without_unused_dots
from akari.tutor.mistakes import refute, wrong_marks
from akari.tutor.slips import slips
from akari.tutor.walk import Walk


def hint(board: Board, *, depth: int = 3, timeout: float | None = None) -> Hint:
    """The easiest way on, or else what is wrong. Depths 1 and 2 do not give the move away."""
    if depth not in (1, 2, 3):
        raise RequestError(f"depth is {depth}: use 1 (where), 2 (which technique) or 3 (the move)")
    clock = Clock(timeout)
    verdict = decide(board, clock, marks=True)
    if verdict.solution is None:
        return _mistake(board, depth, clock)
    if verdict.solution.bulbs == board.bulbs:
        return Hint(board, "solved", depth, "Solved: every cell is lit, and every rule is met.")
    drafts = _way_on(board, verdict, clock)
    if drafts:
        return _step(board, depth, drafts)
    return _open(board, depth, verdict, clock)


def _way_on(board: Board, verdict: Verdict, clock: Clock) -> list[Draft]:
    """The steps to the next bulb; or, for a player who marks dots, to the next dot of note."""
    walk = Walk(board, mask_for_cases(None), clock, verdict.status, verdict.solution)
    marks_dots = bool(board.dots)
    drafts: list[Draft] = []
    while draft := walk.step():
        drafts.append(draft)
        if draft.bulbs or (marks_dots and not _is_trivial(draft)):
            break
    else:
        # No bulb is forced, so the first dots are all that there is to tell.
        drafts = drafts[:1]
    walk.close()
    return without_unused_dots(drafts, drafts[-1].dots) if drafts else []


def _is_trivial(draft: Draft) -> bool:
    return draft.technique._kind == codes.FINISHED_CLUE


def _step(board: Board, depth: int, drafts: list[Draft]) -> Hint:
    crux = max(reversed(drafts), key=lambda d: (not _is_trivial(d), d.technique.cost))
    technique = crux.technique
    if depth == 3:
        *lead_up, step = _whole(board, drafts)
        text = " ".join(each.text for each in (*lead_up, step))
        return Hint(board, "step", 3, text, step.premises, technique.name, step, tuple(lead_up))
    answers = {cell for draft in drafts for cell in draft.bulbs + draft.dots}
    supposed = {cell for branch in crux.branches for cell in branch.bulbs + branch.dots}
    look = tuple(cell for cell in crux.premises if cell not in answers | supposed)[:3]
    if look:
        text = f"Look at {joined([place_name(board, cell) for cell in look])}."
    else:
        look, where = _area(board, (crux.bulbs + crux.dots)[0])
        text = f"Look at the dark cells in {where}."
    if depth == 1:
        return Hint(board, "step", 1, text, look)
    return Hint(board, "step", 2, f"{text} {technique}", look, technique.name)


def _whole(board: Board, drafts: list[Draft]) -> tuple[Step, ...]:
    """The last step cites what its lead-up cites too, so that it stands on the player's board."""
    last = drafts[-1]
    earlier = (cell for draft in drafts[:-1] if not draft.bulbs for cell in draft.premises)
    premises = tuple(dict.fromkeys((*last.premises, *earlier)))
    return finish_all(board, [*drafts[:-1], replace(last, premises=premises)])


def _area(board: Board, cell: Cell) -> tuple[Cells, str]:
    """A band of rows that holds the cell, not always in its middle."""
    top = min(cell[0] - cell[0] % 3, max(board.height - 3, 0))
    rows = range(top, min(top + 3, board.height))
    where = f"rows {rows[0] + 1} to {rows[-1] + 1}" if len(rows) > 1 else "row 1"
    return tuple((row, column) for row in rows for column in range(board.width)), where


def _open(board: Board, depth: int, verdict: Verdict, clock: Clock) -> Hint:
    free = set(board.find(WHITE)) - lit_cells(board)
    if verdict.solution is None or verdict.other is None or free - set(undetermined(board, clock)):
        raise GaveUpError(
            "some cell is forced, but we gave up looking for an argument that shows it"
        )
    text = "Nothing is forced: the board has several solutions from here, and any of them wins."
    if depth < 3:
        return Hint(board, "open", depth, text)
    choice = min(free.intersection(verdict.solution.bulbs))
    text += f" As a choice, not a deduction: a bulb at {cell_name(choice)} leads to one."
    return Hint(board, "open", 3, text, (choice,), choice=choice)


def _mistake(board: Board, depth: int, clock: Clock) -> Hint:
    wrong = wrong_marks(board, clock)
    if depth < 3:
        look, where = _area(board, wrong[0])
        what = "" if depth == 1 else "a bulb " if board[wrong[0]] == BULB else "a dot "
        many = f"{capital(counted(len(wrong), 'mark'))} are wrong. One"
        count = "One mark is wrong. It" if len(wrong) == 1 else many
        return Hint(board, "mistake", depth, f"{count} is {what}in {where}.", look)
    refutation = refute(board, wrong, clock)
    if refutation:
        wrong = (refutation.cell, *(cell for cell in wrong if cell != refutation.cell))
    position = board.mark(clear=wrong)
    steps = finish_all(position, refutation.drafts if refutation else [])
    marks = joined([mark_name(cell, board[cell] == BULB) for cell in wrong])
    sentences = [f"{capital(marks)} {'is' if len(wrong) == 1 else 'are'} wrong."]
    if len(steps) > 1:
        sentences.append(f"It takes {counted(len(steps) - 1, 'more step')} to see why.")
    sentences.append(steps[-1].text if steps else "A search shows it, but no short chain does.")
    found = slips(board, wrong)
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
    )
