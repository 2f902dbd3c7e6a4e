"""What is left of a board once the quick cases are done, for exact solving to finish."""

from collections.abc import Iterable
from typing import NamedTuple

from akari.engine.core.pool import Pool
from akari.engine.search.lightings import Search
from akari.model.board import CLUES, WALL, Board, Cell
from akari.support.clock import Clock

_searches = Pool(Search)


class Constraints(NamedTuple):
    """What a region asks of its free cells."""

    cells: list[Cell]
    segments: list[list[Cell]]
    clues: list[tuple[list[Cell], int]]
    """Each clue's candidates, and the bulbs that it misses."""
    dark: list[tuple[int, ...]]
    """For each dark cell, which one or two of the `segments` can still light it."""


class Region:
    """Undecided clues and cells that affect no others. A *lighting* is a list of bulbs."""

    def __init__(self, search: Search, constraints: list[int]) -> None:
        self._search, self._state, self._constraints = search, search.state, constraints
        self._reader = search.reader

    def __len__(self) -> int:
        return len(self._constraints)

    @property
    def free(self) -> tuple[Cell, ...]:
        """In reading order."""
        free = list(filter(self._state.is_free, self._constraints))
        self._state.pause()
        return self._reader.cells_at(free)

    def lightings(self, wanted: int, work: int) -> list[list[Cell]] | None:
        """Up to `wanted` lightings, and fewer only if it has no more. None if the work ran out."""
        if not self._search.light(self._constraints, wanted, work):
            return None
        return [list(self._reader.cells_at(bulbs)) for bulbs in self._search.lightings]

    def lightings_with(self, cell: Cell, bulb: bool, work: int) -> list[list[Cell]] | None:
        """As `lightings`, for one lighting that has this mark."""
        state = self._state
        start = state.taken
        state.play(self._reader.index_of(cell) * (1 if bulb else -1))
        state.propagate()
        forced = self._reader.cells_at(self._reader.bulbs_since(start))
        found = [] if state.broken else self.lightings(1, work)
        state.roll_back(start)
        return found and [[*forced, *found[0]]]

    def constraints(self) -> Constraints:
        state, reader = self._state, self._reader
        cells, clues, dark = [], [], set()
        segments: dict[int, list[Cell]] = {}
        for constraint in self._constraints:
            state.pause()
            if state.is_clue(constraint):
                clues.append(
                    (
                        list(reader.cells_at(reader.candidates(constraint))),
                        state.demand(constraint),
                    )
                )
                continue
            through = tuple(reader.open_segments(constraint))
            dark.add(through)
            if state.is_free(constraint):
                cells.append(reader.cell_at(constraint))
                for segment in through:
                    segments.setdefault(segment, []).append(cells[-1])
        number = {segment: n for n, segment in enumerate(segments)}
        numbered = [tuple(map(number.__getitem__, through)) for through in sorted(dark)]
        return Constraints(cells, list(segments.values()), clues, numbered)


class Settled:
    """A puzzle that `settle` did not solve. `close` it when done."""

    def __init__(self, board: Board, search: Search) -> None:
        self._board, self._search = board, search
        self._state, self._reader = search.state, search.reader
        self.broken = search.state.broken != 0

    def close(self) -> None:
        _searches.give_back(self._search)

    def regions(self) -> list[Region]:
        return [Region(self._search, constraints) for constraints in self._search.regions()]

    def lit(self, bulbs: Iterable[Cell] = ()) -> Board:
        """The puzzle with the bulbs that are decided, and these."""
        state, board = self._state, self._board
        start = state.taken
        for cell in bulbs:
            state.play(self._reader.index_of(cell))
            state.pause()
        cells = self._reader.lighting(board.cells.encode())
        state.roll_back(start)
        return Board._unchecked(cells, board.width, board)

    def is_unique(self, work: int) -> bool | None:
        """None if that takes more work than this in some region."""
        unique: bool | None = not self.broken
        for region in self._search.regions() if unique else ():
            if not self._search.light(region, 2, work):
                unique = None
            elif self._search.ways != 1:
                return False
        return unique

    def is_pigeonholed(self) -> bool:
        """Whether some clues and dark cells outnumber the segments that could serve them."""
        from akari.engine.deduce.pigeonhole import is_pigeonholed

        return is_pigeonholed(self._state)

    def count(self, work: int) -> tuple[int, bool]:
        """If it has solutions: a lower bound on their number, and whether that is exact."""
        from akari.engine.search.counter import SolutionCounter

        counter = SolutionCounter(self._search, work)
        total = 1
        for region in sorted(self._search.regions(), key=len):
            total *= max(counter.count(region, 0), 1)
        return total, counter.exact


def settle(board: Board, clock: Clock, marks: bool = False) -> Board | Settled:
    """Let cases 1 to 8 decide what they readily can. A board is the only solution."""
    width = board.width
    search = _searches.take(width, board.height, clock)
    cells = search.start(board.cells, width, marks)
    if cells is None:
        return Settled(board, search)
    _searches.give_back(search)
    return Board._unchecked(cells, width, board)


def spare_clues(puzzle: Board, clock: Clock, work: int) -> tuple[list[Cell], list[Cell]]:
    """Of a puzzle with one solution: the clues that can each go, and those that SAT must judge."""
    from akari.engine.search.spare_clues import SpareClues

    bare = puzzle.cells.translate(str.maketrans(CLUES, WALL * len(CLUES)))
    search = _searches.load(Board._unchecked(bare, puzzle.width, puzzle), clock)
    reader = search.reader
    clues = [(reader.index_of(cell), number) for cell, number in puzzle.clues.items()]
    judge = SpareClues(search, clues, work)
    if clues:
        judge.judge(0, len(clues))
    found = list(reader.cells_at(judge.spare)), list(reader.cells_at(judge.doubtful))
    _searches.give_back(search)
    return found
