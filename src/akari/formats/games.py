"""Reads games with their moves: a Tatham save, or JSON with `grid` and `moves`."""

from collections.abc import Iterator

import msgspec

from akari.formats.codecs import tatham_save
from akari.formats.codecs.json_values import Document
from akari.formats.sources.decoding import split_lines
from akari.formats.sources.parts import Part, parts, text_in
from akari.formats.sources.streams import Source, chunks_of, name_of
from akari.formats.text.brackets import until_closed
from akari.formats.text.lines import LineError, Lines, folded, held
from akari.language import Message
from akari.model.board import Board
from akari.model.games import Game, Move
from akari.support.errors import AkariError, InputError

Found = tuple[str, Game | InputError]


class _Played(msgspec.Struct):
    grid: list[str] | str
    moves: list[Move]
    ms: list[float | None] | None = None
    given: int = 0


def game_of(data: object) -> Game:
    try:
        played = msgspec.convert(data, _Played, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(Message("not-a-game", cause=str(error))) from None
    return Game(Board(played.grid).puzzle, played.moves, played.ms, played.given)


def games_in(source: Source) -> Iterator[Found]:
    """Each game of a file, or of standard input for `-`, or the error in its place."""
    for part in parts(name_of(source), chunks_of(source)):
        try:
            yield from _in_part(part)
        except AkariError as error:
            yield part.name, _placed(error, part.name)


def _in_part(part: Part) -> Iterator[Found]:
    lines, found = Lines(split_lines(text_in(part))), False
    # Whatever stands round a game, as in a mail, is passed over.
    for line in lines:
        if (start := line.text.lstrip()).startswith(("SAVEFILE", "{", "[")):
            lines.put_back(line)
            place, found = f"{part.name}:{line.number}", True
            try:
                if start[0] == "S":
                    yield place, tatham_save.game(lines)
                else:
                    yield from _in_json(lines, place)
            except AkariError as error:
                yield place, _placed(error, part.name if isinstance(error, LineError) else place)
    if not found:
        raise InputError(Message("no-moves"))


def _in_json(lines: Lines, place: str) -> Iterator[Found]:
    block = [line._replace(text=folded(line.text)) for line in held(until_closed(lines))]
    for value in Document(block).values():
        members = value if isinstance(value, list) and value else [value]
        for number, data in enumerate(members, 1):
            where = f"{place}: game {number}" if members[1:] else place
            try:
                yield where, game_of(data)
            except AkariError as error:
                yield where, _placed(error, where)


def _placed(error: AkariError, name: str) -> InputError:
    place = f"{name}:{error.line}" if isinstance(error, LineError) else name
    return InputError(error.cause, place, *error.where)
