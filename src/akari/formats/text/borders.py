"""Rows with a border drawn round them, which shows the white cells at their ends."""

import re
from collections.abc import Sequence

from akari.formats.text.lines import LineError, TextLine
from akari.language import Message
from akari.support.errors import warn

_ROW = re.compile(r"\s*\|([^|]+)\|\s*")
_RULE = re.compile(r"\s*(\+[-=]+\+|[-=_]{3,})\s*")


def inside(block: Sequence[TextLine]) -> list[TextLine] | None:
    """The rows without their border, or None if they have none."""
    top, bottom = (bool(block and _RULE.fullmatch(block[end].text)) for end in (0, -1))
    framed = block[top : len(block) - bottom]
    rows = [TextLine(number, row[1]) for number, text in framed if (row := _ROW.fullmatch(text))]
    if not rows or len(rows) < len(framed):
        return None
    if top and not bottom:
        raise LineError(Message("border-cut-off"), block[-1].number)
    return rows


def check_unpadded(rows: Sequence[TextLine]) -> None:
    """Where spaces are white cells, none may be there only to keep the others apart."""
    texts = [row.text for row in rows]
    at_the_edges = all(text[0] == text[-1] == " " for text in texts)
    between = any(not "".join(text[start::2] for text in texts).strip() for start in (0, 1))
    if len(texts[0]) > 2 and (at_the_edges or between):
        raise LineError(Message("dialect-padding"), rows[0].number)
    if all(text[0] == " " for text in texts):
        warn(Message("space-after-border"))
