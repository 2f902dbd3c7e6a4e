"""What a screenshot or a camera does to a drawing."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from akari.vision.pixels import Floats
from training.styles import CELL

_WAYS = Image.Resampling


def worn(image: Image.Image, chance: Random, side: float, *, photo: bool) -> Image.Image:
    """The picture with cells of this side."""
    way = chance.choice([_WAYS.BOX, _WAYS.BILINEAR, _WAYS.BICUBIC, _WAYS.LANCZOS, _WAYS.HAMMING])
    image = image.resize([round(length * side / CELL) for length in image.size], way)
    noise = np.random.default_rng(chance.getrandbits(32))
    if photo:
        image = _photographed(image, chance, noise, side)
    elif chance.random() < 0.08:
        image = image.filter(ImageFilter.SHARPEN)
    elif chance.random() < 0.08:  # the coloured fringes of a monitor's lettering
        shifts = zip(image.split(), (-1 / 3, 0, 1 / 3), strict=True)
        bands = [band.rotate(0, _WAYS.BILINEAR, translate=(shift, 0)) for band, shift in shifts]
        image = Image.merge("RGB", bands)
    elif chance.random() < 0.1:  # a grain, or a sheen over the whole board
        layer = Image.fromarray(noise.integers(0, 256, 2 ** noise.integers(1, 8, 2), np.uint8))
        image = Image.blend(image, layer.resize(image.size).convert("RGB"), chance.uniform(0, 0.14))
    if chance.random() < (0.7 if photo else 0.3):
        image.save(stream := io.BytesIO(), "JPEG", quality=chance.randint(35, 92))
        image = Image.open(stream)
    return image


def _field(noise: np.random.Generator, size: tuple[int, int], low: float, knots: int) -> Floats:
    """Values from `low` to 1 that change slowly across the picture."""
    values = noise.uniform(low, 1, (knots, knots)).astype(np.float32)
    return np.asarray(Image.fromarray(values).resize(size, _WAYS.BICUBIC))[..., None]


def _shadow(size: tuple[int, int], chance: Random, side: float) -> Floats:
    image = Image.new("L", size, 255)
    for _ in range(chance.choice([0, 0, 1, 1, 2])):
        corners = [tuple(length * chance.uniform(-0.5, 1.5) for length in size) for _ in range(3)]
        ImageDraw.Draw(image).polygon(corners, chance.randint(105, 220))
    image = image.filter(ImageFilter.BoxBlur(side * chance.uniform(0.05, 0.9)))
    return np.asarray(image, np.float32)[..., None] / 255


def _photographed(
    image: Image.Image, chance: Random, noise: np.random.Generator, side: float
) -> Image.Image:
    between = chance.uniform
    image = image.filter(ImageFilter.GaussianBlur(side * between(0.005, 0.055)))
    light = _field(noise, image.size, between(0.55, 1), chance.randint(2, 5))
    light = light * _shadow(image.size, chance, side) * np.float32(between(0.6, 1.15))
    if chance.random() < 0.25:  # a screen's pixels beat against the camera's
        y, x = np.ogrid[: image.height, : image.width]
        beat = (x * between(-1, 1) + y * between(-1, 1)) * between(2, 30) / side
        light = light * (1 + between(0.01, 0.07) * np.sin(beat, dtype=np.float32)[..., None])
    glare = between(0, 55) * _field(noise, image.size, between(0, 1), 3)
    tint = noise.uniform(between(0.62, 1), 1, 3).astype(np.float32)
    if chance.random() < 0.45:  # cream paper or a warm lamp, which must not pass for light
        tint = 1 - between(0.05, 0.45) * np.float32([0, between(0.15, 0.45), 1])
    lit = (glare + np.asarray(image, np.float32) * (1 - glare / 255)) * light * tint
    lit += noise.standard_normal(light.shape, np.float32) * between(0, 7)
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))
