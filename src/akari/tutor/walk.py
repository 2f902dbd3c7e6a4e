"""Takes the easiest step again and again, staying near the last one as a person does."""

from collections.abc import Iterable, Mapping
from typing import Self

from akari.catalogue import Technique
from akari.engine import Argument, Reasoner
from akari.model.board import Board, Cell
from akari.model.steps import Contradiction
from akari.support.clock import Clock
from akari.tutor.narrator import contradiction_at, tell
from akari.tutor.raw_steps import RawStep


class Walk:
    """A way through a board by the `allowed` techniques. Use it in a `with` block, or close it.

    `status` and `solution` are the exact solver's. Without them, no work limit applies.
    """

    def __init__(
        self,
        board: Board,
        allowed: Iterable[str],
        clock: Clock,
        status: str | None = None,
        solution: Board | None = None,
        *,
        near: Cell | None = None,
    ) -> None:
        self._reasoner = Reasoner(board, allowed, clock, status, solution)
        self._clock = clock
        self.position = self._reasoner.position
        self.near = near or (0, 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:  # Work that was cut short leaves the engine in disarray.
            self.close()

    def close(self) -> None:
        self._reasoner.close()

    def step(self) -> RawStep | None:
        """Make the next step. None once solved, broken or stuck."""
        self._clock.check()
        argument = self._reasoner.nearest(self.near)
        if argument is None:
            return None
        step = tell(self.position, argument)
        self.play(step)
        if self._clock.remaining is not None:
            step.get_ready()
        return step

    def play(self, step: RawStep) -> None:
        self.position.play(step.bulbs, step.dots)
        self.near = (step.bulbs or step.dots or step.premises)[0]

    def easiest(self) -> list[RawStep]:
        """Every step that is as easy as any. None of them is made."""
        return self._told(self._reasoner.easiest())

    def uses(self, technique: Technique) -> list[RawStep]:
        """Every use of a technique that is open now, even if easier steps are. None is made."""
        return self._told(self._reasoner.uses(technique))

    def skip_to(self, technique: Technique) -> list[RawStep]:
        """Play on untold until a technique is the easiest way on, and give its uses; or none."""
        return self._told(self._reasoner.skip_to(technique))

    def refute(self, marks: Mapping[Cell, bool]) -> RawStep | None:
        """The shortest cul-de-sac from one of these marks on free cells. True is a bulb."""
        argument = self._reasoner.refute(marks)
        return argument and tell(self.position, argument)

    def contradiction(self) -> Contradiction | None:
        """What is broken now."""
        broken = self.position.broken
        return broken and contradiction_at(self.position, broken)[0]

    def _told(self, arguments: Iterable[Argument]) -> list[RawStep]:
        steps = []
        for argument in arguments:
            self._clock.check()
            steps.append(tell(self.position, argument))
        return steps
