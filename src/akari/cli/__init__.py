"""The `akari` command. Each command is the function `command` of the module that has its name."""

import os
import sys
import warnings
from importlib import import_module
from typing import Annotated

import typer

import akari
from akari.cli.output import tell
from akari.errors import AkariError, AkariWarning

COMMANDS = (
    "explain",
    "solve",
    "hint",
    "check",
    "rate",
    "verify",
    "techniques",
    "generate",
    "inspect",
    "convert",
    "render",
    "book",
    "play",
)
INTERRUPTED, PIPE_CLOSED = 130, 141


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


def build_app(commands: tuple[str, ...] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_options)
    for name in commands:
        app.command(name)(import_module(f"akari.cli.{name}").command)
    return app


def main() -> None:
    """Run the command line, turning our errors and warnings into one line each."""
    try:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="backslashreplace")
        warnings.simplefilter("default", AkariWarning)
        warnings.showwarning = lambda message, *_, **__: tell(f"warning: {message}")
        # Loading only the command that was asked for keeps start-up short.
        asked = tuple(name for name in sys.argv[1:2] if name in COMMANDS)
        try:
            build_app(asked or COMMANDS)(prog_name="akari")
        finally:
            sys.stdout.flush()
    except AkariError as error:
        tell(str(error))
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more at exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(PIPE_CLOSED)
