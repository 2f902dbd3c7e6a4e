"""Takes a source apart into puzzles."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from akari.board import Board
from akari.errors import InputError
from akari.formats import table
from akari.formats.detection import signature
from akari.formats.lines import Lines

Source = str | os.PathLike[str]


class Entry(NamedTuple):
    """A puzzle and where it was found, or the error in its place."""

    place: str
    board: Board | InputError


def _scan(lines: Lines, name: str, format: str | None) -> Iterator[Entry]:
    empty = True
    while line := lines.peek():
        if not line.text.strip():
            lines.take()
            continue
        empty = False
        place = name if name == "argument" else f"{name}:{line.number}"
        try:
            found = table.reader(format or signature(line.text) or "text")(lines)
        except InputError as error:
            found = [InputError(f"{place}: {error}")]
        for board in found if isinstance(found, list) else [found]:
            yield Entry(place, board)
    if empty:
        yield Entry(name, InputError(f"{name}: there is no puzzle in it"))


def entries(
    source: Source, *, format: str | None = None, symbols: str | None = None
) -> Iterator[Entry]:
    """The puzzles of a file, a link, a game ID, or `-` for standard input."""
    name = os.fspath(source)
    if source == "-":
        yield from _scan(Lines(sys.stdin), "<stdin>", format)
    elif signature(name):
        yield from entries_in(name, name="argument", format=format, symbols=symbols)
    else:
        try:
            with Path(name).open(encoding="utf-8-sig", errors="replace") as stream:
                yield from _scan(Lines(stream), name, format)
        except OSError as error:
            yield Entry(name, InputError(f"{name}: {error.strerror}"))


def entries_in(
    data: str | bytes, *, name: str = "text", format: str | None = None, symbols: str | None = None
) -> Iterator[Entry]:
    """The puzzles in some content. This never touches the file system."""
    text = data if isinstance(data, str) else data.decode("utf-8-sig", "replace")
    return _scan(Lines(iter(text.splitlines())), name, format)


def _boards(found: Iterator[Entry]) -> Iterator[Board]:
    for _, board in found:
        if isinstance(board, InputError):
            raise board
        yield board


def _only(found: Iterator[Entry]) -> Board:
    boards = _boards(found)
    first = next(boards)
    if next(boards, None) is not None:
        raise InputError("there is more than one puzzle: use load_all")
    return first


def loads(text: str | bytes, *, format: str | None = None, symbols: str | None = None) -> Board:
    """The one puzzle in some text. This never touches the file system."""
    return _only(entries_in(text, format=format, symbols=symbols))


def load(source: Source, *, format: str | None = None, symbols: str | None = None) -> Board:
    """The one puzzle of a file, a link or a game ID."""
    return _only(entries(source, format=format, symbols=symbols))


def load_all(
    source: Source, *, format: str | None = None, symbols: str | None = None
) -> Iterator[Board]:
    """Every puzzle of a source, one at a time. The first bad one raises InputError."""
    return _boards(entries(source, format=format, symbols=symbols))
