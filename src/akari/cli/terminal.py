"""Boards and steps as text, which reads the same with colour or without."""

import os
import sys
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from akari.model.board import BULB, CLUES, DOT, OUTSIDE, WALL, Board, Cell
from akari.model.rules import segments

if TYPE_CHECKING:
    from akari.model.steps import Step

LEGEND = "* bulb   + dot   . free   - | beams   # wall"
_COLOURS = {
    "wall": "1;97;48;5;238",
    "bulb": "1;30;48;5;220",
    "lit": "38;5;136;48;5;229",
    "dark": "30;48;5;253",
}


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))


def board_text(board: Board, colour: bool, marked: Collection[Cell] = ()) -> str:
    """The board with its coordinates and beams. `marked` cells stand in brackets."""
    beams: tuple[set[Cell], set[Cell]] = (set(), set())
    bulbs, marked = set(board.bulbs), set(marked)
    for run in segments(board):
        if not bulbs.isdisjoint(run):
            beams[run[0][0] != run[-1][0]].update(run)
    margin = len(str(board.height)) + 1
    # Three-digit column numbers would run together, so only their last two digits are shown.
    lines = [" " * margin + "".join(f"{column % 100:>2} " for column in range(1, board.width + 1))]
    for row, symbols in enumerate(board.grid):
        cells = []
        for column, symbol in enumerate(symbols):
            cell = (row, column)
            across, down = cell in beams[0], cell in beams[1]
            style, shown = _look(symbol, across, down)
            side = "#" if symbol == WALL or (symbol in CLUES and not colour) else " "
            side = "-" if style == "lit" and across else " " if colour else side
            text = f"[{shown}]" if cell in marked else f"{side}{shown}{side}"
            cells.append(f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if colour and style else text)
        lines.append(f"{row + 1:>{margin - 1}} " + "".join(cells))
    return "\n".join(line.rstrip() for line in lines)


def _look(symbol: str, across: bool, down: bool) -> tuple[str, str]:
    if symbol == OUTSIDE:
        return "", " "
    if symbol == WALL or symbol in CLUES:
        return "wall", symbol
    if symbol == BULB:
        return "bulb", BULB
    if across or down:
        return "lit", "|" if down else "-"
    return "dark", DOT if symbol == DOT else "."


def branch_lines(step: "Step", indent: str) -> Iterator[str]:
    """Each supposition of a step, with its moves down to the contradiction."""
    for branch in step.branches:
        yield f"{indent}{branch.text}"
        for number, move in enumerate(branch.steps, 1):
            yield f"{indent}  {number}) {move.text}"
            yield from branch_lines(move, indent + "     ")
        if branch.contradiction:
            yield f"{indent}  Contradiction. {branch.contradiction.text}"
        elif branch.reached:
            yield f"{indent}  {branch.reached}"


def tally_text(tally: Collection[tuple[str, int]]) -> str:
    from akari.catalogue.table import BY_NAME

    return "\n".join(f"{count:>6}  {BY_NAME[name].label}" for name, count in tally)
