"""Compressed files and archives, inflated a chunk at a time. Nothing is written to disk."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BufferedIOBase, BufferedReader, BytesIO, RawIOBase
from typing import TYPE_CHECKING, cast

from akari.formats.sources.streams import Chunks, arriving, joined
from akari.language import Message
from akari.support.errors import AkariError, InputError

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

    from _typeshed import WriteableBuffer

_ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_LIBRARIES = {"gzip": "gzip", "bzip2": "bz2", "xz": "lzma", "zstd": _ZSTD}
_OFFICE = {"[Content_Types].xml", "mimetype"}


class _Stream(RawIOBase):
    """Chunks as the file that the libraries want."""

    def __init__(self, chunks: Chunks) -> None:
        self._chunks, self._rest = chunks, b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        chunk = self._rest or next(self._chunks, b"")
        size = min(len(view), len(chunk))
        view[:size], self._rest = chunk[:size], chunk[size:]
        return size


@contextmanager
def _unpacking(kind: str) -> Iterator[None]:
    try:
        yield
    except (AkariError, MemoryError):
        raise
    except ImportError:
        raise InputError(Message("cannot-unpack", kind=kind)) from None
    except Exception as error:  # each library has errors of its own, with no common base
        raise InputError(Message("packing-damaged", kind=kind)) from error


def inflated(kind: str, chunks: Chunks) -> Chunks:
    with _unpacking(kind):
        yield from arriving(import_module(_LIBRARIES[kind]).open(BufferedReader(_Stream(chunks))))


def _is_hidden(name: str) -> bool:
    """Such as the files that macOS adds to an archive."""
    return any(part.startswith((".", "__MACOSX")) and part.strip(".") for part in name.split("/"))


def _zipped(archive: "ZipFile", member: "ZipInfo") -> Chunks:
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    if member.flag_bits & 1:
        raise InputError(Message("needs-password"))
    # zipfile inflates the other methods with no limit on memory.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError(Message("unusual-zip"))
    with _unpacking("zip"), archive.open(member) as stream:
        yield from arriving(cast(BufferedIOBase, stream))


def _in_zip(chunks: Chunks) -> Iterator[tuple[str, Chunks]]:
    from zipfile import ZipFile

    archive = ZipFile(BytesIO(joined(chunks)))
    if _OFFICE.intersection(archive.namelist()):
        raise InputError(Message("workbook"))
    for member in archive.infolist():
        if not member.is_dir():
            yield member.filename, _zipped(archive, member)


def _tarred(stream: object) -> Chunks:
    with _unpacking("tar"):
        yield from arriving(cast(BufferedIOBase, stream))


def _in_tar(chunks: Chunks) -> Iterator[tuple[str, Chunks]]:
    import tarfile

    with tarfile.open(fileobj=BufferedReader(_Stream(chunks)), mode="r|") as archive:
        for member in archive:
            if member.isfile():
                yield member.name, _tarred(archive.extractfile(member))
    # A compression's checksum comes after the archive's end.
    for _ in chunks:
        pass


def members(kind: str, chunks: Chunks) -> Iterator[tuple[str, Chunks]]:
    """The name and bytes of each file in a zip or a tar. Read each before asking for the next."""
    with _unpacking(kind):
        for name, content in (_in_zip if kind == "zip" else _in_tar)(chunks):
            if not _is_hidden(name):
                yield name.removeprefix("./"), content
