"""`akari verify`."""

from functools import partial
from typing import Annotated, Any

import typer

import akari
from akari.cli.options import Json
from akari.cli.output import DONE, NO
from akari.cli.sources import Report, json_line, named, run_batch
from akari.formats.explanations import explanations_in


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
    entries = (entry for name in named(files) for entry in explanations_in(name))
    run_batch(partial(_report, as_json), entries, as_json=as_json)


def _report(as_json: bool, data: dict[str, Any]) -> Report:
    result = akari.verify(data)
    text = json_line(result.to_json()) if as_json else result.text
    return Report(text, DONE, "valid") if result else Report(text, NO, "not valid")
