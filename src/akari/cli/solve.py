"""`akari solve`."""

from functools import partial
from typing import Annotated

import typer

from akari.cli.options import Cases, From, Jobs, Json, Scheduler, Sources, Symbols, Timeout
from akari.cli.sources import read, run_batch
from akari.cli.verdicts import solution_reports, verdict_report
from akari.support.errors import RequestError


def command(
    sources: Sources = None,
    every: Annotated[bool, typer.Option("--all", help="Stream every solution.")] = False,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stream up to this many solutions.")
    ] = None,
    cases: Cases = None,
    timeout: Timeout = None,
    as_json: Json = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """Solve exactly: say whether there is one solution, several or none. Marks are ignored.

    Example: akari solve 'https://puzz.link/p?akari/5/3/gbj0.7.h'
    """
    entries = read(sources, format, symbols)
    if every or limit:
        if cases or jobs != 1 or scheduler is not None:
            raise RequestError("--all and --limit do not go with --cases, --jobs or --scheduler")
        run_batch(partial(solution_reports, limit, timeout, as_json), entries, as_json=as_json)
    else:
        job = partial(verdict_report, as_json, cases=cases, timeout=timeout)
        run_batch(job, entries, as_json=as_json, jobs=jobs, scheduler=scheduler, timeout=timeout)
