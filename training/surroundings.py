"""What lies round a board, and over it: panels, buttons, words, labels, dialogs and pointers."""

from random import Random

from PIL import Image, ImageDraw

from training import pens
from training.colours import BLACK, WHITE, Colour, any_colour, grey, mix, plain_ink
from training.fonts import lettered
from training.styles import CELL, MARGIN, Box, Style

_WORDS = """Undo Hint New Check Level Easy 03:41 Menu Daily Light Up Restart 100% Next Prev Random
    Reset Puzzle of the bulbs every cell must be lit Figure Akari OK Solved! 7x7"""
_EDGE = MARGIN * CELL


def _write(image: Image.Image, style: Style, text: str, at: Box, ink: Colour) -> None:
    """In the middle of the box, as large as fits."""
    mask = lettered(style.lettering.font, text).getchannel("A")
    left, top, right, bottom = at
    scale = min((right - left) / mask.width, (bottom - top) / mask.height)
    mask = mask.resize([max(1, round(side * scale)) for side in mask.size], 2, reducing_gap=2)
    image.paste(ink, ((left + right - mask.width) // 2, (top + bottom - mask.height) // 2), mask)


def _lines(image: Image.Image, chance: Random, style: Style, at: Box, ink: Colour) -> None:
    (left, top, right, bottom), height = at, chance.choice([10, 14, 20, 28, 40, 56])
    words = chance.sample(_WORDS.split(), 4)
    for y in range(top, bottom - height + 1, round(height * 1.5))[: chance.randint(1, 4)]:
        x, end = left, chance.choice([right, chance.randint(left, right)])
        while x + (width := len(word := chance.choice(words)) * height * 6 // 10) < end:
            _write(image, style, word, (x, y, x + width, y + height), ink)
            x += width + height // 2


def _tone(chance: Random, style: Style) -> Colour:
    own = style.colours
    return chance.choice([any_colour(chance), grey(chance), grey(chance, 200), own.floor, own.wall])


def _band(chance: Random, style: Style, length: int, ground: Colour) -> Image.Image:
    """A strip of an app or a page, to lie along a side of the board with its top towards it."""
    band = Image.new("RGBA", (length, _EDGE))
    draw, kind, colour = ImageDraw.Draw(band), chance.randrange(6), _tone(chance, style)
    height, ends = chance.randint(CELL // 2, _EDGE), chance.choice([0, _EDGE])
    if kind == 0:
        draw.rectangle((ends, 0, length - ends, height), colour)
        _lines(band, chance, style, (_EDGE, height // 4, length, height), plain_ink(colour))
    elif kind in (1, 2):
        in_step = chance.random() < 0.4
        height = chance.randint(CELL * 2 // 3, CELL) if in_step else min(height, 90)
        pitch = CELL * chance.choice([1, 1, 2]) if in_step else int(height * chance.uniform(1, 3))
        start = _EDGE + (0 if in_step else chance.randint(-CELL, CELL))
        space, radius = chance.randint(0, 8), chance.choice([0, 4, 12, 30])
        rim, legend = chance.choice([None, grey(chance)]), chance.randrange(3)
        for x in range(start, length - _EDGE, pitch)[: chance.randint(2, 12)]:
            draw.rounded_rectangle(
                (x + space, 0, x + pitch - space, height), radius, colour, rim, 2
            )
            if legend:
                text = chance.choice(_WORDS.split() if legend > 1 else "?<>+=123")
                at = x + space + 5, height // 3, x + pitch - space - 5, height * 2 // 3
                _write(band, style, text, at, plain_ink(colour))
            else:
                icon = pens.thing(chance, style.lettering.fonts, plain_ink(colour)).image
                band.alpha_composite(icon.resize((height, height)), (x + (pitch - height) // 2, 0))
    elif kind == 3:
        blots = Image.frombytes("RGB", (12, 3), chance.randbytes(108))
        band.paste(blots.resize((length, height), chance.choice([0, 2])))
    else:
        _lines(band, chance, style, (ends, 0, length, _EDGE), plain_ink(ground))
    return band


def lay(
    image: Image.Image, chance: Random, style: Style, side: int, out: int, ground: Colour
) -> None:
    """A band on the bottom, right, top or left, which starts `out` pixels beyond the board."""
    band = _band(chance, style, image.size[side % 2], ground)
    if side == 2:
        band = band.crop((0, 0, band.width, (band.getbbox() or (0, 0, 0, 1))[3]))
    band = band.rotate(90 * side, expand=True) if side % 2 else band
    corners = [(0, image.height - _EDGE + out), (image.width - _EDGE + out, 0)]
    corners += [(0, _EDGE - out - band.height), (_EDGE - out - band.width, 0)]
    image.paste(band, corners[side], band)


def furnish(image: Image.Image, chance: Random, style: Style) -> None:
    """The page, before the board is drawn on it."""
    draw, ground = ImageDraw.Draw(image), style.colours.page
    if not style.printed and chance.random() < 0.1:
        blots = Image.frombytes("RGB", (3, 3), chance.randbytes(27)).resize(image.size, 2)
        image.paste(Image.blend(image, blots, chance.uniform(0.1, 1)))
    if chance.random() < 0.35:  # a panel, or a second frame
        pads = [chance.choice([chance.randint(4, 100), CELL])] * 4
        pads = pads if chance.random() < 0.6 else [chance.randint(4, 150) for _ in pads]
        at = _EDGE - pads[0], _EDGE - pads[1]
        at += image.width - _EDGE + pads[2], image.height - _EDGE + pads[3]
        rim = chance.choice([None, style.colours.rule, any_colour(chance)])
        if not style.printed and chance.random() < 0.6:
            image.paste(_tone(chance, style), (0, 0, *image.size))
        draw.rounded_rectangle(at, chance.choice([0, 0, 16]), ground, rim, chance.randint(1, 6))
    if chance.random() < 0.12:
        _label(image, chance, style)
    for side in range(4):
        if chance.random() < (0.1 if side % 2 else 0.45):
            out = chance.choice([0, chance.randint(0, 24), chance.randint(0, 70)])
            lay(image, chance, style, side, out, ground)


def _label(image: Image.Image, chance: Random, style: Style) -> None:
    """Numbers or letters along the sides."""
    half, out = chance.randint(6, 16), chance.choice([CELL // 2, chance.randint(16, 36)])
    ink, first = mix(plain_ink(style.colours.page), style.colours.page, chance.random() / 2), 0
    for axis in (0, 1):
        first, letters = chance.randint(0, 1), chance.random() < 0.25
        across = chance.choice([_EDGE - out, _EDGE - out, image.size[1 - axis] - _EDGE + out])
        for index, along in enumerate(range(_EDGE + CELL // 2, image.size[axis] - _EDGE, CELL)):
            x, y = (across, along) if axis else (along, across)
            text = chr(ord("A") + index) if letters else str(first + index)
            _write(image, style, text, (x - 2 * half, y - half, x + 2 * half, y + half), ink)


def repeat(image: Image.Image, chance: Random) -> None:
    """The board again, close beside itself."""
    board = image.crop((_EDGE - 4, _EDGE - 4, image.width - _EDGE + 4, image.height - _EDGE + 4))
    space, way = chance.choice([chance.randint(12, 90), CELL - 8]), chance.choice([-1, 1])
    right, down = chance.choice([(board.width + space, 0), (0, board.height + space)])
    image.paste(board, (_EDGE - 4 + way * right, _EDGE - 4 + way * down))


def dialog(image: Image.Image, chance: Random, style: Style) -> Box:
    """A dialog or a toast over the board. Gives what it hides."""
    width = chance.randint(CELL * 3 // 2, image.width - _EDGE)
    height = chance.randint(CELL * 2 // 3, max(CELL * 2, image.height // 2 - CELL))
    left = (image.width - width) // 2 + chance.choice([0, chance.randint(-_EDGE, _EDGE)])
    top = chance.randint(CELL, image.height - CELL - height)
    if chance.random() < 0.3:
        image.paste(Image.blend(image, Image.new("RGB", image.size), chance.uniform(0.15, 0.55)))
    colour = chance.choice([WHITE, grey(chance, 220), grey(chance, 20, 70), any_colour(chance)])
    draw, radius = ImageDraw.Draw(image, "RGBA"), chance.choice([0, 8, 20])
    at = left, top, left + width, top + height
    for out in range(0, chance.choice([0, 12, 30]), 4):
        shadow = left - out, top - out // 2, left + width + out, top + height + out * 3 // 2
        draw.rounded_rectangle(shadow, radius + out, (*BLACK, 14))
    draw.rounded_rectangle(at, radius, colour, chance.choice([None, grey(chance)]), 2)
    if height > 100 and chance.random() < 0.5:
        draw.rectangle((left, top, left + width, top + 28), _tone(chance, style))
    _lines(image, chance, style, (left + 12, top + height // 4, *at[2:]), plain_ink(colour))
    if height > 100:
        x, y = chance.randint(left + 4, at[2] - 84), at[3] - 44
        draw.rounded_rectangle((x, y, x + 80, y + 34), 6, _tone(chance, style), grey(chance))
        _write(image, style, "OK", (x, y + 9, x + 80, y + 25), grey(chance))
    return at


def point(image: Image.Image, chance: Random) -> None:
    """What means nothing: a ring round the cell in focus, or the mouse's arrow."""
    draw = ImageDraw.Draw(image)
    x, y = (chance.randrange(_EDGE, side - _EDGE, CELL) for side in image.size)
    if chance.random() < 0.75:
        inset, colour = chance.randint(0, 6), any_colour(chance)
        at = x + inset, y + inset, x + CELL - inset, y + CELL - inset
        draw.rounded_rectangle(at, chance.choice([0, 8]), None, colour, chance.randint(2, 5))
        return
    x, y, size = x + chance.randrange(CELL), y + chance.randrange(CELL), chance.uniform(1, 2.2)
    arrow = [(0, 0), (0, 16), (4, 12), (7, 18), (9, 17), (6, 11), (11, 11)]
    fill, rim = chance.sample([BLACK, WHITE], 2)
    draw.polygon([(x + size * right, y + size * down) for right, down in arrow], fill, rim, 2)
