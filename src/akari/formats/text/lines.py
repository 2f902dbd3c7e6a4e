"""Numbered lines that a reader can look at before it takes them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, dropwhile, islice
from typing import NamedTuple

from akari.formats.sources.decoding import MAX_TEXT
from akari.language import Message, Words
from akari.model.board import MAX_SIDE, check_size
from akari.support.errors import InputError

MAX_ITEMS = 2_500_000
"""Parsed, an item of two bytes can take a hundred. The largest board and its solution fit."""
TOO_MANY_ITEMS = Message("too-many-items", limit=MAX_ITEMS)

_ITEM = re.compile(r"""[\[{<]|["']?[^\s,:/&=\\\[{<"']+["']?|["']{2}""")
_IN_BRACKETS = r"""[\[{(] ?["']?([^\[\]{}()"',;]?|-\d)["']? ?[\]})]"""
_ROW_OF_BRACKETS = re.compile(
    rf"""[\s,;|]*+(?:"?+(?>{_IN_BRACKETS})"?+ *+[\t,;|]?+ *+){{2,{MAX_SIDE + 1}}}+[\s,;|]*+"""
)
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufe0f\u20e3")),  # invisible
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    # The lines that boxes are drawn with.
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    **dict.fromkeys(map(ord, "─━═"), "-"),
    **dict.fromkeys(map(ord, "┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝╭╮╰╯"), "+"),
    0xD7: "x",
}


class TextLine(NamedTuple):
    number: int
    text: str


class LineError(InputError):
    """A fault at a known line and perhaps column, both from 1."""

    def __init__(self, cause: Message | str, line: int, column: int | None = None) -> None:
        super().__init__(cause, Message("column", number=column) if column else "")
        self.line, self.column = line, column

    def in_row(self, *where: Words) -> InputError:
        """The same where the lines are a grid's rows, and none of the source."""
        place = Message("row", number=self.line)
        if self.column:
            place = Message("row-and-column", row=self.line, column=self.column)
        return InputError(self.cause, *where, place)


class Lines:
    """Nothing is read before it is asked for, so a pipe's puzzles come out as they arrive."""

    def __init__(self, texts: Iterator[str], symbols: Mapping[str, str] | None = None) -> None:
        self._lines: Iterator[TextLine] = map(TextLine._make, enumerate(texts, 1))
        self._ahead: list[TextLine] = []
        self.symbols = symbols or {}
        """The native character of each symbol that the user named."""
        self.headed = False
        """Whether a title or a comment stood above the record that is being read."""
        self.unread: set[str] = set()
        """The names of what that record holds beside its puzzle, such as a solution."""

    def __iter__(self) -> Iterator[TextLine]:
        return self

    def __next__(self) -> TextLine:
        return self._ahead.pop() if self._ahead else next(self._lines)

    def put_back(self, *lines: TextLine) -> None:
        self._ahead.extend(reversed(lines))

    def peek(self, count: int = 1) -> list[str]:
        """The texts of the next lines. Past the end they are empty."""
        lines = list(islice(self, count))
        self.put_back(*lines)
        return [line.text for line in lines] + [""] * (count - len(lines))

    def take_while(self, belongs: Callable[[str], object]) -> Iterator[TextLine]:
        for line in self:
            if not belongs(line.text):
                self.put_back(line)
                return
            yield line

    def drop_while(self, belongs: Callable[[str], object]) -> None:
        """Drop lines only once the next is asked for, so that an error need not wait for them."""
        rest, self._ahead = chain(reversed(self._ahead), self._lines), []
        self._lines = dropwhile(lambda line: belongs(line.text), rest)

    def skip_blanks(self) -> None:
        for _ in self.take_while(lambda text: not text.strip()):
            pass


def check_items(texts: Sequence[str]) -> None:
    """Refuse what a reader would split into too many words, values or elements."""
    if sum(map(len, texts)) <= MAX_ITEMS:  # An item is at least one character.
        return
    items = chain.from_iterable(map(_ITEM.finditer, texts))
    if next(islice(items, MAX_ITEMS, None), None):
        raise InputError(TOO_MANY_ITEMS)


def whole(lines: Iterator[TextLine]) -> list[TextLine]:
    """All the lines of a document, unless it is too much to parse at once."""
    block = held(lines)
    check_items([line.text for line in block])
    return block


def held(lines: Iterator[TextLine]) -> list[TextLine]:
    """The same for a reader that minds the number of items itself."""
    kept, size = [], 0
    for line in lines:
        # Short lines cost more than their text does.
        size += len(line.text) + 16
        if size <= MAX_TEXT:
            kept.append(line)
    if size > MAX_TEXT:
        raise InputError(Message("document-too-large", megabytes=MAX_TEXT // 10**6))
    return kept


def folded(text: str) -> str:
    """Undo what keyboards and word processors do: full-width forms, curly quotes, odd spaces."""
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFKC", text).translate(_LOOKALIKES)


def bracketed_cells(text: str) -> list[str] | None:
    """The cells of a row that has each in brackets of its own, as in [ ],[#],[2]."""
    if not _ROW_OF_BRACKETS.fullmatch(text):
        return None
    return [cell.strip() for cell in re.findall(_IN_BRACKETS, text)]


def unquoted(text: str) -> str:
    """A line with links in it, without percent signs even if a redirect doubled them."""
    text = folded(text)
    if "%" not in text:
        return text
    from urllib.parse import unquote

    return unquote(unquote(text))


def integer(text: str, what: Words) -> int:
    if not re.fullmatch(r"[0-9]+", text := folded(text).strip()):
        raise InputError(Message("not-a-number", what=what, text=excerpt(text)))
    if len(text) > 18:
        raise InputError(Message("number-too-large", what=what, text=excerpt(text)))
    return int(text)


def size_of(width: str, height: str) -> tuple[int, int]:
    size = integer(width, Message("the-width")), integer(height, Message("the-height"))
    check_size(*size)
    return size


def excerpt(text: str) -> str:
    """Enough of the text, in quotes, to find it by."""
    text = text.strip() or text
    return repr(text if len(text) <= 40 else text[:37] + "...")


def minding_garble(complaint: Message, text: str) -> Message:
    """A complaint about some text, of which only ASCII is sure to be decoded rightly."""
    return complaint if text.isascii() else Message("garbled", cause=complaint)


def check_genre(genre: str) -> None:
    if re.sub(r"[\s_-]", "", folded(genre).lower()) not in ("akari", "lightup", "bijutsukan"):
        raise InputError(Message("other-genre", text=excerpt(genre)))
