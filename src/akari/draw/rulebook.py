"""The rules in our own words, for books and for the manual."""

from akari.model.board import Puzzle

EXAMPLE = Puzzle([".3...", "..2.#", "1.#..", "...#."])
"""Five steps solve it, and between them they use all four of the easy techniques."""

AIM = "Put light bulbs on the board until the whole of it is lit."
RULES = (
    "Bulbs go on white cells only, never on the black walls.",
    "A bulb lights its own cell, and shines along its row and its column until it meets a wall "
    "or the edge.",
    "No bulb may shine on another, however far apart they are.",
    "Every white cell must be lit. It does no harm if two bulbs light it.",
    "A number says how many bulbs are right beside its wall. Diagonals do not count. "
    "A plain wall may have any number.",
)
