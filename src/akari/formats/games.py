"""Reads games with their moves: a Tatham save, or JSON with `grid` and `moves`."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from akari.formats.codecs import tatham_save
from akari.formats.codecs.json_values import Document
from akari.formats.sources.decoding import split_lines
from akari.formats.sources.parts import Part, parts, text_in
from akari.formats.sources.streams import Source, chunks_of, name_of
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


def game_of(data: Mapping[str, Any] | object) -> Game:
    try:
        played = msgspec.convert(data, _Played)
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
    lines = Lines(split_lines(text_in(part)))
    # A title may stand above, as in a mail.
    starts = ("SAVEFILE", "{", "[")
    lines.drop_while(lambda text: not text.lstrip().startswith(starts))
    if not (first := lines.peek()[0].lstrip()):
        raise InputError(Message("no-moves"))
    while first.startswith(starts[0]):
        yield part.name, tatham_save.game(lines)
        lines.drop_while(lambda text: not text.lstrip().startswith(starts[0]))
        first = lines.peek()[0].lstrip()
    block = [line._replace(text=folded(line.text)) for line in held(lines)]
    values = (v if isinstance(v, list) else [v] for v in Document(block).values())
    for number, data in enumerate((each for value in values for each in value), 1):
        place = part.name if number == 1 else f"{part.name}, game {number}"
        try:
            yield place, game_of(data)
        except AkariError as error:
            yield place, _placed(error, place)


def _placed(error: AkariError, name: str) -> InputError:
    place = f"{name}:{error.line}" if isinstance(error, LineError) else name
    return InputError(error.cause, place, *error.where)
