"""`akari convert`: from any format that we read to any that we write."""

import sys
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from akari.cli import completion
from akari.cli.options import From, Sources, Symbols
from akari.cli.output import DONE, plain_lines, with_progress, worst
from akari.cli.sources import failed, read
from akari.formats.registry import FORMATS, for_extension, named
from akari.formats.writing import converted
from akari.support.errors import AkariError, InputError, RequestError
from akari.support.files import is_stream, replacing

_WRITTEN = ", ".join(completion.formats_written())
_ONLY_READ = ", ".join(format.name for format in FORMATS if not format.writable)


def _target(to: str | None, as_json: bool, output: str | None) -> str:
    if as_json and to and named(to).name != "json":
        raise RequestError(f"--json and --to {to} ask for different formats")
    suffix = Path(output or "").suffix
    return "json" if as_json else to or for_extension(suffix, "say --to FORMAT").name


def _emit(pieces: Iterator[str | AkariError], file: BinaryIO, *, as_json: bool) -> list[int]:
    """Returns the exit status of each puzzle that failed."""
    failures, shown = [], file.isatty()
    for piece in with_progress(pieces, printed=shown):
        if isinstance(piece, AkariError):
            failures.append(failed(piece, as_json=as_json))
        else:
            file.write((plain_lines(piece) if shown else piece).encode(errors="replace"))
            file.flush()
    return failures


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
        str | None,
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
    entries = read(sources, format, symbols, tell_unread=True)
    pieces = converted(entries, to, turn=turn, mirror=mirror, unique=unique)
    target = "-" if output is None else output
    with replacing(target) as file:
        failures = _emit(pieces, file, as_json=target == "-" and named(to).name == "json")
        if failures and not is_stream(target):
            raise InputError(f"{output} is not written, as {len(failures)} of the puzzles failed")
    sys.exit(reduce(worst, failures, DONE))
