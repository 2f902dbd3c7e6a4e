"""The few things that are done to pictures: shrinking, and sampling at any points.

A point is (x, y), and the pixel at [0, 0] covers the points from (0, 0) to (1, 1).
"""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows of columns of red, green and blue."""

Planes = NDArray[np.uint8]
"""The same, a colour at a time, which NumPy works through several times faster."""

Floats = NDArray[np.floating]
Whole = NDArray[np.integer]
Flags = NDArray[np.bool_]

LUMA = np.array([0.3, 0.59, 0.11], np.float32)


def _shrink(planes: Planes, factor: int) -> Planes:
    """The mean of each square of `factor` pixels a side."""
    height, width = (side - side % factor for side in planes.shape[1:])
    rows: Whole = planes[:, :height:factor, :width].astype("u2" if factor <= 16 else "u4")
    for start in range(1, factor):
        rows += planes[:, start:height:factor, :width]
    total = rows[..., ::factor].copy()
    for start in range(1, factor):
        total += rows[..., start::factor]
    return (total // factor**2).astype(np.uint8)


def _sample(planes: Planes, points: Floats) -> Floats:
    """The colours at these points, from 0 to 1. Beyond the edge, the edge goes on."""
    height, width = planes.shape[1:]
    x = np.clip(points[..., 0].astype(np.float32) - 0.5, 0, width - 1.01)
    y = np.clip(points[..., 1].astype(np.float32) - 0.5, 0, height - 1.01)
    left, top = np.floor(x), np.floor(y)
    right, down = x - left, y - top
    flat, index = planes.reshape(3, -1), top.astype(np.intp) * width + left.astype(np.intp)
    upper, lower = (
        flat.take(at, 1, mode="clip") * (1 - right) + flat.take(at + 1, 1, mode="clip") * right
        for at in (index, index + width)
    )
    return np.asarray(np.moveaxis((upper + (lower - upper) * down) / 255, 0, -1))


class Picture:
    """Pixels, and the smaller copies of them that have been needed so far."""

    def __init__(self, pixels: Pixels) -> None:
        self.height, self.width = pixels.shape[:2]
        self._copies = {1: np.ascontiguousarray(np.moveaxis(pixels, -1, 0))}

    def shrunk(self, factor: int) -> Planes:
        if factor not in self._copies:
            start = max(known for known in self._copies if factor % known == 0)
            self._copies[factor] = _shrink(self._copies[start], factor // start)
        return self._copies[factor]

    def room(self, points: Floats) -> Floats:
        """How far each point is from the nearer edge, across and down. Outside it is negative."""
        return np.minimum(points, (self.width, self.height) - points)

    def at(self, points: Floats, spacing: float) -> Floats:
        """The colours at points that lie `spacing` pixels apart, missing nothing between them."""
        factor = max(1, min(int(spacing + 0.4), min(self.height, self.width) // 2))
        return _sample(self.shrunk(factor), points / factor)


def apart(one: Floats, other: Floats) -> Floats:
    """How far colours are from each other: 1 from black to white."""
    return np.asarray(np.sqrt(((one - other) ** 2).mean(axis=-1)))
