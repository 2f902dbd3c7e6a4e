"""The engine's position, read and played in the board's own cells."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from akari.engine.core.reader import Cells, Reader
from akari.engine.core.state import State
from akari.model.board import CLUES, Board, Cell


class Position:
    """`board` is where it began. A *constraint* is a clue or a dark cell."""

    def __init__(self, board: Board, state: State) -> None:
        self.board, self._state, self._reader = board, state, Reader(state)

    @property
    def solved(self) -> bool:
        return self._state.solved()

    @property
    def broken(self) -> Cell | None:
        """A constraint that can no longer be satisfied."""
        return self._reader.cell_at(self._state.broken) if self._state.broken else None

    @property
    def free(self) -> int:
        """How many cells are free."""
        return self._state.whites - self._state.taken

    def marked(self) -> Board:
        """The board with its bulbs, and the dots that are still dark."""
        bulbs, dots = self._reader.marks_of(self._reader.moves_since(0))
        return self.board.puzzle.mark(bulbs=bulbs, dots=filter(self.is_dark_dot, dots))

    def is_clue(self, constraint: Cell) -> bool:
        return self.board[constraint] in CLUES

    def missing(self, constraint: Cell) -> int:
        """The bulbs that a constraint still needs."""
        return self._state.demand(self._reader.index_of(constraint))

    def is_fresh(self, constraint: Cell) -> bool:
        """Whether a constraint has had none of its bulbs yet."""
        return not self.is_clue(constraint) or self.missing(constraint) == int(
            self.board[constraint]
        )

    def candidates(self, constraint: Cell) -> Cells:
        """A clue's free neighbours, or a dark cell's sources, in reading order."""
        return self._reader.cells_at(self._reader.candidates(self._reader.index_of(constraint)))

    def sees(self, one: Cell, other: Cell) -> bool:
        return self._state.sees(self._reader.index_of(one), self._reader.index_of(other))

    def touches(self, one: Cell, other: Cell) -> bool:
        return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1

    def holds(self, cell: Cell, bulb: bool) -> bool:
        """Whether a white cell is a bulb; or, for a dot, whether it can no longer be one."""
        index = self._reader.index_of(cell)
        return self._state.holds(index if bulb else -index)

    def is_free(self, cell: Cell) -> bool:
        return self._state.is_free(self._reader.index_of(cell))

    def is_dark_dot(self, cell: Cell) -> bool:
        return self._reader.is_dark_dot(self._reader.index_of(cell))

    def is_walled_in(self, cell: Cell) -> bool:
        return self._state.is_walled_in(self._reader.index_of(cell))

    def lit_from(self, cell: Cell) -> Cell | None:
        """The bulb that lights a white cell: the one in its row, if there are two."""
        bulb = self._reader.lit_from(self._reader.index_of(cell))
        return self._reader.cell_at(bulb) if bulb else None

    def dots_around(self, constraints: Iterable[Cell]) -> frozenset[Cell]:
        """The dots without which these constraints would have more candidates."""
        return self._reader.dots_around(constraints)

    def play(self, bulbs: Iterable[Cell] = (), dots: Iterable[Cell] = ()) -> None:
        self._reader.play_cells(bulbs, dots)

    @contextmanager
    def supposing(self, bulbs: Iterable[Cell], dots: Iterable[Cell]) -> Iterator[None]:
        """Play these marks. They, and all that is played after them, are taken back at the end."""
        state = self._state
        taken, tail = state.taken, state.tail
        self.play(bulbs, dots)
        yield
        state.roll_back(taken)
        state.tail = tail
