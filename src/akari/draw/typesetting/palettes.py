"""The colours of a cover, all of which follow from that of its ground."""

from typing import NamedTuple

from PIL import ImageColor

from akari.draw.themes import blend
from akari.support.errors import RequestError

GROUNDS = {
    "forest": "#0d3526",
    "navy": "#101a38",
    "rust": "#6e2a0e",
    "wine": "#4d0f24",
    "charcoal": "#1c1e23",
    "teal": "#073c46",
    "plum": "#32164d",
    "sand": "#f2e2bd",
    "sky": "#cbe4f7",
}
OF_LEVEL = {
    "easy": "forest", "medium": "navy", "hard": "rust", "expert": "wine", "extreme": "charcoal",
}  # fmt: skip
_WHITE, _BLACK, _AMBER = "#ffffff", "#000000", "#ffc845"
_DARK, _EVEN = 0.09, 0.18
"""Luminances: under the first amber is legible, and under the second white beats black."""


class Palette(NamedTuple):
    ground: str
    halo: str
    ink: str
    accent: str
    mist: str
    wall: str


def palette_of(colour: str) -> Palette:
    """From one of our names, one of CSS's, or a code such as #204060."""
    name = colour.strip().lower()
    try:
        ground = "#" + bytes(ImageColor.getrgb(GROUNDS.get(name, name))[:3]).hex()
    except ValueError:
        raise RequestError(
            f"colour {colour!r} is not known: use {', '.join(GROUNDS)}, or a code such as #204060"
        ) from None
    light, wall = _luminance(ground), blend(ground, _BLACK, 0.5)
    if light >= _EVEN:
        deep = blend(ground, _BLACK, 0.85)
        return Palette(ground, blend(ground, _WHITE, 0.7), _BLACK, deep, deep, deep)
    brighter = "#" + bytes(min(2 * part + 16, 255) for part in bytes.fromhex(ground[1:])).hex()
    if light >= _DARK:
        return Palette(ground, blend(ground, brighter, 0.3), _WHITE, _WHITE, _WHITE, wall)
    return Palette(ground, brighter, _WHITE, _AMBER, blend(ground, _WHITE, 0.8), wall)


def _luminance(colour: str) -> float:
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
