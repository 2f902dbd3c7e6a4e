"""Lends out engines with a board loaded."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from akari.engine.core.state import State, size_for
from akari.model.board import Board
from akari.support.clock import Clock

# Allocating an engine costs more than solving a puzzle does, so those for everyday sizes are kept.
POOLED_CAPACITY = size_for(64, 64)


class Tool(Protocol):
    @property
    def state(self) -> State: ...


T = TypeVar("T", bound=Tool)


class Pool(Generic[T]):
    """A tool is given back only after work that finished, so none is reused in disarray."""

    def __init__(self, make: Callable[[State], T]) -> None:
        self._make = make
        self._idle: list[T] = []

    def take(self, width: int, height: int, clock: Clock) -> T:
        size = size_for(width, height)
        if size > POOLED_CAPACITY:
            tool = self._make(State(size))
        else:
            try:
                tool = self._idle.pop()
            except IndexError:
                tool = self._make(State(POOLED_CAPACITY))
        tool.state.start_clock(clock.check)
        return tool

    def load(self, board: Board, clock: Clock) -> T:
        """A tool with the puzzle loaded, without its marks."""
        tool = self.take(board.width, board.height, clock)
        tool.state.load(board.cells.encode(), board.width)
        return tool

    def give_back(self, tool: T) -> None:
        if tool.state.capacity == POOLED_CAPACITY:
            self._idle.append(tool)
