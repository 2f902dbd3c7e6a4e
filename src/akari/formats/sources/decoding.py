"""From bytes to lines, whatever encoding and line ends the file was saved with."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from akari.formats.sources.streams import Chunks
from akari.language import Message
from akari.support.clock import check_time
from akari.support.errors import InputError, warn

MAX_TEXT = 64_000_000
"""The most characters in a line, or in a document that has to be read whole."""


def decoded(chunks: Chunks) -> Iterator[str]:
    """A source is a stream, so chardet is asked of each chunk until it finds more than ASCII."""
    import chardet  # A link or a game ID needs none of it.

    for chunk in chunks:
        if not chunk[-1:].isascii():  # It may end inside a character.
            chunk += next(chunks, b"")
        found = chardet.detect(
            chunk.rstrip(b"\x1a"), encoding_era=chardet.EncodingEra.MODERN_WEB, compat_names=False
        )
        if not (encoding := found["encoding"]):
            raise InputError(Message("not-text", kind=str(found["mime_type"])))
        if found["confidence"] < chardet.MINIMUM_THRESHOLD and encoding != "utf-8":
            warn(Message("encoding-guessed", encoding=encoding))
        rest = () if encoding == "ascii" else chunks
        yield from codecs.iterdecode(chain([chunk], rest), encoding, "replace")


def split_lines(chunks: Iterator[str], longest: int = MAX_TEXT) -> Iterator[str]:
    """Lines end in LF, CRLF, CR, or the CRCRLF that converting twice leaves."""
    unfinished: list[str] = []
    size, returns = 0, ""
    for chunk in chunks:
        check_time()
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
        if (size := size + len(rest)) > longest:
            raise InputError(Message("line-too-long", megabytes=longest // 10**6))
    if size:
        yield "".join(unfinished)
