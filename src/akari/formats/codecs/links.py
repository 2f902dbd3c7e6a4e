"""Links that stand inside another document: JSON, a web page or source code."""

from collections.abc import Iterator

from akari.formats.codecs import own_link, pencilbox, penpa, puzzlink, pzprv3, tatham
from akari.formats.text.detection import signature
from akari.formats.text.lines import Lines
from akari.model.board import Board
from akari.support.errors import InputError

_READERS = {
    "akari-link": own_link.read,
    "kanpen-link": pencilbox.read_link,
    "penpa": penpa.read,
    "puzzlink": puzzlink.read,
    "pzprv3": pzprv3.read,
    "tatham": tatham.read,
}


def is_link(value: object) -> bool:
    return isinstance(value, str) and signature(value) in _READERS


def boards_in(link: str) -> Iterator[Board | InputError]:
    try:
        found = _READERS[signature(link) or ""](Lines(iter(link.strip().splitlines())))
        yield from [found] if isinstance(found, Board) else found
    except InputError as error:
        yield error
