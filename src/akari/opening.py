"""Opens puzzles from any source: `formats` reads the text, and `scanning` the pictures."""

import os
from collections.abc import Iterable, Iterator
from functools import partial

from akari import formats
from akari.formats import Entry
from akari.formats.reading import boards_of, only
from akari.formats.sources.streams import Source
from akari.formats.writing import converted, joined
from akari.model.board import Board


def see(_: str, picture: bytes) -> Board:
    from akari.scanning import board_in  # It brings NumPy.

    return board_in(picture)


entries = partial(formats.entries, see=see)


def loads(text: str | bytes, *, format: str | None = None, symbols: str | None = None) -> Board:
    """The one puzzle in some text, in any format. This never touches the file system.

    `format` and `symbols` settle what is ambiguous, as `--from` and `--symbols` do.
    """
    return only(formats.entries_in(text, format=format, symbols=symbols, see=see))


def load(source: Source, *, format: str | None = None, symbols: str | None = None) -> Board:
    """The one puzzle of a file, a link or a game ID."""
    return only(entries(source, format=format, symbols=symbols))


def load_all(
    source: Source, *, format: str | None = None, symbols: str | None = None
) -> Iterator[Board]:
    """Every puzzle of a file, a link or a game ID, one at a time. A bad one raises InputError."""
    return boards_of(entries(source, format=format, symbols=symbols))


def convert(
    source: Source | Board | Iterable[Source | Board],
    to: str = "text",
    *,
    format: str | None = None,
    symbols: str | None = None,
    turn: int = 0,
    mirror: bool = False,
    unique: bool = False,
) -> str:
    """Every puzzle of some files, links or boards, as the text of one file in another format.

    `turn` is in degrees clockwise, and `mirror` then swaps left and right. `unique` drops a puzzle
    that came before, even turned, mirrored or with other marks.
    """
    sources = [source] if isinstance(source, str | os.PathLike | Board) else source

    def found() -> Iterator[Entry]:
        for number, each in enumerate(sources, 1):
            if isinstance(each, Board):
                yield Entry(f"board {number}", each)
            else:
                yield from entries(each, format=format, symbols=symbols, tell_unread=True)

    return joined(converted(found(), to, turn=turn, mirror=mirror, unique=unique))
