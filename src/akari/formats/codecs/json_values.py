"""Parses a JSON document in bounded memory: a long one, a puzzle at a time."""

import json
import re
from collections.abc import Iterator

from akari.formats.text.lines import MAX_ITEMS, TOO_MANY_ITEMS, LineError, TextLine
from akari.language import Message
from akari.support.errors import InputError

_NEXT = re.compile(r"[^\s,]")


class Document:
    def __init__(self, block: list[TextLine]) -> None:
        self.block = block
        self.text = "\n".join(line.text for line in block)
        quotes, signs = self.text.count('"'), sum(map(self.text.count, ",:[{"))
        self.dense = max(quotes // 2, signs) > MAX_ITEMS

    def values(self) -> Iterator[object]:
        """Those that stand side by side. Of a dense document that is an array, its members."""
        text, window, first = self.text, "", 0
        at = len(text) - len(text.lstrip())
        opened = self.dense and bool(re.compile(r"\[\s*[\[{\"]").match(text, at))
        at += opened
        size = MAX_ITEMS if self.dense else len(text)
        while found := _NEXT.search(text, at):
            at = found.start()
            if opened and found[0] == "]":
                opened, at = False, at + 1
                continue
            if not window or (self.dense and at - first > size // 2):
                window, first = text[at : at + size], at
            value, end = self._decoded(window, first, at)
            at = first + end
            yield value
        if opened:
            raise LineError(Message("json-cut-off"), self.block[-1].number)

    def _decoded(self, window: str, first: int, at: int) -> tuple[object, int]:
        try:
            return json.JSONDecoder().raw_decode(window, at - first)
        except json.JSONDecodeError as error:
            cut = error.pos >= len(window.rstrip()) - 5 * self.dense
            cut = cut or error.msg.startswith("Unterminated")
            if cut and first + len(window) < len(self.text):
                raise InputError(TOO_MANY_ITEMS) from None
            cause = Message(
                "json-cut-off" if cut else "json-bad", cause=error.msg.removesuffix(" at")
            )
            place = json.JSONDecodeError("", self.text, first + error.pos)
            raise LineError(cause, self.block[place.lineno - 1].number, place.colno) from None
        except RecursionError:
            raise InputError(Message("json-too-deep")) from None
        except ValueError:
            raise InputError(Message("json-long-number")) from None
