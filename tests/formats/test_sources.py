"""Compressions, archives and pictures, and stopping when told."""

import bz2
import gzip
import io
import json
import lzma
import sys
import tarfile
import tracemalloc
import zipfile
from importlib import import_module
from itertools import repeat

import pytest
from PIL import Image

import akari
from akari import formats
from akari.formats.explanations import explanations_in
from akari.formats.sources.parts import parts
from akari.model.board import Board
from akari.support.clock import Clock
from akari.support.errors import GaveUpError, InputError
from tests.formats.samples import FILES, LINK, OTHER, PUZZLE, found, refusal

zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
TWO = f"{PUZZLE}\n\n{OTHER}\n".encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files, mode="w"):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


PACKERS = {
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lzma.compress,
    "lzma": lambda data: lzma.compress(data, lzma.FORMAT_ALONE),
    "zstd": zstd.compress,
    "zip": lambda data: zipped({"a.txt": data}),
    "tar": lambda data: tarred({"a.txt": data}),
    **{
        f"tar.{end}": lambda data, end=end: tarred({"a.txt": data}, f"w:{end}")
        for end in ("gz", "bz2", "xz")
    },
    "gzip in zip": lambda data: zipped({"a.gz": gzip.compress(data)}),
}


@pytest.mark.parametrize("name", PACKERS)
def test_packed_files_are_read_and_cut_ones_are_told(name):
    data = PACKERS[name](TWO)
    assert found(data) == found(PACKERS[name](TWO.decode().encode("utf-16"))) == [PUZZLE, OTHER]
    *boards, error = found(data[: 520 if name == "tar" else -5])
    assert "damaged or cut off" in error
    assert all(board in (PUZZLE, OTHER) or "cut off" in board for board in boards)


def test_a_compressed_file_by_its_name():
    assert list(akari.load_all(FILES / "two.txt.bz2")) == [PUZZLE, Board("1. #.")]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_names_its_files_and_goes_on_after_a_bad_one(pack):
    files = {"a/1.txt": TWO, "__MACOSX/._1.txt": bytes(9), "bad": bytes(9), "./2": LINK.encode()}
    entries = list(formats.entries_in(pack(files), name="all"))
    assert [str(place) for place, _ in entries] == [
        "all/a/1.txt:1",
        "all/a/1.txt:5",
        "all/bad",
        "all/2:1",
    ]
    assert "binary" in str(entries[2].board)
    assert entries[3].board == PUZZLE


def test_archives_that_are_refused():
    assert "save the sheet as CSV" in refusal(zipped({"[Content_Types].xml": "", "xl/a": ""}))
    assert "no files" in refusal(zipped({}))
    assert "unusual method" in refusal(zipped({"a": TWO}, zipfile.ZIP_BZIP2))
    data = TWO
    for _ in range(5):
        data = gzip.compress(data)
    assert "nest deeper" in refusal(data)


def test_an_endless_compressed_source_is_streamed():
    part = next(parts("", repeat(gzip.compress(TWO))))
    assert next(part.content).startswith(str(PUZZLE))


def test_limits_hold_after_inflating():
    gigabyte = gzip.compress(b"." * 10**6) * 1000
    tracemalloc.start()
    try:
        assert "a line is over 64 MB" in refusal(gigabyte)
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("data", [TWO, LINK, gzip.compress(TWO), zipped({"a": TWO})], ids=range(4))
def test_reading_keeps_to_the_running_deadline(data):
    with Clock(0), pytest.raises(GaveUpError):
        found(data)


def test_a_deadline_stops_a_collection_between_its_puzzles():
    entries = formats.entries_in(TWO)
    assert next(entries).board == PUZZLE
    with Clock(0), pytest.raises(GaveUpError):
        next(entries)


def picture(kind):
    Image.new("RGB", (9, 9)).save(data := io.BytesIO(), kind)
    return data.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "heic", "avif"])
def test_a_picture_is_handed_over_whole(kind, monkeypatch, tmp_path):
    data = picture(kind) if kind.isupper() else b"\0\0\0\x18ftyp" + kind.encode() + bytes(99_999)
    monkeypatch.setattr("akari.scanning.board_in", {data: PUZZLE}.get)
    (path := tmp_path / "shot").write_bytes(data)
    assert akari.load(path) == akari.loads(data) == akari.loads(zipped({"a": data})) == PUZZLE


def test_a_doubtful_picture_is_an_error_in_its_place():
    def doubt(*_):
        raise InputError("r1c2 is in doubt")

    data = zipped({"a.png": picture("PNG"), "b.txt": LINK})
    assert found(data, name="all", see=doubt) == ["all/a.png: r1c2 is in doubt", PUZZLE]


def test_masks_and_explanations_are_decoded_as_puzzles_are(tmp_path):
    path = tmp_path / "file"
    path.write_bytes("é.\r\n.#".encode("utf-16"))
    assert formats.text_of(path) == "é.\n.#\n"
    path.write_bytes(gzip.compress(json.dumps({"a": ["é"]}, indent=1).encode("utf-32")))
    assert list(explanations_in(path)) == [(f"{path}:1", {"a": ["é"]})]
    path.write_bytes(picture("PNG"))
    with pytest.raises(InputError, match="a picture, not text"):
        formats.text_of(path)


def test_shift_jis():
    board = akari.load(FILES / "shift-jis.txt")
    assert (board, board.title, board.author) == (PUZZLE, "美術館", "あかり工房")
