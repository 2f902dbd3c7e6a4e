"""Draws what stands in one cell, in many ways: numerals, bulbs, dots, and other puzzles' signs."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from training.colours import RED, WHITE, Colour
from training.fonts import Fonts, lettered, named

SIDE = 128
Points = Sequence[tuple[float, float]]


class Sign(NamedTuple):
    """A clear picture of one cell, and which of `glyphs.GLYPHS` its shape is."""

    image: Image.Image
    glyph: str


ICONS = [
    *(("materialdesignicons-webfont.ttf", sign) for sign in "\uf335\uf336\uf335\uf336\uf599\uf5a8"),
    *(("materialdesignicons-webfont.ttf", sign) for sign in "\uf0de\uf0e0\uf5e2\uf241\uf238"),
    *(("fontawesome-webfont.ttf", sign) for sign in "\uf0eb\uf0eb\uf185"),
    *(("Symbola_hint.ttf", sign) for sign in "💡💡☀☼✹✺❂◎◉🔆"),
    *(("NotoColorEmoji.ttf", sign) for sign in "💡💡💡💡💡💡☀🌞⭐🌟🔥🏮🕯🔆🟡"),
    *(("DejaVuSans.ttf", sign) for sign in "☀☀☼✹★●○"),
]
CROSSES = [
    ("materialdesignicons-webfont.ttf", "\uf156"),
    ("fontawesome-webfont.ttf", "\uf00d"),
    ("NotoColorEmoji.ttf", "❌"),
    *(("DejaVuSans.ttf", sign) for sign in "✕✖✗✘\u00d7"),
]
_EMOJI = [*range(0x1F330, 0x1F393), *range(0x1F400, 0x1F43E), *range(0x1F451, 0x1F4A0)]
_LETTERS = "ABBBCDEFGHKLMNPRSTUVWYabdefghkmnrw#@&%$?"


class Pen:
    """A clear cell to draw on, one unit wide, with the origin in its middle."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (SIDE, SIDE))
        self.draw = ImageDraw.Draw(self.image)

    @staticmethod
    def _at(points: Points) -> Points:
        return [((x + 0.5) * SIDE, (y + 0.5) * SIDE) for x, y in points]

    def line(self, points: Points, colour: Colour, width: float) -> None:
        self.draw.line(self._at(points), colour, max(2, round(width * SIDE)), "curve")

    def shape(
        self, points: Points, fill: Colour | None, rim: Colour | None = None, width: float = 0.03
    ) -> None:
        if fill:
            self.draw.polygon(self._at(points), fill)
        if rim:
            self.line([*points, *points[:2]], rim, width)

    def box(self, left: float, top: float, right: float, bottom: float, fill: Colour) -> None:
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], fill)

    def write(
        self,
        path: Path,
        text: str,
        height: float,
        colour: Colour,
        x: float = 0,
        y: float = 0,
        like: str = "",
        stretch: float = 1,
        weight: int = 0,
    ) -> None:
        """`like` is the text that is `height` high, if not this one. `weight` thickens it."""
        letters = lettered(path, text, weight)
        model = lettered(path, like or text, weight)
        scale = height * SIDE / max(model.height, 0.8 * model.width)
        size = max(1, round(letters.width * scale * stretch)), max(2, round(letters.height * scale))
        letters = letters.resize(size, Image.Resampling.BILINEAR)
        corner = round((x + 0.5) * SIDE - size[0] / 2), round((y + 0.5) * SIDE - size[1] / 2)
        if "Emoji" not in path.name:
            plain = Image.new("RGBA", size, colour)
            plain.putalpha(letters.getchannel("A"))
            letters = plain
        self.image.alpha_composite(letters, corner)

    def halo(self, colour: Colour) -> None:
        fade = (
            Image.radial_gradient("L").resize((SIDE, SIDE)).point(lambda v: max(0, 230 - v * 1.3))
        )
        self.image.paste((*colour, 0), (0, 0, SIDE, SIDE))
        self.image.putalpha(fade)


def arc(
    radius: float, y: float = 0, start: float = 0, sweep: float = math.tau, steps: int = 32
) -> Points:
    turns = (start + sweep * step / steps for step in range(steps + 1))
    return [(radius * math.sin(turn), y - radius * math.cos(turn)) for turn in turns]


def _rays(pen: Pen, near: Points, far: Points, colour: Colour, width: float) -> None:
    for ray in zip(near, far, strict=True):
        pen.line(ray, colour, width)


def _scrawl(pen: Pen, chance: Random, radius: float, colour: Colour, width: float) -> None:
    squash, phase, drift = chance.uniform(0.8, 1.1), chance.uniform(0, 6), chance.uniform(-1, 1)
    points = arc(radius, 0, chance.uniform(0, 6), chance.uniform(5.6, 7.4))
    swell = [1 + 0.07 * math.sin(at / 3 + phase) + drift * (at - 16) / 150 for at in range(33)]
    pen.line(
        [(x * k * squash, y * k) for (x, y), k in zip(points, swell, strict=True)], colour, width
    )


def _shade(pen: Pen, chance: Random, radius: float, colour: Colour, width: float) -> None:
    """A disc filled in with a pencil, to and fro."""
    turn, strokes = chance.uniform(0, 6), chance.randint(7, 14)
    angles = (turn + (-1) ** at * math.pi * (at + 0.5) / strokes for at in range(strokes))
    ends = ((angle, radius * chance.uniform(0.8, 1.05)) for angle in angles)
    pen.line([(far * math.sin(angle), far * math.cos(angle)) for angle, far in ends], colour, width)


def bulb(chance: Random, fonts: Fonts, glass: Colour, ink: Colour, kind: str) -> Sign:
    pen, between = Pen(), chance.uniform
    radius, width = between(0.17 if chance.random() < 0.2 else 0.24, 0.48), between(0.015, 0.07)
    rim = chance.choice([ink, ink, None, (200, 140, 20)])
    if kind not in ("ring", "pencil", "shaded") and chance.random() < 0.2:
        pen.halo((255, chance.randint(200, 250), chance.randint(40, 190)))
    elif kind in ("icon", "bulb") and chance.random() < 0.12:  # a picture with its own background
        half = between(0.3, 0.48)
        pen.box(-half, -half, half, half, (chance.choice([255, 255, 230, 20]),) * 3)
    if kind == "disc":
        pen.shape(arc(radius), glass, rim, width)
        if chance.random() < 0.2:
            pen.shape(arc(radius * between(0.3, 0.7)), (255, 255, chance.randint(150, 255)))
    elif kind == "blot":
        pen.shape(arc(min(max(radius, 0.22), 0.44)), ink)
    elif kind == "ring":
        pen.shape(arc(radius), chance.choice([None, WHITE]), ink, width)
    elif kind in ("pencil", "shaded"):
        _scrawl(pen, chance, min(radius, 0.38), ink, width)
        if kind == "shaded":
            _shade(pen, chance, min(radius, 0.38), ink, max(width, 0.04))
    elif kind == "sun":
        core, count = between(0.1, 0.3), chance.choice([4, 8, 8, 12])
        near = core + between(0, 0.08)
        far = min(0.48, near + between(0.06, 0.25))
        _rays(pen, arc(near, steps=count), arc(far, steps=count), rim or glass, width)
        hollow = chance.random() < 0.25
        pen.shape(arc(core), None if hollow else glass, rim or glass, width / (2 - hollow))
    elif kind == "star":
        steps = chance.choice([8, 10, 10, 10, 12, 16])
        tips, dips = arc(max(radius, 0.33), steps=steps), arc(between(0.16, 0.22), steps=steps)
        pen.shape([(dips if at % 2 else tips)[at] for at in range(steps)], glass, rim, width / 2)
    elif kind == "gem":
        pen.shape(arc(max(radius, 0.3), steps=4), glass, rim, width / 2)
    elif kind == "glow":
        pen.halo(glass)
        pen.shape(arc(between(0.17, 0.24)), (255, 255, chance.randint(200, 255)))
    elif kind == "letter":
        text = chance.choice("LLLBO@**")
        pen.write(fonts.any(chance), text, between(0.25, 0.62), ink)
        return Sign(pen.image, "*" if text in "O*" else "#")
    elif kind == "thing":
        return thing(chance, fonts, ink)
    elif kind == "icon" and fonts.symbols:
        name, sign = chance.choice(ICONS)
        pen.write(named(name), sign, between(0.33, 0.92), chance.choice([glass, ink]))
    else:
        _light_bulb(pen, chance, glass, ink, rim, width)
    return Sign(pen.image, "*")


def _light_bulb(
    pen: Pen, chance: Random, glass: Colour, ink: Colour, rim: Colour | None, width: float
) -> None:
    between = chance.uniform
    radius = between(0.12, 0.31)
    neck, cap = radius * between(0.3, 0.55), radius * between(0.3, 0.65)
    drop, opening = radius * between(1, 1.5), between(0.6, 1.2)
    y = (radius - drop - cap) / 2
    if chance.random() < 0.35:
        count, colour = chance.choice([2, 4, 4, 6]), chance.choice([glass, ink])
        near, far = (arc(radius + out, y, -1.7, 3.4, count) for out in (0.05, 0.14))
        _rays(pen, near, far, colour, width * 0.7)
    outline = arc(radius, y, opening - math.pi, math.tau - 2 * opening)
    fill = chance.choice([glass, glass, glass, WHITE, None, ink]) if rim else glass
    pen.shape([*outline, (neck, y + drop), (-neck, y + drop)], fill, rim, width * 0.8)
    metal = chance.choice([ink, (130, 130, 135), (175, 175, 180), glass, (60, 60, 70)])
    threads, top = chance.randint(1, 3), y + drop + between(0, 0.03)
    for thread in range(threads):
        half, start = neck * (1 - 0.15 * thread), top + cap * thread / threads
        pen.box(-half, start, half, start + cap / threads * 0.85, metal)
    if chance.random() < 0.5:
        wire = [(-neck / 3, y + drop), (-neck, y), (0, y + 0.04), (neck, y), (neck / 3, y + drop)]
        pen.line(wire, chance.choice([ink, (220, 130, 30), WHITE]), 0.02)


def wrong_bulb(chance: Random, sign: Sign) -> Sign:
    """The same bulb as an app flags it: reddened, ringed, or crossed."""
    pen, kind, image = Pen(), chance.choice(["red", "red", "crossed", "ringed"]), sign.image
    if kind == "ringed":
        pen.shape(arc(chance.uniform(0.38, 0.48)), None, RED, chance.uniform(0.03, 0.08))
    else:
        image = Image.blend(image, Image.new("RGBA", image.size, RED), chance.uniform(0.6, 1))
        image.putalpha(sign.image.getchannel("A"))
    arm, y = chance.uniform(0.06, 0.11), chance.uniform(-0.1, 0)
    for side in (-1, 1) if kind == "crossed" else ():
        pen.line([(-arm, y - arm * side), (arm, y + arm * side)], WHITE, 0.045)
    return Sign(Image.alpha_composite(image, pen.image), sign.glyph)


def dot(chance: Random, fonts: Fonts, ink: Colour, kind: str) -> Sign:
    pen, between = Pen(), chance.uniform
    small, arm, width = between(0.035, 0.15), between(0.08, 0.36), between(0.02, 0.1)
    if kind == "point":
        pen.shape(arc(small), ink)
    elif kind == "square":
        pen.box(-small, -small, small, small, ink)
    elif kind == "thing":
        return thing(chance, fonts, ink, between(0.3, 0.6))
    elif kind == "diamond":
        pen.shape(arc(small + 0.03, steps=4), ink)
    elif kind == "icon" and fonts.symbols:
        name, sign = chance.choice(CROSSES)
        pen.write(named(name), sign, between(0.25, 0.75), ink)
    elif kind == "letter":
        text, weight = chance.choice("xX"), chance.choice([0, 0, 4, 8])
        pen.write(fonts.any(chance), text, between(0.2, 0.7), ink, weight=weight)
    else:
        arm = 0.46 if chance.random() < 0.06 else arm
        for side in (-1, 1):
            slip = [between(-0.25, 0.25) * arm * (kind == "pencil") for _ in range(4)]
            ends = [(slip[0] - arm, slip[1] - arm * side), (slip[2] + arm, slip[3] + arm * side)]
            pen.line(ends, ink, min(width, arm / 2))
    return Sign(pen.image, "+" if kind in ("point", "square", "diamond") else "x")


def thing(chance: Random, fonts: Fonts, ink: Colour, height: float = 0) -> Sign:
    """An icon of anything at all."""
    pen, height = Pen(), height or chance.uniform(0.4, 0.9)
    if not fonts.symbols:
        pen.write(named("DejaVuSans.ttf"), chance.choice("♠♣♥♞♜⚑☂☎✂♫"), height, ink)
    elif chance.random() < 0.6:
        pen.write(named("NotoColorEmoji.ttf"), chr(chance.choice(_EMOJI)), height, ink)
    else:
        icon = chr(chance.randrange(0xF001, 0xF600))
        pen.write(named("materialdesignicons-webfont.ttf"), icon, height, ink)
    return Sign(pen.image, "@")


def foreign(chance: Random, fonts: Fonts, font: Path, height: float, ink: Colour) -> Sign:
    """A sign that Akari does not have: a sum, a letter, a word, a triangle, a turned numeral."""
    pen, number = Pen(), str(chance.randint(10, 45))
    kinds = (
        "sum corner number letter letter letter word turned turned thing thing triangle scribble"
    )
    kind = chance.choice(kinds.split())
    if kind == "sum":
        pen.line([(-0.5, -0.5), (0.5, 0.5)], ink, chance.uniform(0.02, 0.06))
        for x, y in chance.sample([(0.22, -0.2), (-0.2, 0.24)], chance.randint(0, 2)):
            pen.write(font, str(chance.randint(3, 45)), 0.25, ink, x, y, "0")
    elif kind == "corner":
        pen.write(font, number, chance.uniform(0.16, 0.26), ink, -0.25, -0.3, "0")
    elif kind == "number":
        pen.write(font, number, min(height, 0.5), ink, like="0")
        return Sign(pen.image, "9")
    elif kind == "letter":
        pen.write(font, chance.choice(_LETTERS), height, ink, like="0")
        return Sign(pen.image, "#")
    elif kind == "word":
        word = "".join(chance.choices("abcdeghmnoprstuw", k=chance.randint(3, 5)))
        pen.write(font, word, chance.uniform(0.14, 0.5), ink, 0, chance.uniform(-0.25, 0.25), "0")
    elif kind == "thing":
        return thing(chance, fonts, ink)
    elif kind == "triangle":
        pen.shape(chance.sample([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)], 3), ink)
    elif kind == "scribble":
        points = [(chance.uniform(-0.45, 0.45), chance.uniform(-0.45, 0.45)) for _ in range(7)]
        pen.line(points, ink, chance.uniform(0.02, 0.08))
    else:
        pen.write(font, chance.choice("234"), height, ink)
        return Sign(pen.image.rotate(chance.choice([90, 180, 270, 90, 270])), "~")
    return Sign(pen.image, "?")
