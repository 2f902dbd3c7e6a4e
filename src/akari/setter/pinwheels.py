"""Screens layouts for shapes that could be taken for a swastika.

A set of cells is one integer here, with a bit for each, so that a shift moves them all.
"""

from functools import lru_cache

from akari.model.board import Board

CENTRE_RADIUS = 5
LONGEST_ARM = 6
_GAP = "0" * 2 * LONGEST_ARM
"""Between rows, so that no shift runs from one into the next."""
_AS_BITS = str.maketrans("#.~", "100")


def could_offend(layout: Board) -> bool:
    """Designs have long bars, which can form a hooked cross anywhere, and under any symmetry."""
    cells, side = layout.cells, layout.width
    turns = side == layout.height and cells[:side] == cells[side - 1 :: side]
    return _has_hooked_cross(layout) or (
        turns and layout.turned() == layout and has_pinwheel(layout)
    )


def has_pinwheel(layout: Board) -> bool:
    """Whether walls near the centre form arms that turn one way. It errs on the side of caution.

    An arm is three or more walls that touch, at a side or a corner. It turns if its mirror
    image is not there too.
    """
    stride = layout.width + len(_GAP)
    walls, mirrored = _bits(layout), _bits(layout.mirrored())
    central = walls & _centre(layout.width)
    while central:
        arm, grown = 0, central & -central
        while arm != grown:
            arm = grown
            wide = arm | arm << 1 | arm >> 1
            grown = (wide | wide << stride | wide >> stride) & walls
        if arm.bit_count() >= 3 and arm & ~mirrored:
            return True
        central &= ~arm
    return False


def _has_hooked_cross(layout: Board) -> bool:
    """Four straight arms from one cell, upright or slanting, whose ends all bend the same way."""
    stride, walls = layout.width + len(_GAP), _bits(layout)

    # Most layouts have no cross at all.
    upright = walls & walls >> stride - 1 & walls >> stride + 1 & walls >> 2 * stride
    if not upright and not walls & walls >> 2 & walls >> 2 * stride & walls >> 2 * stride + 2:
        return False

    def at(offset: int) -> int:
        return walls >> offset if offset > 0 else walls << -offset

    for one, other in ((1, stride), (stride + 1, stride - 1)):
        arms = (one, other, -one, -other)
        centres = -1
        for length in range(1, LONGEST_ARM + 1):
            for arm in arms:
                centres &= at(length * arm)
            if not centres:
                break
            left = right = centres
            for index, arm in enumerate(arms):
                left &= at(length * arm + arms[index - 1])
                right &= at(length * arm + arms[index - 3])
            if left != right:
                return True
    return False


def _bits(layout: Board) -> int:
    return int(_GAP.join(layout.grid).translate(_AS_BITS)[::-1], 2)


@lru_cache(maxsize=4)
def _centre(side: int) -> int:
    near = [index for index in range(side) if abs(2 * index + 1 - side) <= 2 * CENTRE_RADIUS]
    return sum(1 << row * (side + len(_GAP)) + column for row in near for column in near)
