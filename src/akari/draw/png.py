"""Writes a scene as PNG, by way of SVG, a tile at a time: that bounds memory, and lets it stop."""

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
from akari.draw.scene import Box, Drawing, Scene, within
from akari.draw.svg import Markup, to_svg
from akari.draw.typeface import Typeface
from akari.support.errors import RequestError

MOST_PIXELS = 100_000_000
_MOST_PADDING = 0.04
_BAND_PIXELS = 1_500_000
_TILE_SIDE = 36  # cells: nothing can interrupt resvg, which takes its time over each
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
    side = max(1, int(_TILE_SIDE * CELL * scale))
    rows = max(1, min(side, _BAND_PIXELS // width))
    columns = side * side // rows
    whole = Drawing(scene.shapes, round(padding), round(padding), scale)
    fonts = typeface.cut(scene.shapes)

    def tile(folder: str, left: int, top: int, size: tuple[int, int]) -> Image.Image:
        shifted = whole._replace(x=whole.x - left, y=whole.y - top)
        part = Scene(*size, list(within([shifted], Box(0, 0, *size).grown(1))), scene.paper)
        svg = to_svg(part, Markup(fonts, whole_pixels=whole_pixels), size[0])
        drawn = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_dirs=[folder])
        return Image.open(io.BytesIO(bytes(drawn)))

    def bands(folder: str) -> Iterator[Image.Image]:
        for top in range(0, height, rows):
            band = Image.new("RGB", (width, min(rows, height - top)))
            for left in range(0, width, columns):
                size = min(columns, width - left), band.height
                band.paste(tile(folder, left, top, size), (left, 0))
            yield band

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
