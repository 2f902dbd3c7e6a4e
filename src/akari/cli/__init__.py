"""The `akari` command."""

import sys
import warnings
from functools import partial

from akari.cli.output import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, abandon_output, tell
from akari.support.errors import AkariError, AkariWarning


def _run(arguments: list[str]) -> None:
    """Load only what is needed: importing the parser takes far longer than solving a puzzle."""
    name, *rest = arguments or [""]
    sources = [word for word in rest if word != "--json"]
    if name == "solve" and not any(word.startswith("-") and word != "-" for word in sources):
        from akari.cli.sources import read, run_batch
        from akari.cli.verdicts import verdict_report

        as_json = "--json" in rest
        job = partial(verdict_report, None, None, as_json)
        run_batch(job, read(sources, None, None), as_json=as_json)
    else:
        from akari.cli.app import COMMANDS, build_app

        build_app([name] if name in COMMANDS else COMMANDS)(prog_name="akari")


def main() -> None:
    """Run the command line, turning our errors and warnings into one line each."""
    try:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="backslashreplace")
        warnings.simplefilter("default", AkariWarning)
        warnings.showwarning = lambda message, *_, **__: tell(f"warning: {message}")
        try:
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
