"""Reads an answer: a board, or the cells of its bulbs by name, such as "r1c3 r2c1"."""

import os
import re
from collections.abc import Iterator

from akari.formats.reading import See, entries, entries_in
from akari.formats.records import ARGUMENT
from akari.formats.sources.parts import parts
from akari.formats.sources.streams import chunks_of, name_of
from akari.language import Message, Words
from akari.model.board import Board, Cell
from akari.support.errors import InputError

Answer = tuple[Words, Board | list[Cell] | InputError]

_CELL = re.compile(r"\br ?(\d{1,9}) ?c ?(\d{1,9})\b", re.IGNORECASE)
_LABEL = re.compile(r"^\s*\d+[.)]|^[^:]*:")
_FILLER = re.compile(r"\band\b|[\W_]", re.IGNORECASE)
_PROSE = re.compile(r"(?!.*\b[rc] ?\d).*[^\W\d_]{2}", re.IGNORECASE)
"""A line with a word in it, and nothing that may be a slip for a cell."""
_PAIRS = re.compile(r"\s*\[(?:\s*\[\s*\d{1,9}\s*,\s*\d{1,9}\s*\]\s*,?)++\s*\]\s*")


def answers(
    sources: list[str], format: str | None, symbols: str | None, see: See
) -> Iterator[Answer]:
    """Cells that are typed one after another are one answer."""
    typed = [each for each in sources if _CELL.match(each.lstrip("([ "))]
    if typed and "-" not in sources and not any(map(os.path.lexists, sources)):
        yield _listed(ARGUMENT, " ".join(sources))
        return
    for source in sources:
        if source != "-" and not os.path.lexists(source):
            if source in typed or _PAIRS.fullmatch(source):
                yield _listed(ARGUMENT, source)
            else:
                yield from entries(source, format=format, symbols=symbols, see=see)
            continue
        for name, content in parts(name_of(source), chunks_of(source)):
            try:
                if isinstance(content, InputError):
                    raise content
                data = content if isinstance(content, bytes) else "".join(content)
            except InputError as error:
                yield name, InputError(error.cause, name)
            else:
                yield from _in_file(name, data, format, symbols, see)


def _in_file(
    name: str, data: str | bytes, format: str | None, symbols: str | None, see: See
) -> Iterator[Answer]:
    grids = entries_in(data, name=name, format=format, symbols=symbols, see=see)
    if isinstance(data, bytes) or not (_CELL.search(data) or _PAIRS.fullmatch(data)):
        yield from grids
        return
    # A grid's comments may name cells too.
    listed = _listed(name, data)
    boards = [] if isinstance(listed[1], list) else list(grids)
    yield from boards if any(isinstance(board, Board) for _, board in boards) else [listed]


def _listed(name: Words, text: str) -> Answer:
    """Lines of prose, such as a title, are passed over. JSON's pairs count from 0."""
    if _PAIRS.fullmatch(text):
        numbers = list(map(int, re.findall(r"\d+", text)))
        return name, list(zip(numbers[::2], numbers[1::2], strict=True))
    cells = []
    for number, line in enumerate(text.splitlines(), 1):
        label = _LABEL.match(line)
        rest = line[label.end() :] if label and not _CELL.search(label[0]) else line
        cells += [(int(row) - 1, int(column) - 1) for row, column in _CELL.findall(rest)]
        strays = [word for word in _CELL.sub(" ", rest).split() if _FILLER.sub("", word)]
        if strays and not _PROSE.match(rest):
            place = name if name is ARGUMENT else f"{name}:{number}"
            return name, InputError(Message("bad-cell-name", name=repr(strays[0])), place)
    return name, cells
