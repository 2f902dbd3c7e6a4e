"""Cuts a run of steps down to the steps and dots that something depends on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from akari.catalogue import BY_NAME
from akari.model.board import CLUES, WHITE, Board, Cell
from akari.model.rules import is_free, neighbours, seen_from
from akari.model.steps import Step
from akari.support.clock import check_time


def with_dots(step: Step, dots: Iterable[Cell]) -> Step:
    """With other dots, and so without any words that it had."""
    dots = tuple(dots)
    return step if dots == step.dots else replace(step, dots=dots, text="")


def without_unused_dots(
    steps: Sequence[Step], wanted: Iterable[Cell] = (), *, whole: bool = False
) -> list[Step]:
    """Keep only the dots that are `wanted` at the end, or that a step which is kept rests on.

    With `whole`, a step that is kept keeps all its dots.
    """
    used = set(wanted)
    kept = []
    for step in reversed(steps):
        if step.bulbs or step.contradiction or not used.isdisjoint(step.dots):
            kept.append(step if whole else with_dots(step, filter(used.__contains__, step.dots)))
            used |= step.rests_on
    return kept[::-1]


def needed_for(goal: Cell, board: Board, steps: Sequence[Step]) -> list[Step]:
    """The steps from `board` that settle `goal`, each with only the dots that are needed.

    Going backwards, a step is kept if it is the last chance for something that a kept step relies
    on: a bulb beside one of its clues, or that some cell is not free. So none can be left out.
    """
    bulb_step = {cell: index for index, step in enumerate(steps) for cell in step.bulbs}
    dot_step = {cell: index for index, step in enumerate(steps) for cell in step.dots}

    def settlers(cell: Cell) -> Iterator[int]:
        yield from (bulb_step[c] for c in (cell, *seen_from(board, cell)) if c in bulb_step)
        if cell in dot_step:
            yield dot_step[cell]

    # For each cell that has to be settled, the steps that settle it in time.
    wanted = {goal: set(settlers(goal))}
    kept = []
    for index in reversed(range(len(steps))):
        check_time()
        step = steps[index]
        if not any(min(ways) == index for ways in wanted.values()):
            continue
        served = {cell for cell, ways in wanted.items() if index in ways}
        wanted = {cell: ways for cell, ways in wanted.items() if cell not in served}
        kept.append(with_dots(step, filter(served.__contains__, step.dots)))
        for cell, only_as_bulb in _surroundings(board, step):
            ways = {way for way in settlers(cell) if way < index}
            if ways and is_free(board, cell) and (cell in bulb_step or not only_as_bulb):
                wanted[cell] = ways
    return kept[::-1]


def _surroundings(board: Board, step: Step) -> Iterator[tuple[Cell, bool]]:
    """The cells that a step reads, and for each whether it only matters as a bulb."""
    trivial = BY_NAME[step.technique].trivial
    for constraint in step.premises:
        if board[constraint] in CLUES:
            yield from ((cell, trivial) for cell in neighbours(board, constraint))
        else:
            yield from (
                (c, False) for c in (constraint, *seen_from(board, constraint)) if board[c] == WHITE
            )
