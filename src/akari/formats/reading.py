"""Reads puzzles from files, links, standard input and text."""

import os
import re
from collections.abc import Callable, Iterable, Iterator

from akari.formats import registry
from akari.formats.records import ARGUMENT, TEXT, Entry, Records, failed
from akari.formats.sources.decoding import split_lines
from akari.formats.sources.parts import Part, parts
from akari.formats.sources.streams import NO_FILE, Source, chunks_of, name_of, sliced
from akari.formats.text.detection import names_a_game, signature
from akari.formats.text.lines import Lines
from akari.language import Message
from akari.model.board import Board
from akari.support.errors import InputError

See = Callable[[str, bytes], Board | None]
"""Is given the name and the bytes of each picture, and gives its board if it reads one."""

_EXTENSIONS = (
    *(format.extension for format in registry.FORMATS),
    *(".json", ".gz", ".bz2", ".xz", ".zst", ".zip", ".tar", ".png", ".jpg", ".jpeg", ".webp"),
)


def _in_picture(name: str, data: bytes, see: See | None) -> Iterator[Entry]:
    if see is None:
        yield failed(name, Message("picture-not-text"))
        return
    try:
        board = see(name, data)
    except InputError as error:
        yield failed(name, error)
    else:
        yield from [Entry(name, board)] if board else ()


def _in_parts(
    found: Iterable[Part],
    format: str | None,
    symbols: str | None,
    tell_unread: bool = False,
    see: See | None = None,
) -> Iterator[Entry]:
    """Not itself a generator, so that a bad format or symbols are refused before any reading."""
    format = format and registry.named(format).name
    named = None
    if symbols is not None:
        from akari.formats.text.symbols import parse

        named = parse(symbols)

    def each() -> Iterator[Entry]:
        for name, content in found:
            if isinstance(content, InputError):
                yield failed(
                    name, Message("no-such-source") if content.cause is NO_FILE else content
                )
            elif not isinstance(content, bytes):
                yield from Records(Lines(split_lines(content), named), name, format, tell_unread)
            else:
                yield from _in_picture(name, content, see)

    return each()


def _is_typed_grid(argument: str) -> bool:
    """Narrow rows look like a path, such as ../123, so they count only if they line up."""
    if not re.fullmatch(r"[.#0-4*+~]{2,}([/| ][.#0-4*+~]{2,})+", argument):
        return False
    widths = {len(row) for row in re.split(r"[/| ]", argument)}
    return min(widths) > 2 or (widths == {2} and bool(re.search(r"[.#]", argument)))


def _is_content(argument: str) -> bool:
    """Whether the argument is a link, an ID or a typed grid. A file of that name comes first."""
    if os.path.lexists(argument):
        return False
    if argument.endswith(_EXTENSIONS) and not re.search(r"[?:]", argument):
        return False
    return bool(
        signature(argument)
        or names_a_game(argument)
        or re.match(r"\W*(https?://|www\.)|.*\n", argument)
        or _is_typed_grid(argument)
    )


def entries(
    source: Source,
    *,
    format: str | None = None,
    symbols: str | None = None,
    tell_unread: bool = False,
    see: See | None = None,
) -> Iterator[Entry]:
    """The puzzles of a file, a link, a game ID, or `-` for standard input, as they are read.

    A puzzle that cannot be read gives an entry with the error, and the rest follow. With
    `tell_unread`, a warning names what else the records hold, such as their solutions.
    """
    if isinstance(source, str) and source != "-" and (not source or _is_content(source)):
        found: Iterable[Part] = [Part(ARGUMENT, sliced(source))]
    else:
        found = parts(name_of(source), chunks_of(source))
    return _in_parts(found, format, symbols, tell_unread, see)


def entries_in(
    data: str | bytes,
    *,
    name: str = TEXT,
    format: str | None = None,
    symbols: str | None = None,
    see: See | None = None,
) -> Iterator[Entry]:
    """The puzzles in some content. This never touches the file system."""
    if isinstance(data, str):
        return _in_parts([Part(name, sliced(data))], format, symbols)
    return _in_parts(parts(name, sliced(bytes(data))), format, symbols, see=see)


def boards_of(found: Iterator[Entry]) -> Iterator[Board]:
    for _, board in found:
        if isinstance(board, InputError):
            raise board
        yield board


def only(found: Iterator[Entry]) -> Board:
    first = next(boards_of(found))
    for place, board in found:
        if isinstance(board, InputError):
            raise board
        raise InputError(Message("second-puzzle"), place)
    return first
