"""Stacks text and drawings, for pictures and pages alike."""

import math
from collections.abc import Sequence

from akari.draw.lettering import Style
from akari.draw.scene import Anchor, Group, Shape


class Column:
    """Shapes one below another. `height` is where the next will go."""

    def __init__(self, width: float) -> None:
        self.width, self.height = width, 0.0
        self.shapes: list[Shape] = []
        self.shortened = False  # whether some text did not fit

    def place(self, shapes: Sequence[Shape], height: float, x: float = 0) -> None:
        top = math.ceil(self.height)  # whole units keep a grid on whole pixels
        self.shapes.append(Group(shapes, x, top))
        self.height = top + height

    def add(self, other: "Column") -> None:
        self.place(other.shapes, other.height)

    def write(
        self,
        text: str,
        style: Style,
        *,
        label: str = "",
        most: int | None = None,
        anchor: Anchor = "start",
    ) -> None:
        """A paragraph of at most so many lines, which hangs from its label if it has one."""
        indent = style.size * (0.9 + 0.6 * len(label)) if label else 0
        lines = style.wrap(text, self.width - indent, most)
        self.shortened |= len(lines) == most and lines[-1].endswith("…") and text[-1] != "…"
        if lines and label.strip():
            self.shapes += style._replace(bold=True).set([label.strip()], 0, self.height)
        x = {"start": indent, "middle": self.width / 2, "end": self.width}[anchor]
        self.shapes += style.set(lines, x, self.height, anchor)
        self.height += style.leading * len(lines)


def abreast(columns: Sequence[Column], gap: float) -> Column:
    """Columns side by side, as one."""
    row = Column(-gap)
    for column in columns:
        row.shapes.append(Group(column.shapes, row.width + gap))
        row.width, row.height = row.width + gap + column.width, max(row.height, column.height)
    return row
