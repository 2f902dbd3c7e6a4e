"""Cuts a run of steps down to those that one cell's fate depends on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from akari.model.board import WHITE, Board, Cell
from akari.model.framing.position import is_clue, is_free
from akari.model.rules import neighbours, seen_from
from akari.support.clock import check_time
from akari.tutor.raw_steps import RawStep


def needed_for(goal: Cell, board: Board, steps: Sequence[RawStep]) -> list[RawStep]:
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
        kept.append(replace(step, dots=tuple(dot for dot in step.dots if dot in served)))
        for cell, only_as_bulb in _surroundings(board, step):
            ways = {way for way in settlers(cell) if way < index}
            if ways and is_free(board, cell) and (cell in bulb_step or not only_as_bulb):
                wanted[cell] = ways
    return kept[::-1]


def _surroundings(board: Board, step: RawStep) -> Iterator[tuple[Cell, bool]]:
    """The cells that a step reads, and for each whether it only matters as a bulb."""
    for constraint in step.premises:
        if is_clue(board, constraint):
            yield from ((cell, step.technique.trivial) for cell in neighbours(board, constraint))
        else:
            yield from (
                (c, False) for c in (constraint, *seen_from(board, constraint)) if board[c] == WHITE
            )
