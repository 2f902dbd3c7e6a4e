"""The one list of formats. The docs' table and the command's help are made from it."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, cast

from akari.board import Board
from akari.errors import InputError, RequestError

if TYPE_CHECKING:
    from akari.formats.lines import Lines

Reader = Callable[["Lines"], Board | list[Board | InputError]]
"""Takes one record off the lines, all of it even if it is bad. A few records hold many puzzles."""

MARKS = ("bulbs", "dots")
CREDITS = ("title", "author", "source")
EVERYTHING = (*MARKS, "outline", *CREDITS)


class Format(NamedTuple):
    """`holds` is what survives beside walls and clues; `reader` and `writer` name functions."""

    name: str
    description: str
    extension: str
    holds: tuple[str, ...]
    reader: str
    writer: str = ""
    one_line: bool = False

    @property
    def readable(self) -> bool:
        return bool(self.reader)

    @property
    def writable(self) -> bool:
        return bool(self.writer)


# fmt: off
FORMATS = (
    Format("text", "Native text, one character a cell", ".txt",
           (*MARKS, "outline"), "text.read", "text.write"),
    Format("json", "JSON and JSON Lines", ".jsonl",
           EVERYTHING, "json_lines.read", "json_lines.write", one_line=True),
    Format("puzzlink", "Link to puzz.link, pzv.jp or a mirror", ".txt",
           (), "puzzlink.read", "puzzlink.write", one_line=True),
    Format("tatham", "Game ID of Simon Tatham's Light Up", ".txt",
           (), "tatham.read", "tatham.write", one_line=True),
    Format("tatham-link", "Link to Light Up in the browser", ".txt",
           (), "tatham.read", "tatham.write_link", one_line=True),
)
# fmt: on
_BY_NAME = {format.name: format for format in FORMATS}
_BY_NAME["jsonl"] = _BY_NAME["json"]


def named(name: str) -> Format:
    try:
        return _BY_NAME[name.lower()]
    except KeyError:
        names = ", ".join(format.name for format in FORMATS)
        raise RequestError(f"there is no format {name!r}: use one of {names}") from None


def _function(path: str) -> object:
    module, name = path.split(".")
    return getattr(import_module(f"akari.formats.{module}"), name)


@cache
def reader(name: str) -> Reader:
    return cast(Reader, _function(named(name).reader))


@cache
def writer(name: str) -> Callable[[Board], str]:
    if not named(name).writable:
        names = ", ".join(format.name for format in FORMATS if format.writable)
        raise RequestError(f"{name} can be read but not written: use one of {names}")
    return cast(Callable[[Board], str], _function(named(name).writer))
