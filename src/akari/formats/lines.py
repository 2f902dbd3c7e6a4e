"""Numbered lines that a reader can look at before it takes them."""

from collections.abc import Iterator
from typing import NamedTuple

from akari.errors import InputError


class Line(NamedTuple):
    number: int
    text: str


class LineError(InputError):
    """A fault at a known line and perhaps column, both from 1."""

    def __init__(self, cause: str, line: int, column: int | None = None) -> None:
        super().__init__(f"column {column}: {cause}" if column else cause)
        self.line = line


class Lines:
    """Nothing is read before it is asked for, so a pipe's puzzles come out as they arrive."""

    def __init__(self, texts: Iterator[str]) -> None:
        self._lines = map(Line._make, enumerate(texts, 1))
        self._ahead: list[Line] = []

    def peek(self) -> Line | None:
        if not self._ahead:
            if (line := next(self._lines, None)) is None:
                return None
            self._ahead.append(line)
        return self._ahead[-1]

    def take(self) -> Line:
        """The line that `peek` has just shown."""
        return self._ahead.pop()

    def put_back(self, *lines: Line) -> None:
        self._ahead.extend(reversed(lines))

    def __iter__(self) -> Iterator[Line]:
        return self

    def __next__(self) -> Line:
        return self._ahead.pop() if self._ahead else next(self._lines)


def excerpt(text: str) -> str:
    """Enough of the text, in quotes, to find it by."""
    text = text.strip() or text
    return repr(text if len(text) <= 40 else text[:37] + "...")
