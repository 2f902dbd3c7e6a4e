"""The `akari` command."""

import os
import signal
import sys
import warnings

from akari.cli.output import (
    BAD_INPUT,
    BUG,
    INTERRUPTED,
    PIPE_CLOSED,
    abandon_output,
    open_streams,
    tell,
)
from akari.support.errors import AkariError, AkariWarning, blaming


def _run(arguments: list[str]) -> None:
    from akari.cli.app import COMMANDS, build_app

    # Only the command that is named is imported.
    build_app([name for name in arguments[:1] if name in COMMANDS] or COMMANDS)(prog_name="akari")


def _unwind_on_signals() -> None:
    """Leave by an exception, as Ctrl-C does, so that no half-written file stays behind."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))


def main() -> None:
    """Run the command line, turning our errors and warnings into one line each."""
    try:
        open_streams()
        _unwind_on_signals()
        # After a kill -9, the pool's helper process would report its own tidying up.
        os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
        warnings.simplefilter("default", AkariWarning)
        warnings.showwarning = lambda message, *_, **__: tell(f"warning: {message}")
        try:
            with blaming():
                _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except AkariError as error:
        tell(str(error))
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        abandon_output(PIPE_CLOSED)
    except OSError as error:
        tell(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        abandon_output(BAD_INPUT)
    except Exception as error:
        # Python would end with status 1, which for us means "no".
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(BUG)
