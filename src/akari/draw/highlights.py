"""What to point out on a board, as data, and the frames that tell one step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from akari.model.board import Cell
from akari.model.steps import Branch, Cells, Step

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


def frames(step: Step, *, nested: bool = True) -> Iterator[Frame]:
    """A frame for each supposition, then one for the conclusion.

    With `nested`, a forced move that has an argument of its own gets frames of its own too.
    """
    for branch in step.branches:
        yield from _branch_frames(branch, nested, (), "")
    yield Frame(replace(_grounds(step), bulbs=step.bulbs, dots=step.dots), step.text)


def _grounds(step: Step) -> Highlights:
    broken = step.contradiction.cells if step.contradiction else ()
    return Highlights(premises=step.premises, groups=step.groups, contradiction=broken)


def _branch_frames(
    branch: Branch, nested: bool, context: tuple[Move, ...], outer: str
) -> Iterator[Frame]:
    """`context` holds the moves of the suppositions round this one, which serves move `outer`."""
    # Only the innermost line of play is numbered, or the numbers would repeat.
    earlier = (move if move.label == SUPPOSED else move._replace(label="") for move in context)
    trial = (*earlier, Move(SUPPOSED, branch.bulbs, branch.dots))
    opening = f"For move {outer}: {branch.text}" if outer else branch.text
    moves: tuple[tuple[str, str], ...] = ()
    told = False
    for number, step in enumerate(branch.steps, 1):
        after = (*trial, Move(str(number), step.bulbs, step.dots))
        apart = nested and bool(step.branches or step.groups)
        if apart:
            if not told:  # the reader must see the way here before turning aside
                yield Frame(Highlights(trial=trial), opening, moves)
            label = f"{outer}.{number}".lstrip(".")
            for inner in step.branches:
                yield from _branch_frames(inner, nested, trial, label)
            yield Frame(replace(_grounds(step), trial=after), f"Move {label}: {step.text}")
        trial, moves, told = after, (*moves, (str(number), step.text)), apart
    end = branch.contradiction
    ending = (
        end.text if end and all(end.text != text for _, text in moves) else branch.reached or ""
    )
    yield Frame(
        Highlights(trial=trial, contradiction=end.cells if end else ()), opening, moves, ending
    )
