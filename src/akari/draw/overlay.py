"""Draws a frame's marks over a board, and colours its words, as the legend says."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from akari.draw.boards import CELL, centre, stamps
from akari.draw.lettering import Words, centred
from akari.draw.scene import (
    Accent,
    Drawing,
    Path,
    Point,
    Shape,
    circle,
    line,
    polygon,
    rectangle,
    rounded_box,
)
from akari.draw.themes import Theme, blend
from akari.model import legend
from akari.model.board import Cell
from akari.model.frames import Frame, Mark
from akari.model.legend import LEGEND, Role

LABEL = 13
"""The size of the letters on badges."""

AREAS = ("area", "dashed-area")

_DASH = (4, 5.2)
_QUARTERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_EIGHTHS = ((19, 8), (8, 19), (-8, 19), (-19, 8), (-19, -8), (-8, -19), (8, -19), (19, -8))
_OUTLINES: dict[legend.Shape, tuple[str, tuple[float, ...]]] = {
    "ring": (circle(0, 0, 17), ()),
    "square": (rounded_box(-17, -17, 34, 34, 3), ()),
    "dashed-square": (rectangle(-17, -17, 34, 34), (4, 4.5)),
    "diamond": (polygon([(0, -21), (21, 0), (0, 21), (-21, 0)]), ()),
    "octagon": (polygon(_EIGHTHS), ()),
    # It is open in the middle, where the mark that it crosses out must show.
    "cross": ("".join(line(8 * x, 8 * y, 16 * x, 16 * y) for x, y in _QUARTERS), ()),
}
_INSETS = (3.5, 7.5)  # for an area, and for one that overlaps another
_SAMPLE_LABELS: dict[Role, str] = {"group": "A", "supposed": "?", "forced": "1", "repair": "2"}


def sentence(frame: Frame, theme: Theme) -> Words:
    """The frame's text, where a phrase that points at a mark has that mark's colour."""
    accents, start = [], 0
    for phrase in frame.phrases:
        end = start + len(phrase.text)
        if phrase.role:
            accents.append(Accent(start, end, theme.colour(phrase.role, frame.label_of(phrase))))
        start = end
    return Words(frame.text, tuple(accents))


def key(frames: Iterable[Frame], theme: Theme, label: float = LABEL) -> dict[Role, list[Shape]]:
    """For each role that shows in the frames, a sample the size of one cell."""
    used = {mark.role for frame in frames for mark in frame.marks if mark.cells}
    cell = Path(rectangle(0, 0, CELL, CELL), theme.floor, blend(theme.floor, theme.ink, 0.2))
    wall = cell._replace(fill=theme.wall)
    return {
        role: [
            wall if role == "redundant" else cell,
            *draw_marks([Mark(role, ((0, 0),), _SAMPLE_LABELS.get(role, ""))], theme, label),
        ]
        for role, look in LEGEND.items()
        if role in used and look.shape != "none"
    }


def draw_marks(marks: Sequence[Mark], theme: Theme, label: float = LABEL) -> list[Shape]:
    """The shapes to lay over a board. Each is named after its role."""
    shapes: list[Shape] = []
    for role, look in LEGEND.items():
        playing, colour = [m for m in marks if m.role == role and m.cells], theme.colour(role)
        if look.shape in AREAS:
            shapes += _areas(playing, theme, _DASH if look.shape == "dashed-area" else ())
        elif playing and (drawing := _on_each(look.shape, colour, theme)):
            shapes.append(stamps(role, drawing, (cell for m in playing for cell in m.cells)))
    return [*shapes, *_badges(marks, theme, label)]


def _on_each(shape: legend.Shape, colour: str, theme: Theme) -> list[Shape]:
    if shape in _OUTLINES:
        data, dash = _OUTLINES[shape]
        return _cased(data, colour, 3.6 if shape == "cross" else 2.8, theme, dash)
    if shape == "question":
        return [
            Path(circle(-10, -10, 8.4), colour, theme.paper),
            centred(-10, -10, "?", LABEL, theme.paper),
        ]
    if shape == "corner":
        return [Path(polygon([(-18, -18), (-3, -18), (-18, -3)]), colour, theme.paper, 2)]
    return []


def _cased(
    data: str, colour: str, width: float, theme: Theme, dash: tuple[float, ...]
) -> list[Shape]:
    """A line with a margin, so that it shows on walls and white cells alike."""
    return [Path(data, None, theme.paper, width + 2.8), Path(data, None, colour, width, dash)]


def _areas(marks: Iterable[Mark], theme: Theme, dash: tuple[float, ...]) -> Iterator[Shape]:
    outermost: set[Cell] = set()
    for role, cells, label, _ in marks:
        overlaps = not outermost.isdisjoint(cells)
        outermost.update(() if overlaps else cells)
        data = "".join(map(polygon, _outlines(set(cells), _INSETS[overlaps])))
        colour = theme.colour(role, label)
        # Round one cell, a plain line would pass for the square of a move.
        band = [Path(data, None, blend(theme.paper, colour, 0.3), 7), Path(data, None, colour, 1.2)]
        yield Drawing(_cased(data, colour, 2.2, theme, dash) if dash else band, name=role)


def _outlines(cells: set[Cell], inset: float) -> Iterator[list[Point]]:
    """The corners of each closed line that runs just inside the edge of the cells."""
    following: dict[Point, Point] = {}
    for row, column in sorted(cells):
        x, y = centre((row, column))
        for down, right in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            if (row + down, column + right) in cells:
                continue
            ends = []
            for dy, dx in ((-right, down), (right, -down)):
                goes_on = (row + dy, column + dx) in cells
                turns_out = goes_on and (row + dy + down, column + dx + right) in cells
                along, out = CELL / 2 + inset * (goes_on + turns_out - 1), CELL / 2 - inset
                ends.append((x + right * out + dx * along, y + down * out + dy * along))
            following[ends[0]] = ends[1]
    while following:
        corners = [next(iter(following))]
        while (corner := following.pop(corners[-1])) != corners[0]:
            corners.append(corner)
        yield corners


def _badges(marks: Iterable[Mark], theme: Theme, size: float) -> Iterator[Shape]:
    """A cell's labels stand side by side, from its top right corner. A tag hangs at its foot."""
    borne: dict[Cell, dict[tuple[Role, str], None]] = defaultdict(dict)
    for role, cells, label, _ in marks:
        if label or LEGEND[role].shape == "badge":
            for cell in cells:
                borne[cell][role, label] = None
    bearers: dict[tuple[Role, str, float], list[Cell]] = defaultdict(list)
    for cell, labels in borne.items():
        right = CELL / 2 + 2.0
        for role, label in labels:
            bearers[role, label, right].append(cell)
            right -= _badge_width(label, size)
    for (role, label, right), bearing in bearers.items():
        height = size * (1.3 if label else 0.8)
        width, radius = _badge_width(label, size), height / 2 - 0.01
        x, y = right - width / 2, height / 2 - CELL / 2 - 2
        if LEGEND[role].shape == "tag":
            label, height = f"→{label}", size  # shallow, to keep clear of a clue
            x, y, width, radius = 0, CELL / 2 - 3, _badge_width(label, size), 2
        plate = rounded_box(x - width / 2, y - height / 2, width, height, radius)
        shapes: list[Shape] = [Path(plate, theme.colour(role, label), theme.paper, 1.2)]
        shapes += [centred(x, y, label, size, theme.paper)] if label else []
        yield stamps(f"{role}-label", shapes, bearing)


def _badge_width(label: str, size: float) -> float:
    return size * (0.7 + 0.6 * len(label) if label else 0.8)
