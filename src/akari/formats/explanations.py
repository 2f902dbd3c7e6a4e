"""Reads what `explain --json` wrote: JSON Lines, or one object spread over many lines."""

import json
from collections.abc import Iterator
from typing import Any

from akari.formats.sources.decoding import split_lines
from akari.formats.sources.parts import Part, parts, text_in
from akari.formats.sources.streams import Source, chunks_of, name_of
from akari.support.errors import InputError

Found = tuple[str, dict[str, Any] | InputError]

_LONGEST = 1_000_000_000
"""An explanation is one line, and far longer than its puzzle."""


def _parsed(place: str, text: str) -> Found:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        return place, InputError(f"{place}: not the JSON that `explain --json` writes: {error}")
    if not isinstance(data, dict):
        return place, InputError(f"{place}: not an explanation: it is not a JSON object")
    if "error" in data:
        return place, InputError(f"{place}: no explanation here, only the error: {data['error']}")
    return place, data


def _in_part(part: Part) -> Iterator[Found]:
    numbered = enumerate(map(str.strip, split_lines(text_in(part), _LONGEST)), 1)
    lines = ((f"{part.name}:{number}", text) for number, text in numbered if text)
    place, first = next(lines, ("", ""))
    if not first.startswith("{"):
        raise InputError("this is not the output of `explain --json`")
    if first.endswith("{"):
        first = "\n".join([first, *(text for _, text in numbered)])
    yield _parsed(place, first)
    for place, text in lines:
        yield _parsed(place, text)


def explanations_in(source: Source) -> Iterator[Found]:
    """Each explanation of a file, or of standard input for `-`, or the error in its place."""
    for part in parts(name_of(source), chunks_of(source)):
        try:
            yield from _in_part(part)
        except InputError as error:
            yield part.name, InputError(f"{part.name}: {error}")
