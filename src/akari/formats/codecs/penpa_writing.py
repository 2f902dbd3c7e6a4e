"""Writes Penpa+ links."""

import html
import json
import re
from collections.abc import Iterable
from itertools import pairwise

from akari.formats.codecs.penpa_link import BLACK, DICTS, LISTS, SYMBOLS, TAGS_LINE, number_of, pack
from akari.language import Message
from akari.model.board import CLUES, WALL, Board, Cell
from akari.support.errors import RequestError

_LONGEST_SIDE = 100
_CELL_PIXELS = 38
_TOOLS_LINE = 11
# That line replaces all of Penpa+'s tools, so each needs its setting, in both layers.
_TOOLS = {
    **{tool: ["", 1] for tool in ("surface", "multicolor")},
    **{tool: ["1", 2] for tool in ("line", "lineE", "number", "sudoku")},
    "wall": ["", 2],
    "cage": ["1", 10],
    "symbol": ["circle_L", 1],
    "special": ["thermo", ""],
    "board": ["", ""],
    "move": ["1", ""],
    "combi": ["akari", ""],
}
_ANSWERING = {
    "qa": "pu_a",
    "grid": ["1", "2", "1"],
    "pu_q": {"edit_mode": "surface", **_TOOLS, "surface": ["", BLACK]},
    "pu_a": {"edit_mode": "combi", **_TOOLS},
}
_compact = json.JSONEncoder(separators=(",", ":")).encode


def _layer(**drawn: object) -> str:
    layer: dict[str, object] = {"surface": {}, "number": {}, "symbol": {}, **drawn}
    layer |= {key: {} for key in DICTS} | {key: [] for key in LISTS}
    return _compact(layer)


def _credit_fields(board: Board) -> list[str]:
    """Penpa+ shows the title and author as HTML, and the source as a link."""
    title, author = (html.escape(text, quote=False) for text in (board.title, board.author))
    source = board.source if re.match(r"https?://", board.source) else ""
    fields = (f"Title: {title}", f"Author: {author}", source)
    return [" ".join(field.split()).replace(",", "%2C") for field in fields]


def write(board: Board) -> str:
    """A link for solving, or with marks one for editing, since only that kind holds them."""
    width, height = board.width, board.height
    if max(width, height) > _LONGEST_SIDE:
        raise RequestError(
            Message("penpa-too-large", limit=_LONGEST_SIDE, width=width, height=height)
        )

    def numbers(cells: Iterable[Cell]) -> list[int]:
        return [number_of(cell, width) for cell in cells]

    # The centre is a cell, a corner or an edge, and each kind has its own run of numbers.
    kind = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
    [centre] = numbers([((height - 1) // 2, (width - 1) // 2)])
    centre += kind * (width + 4) * (height + 4)
    canvas = [(side + 1) * _CELL_PIXELS for side in (width, height)]
    fields: list[object] = ["square", width, height, _CELL_PIXELS, 0, 1, 1, *canvas, centre, centre]
    if board.title or board.author or board.source:
        fields += [0, 0, 0, 0, *_credit_fields(board)]
    clues = board.clues
    question = _layer(
        surface=dict.fromkeys(numbers(board.find(WALL + CLUES)), BLACK),
        number={
            n: [str(clue), 4, "1"] for n, clue in zip(numbers(clues), clues.values(), strict=True)
        },
    )
    marks = {n: drawn for mark, drawn in SYMBOLS.items() for n in numbers(board.find(mark))}
    solving = '["1","2","1"]~"combi"~["akari",""]'
    editing = '{"pu_a":{"edit_mode":"combi","combi":["akari",""]}}'
    steps = [after - before for before, after in pairwise([0, *numbers(board)])]
    lines = [",".join(map(str, fields)), "[0,0,0,0]", editing if marks else solving, question]
    lines += [_layer(symbol=marks) if marks else "", _compact(steps)]
    # With no tag Penpa+ guesses the genre from the title, and crashes on some.
    settings = {_TOOLS_LINE: _compact(_ANSWERING) if marks else "", TAGS_LINE: '["akari"]'}
    lines += [settings.get(number, "") for number in range(len(lines), TAGS_LINE + 1)]
    return pack("edit" if marks else "solve", lines)
