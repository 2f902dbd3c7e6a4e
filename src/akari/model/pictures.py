"""How a picture becomes a board, though the readers of formats cannot import what scans it."""

from collections.abc import Callable

from akari.model.board import Board

reader: Callable[[bytes], Board] | None = None
"""Raises InputError if the picture is in doubt. `akari/__init__.py` sets it."""
