"""The parser. Each command is the function `command` of the module that has its name."""

from collections.abc import Callable, Iterable
from functools import wraps
from importlib import import_module
from typing import Annotated

import typer

import akari
from akari.cli.output import PIPE_CLOSED, abandon_output

COMMANDS = {
    "explain": "Solve step by step, as a teacher would.",
    "solve": "Solve exactly: one solution, several or none.",
    "hint": "Give the next move, or find a mistake.",
    "check": "Check a player's bulbs against the rules.",
    "rate": "Give a level and a score.",
    "verify": "Confirm that each step of an explanation follows.",
    "techniques": "List the solving techniques.",
    "generate": "Make puzzles to order.",
    "inspect": "Diagnose a setter's draft.",
    "convert": "Write puzzles in another format.",
    "render": "Draw a picture, as SVG, PNG or PDF.",
    "book": "Make a print-ready PDF book.",
    "play": "Play, learn and set puzzles in your browser.",
}


def _show_version(asked: bool) -> None:
    if asked:
        from akari.engine import COMPILED

        print(f"akari {akari.__version__} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Solve, explain, rate, generate, print and play Akari (Light Up) puzzles.

    Example: akari explain 'https://puzz.link/p?akari/5/3/gbj0.7.h'
    """


def _guarded(command: Callable[..., None]) -> Callable[..., None]:
    """Typer would end a closed pipe with status 1, which for us means "no"."""

    @wraps(command)
    def run(**options: object) -> None:
        try:
            command(**options)
        except BrokenPipeError:
            abandon_output(PIPE_CLOSED)

    return run


def build_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_options)
    for name in commands:
        app.command(name, short_help=COMMANDS[name])(
            _guarded(import_module(f"akari.cli.{name}").command)
        )
    return app
