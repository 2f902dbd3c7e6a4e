"""The parser. Each command is the function `command` of the module that has its name."""

from collections.abc import Callable, Iterable
from functools import wraps
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import akari
from akari.cli.output import PIPE_CLOSED, abandon_output
from akari.cli.sources import expanded
from akari.support.files import check_spared, sparing

GROUPS = {
    "For players": {
        "hint": "Give the way to the next bulb, or find a mistake.",
        "scan": "Read a puzzle from a screenshot or a photo.",
        "why": "Say why a cell is a bulb, or cannot be.",
        "moves": "List every move that is open now.",
        "explain": "Solve step by step, as a teacher would.",
        "review": "Go over a game that you have played.",
        "check": "Check a player's bulbs against the rules.",
        "solve": "Solve exactly: one solution, several or none.",
        "techniques": "List the solving techniques.",
        "play": "Play, learn and set puzzles in your browser.",
    },
    "For setters": {
        "generate": "Make puzzles to order, or finish a draft.",
        "inspect": "Diagnose a setter's draft.",
        "rate": "Give a level, a score and stars.",
    },
    "For publishers": {
        "render": "Draw a picture, as SVG, PNG or PDF.",
        "book": "Make a print-ready PDF book.",
        "sheet": "Set a worksheet, or a block for a newspaper.",
        "site": "Publish the game and its dailies as static files.",
    },
    "For programmers and researchers": {
        "convert": "Write puzzles in another format.",
        "verify": "Confirm that each step of an explanation follows.",
    },
}
COMMANDS = {name: summary for group in GROUPS.values() for name, summary in group.items()}
_OUTPUTS = ("output", "cover", "save", "key")
"""The options that name a file to write. Any other that names a file is taken for an input."""


class _ByUser(TyperGroup):
    """Typer groups commands only in its Rich help, which is slow to load."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:  # noqa: ANN401
        for users, commands in GROUPS.items():
            with formatter.section(users):
                formatter.write_dl([(f"{name:<10}", text) for name, text in commands.items()])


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

    Example: akari hint screenshot.png
    """


def _guarded(command: Callable[..., None]) -> Callable[..., None]:
    """Spares every file that a command is given, by whichever option, and minds a closed pipe."""

    @wraps(command)
    def run(**options: object) -> None:
        given: list[object] = []
        for name, value in options.items():
            if isinstance(value, list):
                options[name] = sources = expanded(value)
                given += sources
            elif name not in _OUTPUTS:
                given.append(value)
        try:
            # Standard input is a source without being named.
            with sparing("-", *given):
                for target in filter(None, map(options.get, _OUTPUTS)):
                    check_spared(str(target))
                command(**options)
        except BrokenPipeError:
            # Typer would end with status 1, which for us means "no".
            abandon_output(PIPE_CLOSED)

    return run


def build_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        cls=_ByUser,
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
