"""Puts a drawn board in a made-up screenshot, or in a simulated photo of a page."""

import io
import math
import random
import re
import struct
import zlib
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import akari
from akari.vision.lattice import perspective, project
from tests.web.tools import require
from training import pens, surroundings
from training.colours import brightness, mix
from training.fonts import FOLDER, Fonts
from training.styles import CELL, MARGIN, Style

KNOWN_FONTS = Fonts(("dejavu", "liberation"))
WORDS = "Undo Hint New Check Level 12 Easy 03:41 Menu Daily Light Up Restart 100% Install Free"
OTHER_PUZZLES = ("sudoku", "kakuro", "crossword", "nurikabe", "solved nurikabe")
SCREENS = [(750, 1334), (1080, 2340), (1170, 2532), (1280, 800), (1920, 1080)]


@cache
def _solutions():
    """Twelve of each size. They are stored, so that a seed names one picture for good."""
    lines = Path(__file__).with_name("solutions.txt").read_text().splitlines()
    return [akari.Board(line) for line in lines]


def _solved(width, height, index):
    return [each for each in _solutions() if (each.width, each.height) == (width, height)][index]


def position(seed, sides=(5, 7, 7, 8, 10, 10, 12, 14, 18)):
    """A puzzle that is untouched, half played with a slip or two, or solved."""
    chance = random.Random(f"position {seed}")
    width = chance.choice(sides)
    solution = _solved(width, chance.choice([width, width, width + 3]), seed % 12)
    played = chance.choice([0, 0.3, 0.6, 1])
    bulbs = [cell for cell in solution.bulbs if chance.random() < played]
    dots = [cell for cell in solution.find(".") if chance.random() < played * 0.3]
    slips = [dots.pop()] if dots and chance.random() < 0.3 else []
    return solution.puzzle.mark(bulbs=bulbs + slips, dots=dots)


def saved(image, kind="PNG", **options):
    image.save(stream := io.BytesIO(), kind, **{"compress_level": 1, **options})
    return stream.getvalue()


def claiming(image, side):
    """A PNG whose header says that it has this many pixels a side."""
    data = saved(image)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def blotted(image, cell):
    """One of our own pictures, with a question mark on this wall."""
    image, (y, x) = image.copy(), (73 + 80 * at for at in cell)
    ImageDraw.Draw(image).rectangle((x - 35, y - 35, x + 35, y + 35), "black")
    ImageDraw.Draw(image).text((x, y), "?", "white", anchor="mm", font_size=56)
    return image


def scaled(image, scale, way=Image.Resampling.BICUBIC):
    return image.resize([round(side * scale) for side in image.size], way)


def _write(draw, chance, at, size, colour, words=4):
    text = " ".join(chance.choices(WORDS.split(), k=words))
    draw.text(at, text, colour, ImageFont.truetype(KNOWN_FONTS.any(chance), max(8, size)))


def _furnish(image, chance, top, bottom):
    """Fills a band of the screen with bars, buttons, words and advertisements."""
    draw = ImageDraw.Draw(image)
    while (height := chance.randint(25, 130)) < bottom - top:
        colour, kind = tuple(chance.choices(range(256), k=3)), chance.randrange(5)
        ink = "white" if brightness(colour) < 130 else "black"
        if kind == 0:
            draw.rectangle((0, top, image.width, top + height), colour)
            _write(draw, chance, (20, top + height // 4), height // 2, ink)
        elif kind == 1:
            width, left = int(height * chance.choice([1, 1, 2.5])), chance.randint(0, 200)
            for x in range(left, image.width - width, width + chance.randint(2, 30)):
                draw.rounded_rectangle((x, top, x + width, top + height), height // 8, colour)
                _write(draw, chance, (x + 5, top + height // 3), height // 4, ink, 1)
        elif kind == 2:
            _write(draw, chance, (chance.randint(0, 300), top), height * 3 // 4, colour)
        elif kind == 3:
            blots = Image.frombytes("RGB", (16, 4), chance.randbytes(192))
            image.paste(blots.resize((image.width * 3 // 4, height)), (image.width // 8, top))
        top += height + chance.randint(0, 60)


def screenshot(image, seed, cell=CELL, screen=None):
    """The file of a screen, or a part of one, with this drawing. Cells are 14px or more."""
    chance = random.Random(f"screen {seed}")
    page, least = image.getpixel((0, 0)), 14 / cell
    if screen is None and chance.random() < 0.3:
        shot = scaled(image, least * (4 ** chance.random()))
    else:
        size = screen or chance.choice(SCREENS)
        fit = min(size[0] / image.width, 0.8 * size[1] / image.height)
        image = scaled(image, max(least, fit * (1 if screen else chance.uniform(0.5, 1))))
        shot = Image.new("RGB", tuple(map(max, size, image.size)), page)
        left = round((shot.width - image.width) * chance.random())
        top = round((shot.height - image.height) * chance.uniform(0.2, 0.8))
        shot.paste(image, (left, top))
        _furnish(shot, chance, 0, top)
        _furnish(shot, chance, top + image.height, shot.height)
    if screen is None and chance.random() < 0.4:
        return saved(
            shot, chance.choice(["JPEG", "JPEG", "WEBP"]), quality=chance.randint(55, 92), method=0
        )
    return saved(shot)


def style(seed, *, printed=False):
    for family in KNOWN_FONTS.families:
        require(any(FOLDER.glob(f"*/{family}")), f"the {family} fonts in {FOLDER}")
    return Style(seed, KNOWN_FONTS, printed=printed)


def drawing(look, grid):
    """With MARGIN cells round it."""
    look.draw(grid, image := look.page(grid))
    return image


def invented(seed, board, *, printed=False):
    """The board in an invented style, with a narrow margin."""
    image = drawing(style(seed, printed=printed), board.grid)
    trim = MARGIN * CELL - random.Random(seed).randint(12, CELL)
    return image.crop((trim, trim, image.width - trim, image.height - trim))


def cut(image, box, seed):
    """The picture, less a random part of the board in this box: on one side, or on two."""
    chance, sides = random.Random(f"cut {seed}"), [0, 0, *image.size]
    for side in chance.sample(range(4), chance.choice([1, 1, 1, 2])):
        sides[side] = round(box[side] + (box[side - 2] - box[side]) * 0.4 * chance.random() ** 2)
    return image.crop(sides)


def covered(seed, board):
    """The board in an invented style, under a dialog."""
    image = drawing(look := style(seed), board.grid)
    surroundings.dialog(image, random.Random(seed), look)
    return image


def page_of(images, across):
    """These pictures side by side, in rows."""
    width, height = (max(sides) + 20 for sides in zip(*(each.size for each in images), strict=True))
    size = across * width, math.ceil(len(images) / across) * height
    page = Image.new("RGB", size, images[0].getpixel((0, 0)))
    for at, image in enumerate(images):
        page.paste(image, (at % across * width + 10, at // across * height + 10))
    return page


def photo(image, seed, size=(1200, 1600)):
    """A simulated photo of a page with this drawing: askew, curled, shaded, tinted and blurred."""
    chance, noise = random.Random(f"photo {seed}"), np.random.default_rng(seed)
    between, side = chance.uniform, max(image.size)
    page = Image.new(
        "RGB", (image.width + side // 4, image.height + side // 2), image.getpixel((0, 0))
    )
    page.paste(image, (side // 8, side // 4))
    draw = ImageDraw.Draw(page)
    _write(draw, chance, (side // 8, side // 8), side // 14, "black", 3)
    for line in range(4):
        _write(
            draw,
            chance,
            (side // 8, page.height - side // 4 + line * side // 22),
            side // 30,
            "black",
            9,
        )
    scale = min(size) * between(0.5, 0.74) / side
    page = scaled(page, scale)

    turn = math.radians(chance.choice([between(-6, 6), between(-20, 20)]))
    turning = np.array([[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]])
    flat = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * page.size
    offsets = flat - np.array(page.size) / 2
    depth = 1 + offsets @ (between(-0.15, 0.15), between(-0.3, 0.15)) / (side * scale)
    matrix = perspective(offsets / depth[:, None] @ turning + np.array(size) / 2, flat)
    xs, ys = (np.linspace(0, length, 21).astype(int) for length in size)
    sources = project(matrix, np.stack(np.meshgrid(xs, ys), axis=-1))
    sources[..., 1] += (
        between(-0.02, 0.02) * side * scale * np.sin(3 * sources[..., 0] / page.width)
    )
    mesh = [
        (
            (xs[x], ys[y], xs[x + 1], ys[y + 1]),
            sources[[y, y + 1, y + 1, y], [x, x, x + 1, x + 1]].ravel().tolist(),
        )
        for y, x in np.ndindex(20, 20)
    ]
    seen = page.convert("RGBA").transform(
        size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR
    )
    desk = Image.fromarray(noise.integers(40, 110, (90, 6), np.uint8)).resize(size).convert("RGB")
    desk.paste(seen, mask=seen)
    desk = desk.filter(ImageFilter.GaussianBlur(between(0.4, 1.8) * size[0] / 1200))

    light = Image.fromarray(noise.integers(170, 256, (3, 3), np.uint8)).resize((120, 160))
    shadow = Image.new("L", light.size, 255)
    if chance.random() < 0.7:
        corners = [(between(-40, 160), between(-40, 200)) for _ in range(3)]
        ImageDraw.Draw(shadow).polygon(
            [*corners, (chance.choice([0, 120]), 160)], chance.randint(120, 200)
        )
    shadow = shadow.filter(ImageFilter.GaussianBlur(between(0.5, 6)))
    light = np.asarray(light, np.float32) * np.asarray(shadow) / 255**2
    light = np.asarray(Image.fromarray(light).resize(size, Image.Resampling.BILINEAR))[..., None]
    paper = mix(
        (255, 255, 255),
        chance.choice([(255, 225, 160), (190, 210, 255), (205, 215, 190)]),
        between(0, 1),
    )
    black = between(0.03, 0.2)
    pixels = (
        (np.asarray(desk, np.float32) * ((1 - black) / 255) + black) * np.float32(paper) * light
    )
    pixels += noise.standard_normal(light.shape, np.float32) * between(1, 6)
    return saved(
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)),
        "JPEG",
        quality=chance.randint(60, 92),
    )


def other_puzzle(kind, seed):
    """A drawing of a sudoku, a kakuro, a crossword or a Nurikabe, in a printed style."""
    chance, look = random.Random(seed), style(seed, printed=True)
    font, height = look.lettering.font, look.lettering.height
    side, digits = chance.randint(7, 10), chance.choice(["1234", "123456789"])
    signs = {
        "sudoku": "." * 12 + digits,
        "nurikabe": "." * 25 + digits,
        "solved nurikabe": "#" * 14 + "." * 9 + digits,
    }
    rows = [chance.choices(signs.get(kind, "...#"), k=side) for _ in range(side)]
    image = drawing(look, [re.sub(r"\d", ".", "".join(row)) for row in rows])
    for row, column in np.ndindex(side, side):
        pen, sign = pens.Pen(), rows[row][column]
        if sign.isdigit():
            pen.write(font, sign, height, "black")
        elif kind == "kakuro" and sign == "#":
            pen.line([(-0.5, -0.5), (0.5, 0.5)], "white", 0.03)
            pen.write(font, str(chance.randint(3, 35)), 0.25, "white", 0.22, -0.2, "0")
        elif kind == "crossword" and sign == "." and "#" in ("#", *rows[row])[column]:
            pen.write(font, str(row * 3 + column), 0.2, "black", -0.25, -0.3, "0")
        drawn = pen.image.reduce(pens.SIDE // CELL)
        image.paste(drawn, ((column + MARGIN) * CELL, (row + MARGIN) * CELL), drawn)
    return image


def outcome(data, board):
    """How a picture of this board is read: right, refused, or misread (silently).

    With doubts, it is queried if it is exact and has at most two of them, and otherwise doubtful.
    """
    try:
        result = akari.scan(data)
    except akari.InputError:
        return "refused"
    if (result.board.width, result.board.height) != (board.width, board.height):
        return "misread"
    wrong = {cell for cell in board if result.board[cell] != board[cell]}
    if wrong - {doubt.cell for doubt in result.doubts}:
        return "misread"
    if wrong or len(result.doubts) > 2:
        return "doubtful"
    return "queried" if result.doubts else "right"
