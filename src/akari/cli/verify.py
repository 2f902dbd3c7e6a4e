"""`akari verify`."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

import akari
from akari.cli.options import Json
from akari.cli.output import DONE, NO
from akari.cli.sources import Report, json_line, named, run_batch
from akari.support.errors import InputError


def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE", help="The output of `explain --json`; - for standard input."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Replay explanations, and confirm that each step follows from what it cites.

    Example: akari explain --json puzzle.txt | akari verify
    """
    entries = (entry for name in named(files) for entry in _entries(name))
    run_batch(partial(_report, as_json), entries, as_json=as_json)


def _report(as_json: bool, data: object) -> Report:
    if not isinstance(data, dict):
        raise InputError("not an explanation: it is not a JSON object")
    if "error" in data:
        raise InputError(f"no explanation here, only the error: {data['error']}")
    result = akari.verify(data)
    text = json_line(result.to_json()) if as_json else result.text
    return Report(text, DONE, "valid") if result else Report(text, NO, "not valid")


def _entries(name: str) -> Iterator[tuple[str, object]]:
    """JSON Lines, or one object spread over many lines."""
    label = "<stdin>" if name == "-" else name
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            first = file.readline()
            if first.startswith((b"\xff\xfe", b"\xfe\xff")):
                lines = iter(
                    (first + file.read()).decode("utf-16", "replace").encode().splitlines(True)
                )
                first = next(lines, b"")
            else:
                lines = iter(file)
            if first.strip().endswith(b"{"):
                first += b"".join(lines)
            found = False
            for number, line in enumerate(chain([first], lines), 1):
                text = line.strip(b"\xef\xbb\xbf \t\r\n")
                if text and not found and not text.startswith(b"{"):
                    break
                if text:
                    found = True
                    yield f"{label}:{number}", _parse(line, f"{label}:{number}")
            if not found:
                yield label, InputError(f"{label}: this is not the output of `explain --json`")
    except OSError as error:
        yield label, InputError(f"{label}: {error.strerror or error}")


def _parse(line: bytes, place: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        return InputError(f"{place}: not the JSON that `explain --json` writes: {error}")
