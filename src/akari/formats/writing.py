"""Writes boards, and says what a format cannot hold."""

from collections.abc import Iterable, Iterator

from akari.formats import registry
from akari.formats.reading import entries_in, only
from akari.formats.records import Entry
from akari.formats.registry import Format
from akari.formats.text.prose import CREDITS
from akari.language import Message
from akari.model.board import BULB, DOT, OUTSIDE, WALL, WHITE, Board, fingerprint
from akari.support.errors import AkariError, InputError, RequestError, attempt, warn

_CELLS = {"bulbs": (BULB, WHITE), "dots": (DOT, WHITE), "outline": (OUTSIDE, WALL)}
_UNMISTAKABLE = ("json", "puzzlink", "tatham", "tatham-link", "dimacs")


def _reads_back(text: str, format: str | None) -> Board | None:
    try:
        return only(entries_in(text, format=format))
    except InputError:
        return None


def _write(board: Board, format: Format) -> tuple[str, list[Message]]:
    """The text, and what the user should know about it."""
    write = registry.writer(format.name)
    lost = [key for key in CREDITS if key not in format.holds and getattr(board, key)]
    for what, (cell, instead) in _CELLS.items():
        if what not in format.holds and cell in board.cells:
            lost.append(what)
            credits = {key: getattr(board, key) for key in CREDITS}
            board = Board([row.replace(cell, instead) for row in board.grid], **credits)
    text = write(board)
    notes = [Message(f"drops-{what}", format=format.name) for what in lost]
    if format.name in _UNMISTAKABLE or (format.name == "text" and WHITE in board.cells):
        return text, notes
    # Dialects overlap in too many ways to list, so the way to know is to read it back.
    for asked in (None, format.name, "text"):
        if (again := _reads_back(text, asked)) == board:
            break
    else:
        raise RequestError(Message("format-cannot-hold", format=format.name))
    if asked:
        notes.append(Message("ambiguous-output", format=asked))
    for key in CREDITS:
        if key in format.holds and getattr(again, key) != getattr(board, key):
            notes.append(Message(f"alters-{key}", format=format.name))
    return text, notes


def dumps(board: Board, format: str = "text") -> str:
    """The board in a format, with no final newline. Warns if the format drops something."""
    text, notes = _write(board, registry.named(format))
    for note in notes:
        warn(note)
    return text


def converted(
    found: Iterable[Entry], to: str, *, turn: int = 0, mirror: bool = False, unique: bool = False
) -> Iterator[str | AkariError]:
    """The pieces of the output, each ending in a newline, with errors in their places."""
    format = registry.named(to)
    registry.writer(format.name)
    if turn % 90:
        raise RequestError(Message("bad-turn", turn=turn))

    def write(board: Board) -> tuple[str, list[Message]]:
        turned = board.turned(turn // 90) if turn else board
        return _write(turned.mirrored() if mirror else turned, format)

    seen: set[bytes] = set()
    told: set[str] = set()
    gap = ""
    for place, board in found:
        if isinstance(board, InputError):
            yield board
            continue
        if unique:
            if (known_as := fingerprint(board)) in seen:
                continue
            seen.add(known_as)
        written = attempt(write, place, board)
        if isinstance(written, AkariError):
            yield written
            continue
        text, notes = written
        if gap and format.name == "dimacs":
            notes.append(Message("second-formula"))
        for note in notes:
            if note.id not in told:
                told.add(note.id)
                warn(note, place)
        yield f"{gap}{text}\n"
        gap = "" if format.one_line else "\n"


def joined(pieces: Iterable[str | AkariError]) -> str:
    """All that `converted` gives, unless it holds an error."""
    texts = []
    for piece in pieces:
        if isinstance(piece, AkariError):
            raise piece
        texts.append(piece)
    return "".join(texts)
