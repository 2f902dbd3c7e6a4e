"""The four mistakes that beginners make, recognised from the marks that they leave."""

from collections.abc import Iterator

from akari.model.board import BULB, DOT, WALL, Board, Cell, cell_name
from akari.model.framing.position import is_free, lit_by
from akari.model.rules import CORNERS, SIDES, neighbours, seen_from
from akari.model.wording import capital, constraint_name
from akari.support.clock import check_time

LONG_GAP = 3


def slips(board: Board, wrong: tuple[Cell, ...]) -> dict[str, str]:
    """For each slip that a wrong mark suggests, its code and what to tell the player."""
    found: dict[str, str] = {}
    for cell in wrong:
        check_time()
        at_cell = _dot_slips(board, cell) if board[cell] == DOT else _facing(board, cell)
        for code, text in (*at_cell, *_diagonals(board, cell)):
            found.setdefault(code, text)
    return found


def _around(cell: Cell, offsets: tuple[Cell, ...]) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in offsets]


def _diagonals(board: Board, cell: Cell) -> Iterator[tuple[str, str]]:
    for clue in _around(cell, CORNERS if board[cell] == BULB else SIDES):
        if board[clue] in "1234":
            beside = sum(board[other] == BULB for other in _around(clue, SIDES))
            corners = sum(board[other] == BULB for other in _around(clue, CORNERS))
            if corners and beside + corners == int(board[clue]):
                yield (
                    "diagonal-bulb",
                    f"{capital(constraint_name(board, clue))} counts only the bulbs on its four "
                    "sides: a bulb at its corner does not count.",
                )


def _facing(board: Board, bulb: Cell) -> Iterator[tuple[str, str]]:
    for other in seen_from(board, bulb):
        if board[other] == BULB and abs(other[0] - bulb[0] + other[1] - bulb[1]) >= LONG_GAP:
            yield (
                "long-gap",
                f"Light runs all the way to the next wall: {cell_name(bulb)} and "
                f"{cell_name(other)} face each other, however far apart they are.",
            )


def _dot_slips(board: Board, dot: Cell) -> Iterator[tuple[str, str]]:
    if lit_by(board, dot):
        return
    if not any(is_free(board, other) for other in seen_from(board, dot)):
        yield (
            "own-cell",
            f"A bulb lights its own cell too. Nothing else can light {cell_name(dot)}, "
            "so it needs a bulb of its own.",
        )
    for wall in _around(dot, SIDES):
        sides = neighbours(board, wall)
        dotted = (board[side] != BULB and not is_free(board, side) for side in sides)
        if board[wall] == WALL and all(dotted):
            yield (
                "wall-as-zero",
                f"The wall at {cell_name(wall)} has no number. It is not a 0: "
                "any number of bulbs may touch it.",
            )
