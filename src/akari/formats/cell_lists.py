"""Reads an answer: a board, or the cells of its bulbs by name, such as "r1c3 r2c1"."""

import os
import re
from collections.abc import Iterator

from akari.formats.reading import See, entries, entries_in
from akari.formats.records import ARGUMENT
from akari.formats.sources.parts import parts
from akari.formats.sources.streams import chunks_of, name_of
from akari.language import Words
from akari.model.board import Board, Cell, cell_named
from akari.support.errors import AkariError, InputError

Answer = tuple[Words, Board | list[Cell] | InputError]

_NAME = r"r\d+c\d+"
_WORD = re.compile(r"""[^\s,;.()\[\]{}"'`]+""")


def answers(
    sources: list[str], format: str | None, symbols: str | None, see: See
) -> Iterator[Answer]:
    """Cells that are typed one after another are one answer."""
    typed = [each for each in sources if re.match(rf"\W*{_NAME}\b", each, re.I)]
    if typed == sources and not any(map(os.path.lexists, sources)):
        yield _listed(ARGUMENT, " ".join(sources))
        return
    for source in sources:
        if source != "-" and not os.path.lexists(source):
            found = entries(source, format=format, symbols=symbols, see=see)
            yield from [_listed(ARGUMENT, source)] if source in typed else found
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
    if isinstance(data, bytes) or not (first := re.search(rf"\b{_NAME}\b", data, re.I)):
        yield from grids
        return
    # Whatever stands before the first cell is a title, or the puzzle said again.
    listed = _listed(name, data, first.start())
    boards = [] if isinstance(listed[1], list) else list(grids)
    yield from boards if any(isinstance(board, Board) for _, board in boards) else [listed]


def _listed(name: Words, text: str, start: int = 0) -> Answer:
    cells = []
    for word in _WORD.finditer(text, start):
        try:
            cells += [] if word[0].lower() == "and" else [cell_named(word[0])]
        except AkariError as error:
            line = text.count("\n", 0, word.start()) + 1
            return name, InputError(error.cause, name if name is ARGUMENT else f"{name}:{line}")
    return name, cells
