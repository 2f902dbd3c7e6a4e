"""`akari why`."""

from functools import partial
from typing import Annotated

import typer

from akari.cli.hint_reports import why_report
from akari.cli.options import From, Json, Sources, Symbols, Timeout
from akari.cli.sources import read, run_batch
from akari.cli.tutoring import Frames
from akari.model.board import cell_named


def command(
    cell: Annotated[str, typer.Option("--cell", metavar="CELL", help="The cell, such as r3c5.")],
    sources: Sources = None,
    frames: Frames = False,
    timeout: Timeout = None,
    as_json: Json = False,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """Say why a cell is a bulb, or cannot be, by only the steps that it depends on.

    Example: akari why --cell r1c3 'https://puzz.link/p?akari/5/3/gbj0.7.h'
    """
    job = partial(why_report, cell_named(cell), frames, timeout, as_json)
    run_batch(job, read(sources, format, symbols), as_json=as_json)
