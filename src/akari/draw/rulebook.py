"""The rules in our own words, for books and for the manual."""

AIM = "Put light bulbs on the board until the whole of it is lit."
RULES = (
    "Bulbs go on white cells only, never on the black walls.",
    "A bulb lights its own cell, and shines along its row and its column until it meets a wall "
    "or the edge.",
    "No bulb may shine on another, however far apart they are.",
    "Every white cell must be lit. It does no harm if two bulbs light it.",
    "A number on a wall says how many bulbs are right beside it: above, below, left and right, "
    "but not diagonally. A wall without a number may have any.",
)
