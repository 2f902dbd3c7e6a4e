"""Reads pictures back, the way that another program would."""

import io
import re
import shutil
import subprocess

import pypdf
from defusedxml import ElementTree
from PIL import Image, ImageColor

from akari.draw.boards import CELL
from tests.web.tools import require

SVG = "{http://www.w3.org/2000/svg}"


def cell_at(x, y):
    return int(float(y) // CELL), int(float(x) // CELL)


def boards_in(svg):
    return [each for each in ElementTree.fromstring(svg).iter() if each.get("class") == "board"]


def stamped(board, name):
    """The cells of an SVG board that carry a stamp."""
    groups = (each for each in board.iter() if each.get("class") == name)
    return {cell_at(use.get("x"), use.get("y")) for group in groups for use in group}


def covered(board, name):
    """The cells inside the rectangles of a path."""
    cells = set()
    for corners in board.find(f"*[@class='{name}']").get("d").split("Z")[:-1]:
        left, top, right, _, _, bottom, *_ = (int(n) // CELL for n in re.findall(r"\d+", corners))
        cells |= {(row, column) for row in range(top, bottom) for column in range(left, right)}
    return cells


def svg_cells(svg):
    """The native character of each cell that an SVG shows."""
    (board,) = boards_in(svg)
    return cells_of(board)


def cells_of(board):
    cells = dict.fromkeys(covered(board, "floor"), ".")
    cells |= dict.fromkeys(covered(board, "walls"), "#")
    cells |= dict.fromkeys(stamped(board, "bulb"), "*") | dict.fromkeys(stamped(board, "dot"), "+")
    for text in board.iterfind(f"*[@class='clues']/{SVG}text"):
        cells[cell_at(text.get("x"), text.get("y"))] = text.text
    return cells


def svg_text(svg):
    return " ".join(
        "".join(each.itertext()) for each in ElementTree.fromstring(svg).iter(f"{SVG}text")
    )


def image(png):
    return Image.open(io.BytesIO(png))


def near(pixel, colour, within=12):
    wanted = ImageColor.getrgb(colour)
    return all(abs(one - other) <= within for one, other in zip(pixel, wanted, strict=True))


def reader(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf), strict=True)


def page_texts(pdf):
    return [" ".join(page.extract_text().split()) for page in reader(pdf).pages]


def poppler(name, pdf, *options):
    program = require(shutil.which(name), f"{name} (from poppler)")
    return subprocess.run([program, *options], input=pdf, capture_output=True, check=True)


def rasterised(pdf, dpi, page=1):
    options = ["-png", "-r", str(dpi), "-f", str(page), "-l", str(page), "-"]
    drawn = poppler("pdftoppm", pdf, *options)
    assert not drawn.stderr
    return image(drawn.stdout).convert("RGB")


def fonts_embedded(pdf):
    """For every font that a page names, whether the file holds it."""
    fonts = [
        font.get_object()
        for page in reader(pdf).pages
        for font in page["/Resources"]["/Font"].values()
    ]
    return {font["/BaseFont"]: "/FontFile2" in font.get("/FontDescriptor", {}) for font in fonts}
