"""Stacks text and drawings, for pictures and pages alike."""

import math
from collections.abc import Sequence

from akari.draw.lettering import Lettering, Words
from akari.draw.scene import Anchor, Drawing, Shape


class Column:
    """Shapes one below another. `height` is where the next will go."""

    def __init__(self, width: float) -> None:
        self.width, self.height = width, 0.0
        self.shapes: list[Shape] = []
        self.shortened = False  # whether some text did not fit

    def stack(self, shapes: Sequence[Shape], height: float, x: float = 0) -> None:
        top = math.ceil(self.height)  # whole units keep a grid on whole pixels
        self.shapes.append(Drawing(shapes, x, top))
        self.height = top + height

    def add(self, other: "Column") -> None:
        self.stack(other.shapes, other.height)

    def write(
        self,
        words: str | Words,
        style: Lettering,
        *,
        label: str = "",
        most: int | None = None,
        anchor: Anchor = "start",
    ) -> None:
        """A paragraph of at most so many lines, which hangs from its label if it has one."""
        indent = style.size * (0.9 + 0.6 * len(label)) if label else 0
        lines = style.wrap(words, self.width - indent, most)
        self.shortened |= len(lines) == most and lines[-1].text[-1] == "…" != words[-1]
        if lines and label.strip():
            self.shapes.append(style._replace(bold=True).at(label.strip(), 0, self.height))
        x = {"start": indent, "middle": self.width / 2, "end": self.width}[anchor]
        self.shapes += style.set(lines, x, self.height, anchor)
        self.height += style.leading * len(lines)


def abreast(columns: Sequence[Column], gap: float) -> Column:
    """Columns side by side, as one."""
    row = Column(-gap)
    for column in columns:
        row.shapes.append(Drawing(column.shapes, row.width + gap))
        row.width, row.height = row.width + gap + column.width, max(row.height, column.height)
    return row
