"""Reads and writes puzzles in the formats that Akari people use.

`table` lists the formats, `detection` tells them apart, and each has a module that is imported
only when it is needed.
"""

from akari.formats.reading import entries, entries_in, load, load_all, loads
from akari.formats.records import Entry
from akari.formats.writing import convert, dumps

__all__ = ["Entry", "convert", "dumps", "entries", "entries_in", "load", "load_all", "loads"]
