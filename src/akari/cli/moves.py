"""`akari moves`."""

from functools import partial
from typing import Annotated

import typer

from akari.cli.hint_reports import moves_report
from akari.cli.options import From, Json, Sources, Symbols, Timeout
from akari.cli.sources import read, run_batch


def command(
    sources: Sources = None,
    where: Annotated[
        bool, typer.Option("--where", help="Say only how many are open, and where.")
    ] = False,
    timeout: Timeout = None,
    as_json: Json = False,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """List every move that is open now, easiest first, with its technique.

    Example: akari moves 'https://puzz.link/p?akari/5/3/gbj0.7.h'
    """
    job = partial(moves_report, where, timeout, as_json)
    run_batch(job, read(sources, format, symbols), as_json=as_json)
