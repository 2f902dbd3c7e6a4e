"""Diagnoses a setter's draft."""

from dataclasses import replace

from akari.catalogue import BY_NAME
from akari.engine import spare_clues
from akari.exact.backbone import undetermined
from akari.exact.conflicts import minimal_conflict
from akari.exact.solution_count import count_solutions
from akari.exact.solver import SEARCH_WORK, decide
from akari.model.board import CLUES, WALL, WHITE, Board, Cell, Puzzle
from akari.model.inspections import Inspection, Repair
from akari.model.steps import Cells
from akari.model.wording import capital, constraint_names, counted, joined, names
from akari.setter.repairs import find_repairs
from akari.support.clock import Clock
from akari.tutor.explainer import explain_within
from akari.tutor.rating import rate_solved

LONGEST_REASON = 6
# Python refuses to print much longer integers, and so do some readers of JSON.
LARGEST_COUNT = 10**4000


def inspect(board: Board, *, timeout: float | None = None) -> Inspection:
    """Judge a puzzle, ignoring its marks, and say how to mend it."""
    puzzle, clock = board.puzzle, Clock(timeout)
    verdict = decide(puzzle, clock)
    if verdict.solution is None:
        return _impossible(puzzle, clock)
    found = _ambiguous(puzzle, clock) if verdict.other else _unique(verdict.solution, clock)
    return replace(found, solution=verdict.solution)


def _without(puzzle: Puzzle, clues: list[Cell]) -> Puzzle:
    cells = bytearray(puzzle.cells, "ascii")
    for row, column in clues:
        cells[row * puzzle.width + column] = ord(WALL)
    return Puzzle._unchecked(cells.decode(), puzzle.width, puzzle)


def _redundant(puzzle: Puzzle, clock: Clock) -> Cells:
    spare, doubtful = spare_clues(puzzle, clock, SEARCH_WORK)
    spare += (clue for clue in doubtful if not decide(_without(puzzle, [clue]), clock).other)
    return tuple(sorted(spare))


def _unique(solution: Board, clock: Clock) -> Inspection:
    puzzle = solution.puzzle
    spare = _redundant(puzzle, clock)
    if WHITE not in puzzle.cells:
        text = "The board has no white cell, so there is nothing to solve."
        return Inspection(puzzle, "unique", 1, True, text, redundant=spare)
    rating = rate_solved(solution, clock)
    lines = ["The puzzle has exactly one solution.", rating.text]
    steps = explain_within(puzzle, None, clock).steps
    clock.check()
    uses = (step for step in steps if step.technique == rating.hardest)
    # One move at a time, an explanation may find a way round what the rating's rounds met.
    crux = next(uses, None) or max(steps, key=lambda s: BY_NAME[s.technique].cost, default=None)
    if crux:
        lead = (
            "That technique is first needed at"
            if crux.technique == rating.hardest
            else "Taken one move at a time, the hardest is"
        )
        lines.append(f"{lead} step {steps.index(crux) + 1} of {len(steps)}: {crux}")
    if spare:
        lines.append(f"Any one of these clues can go, and it stays unique: {names(spare)}.")
    elif puzzle.clues:
        lines.append("Every clue is needed.")
    return Inspection(
        puzzle, "unique", 1, True, "\n".join(lines), redundant=spare, rating=rating, crux=crux
    )


def _ambiguous(puzzle: Puzzle, clock: Clock) -> Inspection:
    count, exact = count_solutions(puzzle, clock)
    if count > LARGEST_COUNT:
        count, exact = LARGEST_COUNT, False
    cells = tuple(undetermined(puzzle, clock))
    repairs, advice = _repairs(puzzle, cells, clock)
    clock.check()
    digits = str(count)
    amount = f"{count:,}" if len(digits) < 19 else f"{digits[0]}.{digits[1]} x 10^{len(digits) - 1}"
    hedge = "at least " if not exact else "about " if len(digits) >= 19 else ""
    text = (
        f"The puzzle has {hedge}{amount} solutions.\n"
        f"They differ in {counted(len(cells), 'cell')}: {names(cells)}.\n{advice}"
    )
    return Inspection(puzzle, "multiple", count, exact, text, undetermined=cells, repairs=repairs)


def _impossible(puzzle: Puzzle, clock: Clock) -> Inspection:
    clues = puzzle.find(CLUES)

    def keeping(kept: list[Cell]) -> Puzzle:
        return _without(puzzle, list(set(clues).difference(kept)))

    conflict = minimal_conflict(
        clues, lambda kept: bool(decide(keeping(kept), clock, wanted=1).solution)
    )
    who = capital(constraint_names(puzzle, conflict))
    clash = "cannot be met" if len(conflict) == 1 else "cannot all be met, though any fewer can"
    repairs, advice = _repairs(puzzle, conflict, clock)
    lines = [
        "The puzzle has no solution.",
        f"{who} {clash}.",
        *_reason(keeping(conflict), clock),
        advice,
    ]
    return Inspection(
        puzzle, "none", 0, True, "\n".join(lines), conflict=tuple(conflict), repairs=repairs
    )


def _reason(puzzle: Puzzle, clock: Clock) -> list[str]:
    """The end of the argument against a board that shows the clashing clues alone."""
    explanation = explain_within(puzzle, None, clock)
    clock.check()
    broken = explanation.contradiction
    if broken is None:
        return ["A search proves this, but we found no short argument."]
    texts = [step.text for step in explanation.steps]
    if broken.code != "count":
        texts.append(broken.text if texts else capital(broken.text.removeprefix("Now ")))
    if len(texts) > LONGEST_REASON:
        texts[:-LONGEST_REASON] = [f"After {counted(len(texts) - LONGEST_REASON, 'step')}:"]
    return [f"  {text}" for text in texts]


def _repairs(
    puzzle: Puzzle, trouble: Cells | list[Cell], clock: Clock
) -> tuple[tuple[Repair, ...], str]:
    repairs, complete = find_repairs(puzzle, trouble, clock)
    if repairs:
        return repairs, f"For one solution, {joined([str(each) for each in repairs[:5]], 'or')}."
    if complete:
        return (), "No edit of a single cell gives exactly one solution."
    return (), "None of the one-cell edits that we tried, near the trouble, gives one solution."
