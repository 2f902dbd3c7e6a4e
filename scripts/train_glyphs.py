"""Trains the network that names the sign in a cell, and writes src/akari/vision/weights.npz.

    python -m scripts.train_glyphs

It learns only from cells that it draws itself, in invented styles. It needs Debian's packages
fonts-{bebas-neue,cabin,comic-neue,crosextra-carlito,dejavu,dotgothic16,font-awesome,humor-sans,
ipaexfont,jetbrains-mono,karla,lato,league-spartan,liberation2,manrope,materialdesignicons-webfont,
noto-cjk,noto-color-emoji,open-sans,oxygen,play,quicksand,roboto-unhinted,symbola,urw-base35,vollkorn}.
"""

import io
import math
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from akari.vision import glyphs
from akari.vision.pixels import Floats, Picture, Pixels, Whole
from tests.vision.pens import Fonts, Pen, arc
from tests.vision.styles import CELL, Style, mix

FAMILIES = """bebas-neue cabin comic-neue crosextra dejavu dejavu dejavu dotgothic16 humor-sans
    ipaexfont-gothic ipaexfont-mincho jetbrains-mono karla lato league-spartan liberation2
    liberation2 liberation2 manrope open-sans oxygen play quicksand roboto roboto urw-base35
    urw-base35 urw-base35 vollkorn"""
FONTS = Fonts(tuple(FAMILIES.split()), symbols=True)
SEEDS = range(1_000_000, 1_009_000)  # far from those that tests and benchmarks use
SIGNS = "01234***+++.......##???"
EPOCHS, BATCH, RATE, DECAY = 8, 64, 0.003, 0.03
WEIGHTS = Path(glyphs.__file__).with_name("weights.npz")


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


def examples(seed: int) -> tuple[Floats, list[int]]:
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
    if chance.random() < 0.08:  # a bulb that is ringed as a mistake
        ring = Pen()
        ring.shape(arc(chance.uniform(0.38, 0.48)), None, (215, 35, 35), chance.uniform(0.03, 0.08))
        style.bulb.alpha_composite(ring.image)
    if style.light in ("beam", "ray", "soft"):  # beams need room
        signs.sort(key=lambda sign: sign in "*+.", reverse=chance.random() < 0.5)
    image = style.draw(["".join(signs[start : start + 5]) for start in range(0, 25, 5)])
    image = image if printed else dressed(image, chance)
    photo = chance.random() < (0.8 if printed else 0.15)
    least = max(13, 5.5 / style.height) * (1.3 if photo else 1)
    side = least * (60 / least) ** chance.random()
    pixels = worn(
        image.crop((CELL // 2, CELL // 2, CELL * 13 // 2, CELL * 13 // 2)), chance, side, photo
    )

    noise = np.random.default_rng(seed)
    steps = (np.arange(glyphs.SIDE) + 0.5) / glyphs.SIDE - 0.5
    patch = np.stack(np.meshgrid(steps, steps), axis=-1)
    slip = chance.choice([0.01, 0.025, 0.05])
    askew = np.eye(2) + noise.normal(0, 0.025, (25, 1, 2, 2))
    middles = np.array([(at % 5 + 1, at // 5 + 1) for at in range(25)]) + noise.normal(
        0, slip, (25, 2)
    )
    points = (patch @ askew + middles[:, None, None]) * len(pixels) / 6
    patches = Picture(pixels).at(points, side / glyphs.SIDE)
    named = "".join(signs).translate(str.maketrans(".#5678", "  9999"))
    return glyphs.features(patches).astype(np.float16), [glyphs.GLYPHS.index(n) for n in named]


def gradients(maps: Floats, labels: Whole, weights: list[Floats]) -> tuple[list[Floats], float]:
    """The slope of the cross-entropy along each weight, and the share that was named wrongly."""
    trace: list[Floats] = []
    slope = glyphs.chances(glyphs.scores(maps, weights, trace))
    wrong = float((slope.argmax(axis=1) != labels).mean())
    slope[np.arange(len(labels)), labels] -= 1
    slope /= len(labels)
    found: list[Floats] = []
    for index in reversed(range(len(glyphs.LAYERS))):
        rows, matrix = trace[2 * index], weights[2 * index]
        slope = slope.reshape(-1, matrix.shape[1])
        found[:0] = [rows.reshape(len(slope), -1).T @ slope, slope.sum(axis=0)]
        if index:
            size, stride, _, _ = glyphs.LAYERS[index]
            before, reach = trace[2 * index - 1], rows.shape[1] * stride
            spread = slope @ matrix.reshape(size, size, -1, matrix.shape[1]).swapaxes(2, 3)
            slope = np.zeros_like(before)
            for y, x in np.ndindex(size, size):
                part = spread[y, x].reshape(*rows.shape[:3], -1)
                slope[:, y : y + reach : stride, x : x + reach : stride] += part
            slope *= before > 0
    return found, wrong


def train(maps: Floats, labels: Whole) -> list[Floats]:
    """AdamW, at a rate that rises and then falls."""
    noise, weights, channels = np.random.default_rng(0), [], maps.shape[-1]
    for size, _, _, made in glyphs.LAYERS:
        inputs, channels = size * size * channels, made
        weights += [noise.normal(0, math.sqrt(2 / inputs), (inputs, made)), np.zeros(made)]
    weights = [weight.astype(np.float32) for weight in weights]
    means, squares = ([np.zeros_like(weight) for weight in weights] for _ in range(2))
    batches = len(labels) // BATCH
    for epoch in range(EPOCHS):
        order, errors = noise.permutation(len(labels)), []
        for batch in range(batches):
            chosen = order[batch * BATCH : (batch + 1) * BATCH]
            # A shift by one sample, so that no cell is seen quite the same twice.
            moved = np.roll(maps[chosen], noise.choice([-1, 0, 0, 1], 2), (1, 2)).astype(np.float32)
            slopes, wrong = gradients(moved, labels[chosen], weights)
            errors.append(wrong)
            done = (epoch * batches + batch + 1) / (EPOCHS * batches)
            rate = RATE * min(done * 20, 1 - done)
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope + 1e-14 - square)
                weight -= rate * (mean / np.sqrt(square) + DECAY * weight)
        print(f"epoch {epoch + 1}: {np.mean(errors):.2%} wrong", flush=True)
    return weights


def main() -> None:
    maps, labels = (np.concatenate(part) for part in zip(*map(examples, SEEDS), strict=True))
    np.savez_compressed(WEIGHTS, *(weight.astype(np.float16) for weight in train(maps, labels)))


if __name__ == "__main__":
    main()
