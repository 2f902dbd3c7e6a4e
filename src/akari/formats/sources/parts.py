"""Takes a source's bytes apart into texts and pictures, by how they start and never by name."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from akari.formats.sources.decoding import decoded, split_lines
from akari.formats.sources.streams import Chunks, Source, chunks_of, joined, name_of
from akari.language import Message
from akari.support.errors import InputError

_KINDS = {
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0\x08|MM\0\*\0"
    rb"|II\*\0(?!.\0)|....ftyp(hei|hev|mif|msf|avi)|\0\0\0\x0c(JXL|jP ) |\xff\x0a",
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh[1-9](1AY&SY|\x17rE8P)",
    "xz": rb"\xfd7zXZ\0|\x5d\0\0.[\0-\x04]",
    "zstd": rb"\x28\xb5\x2f\xfd",
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "tar": rb".{257}ustar(\x0000|  \0)",
}
_REFUSED = {
    rb"\xd0\xcf\x11\xe0": Message("office-file"),
    rb"%PDF-": Message("pdf-file"),
    rb"7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18|\x1f\x9d": Message("unusual-packing"),
}
_DEEPEST = 4


class Part(NamedTuple):
    """A file, or one file of an archive: text in chunks, a picture's bytes, or what went wrong."""

    name: str
    content: Iterator[str] | bytes | InputError


def _kind(start: bytes) -> str:
    for pattern, what in _REFUSED.items():
        if re.match(pattern, start):
            raise InputError(what)
    return next((kind for kind, magic in _KINDS.items() if re.match(magic, start, re.S)), "text")


def _unpacked(name: str, kind: str, chunks: Chunks, depth: int) -> Iterator[Part]:
    from akari.formats.sources import archives

    if depth == _DEEPEST:
        raise InputError(Message("archives-too-deep", limit=_DEEPEST))
    if kind not in ("zip", "tar"):
        yield from parts(name, archives.inflated(kind, chunks), depth + 1)
        return
    member = None
    for member, content in archives.members(kind, chunks):
        yield from parts(f"{name}/{member}", content, depth + 1)
    if member is None:
        raise InputError(Message("empty-archive"))


def parts(name: str, chunks: Chunks, depth: int = 0) -> Iterator[Part]:
    try:
        start = b""
        # A pipe's first puzzle must not wait for more than a byte-order mark's length.
        while len(start) < 4 and (chunk := next(chunks, b"")):
            start += chunk
        kind = _kind(start)
        if kind == "text":
            text = decoded(chain([start], chunks))
            yield Part(name, chain([next(text, "")], text))
        elif kind == "picture":
            yield Part(name, joined(chain([start], chunks)))
        else:
            yield from _unpacked(name, kind, chain([start], chunks), depth)
    except InputError as error:
        yield Part(name, error)


def text_in(part: Part) -> Iterator[str]:
    """For readers that take only text."""
    if isinstance(part.content, InputError):
        raise part.content
    if isinstance(part.content, bytes):
        raise InputError(Message("picture-not-text"))
    return part.content


def text_of(source: Source) -> str:
    """A small text file, or standard input for `-`. An InputError gives the cause alone."""
    found = parts(name_of(source), chunks_of(source))
    lines = split_lines(text_in(next(found)))
    text = joined(f"{line}\n".encode(errors="replace") for line in lines).decode()
    if other := next(found, None):
        text_in(other)
        raise InputError(Message("several-files"))
    return text
