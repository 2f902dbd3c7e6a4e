"""Invented looks for a board: each seed is an app or a print that might exist."""

import math
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from akari.model.board import WHITES, Board, Cell
from akari.model.rules import lit_cells, neighbours, seen_from
from training import pens, skins
from training.colours import BLACK, RED, WHITE, Colour, Palette, any_colour, gap, mix
from training.fonts import Fonts
from training.lettering import Lettering
from training.positions import native

CELL = 64
MARGIN = 2
"""How many cells of page a drawing has round its board."""

Box = tuple[int, int, int, int]
_LINES = {"solid": 22, "gaps": 8, "boxes": 5, "dashed": 2, "none": 2, "checks": 2, "round": 2}
_LIGHTS = {"fill": 28, "none": 9, "beam": 2, "ray": 2, "line": 2, "glow": 2, "soft": 4}
_WALLS = {"flush": 12, "ruled": 10, "inset": 2, "bevel": 1, "raised": 1}


def box(cell: Cell, inset: int = 0) -> Box:
    top, left = ((at + MARGIN) * CELL for at in cell)
    return left + inset, top + inset, left + CELL - 1 - inset, top + CELL - 1 - inset


def _middle(cell: Cell) -> tuple[float, float]:
    return (cell[1] + MARGIN + 0.5) * CELL, (cell[0] + MARGIN + 0.5) * CELL


def _cover(image: Image.Image, cell: Cell, layer: Image.Image | None) -> None:
    if layer:
        image.paste(layer, box(cell)[:2], layer)


class Style:
    """With `printed`, ink on paper and marks in pencil."""

    def __init__(self, seed: int, fonts: Fonts, *, printed: bool = False) -> None:
        chance = self.chance = Random(f"style {seed}")
        self.printed, self.colours = printed, Palette(chance, printed=printed)
        self.lines, self.light, self.walls = (
            chance.choices(list(kinds), list(kinds.values()))[0]
            for kinds in (_LINES, _LIGHTS, _WALLS)
        )
        if printed:
            self.lines = chance.choice(["solid"] * 9 + ["dashed"])
            self.light = chance.choice(["none", "none", "pencil"])
            self.walls = chance.choice(["flush"] * 7 + ["ruled", "inset"])
        self.pen = chance.choice([1, 2, 2, 2, 3, 3, 4] if printed else [1, 1, 2, 2, 2, 3, 3, 4, 6])
        self.frame = chance.choice([0, 0, 0, 3, 4, 6, 9]) or (3 * (self.lines == "none"))
        self.gap, self.round = (
            chance.choice([1, 1, 2, 2, 3, 4, 5, 7]),
            chance.choice([0, 0, 4, 8, 14]),
        )
        self.inset, self.beam = chance.randint(4, 9), chance.randint(5, 24)
        self.between = chance.choice([self.colours.rule, None])
        if self.lines != "boxes" and gap(self.colours.page, self.colours.floor) < 10:
            self.between = self.colours.rule
        small = self.walls == "inset" or self.lines == "round"
        self.lettering = Lettering(chance, fonts, self.colours, 0.55 if small else 1)
        self.floor_skin, self.wall_skin = (
            skins.skin(chance, chance.choice(kinds), CELL)
            if chance.random() < 0.14 and not printed
            else None
            for kinds in (skins.FLOORS, skins.WALLS)
        )
        if self.lettering.bulb is None and self.light == "glow":
            self.light = "fill"

    def page(self, grid: list[str]) -> Image.Image:
        """A blank one, of the size that this board needs."""
        size = ((side + 2 * MARGIN) * CELL for side in (len(grid[0]), len(grid)))
        return Image.new("RGB", (next(size), next(size)), self.colours.page)

    def draw(self, grid: list[str], image: Image.Image) -> list[str]:
        """Draws the board on the page. Gives the glyph in each cell, row after row."""
        board, draw = native(grid), ImageDraw.Draw(image)
        whole = (*box((0, 0))[:2], *box((board.height - 1, board.width - 1))[2:])
        if self.lines in ("gaps", "boxes", "round") and self.between:
            draw.rectangle(_grown(whole, self.gap), self.between)
        pairs = [(one, other) for one in board.bulbs for other in seen_from(board, one)]
        pairs = [(one, other) for one, other in pairs if board[other] == "*" and one < other]
        self._floor(image, board, pairs)
        if self.walls != "ruled":
            self._rules(draw, board)
        walls = (cell for cell in board if board[cell] not in WHITES)
        inks = {cell: self._wall(image, board, cell, grid[cell[0]][cell[1]]) for cell in walls}
        if self.walls == "ruled":
            self._rules(draw, board)
        if self.frame:
            colours = self.colours
            ink = colours.wall if gap(colours.wall, colours.page) > 40 else colours.rule
            draw.rectangle(_grown(whole, self.frame - 1), None, ink, self.frame)
        if self.lettering.wrong_bulb:
            self._join(draw, pairs)
        clashing, glyphs = {cell for pair in pairs for cell in pair}, []
        for cell in board:
            sign = self.lettering.sign(grid[cell[0]][cell[1]], inks.get(cell), cell in clashing)
            _cover(image, cell, sign and sign.image.reduce(pens.SIDE // CELL))
            glyphs.append(sign.glyph if sign else " ")
        if self.light == "line" and self.chance.random() < 0.3:
            self._lines_of_light(draw, board)
        return glyphs

    def _tile(self, draw: ImageDraw.ImageDraw, cell: Cell, colour: Colour) -> None:
        if self.lines == "round":
            draw.ellipse(box(cell, min(self.gap, 4)), colour)
        elif self.lines in ("gaps", "boxes"):
            rim = self.colours.rule if self.lines == "boxes" else None
            draw.rounded_rectangle(box(cell, self.gap), self.round, colour, rim, min(self.pen, 3))
        else:
            draw.rectangle(box(cell), colour)

    def _floor(self, image: Image.Image, board: Board, pairs: list[tuple[Cell, Cell]]) -> None:
        draw, colours, chance = ImageDraw.Draw(image), self.colours, self.chance
        lit = lit_cells(board) if self.light in ("fill", "ray", "glow") else ()
        grounds = {cell: colours.lit if cell in lit else colours.floor for cell in board}
        for cell in lit if self.light == "glow" else ():
            far = min(abs(cell[0] - row) + abs(cell[1] - column) for row, column in board.bulbs)
            grounds[cell] = mix(colours.lit, colours.floor, min(0.7, far * 0.15))
        grounds |= dict.fromkeys(board.bulbs if colours.lamp else (), colours.lamp)
        grounds |= dict.fromkeys(board.dots if colours.dotted else (), colours.dotted)
        whole_line = chance.random() < 0.4
        for one, other in pairs if colours.clash else ():
            shared = set(seen_from(board, one)) & set(seen_from(board, other))
            grounds |= dict.fromkeys([one, other, *(shared if whole_line else ())], colours.clash)
        if not self.printed and chance.random() < 0.09:
            self._focus(board, grounds)
        shade = chance.uniform(0.05, 0.18) * (self.lines == "checks")
        for cell, colour in grounds.items():
            self._tile(draw, cell, mix(colour, BLACK, shade * (sum(cell) % 2)))
        if self.light == "beam":
            self._beams(draw, board)
        elif self.light == "soft":
            self._glow(image, board)
        elif self.light in ("ray", "line", "pencil"):
            self._lines_of_light(draw, board)
        for cell in board.find(WHITES):
            _cover(image, cell, self.floor_skin)

    def _focus(self, board: Board, grounds: dict[Cell, Colour]) -> None:
        """Tints the cell under the pointer, and in some apps its row and column."""
        chance = self.chance
        focus, tint = chance.choice(list(board)), any_colour(chance, (0.5, 0.7), (0.1, 1), (0.5, 1))
        lines = [cell for cell in board if cell[0] == focus[0] or cell[1] == focus[1]]
        share = chance.uniform(0.08, 0.3)
        for cell in [focus, *chance.choice([[], [], lines, seen_from(board, focus)])]:
            grounds[cell] = mix(grounds[cell], tint, share)
        grounds[focus] = mix(grounds[focus], tint, chance.choice([0, share]))

    def _beams(self, draw: ImageDraw.ImageDraw, board: Board) -> None:
        inset, colour = CELL // 2 - self.beam, mix(self.colours.lit, self.colours.floor, 0.2)
        for bulb in board.bulbs:
            for cell in seen_from(board, bulb):
                beam, along = list(box(cell, inset)), int(cell[1] == bulb[1])
                beam[along], beam[along + 2] = beam[along] - inset, beam[along + 2] + inset
                draw.rectangle(beam, colour)

    def _lines_of_light(self, draw: ImageDraw.ImageDraw, board: Board) -> None:
        """From each bulb to the end of its light: ruled by an app, or drawn in pencil."""
        chance, pencil = self.chance, self.light == "pencil"
        ink = self.lettering.pencil if pencil else mix(self.colours.lit, (215, 150, 0), 0.6)
        for bulb in board.bulbs:
            seen = [bulb, *seen_from(board, bulb)]
            for axis in (0, 1):
                line = [cell for cell in seen if cell[axis] == bulb[axis]]
                for end in {min(line), max(line)} - {bulb}:
                    (x, y), far = _middle(bulb), math.dist(bulb, end)
                    right, down = ((end[at] - bulb[at]) / far * CELL for at in (1, 0))
                    reach = far + (chance.uniform(0, 0.5) if pencil else 0.5)
                    steps = [0.35, *range(1, int(far) + 1), reach]
                    slips = [chance.gauss(0, 2.5) * pencil for _ in steps]
                    points = [
                        (x + right * step + slip, y + down * step + slip)
                        for step, slip in zip(steps, slips, strict=True)
                    ]
                    draw.line(points, ink, 1 + self.beam // (9 if pencil else 5), "curve")

    def _glow(self, image: Image.Image, board: Board) -> None:
        """Beams with round ends that fade with distance, and may have a line along them."""
        between, unit, colours = self.chance.uniform, CELL // 4, self.colours
        half, fading, strength = between(0.15, 0.48) * unit, between(0, 0.3), between(90, 255)
        shine, rays = Image.new("L", (image.width // 4, image.height // 4)), []
        for bulb in board.bulbs:
            beams = Image.new("L", shine.size)
            start = [at / 4 for at in _middle(bulb)]
            for cell in sorted(seen_from(board, bulb), key=lambda cell: -math.dist(cell, bulb)):
                x, y = (at / 4 for at in _middle(cell))
                beam = min(x, start[0]) - half, min(y, start[1]) - half
                beam += max(x, start[0]) + half - 1, max(y, start[1]) + half - 1
                level = round(strength * max(0.3, 1 - fading * math.dist(cell, bulb)))
                ImageDraw.Draw(beams).rounded_rectangle(beam, int(half) - 1, level)
                rays.append([*_middle(bulb), *_middle(cell)])
            shine = ImageChops.screen(shine, beams)
        for cell in lit_cells(board) - set(board.bulbs) if self.chance.random() < 0.5 else ():
            self._tile(ImageDraw.Draw(image), cell, mix(colours.floor, colours.lit, 0.4))
        shine = shine.filter(ImageFilter.GaussianBlur(self.chance.choice([0, between(0, 3)])))
        image.paste(colours.lit, mask=shine.resize(image.size, Image.Resampling.BILINEAR))
        ink, width = mix(colours.lit, (240, 180, 30), between(0.3, 1)), self.chance.randint(0, 4)
        for ray in rays if width else ():
            ImageDraw.Draw(image).line(ray, ink, width)
        for cell in board.bulbs if self.lettering.bulb is None else ():
            self._tile(ImageDraw.Draw(image), cell, colours.lamp)

    def _join(self, draw: ImageDraw.ImageDraw, pairs: list[tuple[Cell, Cell]]) -> None:
        """Bulbs that see each other may be joined by a line, whole or dashed."""
        width, period = self.chance.choice([0, 0, 2, 3, 4, 6]), self.chance.randint(8, 22)
        dash = period * self.chance.choice([0.5, 0.6, 0.7, 1])
        for one, other in pairs if width else ():
            (x, y), down, right = _middle(one), one[0] < other[0], one[1] < other[1]
            for start in range(0, round(math.dist(one, other) * CELL), period):
                ends = [(x + right * at, y + down * at) for at in (start, start + dash)]
                draw.line(ends, RED, width)

    def _rules(self, draw: ImageDraw.ImageDraw, board: Board) -> None:
        if self.lines not in ("solid", "dashed"):
            return
        start = MARGIN * CELL
        for count, length, way in ((board.width, board.height, 1), (board.height, board.width, -1)):
            for line in range(count + 1):
                at = start + line * CELL - self.pen // 2
                dashed = self.lines == "dashed" and 0 < line < count
                step = 8 if dashed else length * CELL
                for top in range(start, start + length * CELL, step):
                    ends = (at, top), (at + self.pen - 1, top + step - 4 * dashed)
                    draw.rectangle([end[::way] for end in ends], self.colours.rule)

    def _wall(self, image: Image.Image, board: Board, cell: Cell, symbol: str) -> Colour:
        """Gives the ink for its sign."""
        draw, colours = ImageDraw.Draw(image), self.colours
        ground, ink = colours.clue
        if symbol == "#":
            ground, ink = colours.wall, self.lettering.wall_ink
        elif symbol.isdigit():
            spare = int(symbol) - sum(board[other] == "*" for other in neighbours(board, cell))
            ground, ink = colours.clue if spare > 0 else colours.over if spare else colours.done
        if self.walls == "inset" and self.lines != "round":
            draw.rounded_rectangle(box(cell, self.inset), self.round, ground)
        elif self.walls in ("bevel", "raised") and self.lines != "round":
            self._tile(draw, cell, mix(ground, WHITE, 0.2))
            left, top, right, bottom = box(cell, 5 + self.gap * (self.lines in ("gaps", "boxes")))
            shift = 5 * (self.walls == "raised")
            draw.rectangle((left - shift, top - shift, right, bottom), ground)
        elif ground != colours.floor or self.walls == "ruled":
            self._tile(draw, cell, ground)
        _cover(image, cell, self.wall_skin)
        return ink


def _grown(sides: Box, by: int) -> Box:
    left, top, right, bottom = sides
    return left - by, top - by, right + by, bottom + by
