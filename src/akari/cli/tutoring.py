"""The options that the tutor's commands share."""

from typing import Annotated

import typer

from akari.model.board import Cell
from akari.model.frames import CELL_NAME
from akari.support.errors import RequestError


def cell_named(name: str) -> Cell:
    match = CELL_NAME.fullmatch(name.strip().lower())
    if not match or 0 in (numbers := [int(number[:9]) for number in match.groups()]):
        raise RequestError(
            f"{name!r} is not a cell: write row 3, column 5 as r3c5, counting from 1"
        )
    return numbers[0] - 1, numbers[1] - 1


def _check_techniques(techniques: str | None) -> str | None:
    """Refuse them once, and not for every puzzle of a batch."""
    from akari.tutor.known import known

    known(techniques)
    return techniques


Techniques = Annotated[
    str | None,
    typer.Option(
        metavar="LIST",
        callback=_check_techniques,
        help="Use only these: names, case numbers or levels, such as 'easy,5,far-corner'.",
    ),
]
Frames = Annotated[
    bool, typer.Option("--frames", help="Show each step as pictures, one idea at a time.")
]
