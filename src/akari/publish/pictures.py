"""Makes a picture of each puzzle in a source: of the board, or of what is found out about it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain, count, islice
from pathlib import Path
from typing import NamedTuple

from akari.draw import format_of, painter
from akari.draw.subjects import Subject
from akari.formats import Entry
from akari.language import Words
from akari.model.board import Board
from akari.support.clock import Clock
from akari.support.errors import AkariError, RequestError, attempt
from akari.support.files import is_stream, replacing


class Show(StrEnum):
    board = "board"
    puzzle = "puzzle"
    solution = "solution"
    hint = "hint"
    findings = "findings"


class Written(NamedTuple):
    """Where a puzzle was in its source, and where its picture is."""

    place: Words
    path: str


def draw_each(
    entries: Iterable[Entry],
    output: str,
    show: Show,
    *,
    format: str | None,
    theme: str,
    size: str | None,
    caption: bool,
    font: Path | None,
    timeout: float | None,
) -> Iterator[Written | AkariError]:
    """Several puzzles go to numbered files. One that fails does not stop the rest."""
    if (format := format_of(output, format)) == "html":
        raise RequestError("for a walkthrough, use: akari explain SOURCE -o FILE.html")
    paint = painter(format, theme, size, caption, font)

    def drawn(board: Board) -> bytes:
        with Clock(timeout):
            return paint(_subject(board, show))

    entries = iter(entries)
    first = list(islice(entries, 2))
    paths = _numbered(output) if first[1:] else [output]
    for (place, board), path in zip(chain(first, entries), paths, strict=False):
        data = attempt(drawn, place, board)
        if isinstance(data, AkariError):
            yield data
            continue
        with replacing(path) as file:
            file.write(data)
        yield Written(place, path)


def _numbered(output: str) -> Iterator[str]:
    if is_stream(output):
        name = "standard output" if output == "-" else output
        raise RequestError(f"{name} takes one picture, and there are several puzzles")
    path = Path(output)
    return (str(path.with_stem(f"{path.stem}-{number}")) for number in count(1))


def _subject(board: Board, show: Show) -> Subject:
    """Each import waits for its turn, so that a bare board loads no engine."""
    match show:
        case Show.board:
            return board
        case Show.puzzle:
            return board.puzzle
        case Show.solution:
            from akari.exact.solver import solve

            return solve(board)
        case Show.hint:
            from akari.tutor.hints import hint

            return hint(board)
        case Show.findings:
            from akari.setter.inspection import inspect

            return inspect(board)
