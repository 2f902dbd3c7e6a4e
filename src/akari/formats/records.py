"""Takes lines apart into puzzles. Each record is detected anew, so a source may mix formats."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from akari.formats import registry
from akari.formats.codecs import native
from akari.formats.text import prose
from akari.formats.text.detection import at_a_glance, detect, names_a_game
from akari.formats.text.lines import (
    MAX_ITEMS,
    LineError,
    Lines,
    TextLine,
    check_items,
    excerpt,
    minding_garble,
)
from akari.language import Message, Words
from akari.model.board import Board
from akari.support.clock import check_time
from akari.support.errors import InputError, warn

ARGUMENT, ONE_LINE, TEXT = "argument", "", "text"
"""The names of sources that are no files. The first two have no first line worth numbering."""

_KEPT = 1000
_NAMED = 12


class Entry(NamedTuple):
    """A puzzle and where it was found, or the error in its place."""

    place: Words
    board: Board | InputError


class Records:
    """Words between puzzles are titles where the puzzles have titles, and errors where not."""

    def __init__(
        self, lines: Lines, name: str, format: str | None, tell_unread: bool = False
    ) -> None:
        self.lines, self.name, self.format, self.tell_unread = lines, name, format, tell_unread
        self.words: list[TextLine] = []  # lines of words since the last puzzle
        self.spaces: list[TextLine] = []  # lines of only spaces or tabs, just above
        self.json_line = -1  # where the last JSON record began
        self.last_grid: Board | None = None
        self.warned: set[str] = set()
        self.told_unread: set[str] = set()
        self.started = self.fenced = self.titled = False

    def __iter__(self) -> Iterator[Entry]:
        try:
            for line in self.lines:
                check_time()
                if not line.text.strip():
                    self._note_blank(line)
                elif self.format in (None, "text") and (board := self._quickly(line)):
                    yield Entry(self._place(line.number), board)
                else:
                    yield from self._start_at(line)
            if self.spaces and not self.started and self.format in ("tsv", "parma"):
                yield from self._record(self.format, self.spaces[0])
        except InputError as error:
            yield failed(self.name, error)
            return
        if self.words and self.titled and not self.fenced:
            self._warn_skipped()
        elif self.words and not (self.fenced and self.started):
            yield self._stray(self.words[0])
        elif not self.started:
            yield failed(self.name, Message("no-puzzle"))

    def _place(self, number: int) -> Words:
        if number == 1 and self.name in (ARGUMENT, ONE_LINE):
            return self.name
        return Message(
            "text-line" if self.name == TEXT else "file-line", name=self.name, number=number
        )

    def _note_blank(self, line: TextLine) -> None:
        """Spaces or tabs just above a grid may turn out to be its first row, all white."""
        if not line.text:
            self.spaces.clear()
        elif len(self.spaces) <= _KEPT:
            self.spaces.append(line)

    def _quickly(self, line: TextLine) -> Board | None:
        if self.words or self.spaces or self.lines.symbols:
            return None
        if board := native.read_tidy(line, self.lines):
            self._note_grid(board, line)
            self.started, self.titled, self.lines.headed = True, False, False
        return board

    def _note_grid(self, board: Board, line: TextLine) -> None:
        """Pasting often puts blank lines between rows, which makes many puzzles of one."""
        last, self.last_grid = self.last_grid, board
        if last and last.width == board.width > 1 and 1 in (last.height, board.height):
            self._warn(line, Message("single-row"))

    def _start_at(self, line: TextLine) -> Iterator[Entry]:
        self.lines.put_back(line)
        if not at_a_glance(line.text) and self._is_aside(line):
            self._skip()
        elif found := detect(line.text, self.lines, self.format) or self._in_json_lines(line):
            yield from self._record(found, line)
        elif prose.is_prose(line.text, self.lines.symbols) and not self._is_row(line):
            if len(self.words) < _KEPT:
                self.words.append(line)
            self._skip()
        else:
            yield from self._record(self.format or "grid", line)

    def _is_aside(self, line: TextLine) -> bool:
        """Whether the line is a code fence, a comment or a label."""
        if prose.is_fence(line.text):
            self.fenced = True
            self.words.clear()
            return True
        if line.text.lstrip().startswith("/*"):
            self._reach_comment_end()
            return True
        if prose.is_comment(line.text, self.lines.symbols):
            return not self._is_row(line)
        return not self.format and prose.is_label(line.text, self.lines)

    def _reach_comment_end(self) -> None:
        start = next(self.lines)
        end = next((line for line in chain([start], self.lines) if "*/" in line.text), None)
        if end is None:
            raise InputError(Message("open-comment", number=start.number))
        after = TextLine(end.number, end.text.partition("*/")[2])
        self.lines.put_back(end, *([after] if after.text.strip() else []))

    def _in_json_lines(self, line: TextLine) -> str | None:
        """A damaged line right after a line of JSON is bad JSON, not a title or a grid."""
        if line.number != self.json_line + 1:
            return None
        return "json" if self.lines.peek(2)[1][:1] in ("{", "") else None

    def _is_row(self, line: TextLine) -> bool:
        if self.format == "task":
            return bool(re.fullmatch(r"[a-zB0-4]+", line.text.strip()))
        return prose.lines_up(line.text, self.lines.peek(2)[1])

    def _skip(self) -> None:
        next(self.lines)
        self.lines.headed = True
        self.spaces.clear()

    def _record(self, format: str, line: TextLine) -> Iterator[Entry]:
        credits = {}
        if self.words:
            strays = self._strays(format, line)
            yield from map(self._stray, strays)
            self.titled = not strays
            if self.titled and registry.named(format).one_line:
                self._warn_skipped()
            elif self.titled:
                credits = prose.credits_in(words.text for words in self.words)
        else:
            self.titled = False
        if self.spaces and format in ("grid", "parma", "tsv", "csv"):
            self.lines.put_back(*self.spaces)
        self.words, self.spaces = [], []
        if format == "json":
            self.json_line = line.number
        yield from self._read(format, line, credits)
        if self.tell_unread and not self.lines.unread <= self.told_unread:
            keys = ", ".join(map(excerpt, sorted(self.lines.unread - self.told_unread)[:_NAMED]))
            warn(Message("only-credits-kept", keys=keys), self._place(line.number))
            self.told_unread |= self.lines.unread
        self.lines.unread.clear()
        self.started, self.lines.headed = True, False

    def _read(self, format: str, line: TextLine, credits: dict[str, str]) -> Iterator[Entry]:
        place = self._place(line.number)
        try:
            # JSON's reader can take a long line piece by piece.
            if len(line.text) > MAX_ITEMS and format != "json":
                first = next(self.lines)
                check_items([first.text])
                self.lines.put_back(first)
            found = registry.reader(format)(self.lines)
            if format == "grid" and isinstance(found, Board) and found.cells.isdigit():
                self._check_alone()
        except InputError as error:
            yield failed(self._place(error.line) if isinstance(error, LineError) else place, error)
            return
        if isinstance(found, Board):
            if format == "grid":
                self._note_grid(found, line)
            yield Entry(place, _credited(found, credits) if credits else found)
            return
        count = 0
        for count, board in enumerate(found, 1):
            within = Message("nth-puzzle" if place else "puzzle", place=place, number=count)
            yield Entry(within, board) if isinstance(board, Board) else failed(within, board)
        if not count and self.started:
            self._warn(line, Message("skipping-code"))
        elif not count:
            yield failed(place, Message("no-puzzle"))

    def _check_alone(self) -> None:
        """Beside other puzzles, numbers are far likelier to be a count or a list than all clues."""
        self.lines.skip_blanks()
        if self.started or self.lines.peek()[0]:
            raise InputError(Message("dialect-stray-numbers"))

    def _strays(self, format: str, line: TextLine) -> list[TextLine]:
        """The words above this record that cannot be its heading."""
        heading = self.fenced or self.titled or not self.started
        if not registry.named(format).one_line:
            return [] if heading or self.words[-1].number == line.number - 1 else self.words[:1]
        if self.fenced:
            return []
        if heading and format != "json":
            return [words for words in self.words if _is_link(words)]
        return self.words

    def _stray(self, line: TextLine) -> Entry:
        id = "game-page" if names_a_game(line.text) else "other-link" if _is_link(line) else "stray"
        cause = minding_garble(Message(id, text=excerpt(line.text)), line.text * (id == "stray"))
        return failed(self._place(line.number), cause)

    def _warn_skipped(self) -> None:
        self._warn(self.words[0], Message("skipping-words", text=excerpt(self.words[0].text)))

    def _warn(self, line: TextLine, doubt: Message) -> None:
        if doubt.id not in self.warned:
            self.warned.add(doubt.id)
            warn(doubt, self._place(line.number))


def _is_link(line: TextLine) -> bool:
    return bool(re.match(r"\W*(https?://|www\.)", line.text))


def _credited(board: Board, credits: dict[str, str]) -> Board:
    return board.credited(**{key: getattr(board, key) or value for key, value in credits.items()})


def failed(place: Words, cause: Message | InputError) -> Entry:
    error = cause if isinstance(cause, InputError) else InputError(cause)
    return Entry(place, InputError(error.cause, place, *error.where))
