"""`akari convert`: from any format that we read to any that we write."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from akari.cli import completion
from akari.cli.options import From, Sources, Symbols
from akari.cli.output import BAD_INPUT, DONE, tell, with_progress
from akari.cli.sources import json_line, read
from akari.formats.registry import FORMATS, for_extension, named
from akari.formats.writing import converted
from akari.support.errors import AkariError, InputError, RequestError
from akari.support.files import replacing

_WRITTEN = ", ".join(completion.formats_written())
_ONLY_READ = ", ".join(format.name for format in FORMATS if not format.writable)


def _target(to: str | None, as_json: bool, output: Path | None) -> str:
    if as_json and to and named(to).name != "json":
        raise RequestError(f"--json and --to {to} ask for different formats")
    return "json" if as_json else to or for_extension(output.suffix if output else "").name


def _emit(pieces: Iterator[str | AkariError], write: Callable[[str], object], to: str) -> int:
    """Returns how many puzzles failed."""
    failures = 0
    for piece in with_progress(pieces):
        if isinstance(piece, AkariError):
            failures += 1
            tell(str(piece))
            if named(to).name == "json":
                write(json_line({"error": str(piece)}) + "\n")
        else:
            write(piece)
    return failures


def _print(piece: str) -> None:
    sys.stdout.write(piece)
    sys.stdout.flush()


def command(
    sources: Sources = None,
    to: Annotated[
        str | None,
        typer.Option(
            metavar="FORMAT",
            autocompletion=completion.formats_written,
            help=f"The format to write: {_WRITTEN}. By default the output file's, or text. "
            f"--from also takes {_ONLY_READ}.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write this file, if every puzzle converts."
        ),
    ] = None,
    turn: Annotated[
        int, typer.Option(metavar="DEGREES", help="Turn clockwise by 90, 180 or 270.")
    ] = 0,
    mirror: Annotated[
        bool, typer.Option("--mirror", help="Swap left and right, after turning.")
    ] = False,
    unique: Annotated[
        bool, typer.Option("--unique", help="Drop duplicates, even turned or mirrored ones.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --to json.")] = False,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """Write puzzles in another format, with their marks where it can hold them.

    Example: akari convert game.sav --to puzzlink
    """
    to = _target(to, as_json, output)
    pieces = converted(read(sources, format, symbols), to, turn=turn, mirror=mirror, unique=unique)
    if output is None or str(output) == "-":
        sys.exit(BAD_INPUT if _emit(pieces, _print, to) else DONE)
    with replacing(output) as file:
        if failures := _emit(pieces, lambda piece: file.write(piece.encode(errors="replace")), to):
            raise InputError(f"{output} is not written, as {failures} of the puzzles failed")
