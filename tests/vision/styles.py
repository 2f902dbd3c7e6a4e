"""Invented looks for a board: each seed is an app or a print that might exist."""

import colorsys
import math
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from akari.model.board import Board
from akari.model.rules import lit_cells, seen_from
from tests.vision import pens, skins

CELL = 64
WALLS = "#01234"
BULBS = ["disc"] * 4 + ["ring"] * 2 + ["bulb"] * 5 + ["icon"] * 5 + ["blot", "sun", "sun", "star"]
BULBS = 2 * BULBS + ["letter", "letter", "gem", "glow"]
DOTS = [
    "point",
    "point",
    "point",
    "square",
    "square",
    "cross",
    "cross",
    "cross",
    "letter",
    "diamond",
    "icon",
]


def mix(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def brightness(colour):
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class Style:
    """With `printed`, ink on paper and marks in pencil."""

    def __init__(self, seed, fonts, *, printed=False):
        chance = self.chance = random.Random(f"style {seed}")
        self.fonts, self.printed = fonts, printed
        between, often = chance.uniform, lambda share: chance.random() < share
        self._choose_colours()
        self.lines = chance.choice(["solid"] * 12 + ["gaps"] * 4 + ["dashed", "none", "checks"])
        self.light = chance.choice(
            ["fill"] * 7 + ["none", "none", "beam", "ray", "glow", "soft", "soft"]
        )
        self.walls = chance.choice(["flush"] * 6 + ["ruled"] * 4 + ["inset", "bevel", "raised"])
        if printed:
            self.lines = chance.choice(["solid"] * 9 + ["dashed"])
            self.light, self.walls = "none", chance.choice(["flush"] * 7 + ["ruled", "inset"])
        self.pen = chance.choice([2, 2, 2, 3, 3, 4] if printed else [1, 2, 2, 2, 3, 3, 4, 5])
        self.frame = chance.choice([0, 0, 3, 4, 6]) or (3 * (self.lines == "none"))
        self.gap, self.round = chance.randint(1, 5), chance.choice([0, 0, 4, 8, 12])
        self.inset, self.beam = chance.randint(4, 8), chance.randint(6, 24)
        self.font, self.numerals = pens.any_font(chance, fonts), "0123456789"
        heights = [(0.36, 0.72)] * 6 + [(0.17, 0.36)] * 3 + [(0.7, 0.82)]
        self.height = between(*(heights[0] if printed else chance.choice(heights)))
        self.height = min(self.height, 0.6) if self.walls == "inset" else self.height
        if fonts.symbols and often(0.07):
            self.font = pens.files(f"**/{chance.choice(pens.KANJI)}")[0]
            self.numerals = chance.choice("\u3007零0") + "一二三四五六七八九"
            self.height = between(0.4, 0.7)
        elif often(0.05):
            self.numerals = "OI23456789"
        self.offset = between(-0.03, 0.03), between(-0.06, 0.06)
        if self.height < 0.5 and often(0.15):
            self.offset = tuple(between(-1, 0.6) * (0.42 - self.height / 2) for _ in "xy")
        self.stretch, self.weight = between(0.75, 1.2), chance.choice([0] * 7 + [1, 2, 3, 4, 7])
        glass = self._any((0.1, 0.17), (0.4, 1), (0.9, 1)) if often(0.75) else self._any()
        if max(abs(a - b) for a, b in zip(glass, self.lit, strict=True)) < 70:
            glass = chance.choice([(250, 140, 0), (20, 130, 100)])
        kind = chance.choice(["pencil", "pencil", "ring", "blot"] if printed else BULBS)
        self.bulb = pens.bulb(chance, fonts, glass, self._ink(self.lit), kind)
        kind = chance.choice(["point", "pencil"] if printed else DOTS)
        self.dot = pens.dot(chance, fonts, self._ink(self.floor, self.lit), kind)
        self.floor_skin = self.wall_skin = self.badge = self.clash = self.plain_wall = None
        if not printed:
            self._choose_trimmings()

    def _choose_trimmings(self):
        chance = self.chance
        if chance.random() < 0.12:
            self.floor_skin = skins.skin(chance, chance.choice(skins.FLOORS), CELL)
        if chance.random() < 0.12:
            self.wall_skin = skins.skin(chance, chance.choice(skins.WALLS), CELL)
        if chance.random() < 0.1:
            corners, colour = chance.choice([4, 32, 32]), self._ink(self.wall)
            self.badge = pens.arc(chance.uniform(0.36, 0.46), steps=corners), colour
            self.badged = chance.choice([0.3, 0.3, 1])
            self.height, self.offset = min(self.height, 0.4), (0, 0)
        if chance.random() < 0.15:
            self.clash = pens.wrong_bulb(chance, self.bulb)
        if chance.random() < 0.08:
            self.plain_wall = "#"
        if chance.random() < 0.2:  # a dot that is typed sits where its font puts it
            _, top, _, bottom = self.dot.getbbox() or (0, 0, 0, 0)
            room = max(0, min(top, pens.SIDE - bottom) - pens.SIDE // 5)
            slip = chance.randint(-room, room) // chance.choice([1, 4]), chance.randint(-room, room)
            self.dot = self.dot.rotate(0, translate=slip)

    def _any(self, hue=(0, 1), saturation=(0.3, 1), value=(0.4, 1)):
        parts = (self.chance.uniform(*span) for span in (hue, saturation, value))
        return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(*parts))

    def _ink(self, *grounds):
        """A colour that can be seen on each of these."""
        grey = (self.chance.randint(60, 170),) * 3
        inks = [(0, 0, 0), (30, 30, 40), (255, 255, 255), grey, (215, 30, 30), self._any()]
        inks = [(20, 20, 20), (90, 90, 95), (30, 50, 150)] if self.printed else inks
        self.chance.shuffle(inks)
        return max(
            inks, key=lambda ink: min(70, *(abs(brightness(ink) - brightness(g)) for g in grounds))
        )

    def _choose_colours(self):
        chance, any_ = self.chance, self._any
        black, white = (0, 0, 0), (255, 255, 255)
        if not self.printed and chance.random() < 0.25:
            self.floor = any_((0.5, 0.75), (0, 0.45), (0.22, 0.5))
            self.wall = mix(self.floor, black, chance.uniform(0.65, 1))
            if chance.random() < 0.25:
                self.floor, self.wall = (
                    mix(self.floor, black, 0.5),
                    any_((0, 1), (0, 0.2), (0.5, 1)),
                )
            self.lit = mix(
                self.floor, any_((0.1, 0.16), (0.4, 0.9), (1, 1)), chance.uniform(0.3, 1)
            )
            self.page = any_((0.5, 0.75), (0, 0.4), (0, 0.18))
            self.rule = chance.choice(
                [self.page, mix(self.floor, white, chance.uniform(0.15, 0.6))]
            )
            if abs(brightness(self.rule) - brightness(self.floor)) < 15:
                self.rule = mix(self.floor, white, 0.25)
        else:
            self.floor = chance.choice([white, any_((0, 1), (0, 0.12), (0.78, 1))])
            dark = any_((0, 1), (0, 0.6), (0.05, 0.3))
            self.wall = chance.choice(
                [black, black, dark, dark, any_((0, 1), (0, 0.7), (0.3, 0.55))]
            )
            hues = 0.11, chance.choice([0.17, 0.17, 0.17, 0.35, 0.6])
            self.lit = any_(hues, (0.15, 1 if hues[1] < 0.5 else 0.5), (0.95, 1))
            self.page = chance.choice([white, self.floor, any_((0, 1), (0, 0.2), (0.8, 1)), any_()])
            self.rule = mix(self.floor, black, chance.choice([1, chance.uniform(0.12, 0.7)]))
        if self.printed:
            self.floor = self.page = self.lit = white
            self.wall = (chance.choice([0, 0, 20, 40, 80]),) * 3
            self.rule = (chance.choice([0, 0, 60, 120]),) * 3
        self.numeral = white if brightness(self.wall) < 130 else black
        self.finished = (self.wall, self.numeral)
        if not self.printed:
            faded = mix(self.wall, self.numeral, chance.uniform(0.25, 0.6))
            changes = [(self.wall, faded), (self.wall, faded), (self.wall, self._ink(self.wall))]
            changes += [(self.wall, (235, 40, 40)), (any_((0.3, 0.4), (0.6, 1), (0.4, 0.7)), white)]
            self.finished = chance.choice([self.finished] * 4 + changes)

    def draw(self, grid):
        """The board with a margin of one cell. Besides native signs, 5-9 and ? (foreign) work."""
        return self.stages(grid)[1]

    def stages(self, grid):
        """The same picture before its signs are drawn, and after."""
        plain = str.maketrans("56789?", "######")
        board = Board(row.translate(plain) for row in grid)
        image = Image.new("RGB", ((board.width + 2) * CELL, (board.height + 2) * CELL), self.page)
        draw = ImageDraw.Draw(image)
        whole = (CELL, CELL, image.width - CELL, image.height - CELL)
        draw.rectangle(whole, self.rule if self.lines == "gaps" else self.floor)
        self._floor(draw, board)
        if self.light == "soft":
            self._glow(image, board)
        self._cover(image, board.find(".*+"), self.floor_skin)
        if self.walls != "ruled":
            self._rules(draw, board)
        grounds = {}
        for row, column in board.find(WALLS):
            done = grid[row][column] != "#" and self.chance.random() < 0.4
            ground, grounds[row, column] = self.finished if done else (self.wall, self.numeral)
            self._wall(draw, (row, column), ground)
        self._cover(image, board.find(WALLS), self.wall_skin)
        if self.walls == "ruled":
            self._rules(draw, board)
        if self.frame:
            around = [
                edge + (self.frame - 1) * (1 if at > 1 else -1) for at, edge in enumerate(whole)
            ]
            colour = (
                self.wall if abs(brightness(self.wall) - brightness(self.page)) > 40 else self.rule
            )
            draw.rectangle(around, None, colour, self.frame)
        clashing = self._clashes(draw, board) if self.clash else ()
        bare = image.copy()
        for row, column in board:
            if sign := self._sign(grid[row][column], grounds.get((row, column))):
                sign = self.clash if (row, column) in clashing else sign
                self._cover(image, [(row, column)], sign.reduce(pens.SIDE // CELL))
        return bare, image

    @staticmethod
    def _cover(image, cells, layer):
        for row, column in cells if layer else ():
            image.paste(layer, ((column + 1) * CELL, (row + 1) * CELL), layer)

    def _clashes(self, draw, board):
        """The bulbs that see each other, which a line, whole or dashed, may join."""
        pairs = [(one, other) for one in board.bulbs for other in seen_from(board, one)]
        pairs = [(one, other) for one, other in pairs if board[other] == "*" and one < other]
        width, period = self.chance.choice([0, 2, 3, 4, 6]), self.chance.randint(8, 22)
        dash = period * self.chance.choice([0.5, 0.6, 0.7, 1])
        for one, other in pairs if width else ():
            y, x = ((at + 1.5) * CELL for at in one)
            down, right = one[0] < other[0], one[1] < other[1]
            for start in range(0, round(math.dist(one, other) * CELL), period):
                ends = [(x + right * at, y + down * at) for at in (start, start + dash)]
                draw.line(ends, pens.RED, width)
        return {cell for pair in pairs for cell in pair}

    def _sign(self, symbol, colour):
        if symbol in "*+":
            sign = self.bulb if symbol == "*" else self.dot
            slip = [self.chance.randint(-8, 8) * self.printed for _ in "xy"]
            return sign.rotate(0, translate=slip)
        if symbol == "?":
            return pens.foreign(self.chance, self.fonts, self.font, self.height, colour)
        text = self.numerals[int(symbol)] if symbol.isdigit() else symbol == "#" and self.plain_wall
        if not text:
            return None
        pen, like = pens.Pen(), self.numerals[8]
        if self.badge and symbol != "#" and self.chance.random() < self.badged:
            pen.shape(*self.badge)
            colour = (255, 255, 255) if brightness(self.badge[1]) < 140 else (0, 0, 0)
        pen.write(
            self.font, text, self.height, colour, *self.offset, like, self.stretch, self.weight
        )
        return pen.image

    @staticmethod
    def _box(cell, inset=0):
        top, left = ((at + 1) * CELL for at in cell)
        return left + inset, top + inset, left + CELL - 1 - inset, top + CELL - 1 - inset

    def _tile(self, draw, cell, colour):
        if self.lines == "gaps":
            draw.rounded_rectangle(self._box(cell, self.gap), self.round, colour)
        else:
            draw.rectangle(self._box(cell), colour)

    def _floor(self, draw, board):
        lit = lit_cells(board) if self.light in ("fill", "ray", "glow") else ()
        for cell in board:
            colour = self.lit if cell in lit else self.floor
            if self.light == "glow" and cell in lit:
                far = min(abs(cell[0] - row) + abs(cell[1] - column) for row, column in board.bulbs)
                colour = mix(colour, self.floor, min(0.7, far * 0.15))
            if self.lines == "checks" and sum(cell) % 2:
                colour = mix(colour, (0, 0, 0), 0.13)
            self._tile(draw, cell, colour)
        for bulb in board.bulbs if self.light in ("beam", "ray") else ():
            inset = CELL // 2 - self.beam if self.light == "beam" else CELL // 2 - 1
            colour = mix(
                self.lit, *((self.floor, 0.3) if self.light == "beam" else ((200, 150, 0), 0.4))
            )
            for cell in seen_from(board, bulb):
                box = list(self._box(cell, inset))
                along = int(cell[1] == bulb[1])
                box[along], box[along + 2] = box[along] - inset, box[along + 2] + inset
                draw.rectangle(box, colour)

    def _glow(self, image, board):
        """Beams with round ends that fade with distance, and may have a line along them."""
        between, unit = self.chance.uniform, CELL // 4
        half, fading, strength = between(0.15, 0.48) * unit, between(0, 0.3), between(90, 255)
        shine, rays = Image.new("L", (image.width // 4, image.height // 4)), []
        for bulb in board.bulbs:
            beams = Image.new("L", shine.size)
            start = [(at + 1.5) * unit for at in bulb[::-1]]
            for cell in sorted(seen_from(board, bulb), key=lambda cell: -math.dist(cell, bulb)):
                x, y = ((at + 1.5) * unit for at in cell[::-1])
                box = min(x, start[0]) - half, min(y, start[1]) - half
                box += max(x, start[0]) + half - 1, max(y, start[1]) + half - 1
                level = round(strength * max(0.3, 1 - fading * math.dist(cell, bulb)))
                ImageDraw.Draw(beams).rounded_rectangle(box, int(half) - 1, level)
                rays.append([4 * at for at in (*start, x, y)])
            shine = ImageChops.screen(shine, beams)
        if self.chance.random() < 0.5:
            for cell in lit_cells(board):
                self._tile(ImageDraw.Draw(image), cell, mix(self.floor, self.lit, 0.4))
        shine = shine.filter(ImageFilter.GaussianBlur(self.chance.choice([0, between(0, 3)])))
        image.paste(self.lit, mask=shine.resize(image.size, Image.Resampling.BILINEAR))
        ink, width = mix(self.lit, (240, 180, 30), between(0.3, 1)), self.chance.randint(0, 4)
        for ray in rays if width else ():
            ImageDraw.Draw(image).line(ray, ink, width)

    def _rules(self, draw, board):
        if self.lines not in ("solid", "dashed"):
            return
        for count, length, across in (
            (board.width, board.height, 1),
            (board.height, board.width, -1),
        ):
            for line in range(count + 1):
                at = (line + 1) * CELL - self.pen // 2
                dashed = self.lines == "dashed" and 0 < line < count
                for start in range(CELL, (length + 1) * CELL, 8):
                    end = start + (4 if dashed else 8)
                    draw.rectangle(
                        [(at, start)[::across], (at + self.pen - 1, end)[::across]], self.rule
                    )

    def _wall(self, draw, cell, colour):
        if self.walls == "inset":
            draw.rounded_rectangle(self._box(cell, self.inset), self.round, colour)
        elif self.walls in ("bevel", "raised"):
            self._tile(draw, cell, mix(colour, (255, 255, 255), 0.2))
            left, top, right, bottom = self._box(cell, 5)
            shift = 5 * (self.walls == "raised")
            draw.rectangle((left - shift, top - shift, right, bottom), colour)
        else:
            self._tile(draw, cell, colour)
