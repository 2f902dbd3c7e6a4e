"""akari render"""

import sys
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, count, islice
from pathlib import Path
from typing import Annotated

import typer

import akari
from akari.cli import completion
from akari.cli.options import From, Sources, Symbols, Timeout
from akari.cli.output import DONE, tell, with_progress, worst
from akari.cli.sources import read
from akari.draw import format_of, render
from akari.draw.subjects import Subject
from akari.model.board import Board
from akari.support.errors import AkariError, InputError, RequestError

Font = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A font for characters that the built-in one lacks."),
]


class Show(StrEnum):
    board = "board"
    puzzle = "puzzle"
    solution = "solution"
    hint = "hint"
    findings = "findings"


def command(
    output: Annotated[
        str,
        typer.Option(
            "--output", "-o", metavar="FILE", help="A .svg, .png or .pdf; - for standard output."
        ),
    ],
    sources: Sources = None,
    show: Annotated[
        Show,
        typer.Option(
            help="The board with its marks, the bare puzzle, the solution, the next step,"
            " or what inspect finds."
        ),
    ] = Show.board,
    theme: Annotated[
        str,
        typer.Option(
            metavar="NAME", help="light, dark or print.", autocompletion=completion.themes
        ),
    ] = "light",
    size: Annotated[
        str | None, typer.Option(metavar="WIDTH", help="In pixels (800), or as 120mm, 12cm or 5in.")
    ] = None,
    caption: Annotated[
        bool, typer.Option(help="Draw the title, author, sentences and key.")
    ] = True,
    font: Font = None,
    to: Annotated[
        str | None,
        typer.Option(metavar="FORMAT", help="svg, png or pdf, whatever the file's name."),
    ] = None,
    format: From = None,
    symbols: Symbols = None,
    timeout: Timeout = None,
) -> None:
    """Draw a puzzle, a game, a solution or a hint as SVG, PNG or PDF.

    Several puzzles go to numbered files: -o out.png writes out-1.png, out-2.png and so on.

    Example: akari render puzzle.txt --show solution -o solution.png
    """
    kind = format_of(None if output == "-" else output, to)
    if kind == "html":
        raise RequestError("for a walkthrough, use: akari explain SOURCE -o FILE.html")
    entries = read(sources, format, symbols)
    first = list(islice(entries, 2))
    status = DONE
    for entry, path in zip(
        with_progress(chain(first, entries)), _paths(output, len(first) > 1), strict=False
    ):
        try:
            if isinstance(entry.board, InputError):
                raise entry.board
            subject = _subject(entry.board, show, timeout)
            data = render(
                subject, path, format=kind, theme=theme, size=size, caption=caption, font=font
            )
        except RequestError:
            raise  # it would be the same for every puzzle
        except AkariError as error:
            tell(str(error) if error is entry.board else f"{entry.place}: {error}")
            status = worst(status, error.exit_status)
        else:
            if path is None:
                sys.stdout.buffer.write(data)
            elif len(first) > 1:
                tell(f"{entry.place}: wrote {path}")
    sys.exit(status)


def _paths(output: str, several: bool) -> Iterator[Path | None]:
    if not several:
        return iter([None if output == "-" else Path(output)])
    if output == "-":
        raise RequestError("standard output takes one picture, and there are several puzzles")
    path = Path(output)
    return (path.parent / f"{path.stem}-{number}{path.suffix}" for number in count(1))


def _subject(board: Board, show: Show, timeout: float | None) -> Subject:
    match show:
        case Show.board:
            return board
        case Show.puzzle:
            return board.puzzle
        case Show.solution:
            return akari.solve(board, timeout=timeout)
        case Show.hint:
            return akari.hint(board, depth=3, timeout=timeout)
        case Show.findings:
            return akari.inspect(board, timeout=timeout)
