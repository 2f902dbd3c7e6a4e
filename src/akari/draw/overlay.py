"""Draws highlights over a board. Each kind has a shape of its own, and a line in the key."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import fields

from akari.draw.grid import CELL, bulb, centre, dot, edges, stamps
from akari.draw.highlights import SUPPOSED, Highlights, Move
from akari.draw.lettering import centred
from akari.draw.light import beams
from akari.draw.scene import Group, Path, Shape, Stamps, circle, line, rectangle, rounded
from akari.draw.themes import Theme, blend
from akari.model.board import CLUES, WHITE, Board, Cell
from akari.model.steps import Cells

_SQUARE = rounded([(-14, -14), (14, -14), (14, 14), (-14, 14)], 4)
_TOP_LEFT, _TOP_RIGHT, _INSET = (-14, -14), (14, -14), (11, -11)

_HERE = ((0, 0),)
_KEY = {
    "Look here": Highlights(look=_HERE),
    "Reason": Highlights(premises=_HERE),
    "Holds one bulb at most": Highlights(groups=(_HERE,)),
    "Supposed, or forced by that": Highlights(trial=(Move("", _HERE, ()),)),
    "New bulb": Highlights(bulbs=_HERE),
    "New dot: no bulb here": Highlights(dots=_HERE),
    "Contradiction": Highlights(contradiction=_HERE),
    "Mistake": Highlights(mistakes=_HERE),
    "Differs between solutions": Highlights(undetermined=_HERE),
    "Number not needed": Highlights(redundant=_HERE),
    "A change that mends it": Highlights(repairs=(((0, 0), "2"),)),
}


def key(shown: Iterable[Highlights], theme: Theme) -> list[tuple[str, list[Shape]]]:
    """The name of each kind of highlight in use, and a sample of it the size of one cell."""
    used = {kind for highlights in shown for kind in _kinds(highlights)}
    cell = Path(rectangle(0, 0, CELL, CELL), theme.floor, blend(theme.floor, theme.ink, 0.2))
    return [
        (name, [cell, *draw_highlights(sample, Board([WHITE]), theme)])
        for name, sample in _KEY.items()
        if _kinds(sample) <= used
    ]


def _kinds(highlights: Highlights) -> set[str]:
    return {field.name for field in fields(highlights) if getattr(highlights, field.name)}


def draw_highlights(highlights: Highlights, board: Board, theme: Theme) -> list[Shape]:
    """The shapes to lay over the board. Only its walls matter, so any position will do."""
    concluded = _disc(theme.conclusion, theme)
    small_bulb = Group(bulb(theme.glass, theme.rim, 1.9), scale=0.82)
    broken = [*_cased(_SQUARE, theme.wrong, 2.6, theme), _cross(theme)]
    mistaken = [*_cased(circle(0, 0, 17.4), theme.wrong, 2.6, theme), _cross(theme)]
    # A loop round one concluded cell would only blur the circle that it has already.
    concluded_cells = {(cell,) for cell in highlights.bulbs + highlights.dots}
    groups = [group for group in highlights.groups if group not in concluded_cells]
    doubt = _badge("?", _INSET, theme.trial, theme)
    struck = [*_badge("", _TOP_RIGHT, theme.premise, theme), _minus(theme)]
    shapes: list[Shape] = [
        *_region(highlights.look, theme),
        *_trial_beams(highlights.trial, board, theme),
        *(shape for group in groups for shape in _group(group, theme)),
        stamps("premise", _cased(_SQUARE, theme.premise, 3, theme), highlights.premises),
        *_trial_marks(highlights.trial, theme),
        stamps("new-dot", [*concluded, *dot(theme.conclusion)], highlights.dots),
        stamps("new-bulb", [*concluded, small_bulb], highlights.bulbs),
        stamps("undetermined", doubt, highlights.undetermined),
        stamps("contradiction", broken, highlights.contradiction),
        stamps("mistake", mistaken, highlights.mistakes),
        stamps("redundant", struck, highlights.redundant),
        *_repairs(highlights.repairs, board, theme),
        *_numbers(highlights.trial, theme),
    ]
    return [shape for shape in shapes if not isinstance(shape, Stamps) or shape.points]


def _cased(
    data: str, colour: str, width: float, theme: Theme, dash: tuple[float, ...] = ()
) -> list[Shape]:
    """A line with a margin, so that it shows on walls and white cells alike."""
    return [Path(data, None, theme.paper, width + 3.2), Path(data, None, colour, width, dash)]


def _disc(colour: str, theme: Theme, dash: tuple[float, ...] = ()) -> list[Shape]:
    tint = blend(theme.paper, colour, 0 if colour == theme.ink else 0.13)
    return [Path(circle(0, 0, 15.6), tint, colour, 1.6 if dash else 2.4, dash)]


def _badge(text: str, corner: tuple[int, int], colour: str, theme: Theme) -> list[Shape]:
    x, y = corner
    spread = 3.2 * (len(text) - 1)
    ends = [(x - spread, y), (x + spread, y)] if spread > 0 else [(x, y)]
    plate = Path(rounded(ends, 8.2), colour, theme.paper, 1.2)
    return [plate, centred(x, y, text, 11.5, theme.paper)] if text else [plate]


def _cross(theme: Theme) -> Group:
    x, y = _TOP_RIGHT
    arms = line(x - 3, y - 3, x + 3, y + 3) + line(x - 3, y + 3, x + 3, y - 3)
    return Group([*_badge("", _TOP_RIGHT, theme.wrong, theme), Path(arms, None, theme.paper, 2)])


def _minus(theme: Theme) -> Path:
    x, y = _TOP_RIGHT
    return Path(line(x - 3.6, y, x + 3.6, y), None, theme.paper, 2.2)


def _region(cells: Cells, theme: Theme) -> Iterator[Shape]:
    if cells:
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
        chosen = set(cells)
        inside = ["".join("01"[(row, column) in chosen] for column in columns) for row in rows]
        outline = _cased(edges(inside), theme.premise, 3, theme, (4, 6))
        yield Group(outline, columns[0] * CELL, rows[0] * CELL, name="look")


def _group(cells: Cells, theme: Theme) -> Iterator[Shape]:
    """A loop round the cells, which lie along one segment or round one clue."""
    points = sorted(map(centre, cells))
    xs, ys = zip(*points, strict=True)
    if len(set(xs)) == 1 or len(set(ys)) == 1:
        corners = sorted({points[0], points[-1]})
    else:
        x, y = sum(xs) / len(xs), sum(ys) / len(ys)
        corners = sorted(points, key=lambda point: math.atan2(point[1] - y, point[0] - x))
    # Loops that cross are easier to follow when they differ in width.
    radius = 17 if len(set(ys)) == 1 else 13.5
    yield Group(_cased(rounded(corners, radius), theme.group, 2, theme), name="group")


def _trial_beams(trial: tuple[Move, ...], board: Board, theme: Theme) -> Iterator[Shape]:
    lines = []
    for cell in (cell for move in trial for cell in move.bulbs):
        x, y, left, right, up, down = beams(board, cell)
        ends = {(x - left, y), (x + right, y), (x, y - up), (x, y + down)} - {(x, y)}
        lines += [line(x, y, *end) for end in sorted(ends)]
    if lines:
        yield Path("".join(lines), None, theme.trial, 2, (0.1, 4.9), name="trial-beam")


def _trial_marks(trial: tuple[Move, ...], theme: Theme) -> Iterator[Shape]:
    disc = _disc(theme.trial, theme, (3, 4))
    hollow = Group(bulb(theme.paper, theme.trial, 1.9), scale=0.78)
    yield stamps("trial-dot", [*disc, *dot(theme.trial)], (c for move in trial for c in move.dots))
    yield stamps("trial-bulb", [*disc, hollow], (cell for move in trial for cell in move.bulbs))


def _repairs(repairs: Iterable[tuple[Cell, str]], board: Board, theme: Theme) -> Iterator[Shape]:
    options: dict[Cell, str] = {}
    for cell, symbol in repairs:
        options[cell] = options.get(cell, "") + symbol
    for cell, symbols in options.items():
        foot = (0, 18 if board[cell] in CLUES else 9)  # clear of the numeral
        badge = _badge("→" + "/".join(symbols), foot, theme.conclusion, theme)
        yield Group(badge, *centre(cell), name="repair")


def _numbers(trial: tuple[Move, ...], theme: Theme) -> Iterator[Shape]:
    for move in trial:
        if move.label:
            name = "supposed" if move.label == SUPPOSED else f"move-{move.label}"
            badge = _badge(move.label, _TOP_LEFT, theme.trial, theme)
            yield stamps(name, badge, move.bulbs + move.dots)
