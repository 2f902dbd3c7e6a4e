"""Where did I go wrong? Finds the marks that fit no solution, and refutes one of them."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from akari.catalogue import BY_NAME, EVERY
from akari.engine import Walk
from akari.exact.conflicts import minimal_conflict
from akari.exact.solver import decide, fits
from akari.language import Message
from akari.model.board import BULB, DOT, Board, Cell
from akari.model.rules import lit_by
from akari.model.steps import Branch, Contradiction, Step
from akari.support.clock import Clock
from akari.support.errors import NoSolutionError
from akari.tutor.dependence import without_unused_dots

MOST_MARKS_COMPARED = 30


class Refutation(NamedTuple):
    """Why `cell` is marked wrongly. The last step shows it; any others lead up to that."""

    cell: Cell
    steps: list[Step]


def wrong_marks(board: Board, clock: Clock) -> tuple[Cell, ...]:
    """Marks without which the rest fit a solution, and none of which can be put back."""
    verdict = decide(board, clock)
    if verdict.solution is None:
        raise NoSolutionError(Message("puzzle-unsolvable"))
    # Marks go by their index in `cells`, since there may be a million of them.
    cells, bare = board.cells, board.puzzle.cells.encode()
    marks = [index for mark in (BULB, DOT) for index, symbol in enumerate(cells) if symbol == mark]

    def possible(kept: list[int]) -> bool:
        clock.check()
        marked = bytearray(bare)
        for index in kept:
            marked[index] = ord(cells[index])
        return fits(Board._unchecked(marked.decode(), board.width, board), clock)

    if verdict.other:
        wrong = _to_take_back(marks, possible)
    else:
        solution = verdict.solution.cells
        wrong = [index for index in marks if (cells[index] == BULB) != (solution[index] == BULB)]
    clock.check()
    return tuple(divmod(index, board.width) for index in sorted(wrong))


def _to_take_back(marks: list[int], possible: Callable[[list[int]], bool]) -> list[int]:
    kept, suspects = list(marks), []
    while not possible(kept):
        conflict = minimal_conflict(kept, possible)
        alone = (c for c in conflict if not possible([c]))
        sufficient = (c for c in reversed(conflict) if possible([k for k in kept if k != c]))
        suspects.append(next(chain(alone, sufficient), conflict[-1]))
        kept.remove(suspects[-1])
    wrong: list[int] = []
    for suspect in suspects:
        (kept if possible([*kept, suspect]) else wrong).append(suspect)
    return wrong


def first_wrong(positions: Sequence[Board], *, timeout: float | None = None) -> int | None:
    """In a game's history, the index from which on every position fits no solution, or None."""
    clock = Clock(timeout)
    if positions and not fits(positions[0].puzzle, clock):
        raise NoSolutionError(Message("puzzle-unsolvable"))
    index = len(positions)
    while index and not fits(positions[index - 1], clock):
        index -= 1
    return index if index < len(positions) else None


def refute(board: Board, wrong: tuple[Cell, ...], clock: Clock) -> Refutation | None:
    """The shortest case against any one wrong mark, given the right marks alone."""
    position = board.mark(clear=wrong)
    verdict = decide(position, clock, marks=True)
    suspects = {cell: board[cell] == BULB for cell in wrong[:MOST_MARKS_COMPARED]}
    steps: list[Step] = []
    worth_trying = True
    with Walk(position, EVERY, clock, verdict) as walk:
        while True:
            if found := _shortest(walk, suspects, worth_trying):
                cell = (found.bulbs + found.dots)[0]
                return Refutation(cell, without_unused_dots([*steps, found], [cell]))
            # Too deep for one chain: solve on until it is not.
            step = walk.step()
            if step is None:
                return None
            steps.append(step)
            for cell, bulb in suspects.items():
                if cell in (step.dots if bulb else step.bulbs):
                    return Refutation(cell, without_unused_dots(steps, [cell]))
            worth_trying = BY_NAME[step.technique].level != "easy"


def _shortest(walk: Walk, suspects: dict[Cell, bool], worth_trying: bool) -> Step | None:
    for cell, bulb in suspects.items():
        if bulb and not walk.is_free(cell) and (other := lit_by(walk.position(), cell)):
            clash = Branch((cell,), (), contradiction=Contradiction("clash", (cell, other)))
            return Step("bulb-cul-de-sac", 8, (), (cell,), (), branches=(clash,))
    return walk.refute(suspects) if worth_trying else None
