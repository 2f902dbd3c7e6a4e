"""Steps before their unused dots are dropped, and their sentences are filled in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from akari.catalogue import Technique
from akari.model.board import Board, Cell
from akari.model.steps import Branch, Cells, Contradiction, Step
from akari.model.wording import names


@dataclass(slots=True)  # Not frozen, which would take a tenth of the time to explain.
class RawStep:
    """`uses` are the earlier dots that it rests on. `coda` is said only if it keeps some dots.

    In `sentence` and `coda`, {dots} stands for "a and b", {either} for "a or b", and {them} for
    "it" or "them".
    """

    technique: Technique
    bulbs: Cells
    dots: Cells
    premises: Cells
    sentence: str
    uses: frozenset[Cell]
    coda: str = ""
    branches: tuple[Branch, ...] = ()
    groups: tuple[Cells, ...] = ()
    contradiction: Contradiction | None = None
    _ready: Step | None = field(default=None, init=False, repr=False, compare=False)

    def get_ready(self) -> None:
        """Do the work of `finish` now, in case there is no time for it later."""
        self._ready = self.finish()

    def finish(self) -> Step:
        if step := self._ready:
            self._ready = None
            return step
        text = f"{self.sentence} {self.coda}" if self.dots and self.coda else self.sentence
        if "{" in text:
            them = "it" if len(self.dots) == 1 else "them"
            either = names(self.dots, "or") if "{either}" in text else ""
            text = text.format(dots=names(self.dots), either=either, them=them)
        return Step(
            self.technique.name,
            self.technique.case,
            self.bulbs,
            self.dots,
            self.premises,
            text,
            self.branches,
            self.groups,
            self.contradiction,
        )


def without_unused_dots(raw_steps: Sequence[RawStep], wanted: Iterable[Cell]) -> list[RawStep]:
    """Keep only the dots that are `wanted` at the end, or that a step which is kept rests on."""
    used = set(wanted)
    kept = []
    for raw in reversed(raw_steps):
        dots = tuple(dot for dot in raw.dots if dot in used)
        if dots or raw.bulbs or raw.contradiction:
            kept.append(raw if dots == raw.dots else replace(raw, dots=dots))
            used |= raw.uses
    return kept[::-1]


def finish_all(board: Board, raw_steps: Iterable[RawStep]) -> tuple[Step, ...]:
    """The steps, each able to draw itself on the position before it."""
    steps: list[Step] = []
    for index, raw in enumerate(raw_steps):
        step = raw.finish()
        object.__setattr__(step, "_before", partial(position_after, board, steps, index))
        steps.append(step)
    return tuple(steps)


def position_after(board: Board, steps: Sequence[Step], count: int | None = None) -> Board:
    return board.mark(
        bulbs=(cell for step in steps[:count] for cell in step.bulbs),
        dots=(cell for step in steps[:count] for cell in step.dots),
    )
