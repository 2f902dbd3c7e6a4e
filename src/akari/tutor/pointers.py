"""Where to look and what to ask oneself: the part of a hint that does not give the move away."""

from typing import NamedTuple

from akari.catalogue import BY_NAME
from akari.model.board import Board, Cell
from akari.model.frames import Frame
from akari.model.framing.counting import needs_of
from akari.model.framing.slate import Slate
from akari.model.steps import Cells, Step
from akari.model.wording import constraint_names

PATCH_SIDE = 4
MOST_PLACES = 3


class Pointer(NamedTuple):
    """Clues and dark cells to ring; or, with `area` to say where it is, cells to outline."""

    look: Cells
    area: str = ""

    def words(self, board: Board) -> str:
        where = (
            f"the dark cells in {self.area}" if self.area else constraint_names(board, self.look)
        )
        return f"Look at {where}."

    def frames(self, board: Board, step: Step | None = None) -> tuple[Frame, ...]:
        """With a step, they name its technique and ask its question."""
        slate = Slate(board)
        slate.cast = self.look
        if self.area:
            look = f"Look in {slate.point('the outlined area', 'look', self.look)}."
        else:
            look = f"Look at {slate.rings(self.look)}."
        # The question's "it" is the place, so the technique must not come between them.
        slate.say(f"{_naming(step)} {look} {_asking(step)}" if step else look)
        return tuple(slate.frames)


def pointer_to(step: Step, board: Board) -> Pointer:
    """Where the step's argument starts on this board, unless that is its answer too."""
    answers = step.bulbs + step.dots
    starts = _starts(step, board)
    if look := tuple(cell for cell in starts if cell not in answers)[:MOST_PLACES]:
        return Pointer(look)
    return patch(board, (*starts, *answers, *step.premises)[0])


def _starts(step: Step, board: Board) -> Cells:
    if step.groups:
        return needs_of(board, step)
    technique = BY_NAME[step.technique]
    if technique.argument == "invariant":
        return step.branches[0].bulbs
    return step.premises if technique.joint else step.premises[:1]


def question(step: Step) -> str:
    """The technique's title, and a question that leads to the step without stating it."""
    return f"{_naming(step)} {_asking(step)}"


def _naming(step: Step) -> str:
    return f"The technique is {BY_NAME[step.technique].title}."


def _asking(step: Step) -> str:
    return BY_NAME[step.technique].question.format(mark="dot" if step.bulbs else "bulb")


def band(board: Board, cell: Cell) -> Pointer:
    """Three rows that hold the cell, not always in their middle."""
    rows = _span(cell[0], 3, board.height)
    return Pointer(_block(rows, range(board.width)), _named("row", rows))


def patch(board: Board, cell: Cell) -> Pointer:
    """A small square that holds the cell, and fits a phone's screen on any board."""
    rows = _span(cell[0], PATCH_SIDE, board.height)
    columns = _span(cell[1], PATCH_SIDE, board.width)
    return Pointer(_block(rows, columns), f"{_named('row', rows)}, {_named('column', columns)}")


def _span(index: int, length: int, size: int) -> range:
    first = min(index - index % length, max(size - length, 0))
    return range(first, min(first + length, size))


def _block(rows: range, columns: range) -> Cells:
    return tuple((row, column) for row in rows for column in columns)


def _named(noun: str, span: range) -> str:
    return f"{noun}s {span[0] + 1} to {span[-1] + 1}" if len(span) > 1 else f"{noun} 1"
