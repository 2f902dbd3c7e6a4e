"""Tells a Shakashaka from a faulty Akari. Before either is begun, they look just the same.

In a Shakashaka some white cells get a black half, a clue counts those beside it, and each white
area must be a rectangle. It is one if, round every corner of the grid, white spans 90, 180 or 360
degrees. A published one has a single solution, which a faulty Akari hardly ever has by chance.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, product

from akari.model.board import WHITE, Board, Cell
from akari.model.rules import neighbours
from akari.support.clock import check_time

# A cell's state is which of its sides are white: top, right, bottom and left.
_EMPTY, _BLACK = "1111", "0000"
_HALVES = ("0011", "1001", "1100", "0110")
_MOST_GUESSES = 300

States = dict[Cell, frozenset[str]]
Rule = tuple[tuple[Cell, ...], int | None]
"""The cells round a corner, clockwise from the upper left; or those beside a clue, and the clue."""


def is_shakashaka(board: Board) -> bool:
    """False too if that takes long to settle."""
    if board != board.puzzle or not any(board.clues.values()):
        return False
    corners = product(range(board.height + 1), range(board.width + 1))
    rules: list[Rule] = [
        (((y - 1, x - 1), (y - 1, x), (y, x), (y, x - 1)), None) for y, x in corners
    ]
    rules += [(tuple(neighbours(board, cell)), clue) for cell, clue in board.clues.items()]
    about = defaultdict(list)
    for rule in rules:
        for cell in rule[0]:
            about[cell].append(rule)
    states = dict.fromkeys(about, frozenset([_BLACK]))
    states |= dict.fromkeys(board.find(WHITE), frozenset([_EMPTY, *_HALVES]))
    ends = list(islice(_search(states, set(rules), about), _MOST_GUESSES))
    return len(ends) < _MOST_GUESSES and sum(ends) == 1


def _search(states: States, due: set[Rule], about: dict[Cell, list[Rule]]) -> Iterator[bool]:
    """For each guess or dead end, False. For each solution, True."""
    check_time()
    while due:
        cells, clue = due.pop()
        for cell, left in zip(cells, _allowed(clue, *map(states.get, cells)), strict=True):
            if not left:
                yield False
                return
            if left != states[cell]:
                states[cell] = left
                due.update(about[cell])
    open_cells = [cell for cell in states if len(states[cell]) > 1]
    yield not open_cells
    if open_cells:
        cell = min(open_cells, key=lambda cell: len(states[cell]))
        for state in sorted(states[cell]):
            yield from _search(states | {cell: frozenset([state])}, set(about[cell]), about)


@cache
def _allowed(clue: int | None, *states: frozenset[str]) -> list[frozenset[str]]:
    """What is left of each cell's states, once one rule is applied."""
    ways = [way for way in product(*states) if _obeys(clue, way)]
    return [frozenset(way[at] for way in ways) for at in range(len(states))]


def _obeys(clue: int | None, states: tuple[str, ...]) -> bool:
    if clue is not None:
        return sum(state in _HALVES for state in states) == clue
    # Each cell has two sides at the corner, and each side stands for 45 degrees.
    ring = "".join(state[(at + 2) % 4] + state[(at + 1) % 4] for at, state in enumerate(states))
    spans = (ring + ring).split("0")[1:-1]
    return all(len(span) in (0, 2, 4) for span in spans)
