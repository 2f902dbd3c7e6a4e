"""Pictures, walkthroughs and books, from results that are already finished.

A result becomes panels (`subjects`): boards with frames. Those become a scene of plain shapes
(`figure`), which `svg`, `png` and `pdf` each write, so that the three always agree.
"""

from akari.draw.rendering import format_of, painter, render

__all__ = ["format_of", "painter", "render"]
