"""Reads a board from pixels that the page has decoded."""

from typing import Annotated

from msgspec import Meta

from akari.language import Message
from akari.model.scans import Point
from akari.service.jobs import Json
from akari.service.requests import Request
from akari.support.errors import RequestError

Side = Annotated[int, Meta(ge=1)]


class ScanRequest(Request, kw_only=True, frozen=True):
    width: Side
    height: Side
    pixels: bytes
    """Red, green and blue for each pixel, row after row, in base64."""
    corners: tuple[Point, Point, Point, Point] | None = None
    board: Side | None = None


def scan(request: ScanRequest) -> Json:
    import numpy as np

    from akari.scanning.choosing import scan_pixels

    shape = request.height, request.width, 3
    if len(request.pixels) != request.width * request.height * 3:
        size = f"{request.width}x{request.height}"
        raise RequestError(Message("pixels-miscounted", length=len(request.pixels), size=size))
    pixels = np.frombuffer(request.pixels, np.uint8).reshape(shape)
    result = scan_pixels(pixels, request.corners, request.board)
    return {**result.to_json(), "nodes": result.nodes, "puzzles": result.puzzles}
