"""Writes a scene as PNG, by way of SVG, a band at a time: that bounds memory, and lets it stop."""

import io
import math
import struct
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops

from akari.draw.boards import CELL
from akari.draw.scene import Drawing, Scene, band
from akari.draw.svg import Markup, to_svg
from akari.draw.typeface import Typeface
from akari.support.errors import RequestError

MOST_PIXELS = 100_000_000
_MOST_PADDING = 0.04
_BAND_PIXELS, _BAND_CELLS = 1_000_000, 4000
_FROM_ABOVE = b"\2"  # the filter that stores each pixel's difference from the one above it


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
    rows = max(1, min(_BAND_PIXELS, int(_BAND_CELLS * (CELL * scale) ** 2)) // width)
    whole = Drawing(scene.shapes, round(padding), round(padding), scale)
    fonts = typeface.cut(scene.shapes)

    def bands(folder: str) -> Iterator[Image.Image]:
        for top in range(0, height, rows):
            tall = min(rows, height - top)
            shapes = band([whole._replace(y=whole.y - top)], -1, tall + 1)
            part = Scene(width, tall, list(shapes), scene.paper)
            svg = to_svg(part, Markup(fonts, whole_pixels=whole_pixels), width)
            drawn = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_dirs=[folder])
            yield Image.open(io.BytesIO(bytes(drawn))).convert("RGB")

    chunks = [(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0))]
    if dpi:
        chunks.append((b"pHYs", struct.pack(">2IB", *[round(dpi / 0.0254)] * 2, 1)))
    for name, text in ((b"Title", scene.title), (b"Author", scene.author)):
        if text:
            chunks.append((b"iTXt", name + bytes(5) + text.encode()))
    with tempfile.TemporaryDirectory() as folder:
        for font in fonts.values():
            Path(folder, f"{font.name}.ttf").write_bytes(font.data)
        chunks += [(b"IDAT", _packed(bands(folder))), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks)


def _packed(bands: Iterable[Image.Image]) -> bytes:
    """Pillow would want the whole picture in memory."""
    packer, packed, last = zlib.compressobj(), [], Image.new("RGB", (1, 1))
    for image in bands:
        above = image.crop((0, -1, image.width, image.height - 1))
        above.paste(last, (0, 1 - last.height))
        pixels, row = ImageChops.subtract_modulo(image, above).tobytes(), 3 * image.width
        lines = (_FROM_ABOVE + pixels[at : at + row] for at in range(0, len(pixels), row))
        packed.append(packer.compress(b"".join(lines)))
        last = image
    return b"".join([*packed, packer.flush()])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
