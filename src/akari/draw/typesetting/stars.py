"""A rating as five stars."""

import math

from akari.draw.lettering import Lettering
from akari.draw.scene import Path, Point, Shape, polygon
from akari.draw.typeface import CAP_HEIGHT

_MOST = 5
_PITCH, _RADIUS = 1.08, 0.53  # as shares of the type's size


def stars_width(style: Lettering) -> float:
    return _MOST * _PITCH * style.size


def draw_stars(
    stars: float, x: float, baseline: float, style: Lettering, unlit: str
) -> list[Shape]:
    """To the nearest half, in a line of type. They have no outline, which a press would clog."""
    halves = math.floor(2 * stars + 0.5)
    lit: list[str] = []
    dim: list[str] = []
    for index in range(_MOST):
        middle = x + (index + 0.5) * _PITCH * style.size, baseline - style.size * CAP_HEIGHT * 0.45
        corners = [_corner(middle, _RADIUS * style.size, at) for at in range(10)]
        (lit if halves >= 2 * index + 2 else dim).append(polygon(corners))
        if halves == 2 * index + 1:
            lit.append(polygon(corners[:6]))
    return [Path("".join(dim), unlit), Path("".join(lit), style.fill, name="stars")]


def _corner(middle: Point, radius: float, at: int) -> Point:
    """Anticlockwise from the top."""
    reach, angle = radius * (0.47 if at % 2 else 1), at * math.tau / 10
    return middle[0] - reach * math.sin(angle), middle[1] - reach * math.cos(angle)
