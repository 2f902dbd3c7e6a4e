"""The outlines of boards, and their symmetries."""

import os
from collections.abc import Callable
from functools import lru_cache

from akari.language import Message
from akari.model.board import OUTSIDE, WHITE, Puzzle, rows_of
from akari.support.errors import RequestError, blaming

# Each says whether a point is inside. x runs right and y down, both from -100 to 100.
_OUTLINES: dict[str, Callable[[int, int], bool]] = {
    "diamond": lambda x, y: abs(x) + abs(y) <= 112,
    "circle": lambda x, y: x * x + y * y <= 102**2,
    "ring": lambda x, y: 33**2 <= x * x + y * y <= 104**2,
    "cross": lambda x, y: min(abs(x), abs(y)) <= 45,
    "frame": lambda x, y: max(abs(x), abs(y)) >= 36,
    "heart": lambda x, y: (
        (abs(x) - 48) ** 2 + (y + 44) ** 2 <= 55**2 or (y >= -30 and 10 * abs(x) <= 8 * (112 - y))
    ),
}
SHAPES = tuple(_OUTLINES)

BOTH_DIAGONALS = "both-diagonals"
"""A half turn and more, which a style may give a square board unasked."""
# Each lists the ways of moving the board onto itself: | and - mirror it, and \ transposes it.
_MOVES = {
    "none": (),
    "mirror": ("|",),
    "half-turn": ("|-",),
    "four-way-mirror": ("|", "-", "|-"),
    "quarter-turn": ("\\|", "|-", "\\-"),
    BOTH_DIAGONALS: ("\\", "|-", "\\|-"),
}
SYMMETRIES = tuple(name for name in _MOVES if name != BOTH_DIAGONALS)


@lru_cache(maxsize=8)
def outline(shape: str | None, width: int, height: int) -> Puzzle:
    """An empty board: a rectangle, or one of the built-in shapes."""
    if shape is None:
        return Puzzle([WHITE * width] * height)
    if shape not in _OUTLINES:
        raise RequestError(Message("unknown-shape", name=repr(shape), known=", ".join(SHAPES)))

    def spread(count: int) -> list[int]:
        offsets = [2 * index + 1 - count for index in range(count)]
        return [100 * abs(offset) // count * (1 if offset > 0 else -1) for offset in offsets]

    inside = _OUTLINES[shape]
    return Puzzle(
        "".join(WHITE if inside(x, y) else OUTSIDE for x in spread(width)) for y in spread(height)
    )


def shape_from(source: str | None) -> str | Puzzle | None:
    """A built-in shape's name as it is, or the mask in the file of that name."""
    if source is None or source in SHAPES:
        return source
    if source != "-" and not os.path.exists(source):  # noqa: PTH110 (Path refuses long names.)
        return source
    from akari.formats import text_of

    with blaming(source):
        return read_mask(text_of(source))


def read_mask(text: str) -> Puzzle:
    """An outline from a drawing: `~` or a space is outside, and any other one symbol is inside.

    In a drawing of `#` (or another symbol) on `.`, the dots are outside.
    """
    lines = text.strip("\r\n\ufeff").splitlines()
    symbols = set("".join(lines)) - {OUTSIDE, " "}
    if len(symbols) == 2 and OUTSIDE not in text:
        symbols.discard(WHITE)
    if len(symbols) != 1:
        raise RequestError("draw the mask with one symbol for the inside, and ~ for the outside")
    width = max(len(line.rstrip()) for line in lines)
    return Puzzle(
        "".join(WHITE if symbol in symbols else OUTSIDE for symbol in line.ljust(width)[:width])
        for line in lines
    )


@lru_cache(maxsize=8)
def images(symmetry: str, width: int, height: int) -> list[list[int]]:
    """For each way of moving the board onto itself, where each cell goes. The first is to stay."""
    rows = rows_of(range(width * height), width)
    moved = []
    for move in ("", *_MOVES[symmetry]):
        lines = list(zip(*rows, strict=True)) if "\\" in move else rows
        across, down = (-1 if mirror in move else 1 for mirror in "|-")
        moved.append([index for line in lines[::down] for index in line[::across]])
    return moved


@lru_cache(maxsize=8)
def twins(symmetry: str, width: int, height: int) -> list[int]:
    """For each cell in reading order, the next cell of its orbit; the last leads to the first."""
    following = [0] * (width * height)
    for index, twinned in enumerate(zip(*images(symmetry, width, height), strict=True)):
        if index == min(twinned):
            orbit = sorted(set(twinned))
            for nth, cell in enumerate(orbit):
                following[orbit[nth - 1]] = cell
    return following


def has_symmetry(board: Puzzle, symmetry: str) -> bool:
    if symmetry == "quarter-turn" and board.width != board.height:
        return False
    cells = board.cells
    following = twins(symmetry, board.width, board.height)
    return all(cells[index] == cells[twin] for index, twin in enumerate(following))


def is_connected(board: Puzzle) -> bool:
    """Whether every white cell can be reached from every other."""
    left = set(board.find(WHITE))
    edge = [left.pop()] if left else []
    while edge:
        row, column = edge.pop()
        near = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        left -= near
        edge += near
    return not left
