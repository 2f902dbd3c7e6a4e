"""The engine's position, read in the board's own cells."""

from collections.abc import Iterable

from akari.engine.core import codes
from akari.engine.core.state import State
from akari.engine.core.workshop import cell_of, index_of
from akari.model.board import CLUES, Board, Cell
from akari.model.rules import neighbours, seen_from
from akari.model.steps import Cells
from akari.model.wording import place_name


class View:
    def __init__(self, board: Board, state: State) -> None:
        self.board, self.state = board, state

    def cell(self, index: int) -> Cell:
        return cell_of(self.state, index)

    def cells(self, indexes: Iterable[int]) -> Cells:
        return tuple(cell_of(self.state, index) for index in indexes)

    def index(self, cell: Cell) -> int:
        return index_of(self.state, cell)

    def marks(self, moves: Iterable[int]) -> tuple[Cells, Cells]:
        """Signed moves as bulbs and dots, in reading order."""
        ordered = sorted(set(moves), key=abs)
        return self.cells(m for m in ordered if m > 0), self.cells(m for m in ordered if m < 0)

    def name(self, place: Cell) -> str:
        return place_name(self.board, place)

    def is_clue(self, place: Cell) -> bool:
        return self.board[place] in CLUES

    def missing(self, place: Cell) -> int:
        """The bulbs that a clue or a dark cell still needs."""
        return self.state.missing[self.index(place)] if self.is_clue(place) else 1

    def is_fresh(self, place: Cell) -> bool:
        """Whether it has had none of its bulbs yet."""
        return not self.is_clue(place) or self.missing(place) == int(self.board[place])

    def candidates(self, place: Cell) -> Cells:
        return self.cells(self.state.candidates(self.index(place)))

    def sees(self, one: Cell, other: Cell) -> bool:
        return self.state.sees(self.index(one), self.index(other))

    def touches(self, one: Cell, other: Cell) -> bool:
        return self.state.touches(self.index(one), self.index(other))

    def is_dark_dot(self, cell: Cell) -> bool:
        index = self.index(cell)
        return self.state.mark[index] == codes.DOT and self.state.is_dark(index)

    def dots_around(self, places: Iterable[Cell]) -> frozenset[Cell]:
        """The dots without which these places would have more candidates."""
        return frozenset(
            cell
            for place in places
            for cell in (
                neighbours(self.board, place)
                if self.is_clue(place)
                else (place, *seen_from(self.board, place))
            )
            if self.is_dark_dot(cell)
        )
