"""Textures that apps lay on a cell, which mean nothing. Each is a clear picture of one cell."""

from random import Random

import numpy as np
from PIL import Image

FLOORS = ["sheen", "sheen", "gloss", "spot", "spot", "bevel", "bevel", "rim", "rim", "speckle"]
WALLS = ["sheen", "gloss", "bevel", "rim", "hatch", "hatch", "bricks", "speckle"]


def skin(chance: Random, kind: str, side: int) -> Image.Image:
    between = chance.uniform
    y, x = (np.mgrid[:side, :side] + 0.5) / side - 0.5
    edge = np.maximum(abs(x), abs(y)) > between(0.34, 0.47)
    if kind == "sheen":
        light = (y + x * chance.choice([0, 0, 1])) * between(-0.5, 0.3)
    elif kind == "gloss":
        light = np.where(y < between(-0.15, 0.05), 0.3 - y / 2, y / 2 - 0.4) * between(0.15, 0.6)
    elif kind == "spot":
        light = (0.7 - np.hypot(x, y)) * between(0.2, 0.9)
    elif kind == "bevel":
        light = edge * np.sign(x + y) * between(-0.6, 0.4)
    elif kind == "rim":
        light = edge * between(-0.4, 0.4)
    elif kind == "hatch":
        light = ((x + chance.choice([-1, 1]) * y) * between(4, 12) % 1 < 0.4) * between(0.1, 0.3)
    elif kind == "bricks":
        courses = (y + 0.5) * chance.randint(3, 5)
        joints = (2 * x + courses // 1 * chance.choice([0.5, 0.5, 0])) % 1 < 0.08
        light = (joints | (courses % 1 < 0.14)) * between(-0.4, 0.45)
    else:
        noise = np.random.default_rng(chance.getrandbits(32))
        grains = Image.fromarray(noise.normal(0, 0.07, (chance.randint(6, 24),) * 2).astype("f4"))
        light = np.asarray(grains.resize((side, side), Image.Resampling.NEAREST))
    layers = np.dstack([255 * (light > 0), 255 * abs(light).clip(0, 1)])
    return Image.fromarray(layers.astype(np.uint8)).convert("RGBA")
