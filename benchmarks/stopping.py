"""How soon each command stops, on work that is far too large, at a time limit or on Ctrl-C."""

import signal
import subprocess
import tempfile
import time
from pathlib import Path

import akari
from benchmarks.report import AKARI, require, row

LIMIT = 1.0
COMMANDS = (
    "solve --all open.txt",
    "solve --cases 1-10 vast.txt",
    "hint bulbs.txt",
    "hint --one played.txt",
    "why --cell r989c989 vast.txt",
    "moves vast.txt",
    "explain --boards large.txt",
    "explain --json --frames vast.txt",
    "explain bulbs.txt",
    "explain large.txt -o out.html",
    "rate vast.txt",
    "inspect vast.txt",
    "inspect empty.txt",
    "generate --size 200 --level expert",
    "generate --size 200 --level hard --style mixed --walls 45",
    "generate --size 200 --level easy --steps",
    "render vast.txt -o out.png",
    "render vast.txt --show solution -o out.pdf",
    "render bulbs.txt --show hint -o out.svg",
    "book vast.txt -o out.pdf",
)


def _tiled(tile: akari.Board, times: int) -> str:
    band = ["#".join([line] * times) for line in tile.grid]
    return "\n".join([*band, "#" * len(band[0])] * (times - 1) + band)


def _write_boards(folder: Path) -> None:
    made = akari.generate(10, "hard", seed=1)
    boards = {
        "large": _tiled(made.puzzle, 10),
        "vast": _tiled(made.puzzle, 90),
        "played": _tiled(made.puzzle.mark(bulbs=made.solution.bulbs[:-1]), 90),
        "bulbs": "\n".join(["*" * 1000] * 1000),
        "empty": "\n".join(["." * 1000] * 1000),
        "open": "\n".join(["." * 40] * 40),
    }
    for name, text in boards.items():
        (folder / f"{name}.txt").write_text(text)


def _seconds(command: list[str], folder: Path, *, interrupt: bool = False) -> float:
    """From the start until the process has ended, less what it was allowed."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    start = time.perf_counter()
    with subprocess.Popen([*AKARI, *command], cwd=folder, **quiet) as process:
        if interrupt:
            time.sleep(LIMIT)
            process.send_signal(signal.SIGINT)
        said = process.communicate()[1]
    require(b"Traceback" not in said, f"{command} crashed: {said.decode()}")
    return time.perf_counter() - start - LIMIT


def run() -> None:
    # A shell starts its background jobs with Ctrl-C ignored, and the commands would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _write_boards(folder)
        # The clock starts once the puzzle is read.
        starting = _seconds(["solve", "--timeout", "0", "vast.txt"], folder) + LIMIT
        for command in COMMANDS:
            late = _seconds([*command.split(), "--timeout", str(LIMIT)], folder) - starting
            deaf = _seconds(command.split(), folder, interrupt=True)
            figure = f"{max(late, 0):.2f} s, Ctrl-C {max(deaf, 0):.2f} s"
            row(command, figure, "0.5 s", max(late, deaf) <= 0.5)
