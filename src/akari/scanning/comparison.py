"""Draws a reading beside the picture that it was read from, with the doubts ringed on both."""

import io
import os

import numpy as np
from PIL import Image, ImageDraw

from akari.draw.boards import CELL, RULER, draw_board, rulers
from akari.draw.light import draw_light
from akari.draw.png import to_png
from akari.draw.scene import Drawing, Path, Scene, rectangle
from akari.draw.themes import THEMES
from akari.draw.typeface import Typeface
from akari.model.scans import Scan
from akari.support.files import replacing
from akari.vision.pixels import Pixels

_THEME = THEMES["light"]
_MARGIN = 16.5


def write_comparison(
    path: str | os.PathLike[str], scan: Scan, pixels: Pixels, shrunk: float
) -> None:
    reading = _reading(scan)
    picture = _picture(scan, pixels, shrunk, reading.height)
    both = Image.new("RGB", (picture.width + reading.width, reading.height))
    both.paste(picture)
    both.paste(reading, (picture.width, 0))
    with replacing(path) as file:
        both.save(file, "PNG")


def _reading(scan: Scan) -> Image.Image:
    board, start = scan.board, _MARGIN + RULER
    cells = (doubt.cell for doubt in scan.doubts)
    rings = "".join(rectangle(column * CELL, row * CELL, CELL, CELL) for row, column in cells)
    shapes = [*draw_board(board, _THEME, draw_light(board, _THEME)), *rulers(board, _THEME)]
    shapes += [Path(rings, stroke=_THEME.colour("mistake"), width=4)] if rings else []
    width, height = (start + side * CELL + _MARGIN for side in (board.width, board.height))
    scene = Scene(width, height, [Drawing(shapes, start, start)], _THEME.paper)
    scale = 2 if max(board.width, board.height) <= 12 else 1
    return Image.open(io.BytesIO(to_png(scene, Typeface(), round(width * scale))))


def _picture(scan: Scan, pixels: Pixels, shrunk: float, height: int) -> Image.Image:
    """The board and a little of what is round it, so that a missed row shows."""
    nodes, whole = np.array(scan.nodes) / shrunk, Image.fromarray(pixels)
    low, high = nodes.min(axis=(0, 1)), nodes.max(axis=(0, 1))
    spare = 1.5 * np.linalg.norm(nodes[0, 1] - nodes[0, 0])
    low, high = np.maximum(low - spare, 0), np.minimum(high + spare, whole.size)
    scale = height / (high - low)[1]
    size = max(1, round((high - low)[0] * scale)), height
    image = whole.resize(size, box=(low[0], low[1], high[0], high[1]))
    nodes, draw = (nodes - low) * scale, ImageDraw.Draw(image)

    def ring(top: int, left: int, bottom: int, right: int, colour: str) -> None:
        corners = nodes[[top, top, bottom, bottom, top], [left, right, right, left, left]]
        draw.line(corners.ravel().tolist(), colour, 4, "curve")

    ring(0, 0, -1, -1, _THEME.colour("premise"))
    for row, column in (doubt.cell for doubt in scan.doubts):
        ring(row, column, row + 1, column + 1, _THEME.colour("mistake"))
    return image
