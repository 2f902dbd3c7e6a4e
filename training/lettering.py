"""The signs of one invented style: its numerals, bulbs and dots."""

from random import Random

from training import pens
from training.colours import Colour, Palette, any_colour, gap, mix, plain_ink
from training.fonts import Fonts, named
from training.pens import Pen, Sign

_BULBS = {"disc": 9, "ring": 4, "bulb": 10, "icon": 11, "blot": 2, "sun": 4, "star": 2}
_BULBS |= {"letter": 2, "gem": 1, "glow": 1, "thing": 1, "tile": 3}
_DOTS = {"point": 3, "square": 2, "cross": 3, "letter": 2, "diamond": 0.5, "icon": 1, "thing": 0.3}
_KANJI = ["NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc", "NotoSerifCJK-Bold.ttc", "ipaexg.ttf"]


class Lettering:
    """`bulb` is None if only its tile's colour shows one. No numeral is taller than `tallest`."""

    def __init__(self, chance: Random, fonts: Fonts, colours: Palette, tallest: float) -> None:
        self.chance, self.fonts, self.colours = chance, fonts, colours
        self.pencil = colours.ink(colours.floor)
        self.wrong_bulb = self.badge = self.on_walls = None
        self._choose_numerals(tallest)
        if colours.printed:
            self.ring = chance.choice(["pencil", "pencil", "pencil", "shaded", "ring", "blot"])
            self.speck, self.hand = chance.choice(["point", "pencil"]), chance.getrandbits(32)
            self.bulb = self._by_hand("*")
        else:
            self._choose_marks()
            self._choose_trimmings()
        self.wall_ink = chance.choice([plain_ink(colours.wall), colours.ink(colours.wall)])

    def _choose_numerals(self, tallest: float) -> None:
        chance, between = self.chance, self.chance.uniform
        self.font, self.numerals = self.fonts.any(chance), "0123456789"
        heights = [(0.34, 0.72)] * 6 + [(0.16, 0.36)] * 3 + [(0.7, 0.84)]
        self.height = between(*chance.choice(heights[: 7 if self.colours.printed else None]))
        if self.fonts.symbols and chance.random() < 0.05:
            self.font, self.height = named(chance.choice(_KANJI)), between(0.4, 0.7)
            self.numerals = chance.choice("\u3007零0") + "一二三四五六七八九"
        elif chance.random() < 0.04:
            self.numerals = "OI23456789"
        self.height = min(self.height, tallest)
        self.offset = between(-0.03, 0.03), between(-0.06, 0.06)
        if self.height < 0.5 and tallest == 1 and chance.random() < 0.15:
            room = 0.42 - self.height / 2
            self.offset = between(-1, 0.6) * room, between(-1, 0.8) * room
        self.stretch, self.weight = between(0.75, 1.25), chance.choice([0] * 7 + [1, 2, 3, 4, 7])

    def _choose_marks(self) -> None:
        chance, colours = self.chance, self.colours
        bulb, dot = (chance.choices(list(of), list(of.values()))[0] for of in (_BULBS, _DOTS))
        grounds = [colours.lamp] if colours.lamp else [colours.lit, colours.floor]
        glass = chance.choice([colours.yellow()] * 6 + [(255, 255, 255), *[any_colour(chance)] * 2])
        if gap(glass, *grounds) < chance.choice([25, 70, 70]):
            glass = max((250, 140, 0), any_colour(chance), key=lambda each: gap(each, *grounds))
        self.bulb = pens.bulb(chance, self.fonts, glass, colours.ink(*grounds), bulb)
        if bulb == "tile":
            self.bulb, colours.lamp = None, colours.lamp_alone()
        elif chance.random() < 0.3:
            self.wrong_bulb = pens.wrong_bulb(chance, self.bulb)
        ink = colours.ink(colours.floor, colours.lit)
        if chance.random() < 0.15:
            faint = mix(chance.choice([colours.floor, colours.lit]), ink, chance.uniform(0.15, 0.5))
            ink = faint if gap(faint, colours.floor, colours.lit) > 18 else ink
        self.dot = pens.dot(chance, self.fonts, ink, dot)
        if (
            dot != "thing" and chance.random() < 0.2
        ):  # a dot that is typed sits where its font puts it
            _, top, _, bottom = self.dot.image.getbbox()
            room = max(0, min(top, pens.SIDE - bottom) - pens.SIDE // 5)
            slip = chance.randint(-room, room) // chance.choice([1, 4]), chance.randint(-room, room)
            self.dot = Sign(self.dot.image.rotate(0, translate=slip), self.dot.glyph)

    def _choose_trimmings(self) -> None:
        chance, colours = self.chance, self.colours
        if chance.random() < 0.07:
            corners, colour = chance.choice([4, 32, 32]), colours.ink(colours.clue[0])
            self.badge = pens.arc(chance.uniform(0.3, 0.46), steps=corners), colour
            self.badged = chance.choice([0.3, 1, 1])
            self.height, self.offset = min(self.height, 0.4), (0, 0)
        if chance.random() < 0.12:
            self.on_walls = chance.choice("####BBBBXXxW-@@")
            if chance.random() < 0.25 and self.on_walls not in "Xx-":
                colours.subtle_walls()
        elif chance.random() < 0.015:
            colours.bare_clues()
        self.emblem = chance.getrandbits(32)

    def sign(self, symbol: str, ink: Colour | None, clashing: bool) -> Sign | None:
        """What stands in a cell. `ink` is that of a wall."""
        if symbol in "*+" and self.colours.printed:
            return self._by_hand(symbol)
        if symbol == "*":
            return (clashing and self.wrong_bulb) or self.bulb
        if symbol in "+.":
            return self.dot if symbol == "+" else None
        if ink is None or symbol == "?":
            return pens.foreign(self.chance, self.fonts, self.font, self.height, ink or self.pencil)
        if symbol == "#" and self.on_walls in (None, "@"):
            return self.on_walls and pens.thing(Random(self.emblem), self.fonts, ink)
        pen, text = Pen(), self.on_walls if symbol == "#" else self.numerals[int(symbol)]
        if self.badge and symbol != "#" and self.chance.random() < self.badged:
            pen.shape(*self.badge)
            ink = plain_ink(self.badge[1])
        like = self.numerals[8]
        pen.write(self.font, text, self.height, ink, *self.offset, like, self.stretch, self.weight)
        return Sign(pen.image, "x" if text in "Xx" else "9" if symbol > "4" else symbol)

    def _by_hand(self, symbol: str) -> Sign:
        """Each is a little unlike the last, and few are in the middle."""
        chance = self.chance
        hand = Random(self.hand) if self.ring in ("ring", "blot") else chance
        if symbol == "*":
            image, glyph = pens.bulb(hand, self.fonts, self.pencil, self.pencil, self.ring)
        else:
            image, glyph = pens.dot(hand, self.fonts, self.pencil, self.speck)
        far = 0 if hand is not chance else 16 if glyph == "+" else 9
        slip = chance.randint(-far, far), chance.randint(-far, far)
        return Sign(image.rotate(0, translate=slip), glyph)
