"""The bytes of a file, a pipe or an upload, in chunks as they arrive."""

import os
import sys
from collections.abc import Iterator
from io import BufferedIOBase
from typing import AnyStr

from akari.language import Message
from akari.support.clock import check_time
from akari.support.errors import InputError

Source = str | os.PathLike[str]
Chunks = Iterator[bytes]

NO_FILE = Message("no-such-file")
CHUNK = 1 << 16
MAX_WHOLE = 256_000_000
"""The most bytes in what cannot be read piece by piece: a picture, or a zip archive."""


def name_of(source: Source) -> str:
    return "<stdin>" if source == "-" else os.fspath(source)


def sliced(data: AnyStr) -> Iterator[AnyStr]:
    return (data[start : start + CHUNK] for start in range(0, len(data), CHUNK))


def arriving(stream: BufferedIOBase) -> Chunks:
    # Unlike read, read1 does not wait for a pipe to fill the chunk.
    while chunk := stream.read1(CHUNK):
        check_time()
        yield chunk


def _standard_input() -> Chunks:
    if sys.stdin is None:
        raise InputError(Message("stdin-closed"))
    if isinstance(buffer := getattr(sys.stdin, "buffer", None), BufferedIOBase):
        return arriving(buffer)
    return (line.encode(errors="replace") for line in sys.stdin)


def chunks_of(source: Source) -> Chunks:
    """A file, or `-` for standard input. Nothing is opened until the first chunk is asked for."""
    try:
        if source == "-":
            yield from _standard_input()
        else:
            with open(source, "rb") as stream:  # noqa: PTH123 (pathlib is slow to import)
                yield from arriving(stream)
    except FileNotFoundError:
        raise InputError(NO_FILE) from None
    except IsADirectoryError:
        raise InputError(Message("folder")) from None
    except OSError as error:
        raise InputError(Message("cannot-read", cause=str(error.strerror or error))) from error
    except InputError:
        raise
    except ValueError:
        raise InputError(Message("bad-file-name")) from None


def joined(chunks: Chunks) -> bytes:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > MAX_WHOLE:
            raise InputError(Message("file-too-large", megabytes=MAX_WHOLE // 10**6))
    return bytes(data)


def bytes_of(source: Source) -> bytes:
    """All of a file, or of standard input for `-`. An InputError gives the cause alone."""
    return joined(chunks_of(source))
