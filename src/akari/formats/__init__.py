"""Reads and writes puzzles in the formats that Akari people use.

`sources` makes text or a picture of bytes, `text` understands typed rows, and `codecs` has a module
for each format that `registry` lists. A codec is imported only when it is needed.
"""

from akari.formats.reading import entries, entries_in
from akari.formats.records import Entry
from akari.formats.registry import FORMATS
from akari.formats.sources.parts import text_of
from akari.formats.sources.streams import bytes_of
from akari.formats.writing import dumps

__all__ = [
    "FORMATS",
    "Entry",
    "bytes_of",
    "dumps",
    "entries",
    "entries_in",
    "text_of",
]
