"""The old name of `boards`."""

from akari.draw.boards import CELL, RULER, draw_board, rulers

__all__ = ["CELL", "RULER", "draw_board", "rulers"]
