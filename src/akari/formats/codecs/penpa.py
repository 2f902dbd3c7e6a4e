"""Penpa+ links. Penpa+ is a drawing tool, so only what is drawn as a plain Akari is read."""

import html
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Any

from akari.formats.codecs import puzzlink, runs
from akari.formats.codecs.penpa_link import expanded, pack, unpack
from akari.formats.text.cells import unknown
from akari.formats.text.lines import Lines, check_genre, excerpt, integer, unquoted
from akari.model.board import (
    BULB,
    CLUES,
    DOT,
    OUTSIDE,
    WALL,
    WHITE,
    Board,
    Cell,
    cell_name,
    check_size,
)
from akari.support.errors import AkariWarning, InputError

_LINK = re.compile(r"(?:^|[#?&])p=([\w+/=-]*)", re.ASCII)
_BLACK, _GREYS = 4, (1, 3, 8)
_CELL_PIXELS = 38
_TAGS_LINE = 17
_SYMBOLS = {BULB: [3, "sun_moon", 1], DOT: [8, "ox_B", 1]}
_DICTS = "numberS freeline freelineE line lineE wall cage deletelineE".split()  # noqa: SIM905
_LISTS = "thermo arrows direction squareframe polygon killercages nobulbthermo".split()  # noqa: SIM905
_NOT_PLAIN = "so it is another genre or has variant rules"


class _Drawing:
    """The cells by their Penpa+ numbers, which count two spare rows and columns all round."""

    def __init__(self, width: int, height: int, steps: list[int]) -> None:
        self.stride = width + 4
        self.cells = dict.fromkeys(accumulate(steps), WHITE)
        if not self.cells or not all(0 <= n < self.stride * (height + 4) for n in self.cells):
            raise ValueError("cells are off the canvas")
        self.rows = range(min(self.cells) // self.stride, max(self.cells) // self.stride + 1)
        columns = {n % self.stride for n in self.cells}
        self.columns = range(min(columns), max(columns) + 1)

    def name(self, number: int) -> str:
        row, column = divmod(number, self.stride)
        return cell_name((row - self.rows[0], column - self.columns[0]))

    def draw_walls(self, surface: dict[str, Any]) -> None:
        shades = {int(key): shade for key, shade in surface.items() if int(key) in self.cells}
        used = set(shades.values())
        if len(used) > 1 or not used <= {_BLACK, *_GREYS}:
            raise InputError(f"the drawing has cells in other colours than its walls, {_NOT_PLAIN}")
        self.cells |= dict.fromkeys(shades, WALL)

    def draw_clues(self, numbers: dict[str, Any]) -> None:
        for key, (value, *_) in numbers.items():
            if not (clue := str(value).strip()):
                continue
            if self.cells.get(number := int(key)) != WALL:
                raise InputError(f"the drawing has {excerpt(clue)} off the walls, {_NOT_PLAIN}")
            if clue not in (*CLUES, "?"):
                raise InputError(f"{self.name(number)}: {unknown(clue)}")
            self.cells[number] = WALL if clue == "?" else clue

    def draw_marks(self, symbols: dict[str, Any]) -> bool:
        """Returns whether every symbol was a mark."""
        marks = 0
        for key, symbol in symbols.items():
            for mark, drawn in _SYMBOLS.items():
                if symbol[:2] == drawn[:2] and self.cells.get(int(key)) == WHITE:
                    self.cells[int(key)] = mark
                    marks += 1
        return marks == len(symbols)

    def board(self) -> Board:
        return Board(
            "".join(self.cells.get(row * self.stride + column, OUTSIDE) for column in self.columns)
            for row in self.rows
        )


def _check_tags(lines: list[str], title: str) -> None:
    tags = json.loads(expanded(lines[_TAGS_LINE]) or "[]") if len(lines) > _TAGS_LINE else []
    if "akari" in tags and len(tags) > 1:
        other = next((tag for tag in tags if tag != "akari"), "akari")
        raise InputError(f"the drawing is tagged {excerpt(other)} as well, {_NOT_PLAIN}")
    if tags:
        check_genre(tags[0])
    elif not re.search(r"(?i)akari|light ?up|美術館", title + lines[2]):
        message = "the Penpa+ link does not name its genre, and is read as Akari"
        warnings.warn(message, AkariWarning, stacklevel=2)


def _credits(fields: list[str]) -> dict[str, str]:
    title, author, source = (field.replace("%2C", ",") for field in [*fields[15:], "", "", ""][:3])
    return {
        "title": html.unescape(title.removeprefix("Title:").strip()),
        "author": html.unescape(author.removeprefix("Author:").strip()),
        "source": source,
    }


def _decode(lines: list[str]) -> Board:
    fields = expanded(lines[0]).split(",")
    if fields[0] != "square":
        raise InputError(f"the drawing's grid is {excerpt(fields[0])}, not square cells")
    width, height = integer(fields[1], "the width"), integer(fields[2], "the height")
    check_size(width, height)
    question, answer, steps = (json.loads(expanded(line) or "{}") for line in lines[3:6])
    drawing = _Drawing(width, height, steps)
    drawing.draw_walls(question.get("surface", {}))
    drawing.draw_clues(question.get("number", {}))
    if not drawing.draw_marks(question.get("symbol", {})):
        raise InputError(f"the drawing has shapes in it, {_NOT_PLAIN}")
    # Shaped boards have their outline drawn in, or their grid lines rubbed out.
    shaped = len(drawing.cells) < len(drawing.rows) * len(drawing.columns)
    allowed = ("deletelineE", "lineE") if shaped else ("deletelineE",)
    if any(question.get(key) for key in _DICTS + _LISTS if key not in allowed):
        raise InputError(f"the drawing has lines, cages or small numbers in it, {_NOT_PLAIN}")
    drawing.draw_marks(answer.get("symbol", {}))
    _check_tags(lines, lines[0])
    board = drawing.board().turned(int(fields[4]) // 90)
    if fields[5] == "-1":
        board = board.mirrored()
    if fields[6] == "-1":
        board = board.mirrored().turned(2)
    return board.credited(**_credits(fields))


def _read_match(link: re.Match[str]) -> Board:
    lines = unpack(link[1])
    try:
        return _decode(lines)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        raise InputError("the Penpa+ link does not hold a drawing that we can read") from None


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    line = next(lines)
    text = unquoted(line.text).replace("&amp;", "&")
    if "p=http" in text:
        return puzzlink.read(Lines(iter([text.partition("p=http")[2]])))
    return runs.each(_read_match, _LINK, text, "a Penpa+ link with a puzzle in it")


def _layer(**drawn: object) -> str:
    layer: dict[str, object] = {"surface": {}, "number": {}, "symbol": {}, **drawn}
    layer |= {key: {} for key in _DICTS} | {key: [] for key in _LISTS}
    return json.dumps(layer, separators=(",", ":"))


def _credit_fields(board: Board) -> list[str]:
    """Penpa+ shows the title and author as HTML, and the source as a link."""
    title, author = (html.escape(text, quote=False) for text in (board.title, board.author))
    source = board.source if re.match(r"https?://", board.source) else ""
    fields = (f"Title: {title}", f"Author: {author}", source)
    return [" ".join(field.split()).replace(",", "%2C") for field in fields]


def write(board: Board) -> str:
    """A link for solving, or with marks one for editing, since only that kind holds them."""
    width, height = board.width, board.height

    def numbers(cells: Iterable[Cell]) -> list[int]:
        return [(row + 2) * (width + 4) + column + 2 for row, column in cells]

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
        surface=dict.fromkeys(numbers(board.find(WALL + CLUES)), _BLACK),
        number={
            n: [str(clue), 4, "1"] for n, clue in zip(numbers(clues), clues.values(), strict=True)
        },
    )
    marks = {n: drawn for mark, drawn in _SYMBOLS.items() for n in numbers(board.find(mark))}
    solving = '["1","2","1"]~"combi"~["akari",""]'
    editing = '{"pu_a":{"edit_mode":"combi","combi":["akari",""]}}'
    steps = [after - before for before, after in pairwise([0, *numbers(board)])]
    lines = [",".join(map(str, fields)), "[0,0,0,0]", editing if marks else solving, question]
    lines += [_layer(symbol=marks) if marks else "", json.dumps(steps, separators=(",", ":"))]
    return pack("edit" if marks else "solve", lines)
