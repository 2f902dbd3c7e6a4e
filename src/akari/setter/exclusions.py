"""The puzzles that must not be made again."""

import hashlib
import os
from collections.abc import Iterable, Iterator

from akari.model.board import Board, fingerprint
from akari.model.generated import Generated

_One = str | os.PathLike[str] | Board | Generated
Exclude = _One | Iterable[_One] | None


def fingerprints(exclude: Exclude) -> frozenset[bytes]:
    """A puzzle that cannot be read is an error, or it might be published twice."""
    given = [exclude] if isinstance(exclude, str | os.PathLike | Board | Generated) else exclude
    return frozenset(fingerprint(board) for each in given or () for board in _boards(each))


def _boards(given: _One) -> Iterator[Board]:
    if isinstance(given, Board | Generated):
        return iter([given.puzzle])
    from akari.formats.reading import boards_of, entries  # A site loads them only when needed.

    return boards_of(entries(given))


def digest(excluded: frozenset[bytes]) -> str:
    return hashlib.sha256(b"".join(sorted(excluded))).hexdigest()[:12]
