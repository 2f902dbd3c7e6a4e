"""Draws the cells that the network learns from, in invented styles.

It needs Debian's packages
fonts-{bebas-neue,cabin,comic-neue,crosextra-carlito,dejavu,dotgothic16,font-awesome,humor-sans,
ipaexfont,jetbrains-mono,karla,lato,league-spartan,liberation2,manrope,materialdesignicons-webfont,
noto-cjk,noto-color-emoji,open-sans,oxygen,play,quicksand,roboto-unhinted,symbola,urw-base35,vollkorn}.
"""

import io
import random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageDraw, ImageFilter

from akari.vision import glyphs
from akari.vision.pixels import LUMA, Floats, Picture, Pixels, Whole
from tests.vision.pens import Fonts
from tests.vision.styles import CELL, Style, mix

FAMILIES = """bebas-neue cabin comic-neue crosextra dejavu dejavu dejavu dotgothic16 humor-sans
    ipaexfont-gothic ipaexfont-mincho jetbrains-mono karla lato league-spartan liberation2
    liberation2 liberation2 manrope open-sans oxygen play quicksand roboto roboto urw-base35
    urw-base35 urw-base35 vollkorn"""
FONTS = Fonts(tuple(FAMILIES.split()), symbols=True)
BOARD = (CELL // 2,) * 2 + (CELL * 13 // 2,) * 2  # with half a cell round it
SIGNS = "01234***+++.......##???"


def shadow(size: tuple[int, int], chance: random.Random, side: float) -> Image.Image:
    image = Image.new("L", size, 255)
    for _ in range(chance.randint(0, 3)):
        corners = [tuple(length * chance.uniform(-0.1, 1.1) for length in size) for _ in range(3)]
        ImageDraw.Draw(image).polygon(corners, chance.randint(120, 220))
    return image.filter(ImageFilter.GaussianBlur(side * chance.uniform(0.03, 0.25)))


def dressed(image: Image.Image, chance: random.Random) -> Image.Image:
    """With what apps add that means nothing: a cursor, a sheen on each tile, a grain."""
    draw = ImageDraw.Draw(image)
    for _ in range(chance.choice([0, 0, 0, 1, 3])):
        x, y, inset = chance.randint(1, 5) * CELL, chance.randint(1, 5) * CELL, chance.randint(0, 7)
        box = x + inset, y + inset, x + CELL - inset, y + CELL - inset
        colour = tuple(chance.choices(range(256), k=3))
        draw.rounded_rectangle(box, chance.choice([0, 8]), None, colour, chance.randint(2, 5))
    if chance.random() > 0.2:
        return image
    noise = np.random.default_rng(chance.getrandbits(32))
    if chance.random() < 0.5:
        tile = Image.fromarray(noise.integers(0, 256, (chance.randint(2, 4), 1), np.uint8))
        layer = Image.fromarray(np.tile(np.asarray(tile.resize((CELL, CELL))), (7, 7)))
    else:
        layer = Image.fromarray(noise.integers(0, 256, noise.integers(10, 150, 2), np.uint8))
    return Image.blend(image, layer.resize(image.size).convert("RGB"), chance.uniform(0.03, 0.2))


def worn(image: Image.Image, chance: random.Random, side: float, photo: bool) -> Pixels:
    """The picture with cells of this side, as a screenshot or a camera leaves it."""
    ways = Image.Resampling
    way = chance.choice([ways.BOX, ways.BILINEAR, ways.BICUBIC, ways.LANCZOS, ways.HAMMING])
    image = image.resize([round(length * side / CELL) for length in image.size], way)
    if not photo and chance.random() < 0.1:
        image = image.filter(ImageFilter.SHARPEN)
    elif not photo and chance.random() < 0.1:  # the coloured fringes of a monitor's lettering
        shifts = zip(image.split(), (-1 / 3, 0, 1 / 3), strict=True)
        bands = [band.rotate(0, ways.BILINEAR, translate=(shift, 0)) for band, shift in shifts]
        image = Image.merge("RGB", bands)
    if photo:
        image = image.filter(ImageFilter.GaussianBlur(side * chance.uniform(0.005, 0.06)))
        noise = np.random.default_rng(chance.getrandbits(32))
        light = Image.fromarray(noise.uniform(chance.uniform(0.3, 1), 1, (6, 6)).astype(np.float32))
        light = light.resize(image.size, ways.BICUBIC)
        light = 0.5 + 0.5 * np.asarray(light)[..., None]
        light *= np.asarray(shadow(image.size, chance, side), np.float32)[..., None] / 255
        black = chance.uniform(0, 60)
        lit = (black + np.asarray(image) * (1 - black / 255)) * light * noise.uniform(0.8, 1, 3)
        lit = lit * chance.uniform(0.5, 1.1) + noise.normal(0, chance.uniform(0, 8), light.shape)
        image = Image.fromarray(lit.clip(0, 255).astype(np.uint8))
    if chance.random() < 0.4:
        image.save(stream := io.BytesIO(), "JPEG", quality=chance.randint(35, 90))
        image = Image.open(stream)
    return np.asarray(image)


def astride(signs: list[str], chance: random.Random) -> tuple[float, float]:
    """The middle of a patch that is partly on a wall and partly off it."""
    pairs = [(at, at + 5) for at in range(20)] + [(at, at + 1) for at in range(25) if at % 5 < 4]
    one, other = chance.choice(
        [(a, b) for a, b in pairs if (signs[a] in "*+.") != (signs[b] in "*+.")]
    )
    along, aside = chance.uniform(0.3, 0.7), chance.uniform(-0.3, 0.3)
    right, down = (along, aside) if other == one + 1 else (aside, along)
    return one % 5 + 1 + right, one // 5 + 1 + down


def extents(patches: Floats, bare: Floats) -> Floats:
    """The share of each cell in which its sign stands out from the grain."""

    def blurred(change: Floats) -> Floats:
        return np.asarray(sliding_window_view(change, (2, 2), (1, 2)).mean(axis=(4, 5)))

    sign = np.abs(blurred(patches - bare)).mean(axis=3)
    inner = blurred(bare[glyphs.INNER])
    grain = np.quantile(np.abs(inner[:, 2:, 2:] - inner[:, :-2, :-2]).mean(axis=3), 0.6, (1, 2))
    return np.asarray((sign > 0.04 + 2.5 * grain[:, None, None]).mean(axis=(1, 2)))


def examples(seed: int) -> tuple[Floats, Whole]:
    """The cells of one style, each cut out a little askew, and what they are."""
    chance = random.Random(seed)
    printed = chance.random() < 0.2
    signs = [*SIGNS, *chance.choices("56789", k=2)]
    chance.shuffle(signs)
    style = Style(seed, FONTS, printed=printed)
    if chance.random() < 0.15:  # dark numerals on light, as in a sudoku or on a button
        pale = mix(style.floor, (255, 255, 255), 0.7), (chance.randint(150, 235),) * 3
        style.wall, style.numeral = chance.choice(pale), (chance.randint(0, 70),) * 3
    elif not printed and chance.random() < 0.1:  # dark numerals on a colour
        style.wall = tuple(chance.choices(range(40, 230), k=3))
        style.numeral = mix(style.wall, (0, 0, 0), chance.uniform(0.5, 1))
    if style.clash or style.light in ("beam", "ray", "soft"):  # beams need room
        signs.sort(key=lambda sign: sign in "*+.", reverse=chance.random() < 0.5)
    stages = style.stages(["".join(signs[start : start + 5]) for start in range(0, 25, 5)])
    photo = chance.random() < (0.8 if printed else 0.12)
    least = max(13, 5.5 / style.height) * (1.3 if photo else 1)
    side = least * (64 / least) ** chance.random()

    noise = np.random.default_rng(seed)
    steps = (np.arange(glyphs.SIDE) + 0.5) / glyphs.SIDE - 0.5
    patch = np.stack(np.meshgrid(steps, steps), axis=-1)
    askew = np.eye(2) + noise.normal(0, 0.025, (26, 1, 2, 2))
    middles = [(at % 5 + 1, at // 5 + 1) for at in range(25)] + [astride(signs, chance)]
    middles += noise.normal(0, chance.choice([0.01, 0.025, 0.05]), (26, 2))
    points = patch @ askew + middles[:, None, None]

    def cut(image: Image.Image) -> Floats:
        alike = random.Random(f"wear {seed}")
        image = (image if printed else dressed(image, alike)).crop(BOARD)
        pixels = worn(image, alike, side, photo)
        return Picture(pixels).at(points * len(pixels) / 6, side / glyphs.SIDE)

    bare, patches = map(cut, stages)
    named = "".join(signs).translate(str.maketrans(".#5678", f" {style.plain_wall or ' '}9999"))
    labels = np.array([glyphs.GLYPHS.index(name) for name in f"{named}/"])
    unsigned = np.isin(labels, (glyphs.BLANK, glyphs.ASKEW))
    # A sign that cannot be seen would teach guessing, as would a bulb of which only a speck can.
    visible = extents(patches, bare) > np.where(labels == glyphs.BULB, 0.06, 0)
    kept = glyphs.is_drawn(patches) & (unsigned | visible)
    kept[-1] &= np.ptp(patches[-1] @ LUMA) > 0.35 * patches[-1].max()  # more than a shadow's edge
    return glyphs.features(patches[kept]).astype(np.float16), labels[kept]
