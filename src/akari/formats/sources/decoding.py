"""From bytes to lines, whatever encoding and line ends the file was saved with."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from akari.formats.text.lines import MAX_TEXT
from akari.support.errors import InputError

CHUNK = 1 << 16

_MARKED = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip archive: save the sheet as CSV, or unpack it",
    b"\xd0\xcf\x11\xe0": "an Office file: save the sheet as CSV",
    b"\x1f\x8b": "compressed: unpack it first",
    b"%PDF": "a PDF, and pictures of puzzles cannot be read",
    b"\x89PNG": "an image, and pictures of puzzles cannot be read",
    b"\xff\xd8\xff": "an image, and pictures of puzzles cannot be read",
}


def _encoding(start: bytes) -> str:
    for marks, encoding in _MARKED:
        if start.startswith(marks):
            return encoding
    for magic, what in _NOT_TEXT.items():
        if start.startswith(magic):
            raise InputError(f"this is {what}")
    if 0 not in start[:4]:
        return "utf-8"
    if any(start[0:4:2]) != any(start[1:4:2]):
        return "utf-16-le" if any(start[0:4:2]) else "utf-16-be"
    raise InputError("this is binary data, not text")


def _as_windows_text(stray: re.Match[str]) -> str:
    return stray[0].encode("ascii", "surrogateescape").decode("cp1252", "replace")


def decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    start = b""
    for chunk in chunks:
        if len(start := start + chunk) >= 4:
            break
    encoding = _encoding(start)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    for text in codecs.iterdecode(chain([start], chunks), encoding, errors):
        # Bytes that are not UTF-8 are in a title or a comment: cells are ASCII.
        yield text if text.isascii() else re.sub("[\udc80-\udcff]+", _as_windows_text, text)


def split_lines(chunks: Iterator[str]) -> Iterator[str]:
    """Lines end in LF, CRLF, CR, or the CRCRLF that converting twice leaves."""
    unfinished: list[str] = []
    size, returns = 0, ""
    for chunk in chunks:
        # Joined files have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
        text = returns + chunk.replace("\ufeff", "").replace("\x1a", "")
        if "\r" in text:
            returns = text[-2:][len(text[-2:].rstrip("\r")) :]
            text = re.sub(r"\r{1,2}\n|\r", "\n", text.removesuffix(returns))
        *finished, rest = text.split("\n")
        if finished:
            finished[0] = "".join(unfinished) + finished[0]
            unfinished, size = [], 0
            yield from finished
        unfinished.append(rest)
        if (size := size + len(rest)) > MAX_TEXT:
            raise InputError(f"a line is over {MAX_TEXT // 10**6} MB long")
    if size:
        yield "".join(unfinished)


def lines_of(data: str | bytes) -> Iterator[str]:
    starts = range(0, len(data), CHUNK)
    if isinstance(data, str):
        return split_lines(data[start : start + CHUNK] for start in starts)
    return split_lines(decoded(bytes(data[start : start + CHUNK]) for start in starts))
