"""A picture of a board, a lattice laid over it, and what each cell of that lattice truly is."""

from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from akari.vision.pixels import Floats, Picture
from training import positions, surroundings
from training.colours import any_colour, grey
from training.fonts import ALL, Fonts
from training.styles import CELL, MARGIN, Style, box
from training.wear import worn

_SIDES = {3: 1, 4: 2, 5: 7, 6: 6, 7: 14, 8: 5, 9: 2, 10: 5, 12: 0.9, 14: 0.9}


class Scene(NamedTuple):
    """For each cell, row after row: one of `context.KINDS`, and one of `glyphs.GLYPHS`."""

    picture: Picture
    nodes: Floats
    kinds: str
    glyphs: str


def scene(seed: int, fonts: Fonts = ALL, *, sampler: bool = False) -> Scene:
    """With `sampler`, the board has every kind of sign, and is whole."""
    chance = Random(f"scene {seed}")
    style = Style(seed, fonts, printed=chance.random() < 0.16)
    grid = positions.sampler(chance) if sampler else _grid(chance, style)
    image = style.page(grid)
    surroundings.furnish(image, chance, style)
    inner = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
    kinds = np.full((image.height // CELL, image.width // CELL), " ")
    glyphs = np.full(kinds.shape, "?")
    glyphs[inner] = np.reshape(style.draw(grid, image), glyphs[inner].shape)
    kinds[inner] = [list(row.translate(str.maketrans("5678", "9999"))) for row in grid]
    if not style.printed and chance.random() < 0.12:
        surroundings.point(image, chance)

    # Left, top, right and bottom, in cells: of the picture, and of the lattice.
    seen = np.array([0, 0, *kinds.shape[::-1]], float)
    window = seen.astype(int) + np.array([1, 1, -1, -1])
    if not sampler:
        _spoil(image, chance, style, kinds)
        inside = min(kinds.shape) > 13 and chance.random() < 0.25  # as a part of a large board is
        for side, depth in enumerate(_depths(chance, kinds)):
            way = 1 if side < 2 else -1
            if depth < -0.1 and chance.random() < 0.25 and depth > -1.5:
                _cover(image, chance, style, side, depth)
            else:
                seen[side] += way * (MARGIN - depth)
            _hide(kinds, side, MARGIN - depth)
            spare = chance.choice([0, 1, 1, 2] if inside else [0] * 16 + [-1, -1, 1, 1, 2])
            window[side] += way * (max(0, round(-depth - chance.random() * 0.3)) + spare)
    window = _within(window, kinds)

    photo = chance.random() < (0.7 if style.printed else 0.15)
    least = max(13, 5.5 / style.lettering.height) * (1.3 if photo else 1)
    side = least * (60 / least) ** chance.random() ** 0.8
    corners = (seen * CELL).round().astype(int)
    cropped = image.crop(tuple(corners))
    picture = worn(cropped, chance, side, photo=photo)
    left, top, right, bottom = window
    nodes = np.stack(np.meshgrid(range(left, right + 1), range(top, bottom + 1)), axis=-1)
    nodes, part = _shaken(nodes, seed, photo), np.s_[top:bottom, left:right]
    if not sampler and chance.random() < 0.05:
        nodes, kinds[:] = _astray(nodes, chance), " "
    nodes = (nodes * CELL - corners[:2]) * np.divide(picture.size, cropped.size)
    labels = ("".join(each[part].ravel()) for each in (kinds, glyphs))
    return Scene(Picture(np.asarray(picture)), nodes, *labels)


def _grid(chance: Random, style: Style) -> list[str]:
    width, height = chance.choices(list(_SIDES), list(_SIDES.values()), k=2)
    height = width if chance.random() < 0.65 else height
    if chance.random() < 0.96:
        return positions.played(chance, width, height)
    grid = positions.other_puzzle(chance, width, height)
    if not set("?0!") & set("".join(grid)):
        style.colours.bare_clues()
    return grid


def _spoil(image: Image.Image, chance: Random, style: Style, kinds: np.ndarray) -> None:
    """Now and then the board has a twin or a dialog, or is not a rectangle."""
    luck = chance.random()
    if luck < 0.04:
        surroundings.repeat(image, chance)
    elif luck < 0.11 and not style.printed and min(kinds.shape) > 8:
        left, top, right, bottom = np.divide(surroundings.dialog(image, chance, style), CELL)
        rows, columns = np.ogrid[: kinds.shape[0], : kinds.shape[1]]
        hidden = (columns + 0.64 > left) & (columns + 0.36 < right)
        kinds[hidden & (rows + 0.64 > top) & (rows + 0.36 < bottom) & (kinds != " ")] = "_"
    elif luck < 0.125 and min(kinds.shape) > 9 and style.lines != "none":
        height, width = np.subtract(kinds.shape, 2 * MARGIN)
        reach = chance.randint(2, min(height, width) // 2)
        for row, column in np.ndindex(height, width):
            if min(row, height - 1 - row) + min(column, width - 1 - column) < reach:
                left, top, right, bottom = box((row, column))
                sides = (left - 9 * (column == 0), top - 9 * (row == 0))
                sides += (
                    right + 1 + 9 * (column == width - 1),
                    bottom + 1 + 9 * (row == height - 1),
                )
                image.paste(style.colours.page, sides)
                kinds[row + MARGIN, column + MARGIN] = " "


def _depths(chance: Random, kinds: np.ndarray) -> list[float]:
    """How many cells beyond the board the picture goes on each side: below 0 it cuts it."""
    luck, between = chance.random(), chance.uniform
    if luck < 0.45:
        depths = [float(MARGIN)] * 4
    elif luck < 0.6:
        depths = [chance.choice([between(0, 0.08), between(0, 1)])] * 4
    else:
        depths = [chance.choice([MARGIN, between(0, 1.2), between(-0.03, 0.3)]) for _ in range(4)]
    for side in chance.sample(range(4), chance.choice([0] * 12 + [1, 1, 1, 2])):
        depths[side] = -between(
            0, 2.6 if min(kinds.shape) > 10 else 1 if min(kinds.shape) > 8 else 0.2
        )
    return depths


def _cover(image: Image.Image, chance: Random, style: Style, side: int, depth: float) -> None:
    """A toolbar hides this side of the board, from `depth` outwards."""
    sides = [0, 0, *image.size]
    reach = round((MARGIN - depth) * CELL)
    sides[(side + 2) % 4] = reach if side < 2 else image.size[side % 2] - reach
    colour = chance.choice([style.colours.page, any_colour(chance), grey(chance)])
    image.paste(colour, tuple(sides))
    surroundings.lay(image, chance, style, 3 - side, round(depth * CELL) + 12, colour)


def _hide(kinds: np.ndarray, side: int, reach: float) -> None:
    """Marks the cells whose middles are gone, when `reach` cells are cut from this side."""
    lines = np.rot90(kinds, (side + 3) % 4)[: int(reach + 0.62)]
    lines[lines != " "] = "_"


def _within(window: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """The window, if it leaves enough of the board, and is no larger than the reader's are."""
    sides = window[2:] - window[:2]
    if sides.min() < 4 or sides.max() > 16:
        return np.array([1, 1, kinds.shape[1] - 1, kinds.shape[0] - 1])
    return window


def _shaken(nodes: np.ndarray, seed: int, photo: bool) -> Floats:
    """A lattice is never laid exactly."""
    noise = np.random.default_rng(seed)
    slip = noise.choice([0.015, 0.03, 0.045] if photo else [0.006, 0.012, 0.02, 0.04])
    across = (nodes - nodes.mean(axis=(0, 1))) / np.array(nodes.shape[1::-1])
    warp = noise.normal(0, 1.5 * slip, (2, 2)) * (1 if photo else np.eye(2))
    wobble = noise.normal(0, slip / 3 * photo, nodes.shape)
    return nodes + noise.normal(0, slip, 2) + across @ warp + wobble


def _astray(nodes: Floats, chance: Random) -> Floats:
    """A lattice that is not the board's: out of step, or of another size."""
    if chance.random() < 0.4:
        shift = [chance.uniform(0.3, 0.7), chance.choice([0, chance.random()])]
        return nodes + chance.sample(shift, 2)
    scale = chance.choice([0.5, 0.5, 2, chance.uniform(0.55, 0.8), chance.uniform(1.25, 1.7)])
    pivot = nodes[len(nodes) // 2, nodes.shape[1] // 2]
    return pivot + (nodes - pivot) * chance.choice([scale, scale, (scale, 1), (1, scale)])
