"""Judges each move of a game: forced, a leap, wrong or an undo."""

from collections.abc import Iterator

from akari.catalogue import BY_NAME, EVERY, RANK, up_to_level
from akari.engine import Lead, Walk
from akari.exact.solver import decide
from akari.language import Message
from akari.model.board import BULB, WHITE, Board, Cell
from akari.model.games import Game, Judged, Move
from akari.model.steps import CHOICE, Step
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.support.errors import NoSolutionError
from akari.tutor.dependence import without_unused_dots
from akari.tutor.shortest import SHORT, cost_of, shortest
from akari.tutor.ways import crux_of

REACH = 12
"""A short argument lies within this many cells of its mark."""


def _badness(judged: Judged) -> tuple[int, int]:
    order = ("undo", "forced", "leap", "wrong").index(judged.verdict)
    return order, RANK.get(judged.technique or "", -1)


def verdicts(game: Game, clock: Clock) -> Iterator[tuple[Judged, Cell | None]]:
    """For each move, its verdict and the mark that earned it."""
    puzzle = game.puzzle.puzzle
    verdict = decide(puzzle, clock)
    if verdict.solution is None:
        raise NoSolutionError(Message("puzzle-unsolvable"))
    with Walk(puzzle, EVERY, clock, verdict) as walk:
        judge = _Judge(puzzle, verdict, verdict.solution, walk, clock)
        yield from map(judge.move, game.moves)


class _Judge:
    """It argues from the right marks alone, which `walk` holds."""

    def __init__(
        self, puzzle: Board, verdict: Verdict, solution: Board, walk: Walk, clock: Clock
    ) -> None:
        self.puzzle, self.verdict, self.walk, self.clock = puzzle, verdict, walk, clock
        self.solution = solution
        self.right: dict[Cell, bool] = {}

    def move(self, move: Move) -> tuple[Judged, Cell | None]:
        self.clock.check()
        marks = {(row, column): symbol for row, column, symbol in move}
        if not self.right.keys().isdisjoint(marks):
            self.right = {cell: bulb for cell, bulb in self.right.items() if cell not in marks}
            self.walk.rewind()
            self._play(self.right)
        waiting = {cell: symbol == BULB for cell, symbol in marks.items() if symbol != WHITE}
        worst: tuple[Judged, Cell | None] = Judged("undo"), None
        while waiting:
            # After a leap, all that is left to learn is whether a mark is wrong.
            argue = worst[0].verdict in ("undo", "forced")
            cell, judged = (argue and self._plainest(waiting)) or self._first(waiting, argue)
            if _badness(judged) > _badness(worst[0]):
                worst = judged, cell
            bulb = waiting.pop(cell)
            if judged.verdict != "wrong":
                self.right[cell] = bulb
                self._play({cell: bulb})
        return worst

    def _play(self, marks: dict[Cell, bool]) -> None:
        bulbs, dots = (tuple(c for c in marks if marks[c] == kind) for kind in (True, False))
        if marks:
            self.walk.play(Step(CHOICE, None, bulbs, dots, ()))

    def _position(self) -> Board:
        bulbs = [cell for cell, bulb in self.right.items() if bulb]
        return self.puzzle.mark(bulbs=bulbs, dots=self.right.keys() - set(bulbs))

    def _plainest(self, marks: dict[Cell, bool]) -> tuple[Cell, Judged] | None:
        """A move of several marks does not say in which order they were seen."""
        for cell, bulb in marks.items():
            if not (bulb or self.walk.is_free(cell)):
                return cell, Judged("forced")
            if technique := self.walk.survey(cell, REACH).plainly(cell, bulb):
                return cell, Judged("forced", technique.name)
        return None

    def _first(self, marks: dict[Cell, bool], argue: bool) -> tuple[Cell, Judged]:
        cell, bulb = next(iter(marks.items()))
        if (self.solution[cell] == BULB) != bulb:
            return cell, Judged("leap" if self._could_be(cell, bulb) else "wrong")
        way = (self._short_way(cell, bulb) or self._next_in_line(cell)) if argue else []
        return cell, Judged("forced", crux_of(way).technique) if way else Judged("leap")

    def _could_be(self, cell: Cell, bulb: bool) -> bool:
        """Whether the mark fits another solution, which is then the one to judge by."""
        if not self.verdict.other:
            return False
        marked = self._position().mark(**{"bulbs" if bulb else "dots": [cell]})
        other = decide(marked, self.clock, marks=True, wanted=1).solution
        self.solution = other or self.solution
        return other is not None

    def _short_way(self, cell: Cell, bulb: bool) -> list[Step]:
        survey = self.walk.survey(cell, REACH)
        goal = survey.mark(cell, bulb)

        def ends(lead: Lead) -> float | None:
            return 0 if goal in lead.marks else None

        ways = (shortest(survey, up_to_level(level), SHORT, ends) for level in ("medium", "hard"))
        return next(filter(None, ways), [])

    def _next_in_line(self, cell: Cell) -> list[Step]:
        """Where nothing easier leads on, one step of any length is no leap."""
        steps: list[Step] = []
        verdict = Verdict(self.verdict.status, self.solution)
        with Walk(self._position(), EVERY, self.clock, verdict) as walk:
            while walk.is_free(cell) and not (steps and steps[-1].bulbs):
                walk.near = cell
                if not (step := walk.step()):
                    return []
                steps.append(step)
        if not steps or cell not in steps[-1].bulbs + steps[-1].dots:
            return []
        way = without_unused_dots(steps, [cell])
        ideas = sum(not BY_NAME[step.technique].trivial for step in way)
        return way if ideas == 1 or cost_of(way) <= SHORT else []
