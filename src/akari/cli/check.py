"""`akari check`."""

from functools import partial

import akari
from akari.cli.options import From, Json, Sources, Symbols
from akari.cli.output import DONE, NO
from akari.cli.sources import Report, json_line, read, run_batch
from akari.cli.terminal import board_text, wants_colour
from akari.model.board import Board


def command(
    sources: Sources = None, as_json: Json = False, format: From = None, symbols: Symbols = None
) -> None:
    """Check a player's bulbs against the rules: solved, unfinished or wrong.

    Example: printf '.1*..\\n*..0#\\n2*#.*\\n' | akari check
    """
    job = partial(_report, as_json, wants_colour())
    run_batch(job, read(sources, format, symbols), as_json=as_json)


def _report(as_json: bool, colour: bool, board: Board) -> Report:
    result = akari.check(board)
    status = DONE if result.solved else NO
    if as_json:
        return Report(json_line(result.to_json()), status)
    wrong = [cell for violation in result.violations if violation.wrong for cell in violation.cells]
    return Report(f"{board_text(board, colour, wrong)}\n\n{result}", status, result.status)
