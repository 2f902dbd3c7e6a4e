"""The options that the tutor's commands share."""

from typing import Annotated

import typer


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
