"""What is to be said, in no language; and how the catalogue makes sentences of it."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from akari.language.catalogue import template

LONGEST_LIST = 8

Words: TypeAlias = "Message | Listed | Pointer | str | float"
"""Text is shown as it is, so it is for names, symbols and whatever the user wrote."""


class Message:
    """An entry of the catalogue, with its arguments. The one called `count` picks the plural."""

    __slots__ = ("arguments", "id")

    def __init__(self, id: str, /, **arguments: Words) -> None:
        self.id, self.arguments = id, arguments

    def __str__(self) -> str:
        return sentences(self, voice="line")

    def __repr__(self) -> str:
        return f"Message({self.id!r}, **{self.arguments!r})"

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "arguments": {k: _json(v) for k, v in self.arguments.items()}}


class Listed(NamedTuple):
    """A long list is cut short, so its start and its `total` will do."""

    items: Sequence[Words]
    total: int = 0
    joiner: str = "and"
    most: int = LONGEST_LIST


class Pointer(NamedTuple):
    """Words for some cells: beside a picture that marks them in a `role`, and without one."""

    role: Any
    cells: tuple[tuple[int, int], ...]
    pictured: Words
    plain: Words


def _json(words: Words) -> object:
    if isinstance(words, Listed):
        return [*map(_json, words.items)]
    if isinstance(words, Pointer):
        return _json(words.plain)
    return words.to_json() if isinstance(words, Message) else words


Voice = Literal["text", "picture", "page", "line"]
"""Sentences that stand alone, beside a picture, or on a page, which has no flags to speak of; or
a line with no capital, as an error is."""

Run = tuple[str, Pointer | None]

_SPELLED = range(11)


class _Writer:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.runs: list[Run] = []
        self.opening = False

    def write(self, words: Words, form: str, pointer: Pointer | None) -> None:
        if isinstance(words, Message):
            self._message(words, form, pointer)
        elif isinstance(words, Pointer):
            pictured = self.voice == "picture"
            # With no picture, only a cell's own name still points at anything.
            pointer = pointer or (words if pictured or not words.role else None)
            self.write(words.pictured if pictured else words.plain, form, pointer)
        elif isinstance(words, Listed):
            self._list(words, form, pointer)
        elif form not in ("words", "alone"):
            self.runs.append((words if isinstance(words, str) else format(words, form), pointer))
            self.opening = False
        elif words in _SPELLED:
            self._message(Message(f"number-{words}"), form, pointer)
        else:
            self.write(words, ",", pointer)

    def _message(self, message: Message, form: str, pointer: Pointer | None) -> None:
        arguments = message.arguments
        count = arguments.get("count", 1)
        for text, name, inner in template(message.id, count, form, self.voice):
            if text:
                self.runs.append((text[0].upper() + text[1:] if self.opening else text, pointer))
                self.opening = False
            if name:
                self.write(arguments[name], inner, pointer)

    def _list(self, listed: Listed, form: str, pointer: Pointer | None) -> None:
        items, total = listed.items, listed.total or len(listed.items)
        if total > listed.most:
            items = [*items[: listed.most - 2], Message("more", count=total - listed.most + 2)]
        joiner = "or" if form == "or" else listed.joiner
        for index, item in enumerate(items):
            if index:
                between = "list-last" if index == len(items) - 1 else "list-next"
                self._message(Message(between), joiner, pointer)
            self.write(item, form, pointer)


def _written(messages: Iterable[Words], voice: Voice) -> list[Run]:
    writer = _Writer(voice)
    for message in messages:
        if writer.runs:
            writer.write(Message("between-sentences"), "", None)
        writer.opening = voice != "line"
        writer.write(message, "", None)
    return writer.runs


def runs(messages: Iterable[Words], voice: Voice) -> list[Run]:
    """The sentences, cut where they begin or cease to point at cells."""
    joined: list[Run] = []
    for text, pointer in _written(messages, voice):
        if joined and joined[-1][1] is pointer:
            text = joined.pop()[0] + text
        joined.append((text, pointer))
    return joined


def sentences(*messages: Words, voice: Voice = "text") -> str:
    return "".join([text for text, _ in _written(messages, voice)])
