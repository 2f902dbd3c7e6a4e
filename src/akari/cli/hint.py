"""`akari hint`."""

from functools import partial
from typing import Annotated

import typer

import akari
from akari.cli.hint_reports import hint_report
from akari.cli.options import From, Json, Sources, Symbols, Timeout
from akari.cli.sources import read, run_batch
from akari.cli.tutoring import Techniques
from akari.model.board import cell_named


def command(
    sources: Sources = None,
    depth: Annotated[
        int,
        typer.Option(
            "--depth", "-d", min=1, max=3, help="1: where to look. 2: which technique. 3: the move."
        ),
    ] = 3,
    one: Annotated[
        bool, typer.Option("--one", help="Give one step, even if it only dots.")
    ] = False,
    near: Annotated[
        str | None,
        typer.Option(metavar="CELL", help="Of steps about as easy, prefer one by this cell: r3c5."),
    ] = None,
    techniques: Techniques = None,
    timeout: Timeout = None,
    as_json: Json = False,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """Give the easiest way on from a position, or say which marks are wrong and why.

    Example: akari hint --one --depth 1 game.sav
    """
    cell = None if near is None else cell_named(near)
    ask = partial(akari.hint, depth=depth, one=one, near=cell, techniques=techniques)
    job = partial(hint_report, as_json, ask=ask, timeout=timeout)
    run_batch(job, read(sources, format, symbols), as_json=as_json)
