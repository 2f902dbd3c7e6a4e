"""The one list of formats. The docs' table and the command's help are made from it."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple, cast

from akari.formats.text.lines import Lines
from akari.formats.text.prose import CREDITS
from akari.language import Message
from akari.model.board import Board
from akari.support.errors import InputError, RequestError

Reader = Callable[[Lines], Board | Iterable[Board | InputError]]
"""Takes one record off the lines, all of it even if it is bad. A few records hold many puzzles."""

MARKS = ("bulbs", "dots")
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
    def writable(self) -> bool:
        return bool(self.writer)


# fmt: off
FORMATS = (
    Format("text", "Native text, one character a cell", ".txt",
           (*MARKS, "outline"), "native.read", "native.write"),
    Format("json", "JSON and JSON Lines: ours, janko.at's and puzzlekit's", ".jsonl",
           EVERYTHING, "json_lines.read", "json_lines.write", one_line=True),
    Format("akari-link", "Link to a page of `akari play` or `akari site`", ".txt",
           EVERYTHING, "own_link.read", one_line=True),
    Format("puzzlink", "Link to puzz.link, pzv.jp or a mirror", ".txt",
           (), "puzzlink.read", "puzzlink.write", one_line=True),
    Format("pzprv3", "File saved by puzz.link or pzv.jp", ".txt",
           (*MARKS, "author", "source"), "pzprv3.read", "pzprv3.write"),
    Format("tatham", "Game ID of Simon Tatham's Light Up", ".txt",
           (), "tatham.read", "tatham.write", one_line=True),
    Format("tatham-link", "Link to Light Up in the browser", ".txt",
           (), "tatham.read", "tatham.write_link", one_line=True),
    Format("tatham-save", "Game saved by Light Up", ".sav",
           MARKS, "tatham_save.read", "tatham_save.write"),
    Format("tatham-picture", "Text picture copied from Light Up", ".txt",
           MARKS, "tatham_picture.read"),
    Format("penpa", "Penpa+ link", ".txt",
           (*MARKS, *CREDITS), "penpa.read", "penpa_writing.write", one_line=True),
    Format("pencilbox", "PencilBox or Kanpen text", ".txt",
           MARKS, "pencilbox.read", "pencilbox.write"),
    Format("pencilbox-xml", "PencilBox XML", ".xml",
           (*MARKS, "author", "source"), "pencilbox_xml.read"),
    Format("legup", "LEGUP puzzle file", ".xml",
           MARKS, "legup.read"),
    Format("kanpen-link", "Link to Kanpen", ".txt",
           (), "pencilbox.read_link", "pencilbox.write_link", one_line=True),
    Format("janko", "Data block of janko.at", ".txt",
           CREDITS, "janko.read", "janko.write"),
    Format("puzzlekit", "puzzlekit text", ".txt",
           ("bulbs",), "puzzlekit.read", "puzzlekit.write"),
    Format("task", "Task string of puzzle-light-up.com", ".txt",
           (), "task.read", one_line=True),
    Format("html", "Saved page of janko.at or puzzle-light-up.com, or a page of links", ".html",
           CREDITS, "page.read"),
    Format("parma", "Course files of the University of Parma", ".txt",
           MARKS, "parma.read", "parma.write"),
    Format("missouri", "Course files of Missouri S&T", ".lup",
           (), "missouri.read", "missouri.write"),
    Format("bw", "Course files of b for blank and w for wall", ".txt",
           MARKS, "bw.read"),
    Format("csv", "Spreadsheet saved with commas or semicolons", ".csv",
           (*MARKS, "outline"), "spreadsheet.read_csv", "spreadsheet.write_csv"),
    Format("tsv", "Spreadsheet pasted, or saved with tabs", ".tsv",
           (*MARKS, "outline"), "spreadsheet.read_tsv", "spreadsheet.write_tsv"),
    Format("matrix", "Array on its own, or Essence Prime", ".txt",
           (*MARKS, "outline"), "matrix.read"),
    Format("code", "Source file with puzzles in arrays or strings", ".txt",
           (*MARKS, "outline"), "source_code.read"),
    Format("dimacs", "DIMACS CNF, for SAT solvers", ".cnf",
           ("outline",), "dimacs.read", "dimacs.write"),
    Format("pgm", "Plain PGM image: 0 white, 1 wall, clue plus 2", ".pgm",
           (), "pgm.read"),
    Format("grid", "Any other plain grid, with or without a size line", ".txt",
           (*MARKS, "outline"), "plain.read"),
)
# fmt: on
_BY_NAME = {format.name: format for format in FORMATS}
_BY_NAME["jsonl"] = _BY_NAME["json"]
_SYNONYMS = {"": ".txt", ".json": ".jsonl", ".ndjson": ".jsonl"}


def named(name: str) -> Format:
    try:
        return _BY_NAME[name.lower()]
    except KeyError:
        names = ", ".join(format.name for format in FORMATS)
        raise RequestError(Message("no-such-format", name=repr(name), names=names)) from None


def for_extension(extension: str, remedy: str) -> Format:
    """The format to write in a file whose name ends so. Many share .txt, and native text has it."""
    wanted = _SYNONYMS.get(extension.lower(), extension.lower())
    for format in FORMATS:
        if format.extension == wanted and format.writable:
            return format
    raise RequestError(f"no format that we write ends in {extension}: {remedy}")


def _function(path: str) -> object:
    module, name = path.split(".")
    return getattr(import_module(f"akari.formats.codecs.{module}"), name)


@cache
def reader(name: str) -> Reader:
    return cast(Reader, _function(named(name).reader))


@cache
def writer(name: str) -> Callable[[Board], str]:
    if not named(name).writable:
        names = ", ".join(format.name for format in FORMATS if format.writable)
        raise RequestError(Message("format-not-written", name=name, names=names))
    return cast(Callable[[Board], str], _function(named(name).writer))
