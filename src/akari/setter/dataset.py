"""A file of generated puzzles that grows by whole records, and can be resumed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from akari.model.board import Board
from akari.support.errors import InputError, RequestError

_RECORD_START = b'{"grid":'


class Dataset:
    """JSON Lines. Each record names its seed and request, so that two runs are never mixed."""

    def __init__(self, path: Path, request: str) -> None:
        self.path, self.request = path, request
        self.count = self._whole_bytes = 0

    def first_seed(self) -> int | None:
        return next((record["seed"] for record in self._records()), None)

    def done(self, seed: int) -> Iterator[tuple[Board, int]]:
        """The puzzles that the file holds, with their indexes."""
        self.count = 0
        for record in self._records():
            if (record["seed"], record["request"]) != (seed, self.request):
                raise RequestError(
                    f"{self.path}:{self.count + 1}: this was made with another seed, release "
                    "or options: repeat the first command exactly, or choose another file"
                )
            self.count += 1
            yield Board(record["grid"]), record["index"]

    def _records(self) -> Iterator[dict[str, Any]]:
        self._whole_bytes = 0
        if not self.path.exists():
            return
        with self._opened("rb") as lines:
            for number, line in enumerate(lines, 1):
                if not line.endswith(b"\n") and _RECORD_START.startswith(
                    line[: len(_RECORD_START)]
                ):
                    return  # The machine stopped in the middle of a record.
                try:
                    data = json.loads(line)
                    record = {key: data[key] for key in ("grid", "seed", "index", "request")}
                    if not isinstance(record["index"], int) or not isinstance(record["grid"], list):
                        raise TypeError
                except (ValueError, KeyError, TypeError, RecursionError):
                    raise InputError(
                        f"{self.path}:{number}: not a record of `akari generate`"
                    ) from None
                self._whole_bytes += len(line)
                yield record

    def append(self, line: str) -> None:
        """Add a record after those that `done` has read, in place of anything beyond them."""
        data = f"{line}\n".encode()
        with self._opened("ab") as file:
            if self.path.is_file():
                file.truncate(self._whole_bytes)
            file.write(data)
        self._whole_bytes += len(data)
        self.count += 1

    @contextmanager
    def _opened(self, mode: str) -> Iterator[BinaryIO]:
        try:
            with self.path.open("rb") if mode == "rb" else self.path.open("ab") as file:
                yield file
        except OSError as error:
            raise RequestError(f"{self.path}: {error.strerror or error}") from error
