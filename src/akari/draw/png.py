"""Writes a scene as PNG, by way of SVG."""

import io
import math
import tempfile
from dataclasses import replace
from pathlib import Path

import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from akari.draw.grid import CELL
from akari.draw.scene import Group, Scene
from akari.draw.svg import Markup, to_svg
from akari.draw.typeface import Typeface
from akari.support.errors import RequestError

MOST_PIXELS = 100_000_000
_MOST_PADDING = 0.04


def to_png(scene: Scene, typeface: Typeface, width: int, dpi: int | None = None) -> bytes:
    """The scene as a picture of exactly this width."""
    # Lines look even only if a cell is a whole number of pixels, which is worth a wider margin.
    scale = width / scene.width
    snapped = math.floor(scale * CELL + 1e-9) / CELL
    scale = snapped if snapped >= scale * (1 - _MOST_PADDING) else scale
    whole_pixels = scale == snapped >= 1  # a line thinner than a pixel could fall between two
    padding = (width - scene.width * scale) / 2
    height = max(1, round(scene.height * scale + 2 * padding))
    if width * height > MOST_PIXELS:
        raise RequestError(
            f"a PNG of {width}x{height} pixels is too large: give a smaller size, or use SVG or PDF"
        )
    shapes = [Group(scene.shapes, round(padding), round(padding), scale)]
    framed = replace(scene, width=width, height=height, shapes=shapes)

    fonts = typeface.cut(scene.shapes)
    with tempfile.TemporaryDirectory() as folder:
        for font in fonts.values():
            Path(folder, f"{font.name}.ttf").write_bytes(font.data)
        svg = to_svg(framed, Markup(fonts, whole_pixels=whole_pixels), width)
        drawn = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_dirs=[folder])

    credits = PngInfo()
    for name, text in (("Title", scene.title), ("Author", scene.author)):
        if text:
            credits.add_text(name, text)
    image = Image.open(io.BytesIO(bytes(drawn))).convert("RGB")
    image.save(stream := io.BytesIO(), "PNG", pnginfo=credits, dpi=dpi and (dpi, dpi))
    return stream.getvalue()
