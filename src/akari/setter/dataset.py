"""A run of the generator, in a file that grows by whole records and, as JSON Lines, resumes."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from akari.formats import dumps
from akari.formats.registry import Format, for_extension, named
from akari.model.board import Board
from akari.model.generated import Generated
from akari.setter.brief import Brief
from akari.setter.exclusions import digest
from akari.setter.generator import new_seed, stream, version
from akari.support.errors import InputError, RequestError, blaming
from akari.support.files import Target, growing, is_stream

_RECORD_START = b'{"grid":'


class _Record(NamedTuple):
    puzzle: Board
    seed: int
    number: int
    stamp: str


def format_for(path: Target | None, remedy: str) -> Format:
    """For a file of puzzles. Where there is no extension to go by, it is JSON Lines."""
    if path is None or is_stream(path) or not Path(path).suffix:
        return named("json")
    with blaming(str(path)):
        return for_extension(Path(path).suffix, remedy)


class Dataset:
    """Each record names its seed, release and brief, so that two runs are never mixed.

    The path's extension chooses the format, unless only JSON will do. `kept` counts the records
    that a resumed file already holds.
    """

    def __init__(
        self,
        brief: Brief,
        *,
        seed: int | None = None,
        steps: bool = False,
        path: Target | None = None,
        resume: bool = False,
        as_json: bool = False,
        excluded: frozenset[bytes] = frozenset(),
    ) -> None:
        if resume and (path is None or is_stream(path)):
            raise RequestError("--resume needs --output, to name a file that can be read back")
        remedy = "use .jsonl or .txt, and give that file to `akari book` or `akari render`"
        self._format = format_for(path, remedy)
        if self._format.name != "json" and (as_json or steps or resume):
            raise RequestError(f"{path}: --json, --steps and --resume need a name ending in .jsonl")
        self._brief, self._steps, self._path, self._resume = brief, steps, path, resume
        self._stamp = f"{version()}/{brief.fingerprint}" + "+steps" * steps
        self._stamp += f"-{digest(excluded)}" if excluded else ""
        self._excluded = excluded
        self.kept = self._kept_bytes = 0
        self._unfinished = b""
        if seed is None:
            seed = next((record.seed for record in self._records()), None)
        self.seed = new_seed() if seed is None else seed

    def line(self, made: Generated) -> str:
        return json.dumps({**made.to_json(), "request": self._stamp}, separators=(",", ":"))

    def grow_to(
        self, count: int, jobs: int, scheduler: str | None, timeout: float | None
    ) -> Iterator[Generated]:
        """The puzzles that are still to be made. With a path, each is written there first."""
        running = self._steps, jobs, scheduler, timeout
        made = stream(self._brief, self.seed, count, *running, self._done(), self._excluded)
        return self._written(made, self._path) if self._path is not None else made

    def _written(self, made: Iterator[Generated], path: Target) -> Iterator[Generated]:
        with growing(path, keep=self._kept_bytes) as add:
            for number, each in enumerate(made):
                record = self._record(each, first=not number).encode()
                # A last line with no end may be the user's own. Only our own words are replaced.
                if not record.startswith(self._unfinished):
                    raise self._foreign()
                add(record)
                self._unfinished = b""
                yield each

    def _record(self, made: Generated, *, first: bool) -> str:
        if self._format.name == "json":
            return f"{self.line(made)}\n"
        gap = "" if first else "\n"
        return f"{gap}{dumps(made.puzzle, self._format.name)}\n"

    def _done(self) -> Iterator[tuple[Board, int]]:
        for record in self._records():
            if (record.seed, record.stamp) != (self.seed, self._stamp):
                raise RequestError(
                    f"{self._path}:{self.kept + 1}: this was made with another seed, release "
                    "or options: repeat the first command exactly, or choose another file"
                )
            if not self._unfinished:
                yield record.puzzle, record.number

    def _records(self) -> Iterator[_Record]:
        self.kept = self._kept_bytes = 0
        for line in self._lines():
            whole = line.endswith(b"\n")
            self._unfinished = b"" if whole else line
            try:
                data = json.loads(line)
                if not isinstance(data["index"], int) or not isinstance(data["grid"], list):
                    raise TypeError
                record = _Record(Board(data["grid"]), data["seed"], data["index"], data["request"])
            except json.JSONDecodeError:
                if whole or not _RECORD_START.startswith(line[: len(_RECORD_START)]):
                    raise self._foreign() from None
                return  # The machine may have stopped in the middle of a record.
            except (ValueError, KeyError, TypeError, RecursionError):
                raise self._foreign() from None
            yield record
            self.kept += whole
            self._kept_bytes += whole * len(line)

    def _lines(self) -> Iterator[bytes]:
        if self._resume and self._path and Path(self._path).exists():
            try:
                with Path(self._path).open("rb") as lines:
                    yield from lines
            except OSError as error:
                raise InputError(f"{self._path}: cannot read: {error.strerror}") from error

    def _foreign(self) -> InputError:
        return InputError(
            f"{self._path}:{self.kept + 1}: not a record of this run of `akari generate`, "
            "so the file is left as it is: choose another"
        )
