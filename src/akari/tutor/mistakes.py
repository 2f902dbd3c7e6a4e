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
from akari.model.rules import SIDES, lit_by, neighbours
from akari.model.steps import Branch, Cells, Contradiction, Need, Step
from akari.support.clock import Clock
from akari.support.errors import NoSolutionError
from akari.tutor.dependence import without_unused_dots

MOST_MARKS_COMPARED = 30


class Refutation(NamedTuple):
    """Why `cell` is marked wrongly. The last step shows it; any others lead up to that."""

    cell: Cell
    steps: list[Step]


def wrong_marks(board: Board, clock: Clock, suspect: Cell | None = None) -> Cells:
    """Marks without which the rest fit a solution, and none of which can be put back.

    Where there is a choice of blame, it falls on the `suspect` alone if it can.
    """
    if suspect and fits(board.mark(clear=[suspect]), clock):
        return (suspect,)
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


def refute(board: Board, wrong: Cells, among: Cells, clock: Clock) -> Refutation | None:
    """The plainest case against any one of `among`, given the marks that are not `wrong`."""
    position = board.mark(clear=wrong)
    suspects = {cell: board[cell] == BULB for cell in among[:MOST_MARKS_COMPARED]}
    if found := _at_a_glance(position, [cell for cell in suspects if suspects[cell]]):
        return Refutation(found.dots[0], [found])
    verdict = decide(position, clock, marks=True)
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
    taken = [cell for cell, bulb in suspects.items() if bulb and not walk.is_free(cell)]
    if taken and (step := _at_a_glance(walk.position(), taken)):
        return step
    return walk.refute(suspects) if worth_trying else None


def _at_a_glance(position: Board, bulbs: Sequence[Cell]) -> Step | None:
    """A bulb that sees another, or is one too many for a clue, needs no argument."""
    for cell in bulbs:
        broken = (other := lit_by(position, cell)) and Contradiction("clash", (cell, other))
        for clue in ((cell[0] + down, cell[1] + right) for down, right in SIDES):
            beside = sum(position[each] == BULB for each in neighbours(position, clue))
            if not broken and position[clue] == str(beside):
                broken = Contradiction("clue-over", (clue,), need=Need(clue, -1, ()))
        if broken:
            branch, cited = Branch((cell,), (), contradiction=broken), () if other else broken.cells
            return Step("bulb-cul-de-sac", 8, (), (cell,), cited, branches=(branch,))
    return None
