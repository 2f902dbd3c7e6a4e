"""What to point out on a board, as data, and the frames that tell one step."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from akari.board import Cell
from akari.tutor.steps import Branch, Cells, Step

SUPPOSED = "?"


class Move(NamedTuple):
    """Marks that hold only under a supposition: the supposed ones, or a numbered forced move."""

    label: str
    bulbs: Cells
    dots: Cells


@dataclass(frozen=True, slots=True)
class Highlights:
    look: Cells = ()
    premises: Cells = ()
    groups: tuple[Cells, ...] = ()
    trial: tuple[Move, ...] = ()
    bulbs: Cells = ()
    dots: Cells = ()
    contradiction: Cells = ()
    mistakes: Cells = ()
    undetermined: Cells = ()
    redundant: Cells = ()
    repairs: tuple[tuple[Cell, str], ...] = ()

    @property
    def cells(self) -> set[Cell]:
        """Every cell that an argument points at."""
        tried = (move.bulbs + move.dots for move in self.trial)
        marked = self.bulbs + self.dots
        return set(self.premises).union(marked, self.contradiction, *self.groups, *tried)


class Frame(NamedTuple):
    """One picture of an argument, and its words: an opening, numbered moves and an ending."""

    highlights: Highlights
    text: str = ""
    moves: tuple[tuple[str, str], ...] = ()
    ending: str = ""


def frames(
    step: Step, *, nested: bool = True, context: tuple[Move, ...] = (), label: str = ""
) -> Iterator[Frame]:
    """A frame for each supposition, then one for the conclusion.

    With `nested`, a move that rests on suppositions of its own is told first, in the `context`
    of the moves before it. Its conclusion is then only a trial move, under its `label`.
    """
    for branch in step.branches:
        yield from _branch_frames(branch, nested, context, label)
    highlights = Highlights(
        premises=step.premises,
        groups=step.groups,
        trial=context,
        bulbs=step.bulbs,
        dots=step.dots,
        contradiction=step.contradiction.cells if step.contradiction else (),
    )
    yield Frame(highlights, f"Move {label}: {step.text}" if label else step.text)


def _branch_frames(
    branch: Branch, nested: bool, context: tuple[Move, ...], outer: str
) -> Iterator[Frame]:
    # Only the innermost line of play is numbered, or the numbers would repeat.
    earlier = (move if move.label == SUPPOSED else move._replace(label="") for move in context)
    trial = [*earlier, Move(SUPPOSED, branch.bulbs, branch.dots)]
    moves = []
    for number, move in enumerate(branch.steps, 1):
        if nested and (move.branches or move.groups):
            yield from frames(move, context=tuple(trial), label=f"{outer}.{number}".lstrip("."))
        trial.append(Move(str(number), move.bulbs, move.dots))
        moves.append((str(number), move.text))
    end = branch.contradiction
    yield Frame(
        Highlights(trial=tuple(trial), contradiction=end.cells if end else ()),
        f"For move {outer}: {branch.text}" if outer else branch.text,
        tuple(moves),
        end.text if end and all(end.text != text for _, text in moves) else "",
    )
