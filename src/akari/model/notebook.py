"""How results show themselves in a notebook, though the model cannot import what draws them."""

from collections.abc import Callable

painter: Callable[[object], str] = str
"""Gives a result's SVG or HTML. `akari/__init__.py` sets it."""
