"""JSON of any layout: spread over lines, in arrays, janko.at's and puzzlekit's."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from akari.formats.codecs import matrix, puzzlekit, source_code
from akari.formats.codecs.json_record import check_version, credits_of, unread_in
from akari.formats.codecs.json_values import Document
from akari.formats.codecs.links import boards_in, is_link
from akari.formats.sources.decoding import split_lines
from akari.formats.sources.streams import sliced
from akari.formats.text.brackets import until_closed
from akari.formats.text.cells import Meanings, Row, build, check_height, check_rows
from akari.formats.text.dialects import NATIVE, PUZZLEKIT
from akari.formats.text.lines import (
    TOO_MANY_ITEMS,
    LineError,
    Lines,
    check_genre,
    check_items,
    excerpt,
    folded,
    held,
)
from akari.formats.text.symbols import with_named
from akari.language import Message
from akari.model.board import MAX_SIDE, Board
from akari.support.clock import check_time
from akari.support.errors import InputError

_SEVERAL = Message("several-in-a-string")
_DEEPEST = 4
_COLLECTIONS = ("puzzles", "data")


def _rows(grid: list[object]) -> list[Row]:
    rows = []
    for number, row in enumerate(grid, 1):
        if isinstance(row, str):
            rows.append(Row(number, list(folded(row[: 2 * MAX_SIDE]))))
        elif isinstance(row, list) and all(type(cell) in (str, int, type(None)) for cell in row):
            rows.append(Row(number, ["" if cell is None else str(cell).strip() for cell in row]))
        else:
            raise LineError(Message("json-bad-row"), number)
    return rows


def _only(found: Iterable[Board | InputError]) -> Board:
    first, *more = found
    if isinstance(first, InputError):
        raise first
    if more:
        raise InputError(_SEVERAL)
    return first


def _from_text(content: str, named: Meanings) -> Board:
    lines = Lines(split_lines(sliced(content.strip() + "\n")), named)
    board = puzzlekit.read(lines)
    lines.skip_blanks()
    if lines.peek()[0]:
        raise InputError(_SEVERAL)
    return board


def _from_problem(data: dict[str, object], named: Meanings) -> Board:
    """janko.at's header is in "metadata", or beside the problem."""
    problem, metadata = data["problem"], data.get("metadata")
    about = data | metadata if isinstance(metadata, dict) else data
    for key in ("puzzle_type", "puzzle"):
        if isinstance(genre := about.get(key), str):
            check_genre(genre)
    if data.get("areas"):
        raise InputError(Message("variant-areas"))
    if isinstance(problem, str):
        return _from_text(problem, named).credited(**credits_of(about))
    if not isinstance(problem, list):
        raise InputError(Message("json-bad-problem"))
    rows, size = _rows(problem), about.get("size")
    sides = size if isinstance(size, dict) else about
    height, width = sides.get("rows", size), sides.get("cols", size)
    if isinstance(height, int) and isinstance(width, int) and min(height, width) > 0:
        check_rows(rows, width)
        check_height(rows, height, 1)
    return build(rows, with_named(PUZZLEKIT, named)).credited(**credits_of(about))


def _from_grid(grid: object, named: Meanings) -> Board:
    if isinstance(grid, str):
        check_items([grid])
        grid = grid.split()
    if not isinstance(grid, list):
        raise InputError(Message("json-bad-grid"))
    if not named and all(isinstance(row, str) for row in grid):
        return build(_rows(grid), NATIVE)
    return matrix.from_rows(_rows(grid), named)


def _wrapped(data: object, depth: int = 0) -> Iterator[dict[str, object]]:
    """The puzzles inside an object that is not one itself. An answer key is not another."""
    if isinstance(data, dict) and ("grid" in data or "problem" in data):
        yield data
    elif isinstance(data, dict | list) and depth < _DEEPEST:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if not re.search(r"(?i)solution|solved|answer", str(key)):
                yield from _wrapped(value, depth + 1)


def _puzzle(data: object, named: Meanings) -> Board:
    if isinstance(data, list):
        if all(len(str(item)) == 1 for item in data):
            raise InputError(matrix.FLAT)
        return matrix.from_rows(_rows(data), named)
    if is_link(data):
        return _only(boards_in(str(data)))
    if not isinstance(data, dict):
        raise InputError(Message("json-not-a-puzzle"))
    check_version(data)
    links = {key: value for key, value in data.items() if is_link(value)}
    if data.get("grid") is not None:
        board = _from_grid(data["grid"], named)
    elif "problem" in data:
        board = _from_problem(data, named)
    elif isinstance(error := data.get("error"), str):
        raise InputError(Message("json-earlier-error", cause=str(error)))
    elif "grid" not in data and len(inner := list(_wrapped(data))) == 1:
        check_genre(str(data.get("puzzle_type", "akari")))
        board = _puzzle(inner[0], named)
    elif len(links) == 1 and "source" not in links:
        board = _puzzle(links.popitem()[1], named)
    else:
        keys = ", ".join(map(excerpt, list(data)[:5]))
        raise InputError(Message("json-other-keys" if keys else "json-empty", keys=keys))
    return board.credited(**credits_of(data))


def _located(data: object, named: Meanings) -> Board:
    """The JSON parser keeps no line numbers, so a fault is placed by its row."""
    try:
        return _puzzle(data, named)
    except LineError as error:
        raise error.in_row() from None


def _is_puzzle(item: object) -> bool:
    """Whether an item of an array is a whole puzzle, and not a row of one."""
    if isinstance(item, list):
        return bool(item) and all(isinstance(row, list | str) and len(row) > 2 for row in item)
    return isinstance(item, dict) or is_link(item)


def _members(data: object) -> list[object] | None:
    """The puzzles of a collection, or None for a single puzzle."""
    if isinstance(data, list):
        return data if any(map(_is_puzzle, data[:100])) else None
    if not isinstance(data, dict) or "grid" in data or "problem" in data:
        return None
    for key in _COLLECTIONS:
        members = data.get(key)
        if isinstance(members, dict) and members:
            if "count_sol" in data:
                check_genre(str(data.get("name", "akari")))
            if "grid" in members or "problem" in members:
                return None
            members = list(members.values())
        if isinstance(members, list) and members:
            return members
    inner: list[object] = list(_wrapped(data))
    return inner if len(inner) > 1 else None


def _noted(data: object, lines: Lines) -> Board:
    if isinstance(data, dict) and ("grid" in data or "problem" in data):
        lines.unread |= unread_in(data)
    return _located(data, lines.symbols)


def _attempts(members: Iterable[object], lines: Lines) -> Iterator[Board | InputError]:
    try:
        for member in members:
            check_time()
            try:
                yield _noted(member, lines)
            except InputError as error:
                yield error
    except InputError as error:
        line = Message("line", number=error.line) if isinstance(error, LineError) else ""
        yield InputError(error.cause, line, *error.where)


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    document = Document(held(until_closed(lines)))
    if document.dense:
        stream = document.values()
        if not _is_puzzle(first := next(stream)):
            raise InputError(TOO_MANY_ITEMS)
        return _attempts(chain([first], stream), lines)
    try:
        values = list(document.values())
    except InputError:
        # With no keys it may be an array as a program writes one: of strings, or of cells.
        if strings := source_code.listed_strings(document.text):
            values = [strings]
        elif re.match(r"\s*(\[|\{\s*\{)", document.text) and not re.search("[:/]", document.text):
            return matrix.parse(document.block, lines.symbols)
        else:
            raise
    members = values if len(values) > 1 else _members(values[0]) if values else []
    if members is not None:
        return _attempts(members, lines)
    board = _noted(values[0], lines)
    return matrix.check_column(board, document.block) if isinstance(values[0], list) else board
