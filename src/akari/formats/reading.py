"""Reads puzzles from files, links, standard input and text."""

import os
import re
import sys
from collections.abc import Iterator
from functools import partial
from io import BufferedIOBase

from akari.formats import registry
from akari.formats.records import ARGUMENT, Entry, Records
from akari.formats.sources.decoding import CHUNK, decoded, lines_of, split_lines
from akari.formats.text.detection import signature
from akari.formats.text.lines import Lines
from akari.model.board import Board
from akari.support.errors import InputError

Source = str | os.PathLike[str]
_EXTENSIONS = (".json", *(format.extension for format in registry.FORMATS))


def _scan(
    texts: Iterator[str], name: str, format: str | None, symbols: str | None
) -> Iterator[Entry]:
    named = None
    if symbols is not None:
        from akari.formats.text.symbols import parse

        named = parse(symbols)
    return iter(Records(Lines(texts, named), name, format and registry.named(format).name))


def _arriving(stream: BufferedIOBase) -> Iterator[str]:
    # Unlike read, read1 does not wait for a pipe to fill the chunk.
    return decoded(iter(partial(stream.read1, CHUNK), b""))


def _standard_input() -> Iterator[str]:
    if sys.stdin is None:
        raise InputError("standard input is closed")
    buffer = getattr(sys.stdin, "buffer", None)
    try:
        yield from _arriving(buffer) if isinstance(buffer, BufferedIOBase) else sys.stdin
    except OSError as error:
        raise InputError(f"cannot read: {error.strerror or error}") from error


def _file(path: str) -> Iterator[str]:
    try:
        with open(path, "rb") as stream:  # noqa: PTH123 (pathlib is slow to import)
            yield from _arriving(stream)
    except FileNotFoundError:
        raise InputError("there is no such file, and this is not a link or a game ID") from None
    except IsADirectoryError:
        raise InputError("this is a folder: name the files in it") from None
    except OSError as error:
        raise InputError(f"cannot read: {error.strerror or error}") from error
    except InputError:
        raise
    except ValueError:
        raise InputError("this cannot be the name of a file") from None


def _is_content(argument: str) -> bool:
    """Whether the argument is a link, an ID or a typed grid. A file of that name comes first."""
    if os.path.lexists(argument):
        return False
    if argument.endswith(_EXTENSIONS) and not re.search(r"[?:]", argument):
        return False
    typed = r"[.#0-4*+~]{3,}([/| ][.#0-4*+~]{3,})+"
    return bool(
        signature(argument)
        or re.match(r"\W*(https?://|www\.)|.*\n", argument)
        or re.fullmatch(typed, argument)
    )


def entries(
    source: Source, *, format: str | None = None, symbols: str | None = None
) -> Iterator[Entry]:
    """The puzzles of a file, a link, a game ID, or `-` for standard input, as they are read.

    A puzzle that cannot be read gives an entry with the error, and the rest follow.
    """
    if source == "-":
        return _scan(split_lines(_standard_input()), "<stdin>", format, symbols)
    if isinstance(source, str) and (not source or _is_content(source)):
        return entries_in(source, name=ARGUMENT, format=format, symbols=symbols)
    path = os.fspath(source)
    return _scan(split_lines(_file(path)), path, format, symbols)


def entries_in(
    data: str | bytes, *, name: str = "text", format: str | None = None, symbols: str | None = None
) -> Iterator[Entry]:
    """The puzzles in some content. This never touches the file system."""
    return _scan(lines_of(data), name, format, symbols)


def _boards(found: Iterator[Entry]) -> Iterator[Board]:
    for _, board in found:
        if isinstance(board, InputError):
            raise board
        yield board


def _only(found: Iterator[Entry]) -> Board:
    first = next(_boards(found))
    for place, board in found:
        if isinstance(board, InputError):
            raise board
        raise InputError(f"{place}: a second puzzle starts here, and only one is wanted")
    return first


def loads(text: str | bytes, *, format: str | None = None, symbols: str | None = None) -> Board:
    """The one puzzle in some text, in any format. This never touches the file system.

    `format` and `symbols` settle what is ambiguous, as `--from` and `--symbols` do.
    """
    return _only(entries_in(text, format=format, symbols=symbols))


def load(source: Source, *, format: str | None = None, symbols: str | None = None) -> Board:
    """The one puzzle of a file, a link or a game ID."""
    return _only(entries(source, format=format, symbols=symbols))


def load_all(
    source: Source, *, format: str | None = None, symbols: str | None = None
) -> Iterator[Board]:
    """Every puzzle of a file, a link or a game ID, one at a time. A bad one raises InputError."""
    return _boards(entries(source, format=format, symbols=symbols))
