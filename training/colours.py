"""Invented colour schemes: what an app or a print might give each part of a board."""

import colorsys
from collections.abc import Callable
from random import Random

Colour = tuple[int, ...]
Span = tuple[float, float]
BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (220, 40, 45)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def gap(colour: Colour, *others: Colour) -> int:
    """By how many levels it differs from the nearest of the others."""
    return min(max(abs(a - b) for a, b in zip(colour, other, strict=True)) for other in others)


def any_colour(
    chance: Random, hue: Span = (0, 1), saturation: Span = (0.3, 1), value: Span = (0.4, 1)
) -> Colour:
    parts = (chance.uniform(*span) for span in (hue, saturation, value))
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(*parts))


def grey(chance: Random, low: int = 0, high: int = 255) -> Colour:
    return (chance.randint(low, high),) * 3


def unlike(draw: Callable[[], Colour], least: int, *others: Colour) -> Colour:
    """The first colour drawn that is this far from the others, or else the farthest."""
    tried = []
    while len(tried) < 30 and (not tried or gap(tried[-1], *others) < least):
        tried.append(draw())
    return max(tried, key=lambda colour: gap(colour, *others))


def plain_ink(ground: Colour) -> Colour:
    return WHITE if brightness(ground) < 135 else BLACK


class Palette:
    """`clue`, `done` and `over` are each a ground and an ink. `lamp` and `dotted` are grounds."""

    def __init__(self, chance: Random, *, printed: bool = False) -> None:
        self.chance, self.printed = chance, printed
        if printed:
            self._print()
        else:
            chance.choices([self._light, self._dark, self._wild], [62, 26, 12])[0]()
        self.clue = self.done = self.over = self.wall, plain_ink(self.wall)
        self.lamp = self.clash = self.dotted = None
        if not printed:
            self._clues()
            self._lamps()

    def ink(self, *grounds: Colour) -> Colour:
        """A colour that can be seen on each of these."""
        chance = self.chance
        inks = [BLACK, (30, 30, 40), WHITE, grey(chance, 60, 170), RED, any_colour(chance)]
        if self.printed:
            inks = [(20, 20, 20), grey(chance, 70, 150), grey(chance, 70, 150), (30, 50, 150)]
        chance.shuffle(inks)
        return max(
            inks, key=lambda ink: min(70, *(abs(brightness(ink) - brightness(g)) for g in grounds))
        )

    def yellow(self) -> Colour:
        return self.chance.choice(
            [(255, 255, 0), *[any_colour(self.chance, (0.09, 0.17), (0.4, 1), (0.9, 1))] * 5]
        )

    def _print(self) -> None:
        self.floor = self.page = self.lit = WHITE
        self.wall = (self.chance.choice([0, 0, 0, 20, 40, 80, 120]),) * 3
        self.rule = (self.chance.choice([0, 0, 60, 120, 170]),) * 3

    def _light(self) -> None:
        chance = self.chance
        tinted = any_colour(chance, (0, 1), (0, 0.14), (0.76, 1))
        cream = any_colour(chance, (0.08, 0.16), (0.05, 0.3), (0.85, 1))
        self.floor = chance.choice(
            [*[WHITE, WHITE, tinted, tinted, grey(chance, 150, 245)] * 2, cream]
        )

        def wall() -> Colour:
            dark = any_colour(chance, (0, 1), (0, 0.6), (0.05, 0.3))
            middling = any_colour(chance, (0, 1), (0, 0.8), (0.3, 0.65))
            return chance.choice([BLACK] * 3 + [dark] * 3 + [middling, grey(chance, 50, 175)])

        def lit() -> Colour:
            pale = any_colour(chance, (0.09, 0.18), (0.08, 0.6), (0.95, 1))
            other = any_colour(chance, (0.2, 0.62), (0.1, 0.55), (0.88, 1))
            return chance.choice([pale] * 5 + [self.yellow()] * 3 + [other, other, WHITE])

        self.wall = unlike(wall, 60, self.floor)
        self.lit = unlike(lit, 18, self.floor)
        pale = any_colour(chance, (0, 1), (0, 0.2), (0.8, 1))
        any_page = [any_colour(chance), grey(chance), self.wall]
        self.page = chance.choice([WHITE, WHITE, self.floor, self.floor, pale, pale, *any_page])
        darker = mix(self.floor, BLACK, chance.uniform(0.06, 0.7))
        rules = [BLACK, BLACK, darker, darker, darker, darker, self.page, WHITE, any_colour(chance)]
        self.rule = unlike(lambda: chance.choice(rules), 12, self.floor)

    def _dark(self) -> None:
        chance = self.chance
        hues = chance.choice([(0.5, 0.75), (0.5, 0.75), (0, 1)])
        self.floor = any_colour(chance, hues, (0, 0.5), (0.15, 0.55))
        self.wall = mix(self.floor, BLACK, chance.uniform(0.6, 1))
        if chance.random() < 0.35:
            self.floor = mix(self.floor, BLACK, chance.choice([0.3, 0.5, 0.7, 1]))
            self.wall = unlike(
                lambda: any_colour(chance, hues, (0, 0.3), (0.25, 1)), 35, self.floor
            )
        self.lit = unlike(
            lambda: mix(self.floor, self.yellow(), chance.uniform(0.15, 1)),
            28,
            self.floor,
            self.wall,
        )
        dark = any_colour(chance, hues, (0, 0.4), (0, 0.2))
        self.page = chance.choice([dark] * 4 + [BLACK, self.floor, self.wall, WHITE])
        lighter = mix(self.floor, WHITE, chance.uniform(0.06, 0.7))
        rules = [self.page, BLACK, lighter, lighter]
        self.rule = unlike(lambda: chance.choice(rules), 12, self.floor)

    def _wild(self) -> None:
        chance = self.chance

        def colour() -> Colour:
            return any_colour(chance, (0, 1), (0, 1), (0.15, 1))

        self.floor = chance.choice([colour(), colour(), WHITE, mix(colour(), WHITE, 0.6)])
        self.lit = unlike(
            lambda: chance.choice([self.yellow(), mix(self.yellow(), WHITE, 0.5), colour()]),
            30,
            self.floor,
        )
        walls = [BLACK, colour(), colour(), mix(colour(), WHITE, 0.5), grey(chance)]
        self.wall = unlike(lambda: chance.choice(walls), 35, self.floor, self.lit)
        self.page = chance.choice([colour(), WHITE, BLACK])
        self.rule = unlike(lambda: chance.choice([colour(), BLACK, WHITE]), 25, self.floor)

    def _clues(self) -> None:
        chance, ground = self.chance, self.wall
        if chance.random() < 0.25:
            grounds = [grey(chance, 60, 225)] * 2 + [any_colour(chance, (0, 1), (0.1, 1), (0.3, 1))]
            ground = unlike(lambda: chance.choice(grounds), 20, self.floor, self.lit)
        ink = chance.choice([plain_ink(ground)] * 3 + [self.ink(ground)])
        if chance.random() < 0.04 and gap(ground, BLACK) > 70:
            ink = BLACK
        self.clue = ground, ink

        def changed(hues: Span) -> tuple[Colour, Colour]:
            bright = any_colour(chance, hues, (0.3, 1), (0.4, 1))
            bright = unlike(lambda: chance.choice([bright, any_colour(chance, hues)]), 60, ground)
            faded = mix(ground, ink, chance.uniform(0.2, 0.6))
            changes = [(ground, faded), (ground, bright), (bright, plain_ink(bright))]
            changes += [(bright, chance.choice([WHITE, BLACK]))] * (70 < brightness(bright) < 190)
            greyed = mix(ground, self.floor, chance.uniform(0.2, 0.6))
            return chance.choice([self.clue] * 5 + changes * 2 + [(greyed, plain_ink(greyed))])

        self.done, self.over = changed((0.25, 0.45)), changed((0, 0.03))

    def _lamps(self) -> None:
        chance = self.chance
        if chance.random() < 0.2:
            self.lamp = chance.choice([self.floor, WHITE, self.yellow(), self.yellow()])
        if chance.random() < 0.2:
            self.clash = any_colour(chance, (0, 0.03), (0.2, 1), (0.8, 1))

        if chance.random() < 0.06:
            self.dotted = mix(self.floor, any_colour(chance, saturation=(0, 0.6)), 0.25)

    def lamp_alone(self) -> Colour:
        """The colour of a tile that is all there is to show a bulb."""
        chance = self.chance

        def colour() -> Colour:
            deeper = mix(self.lit, self.yellow(), chance.uniform(0.4, 1))
            orange = any_colour(chance, (0.05, 0.12), (0.6, 1), (0.9, 1))
            return chance.choice([deeper] * 3 + [self.yellow()] * 2 + [orange, any_colour(chance)])

        return unlike(colour, 25, self.floor, self.lit, self.wall)

    def subtle_walls(self) -> None:
        """Walls that are hardly another colour than the floor, for styles that put signs on all."""
        self.wall = mix(self.floor, plain_ink(self.floor), self.chance.uniform(0, 0.2))
        self.clue = self.done = self.over = self.wall, self.ink(self.wall)

    def bare_clues(self) -> None:
        """Numbers on the floor's own colour, as most other puzzles have them."""
        self.clue = self.done = self.over = self.floor, self.ink(self.floor)
