"""`akari hint`."""

from functools import partial
from typing import Annotated

import typer

import akari
from akari.cli.options import From, Json, Sources, Symbols, Timeout
from akari.cli.output import DONE, NO
from akari.cli.sources import Report, json_line, read, run_batch
from akari.cli.terminal import board_text, branch_lines, wants_colour
from akari.model.board import Board


def command(
    sources: Sources = None,
    depth: Annotated[
        int,
        typer.Option(
            "--depth", "-d", min=1, max=3, help="1: where to look. 2: which technique. 3: the move."
        ),
    ] = 3,
    timeout: Timeout = None,
    as_json: Json = False,
    format: From = None,
    symbols: Symbols = None,
) -> None:
    """Give the easiest way on from a position, or say which marks are wrong and why.

    Example: akari hint --depth 1 game.sav
    """
    job = partial(_report, depth, timeout, as_json, wants_colour())
    run_batch(job, read(sources, format, symbols), as_json=as_json)


def _report(depth: int, timeout: float | None, as_json: bool, colour: bool, board: Board) -> Report:
    hint = akari.hint(board, depth=depth, timeout=timeout)
    status = NO if hint.status == "mistake" else DONE
    if as_json:
        return Report(json_line(hint.to_json()), status)
    lines = [board_text(board, colour, hint.look), ""]
    steps = [*hint.lead_up, hint.step] if hint.step else []
    if hint.status == "step" and steps:
        lines += [line for step in steps for line in (step.text, *branch_lines(step, "  "))]
    else:
        lines.append(hint.text)
        for step in steps:
            lines += [f"  {step.text}"] * (len(steps) > 1) + list(branch_lines(step, "    "))
    return Report("\n".join(lines), status)
