"""The small change of our sentences: numbers, lists and the names of things."""

from collections.abc import Iterable, Sequence

from akari.model.board import CLUES, Board, Cell, cell_name

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
LONGEST_LIST = 8


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def amount(count: int) -> str:
    """A number that stands with no noun after it."""
    return number(count) if count else "none"


def counted(count: int, noun: str) -> str:
    """ "one bulb", "two more bulbs"."""
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def joined(parts: Sequence[str], word: str = "and", total: int = 0) -> str:
    """ "a", "a and b", "a, b and c". A long list is cut short, so its start and `total` will do."""
    if (total := total or len(parts)) > LONGEST_LIST:
        parts = [*parts[: LONGEST_LIST - 2], f"{total - LONGEST_LIST + 2:,} more"]
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def names(cells: Iterable[Cell], word: str = "and") -> str:
    ordered = sorted(cells)
    return joined([cell_name(cell) for cell in ordered[:LONGEST_LIST]], word, len(ordered))


def constraint_name(board: Board, constraint: Cell) -> str:
    """ "the 3 at r2c4", or "the dark cell r1c1"."""
    symbol = board[constraint]
    return (
        f"the {symbol} at {cell_name(constraint)}"
        if symbol in CLUES
        else f"the dark cell {cell_name(constraint)}"
    )


def constraint_names(board: Board, constraints: Iterable[Cell]) -> str:
    constraints = sorted(constraints)
    dark = [constraint for constraint in constraints if board[constraint] not in CLUES]
    parts = [
        constraint_name(board, constraint)
        for constraint in constraints
        if len(dark) < 2 or constraint not in dark
    ]
    return joined(parts + [f"the dark cells {names(dark)}"] * (len(dark) > 1))


def mark_name(cell: Cell, bulb: bool) -> str:
    return f"the {'bulb' if bulb else 'dot'} at {cell_name(cell)}"


def are_bulbs(cells: Sequence[Cell]) -> str:
    return f"{names(cells)} {'is a bulb' if len(cells) == 1 else 'are bulbs'}"


def capital(text: str) -> str:
    """Begin a sentence, leaving a cell's name as it is."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]
