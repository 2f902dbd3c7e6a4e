"""Rows with a border drawn round them, which shows the white cells at their ends."""

import re
import warnings
from collections.abc import Sequence

from akari.formats.text.lines import LineError, TextLine
from akari.support.errors import AkariWarning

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
        raise LineError("the grid is cut off before its bottom edge", block[-1].number)
    return rows


def check_unpadded(rows: Sequence[TextLine]) -> None:
    """Where spaces are white cells, none may be there only to keep the others apart."""
    texts = [row.text for row in rows]
    at_the_edges = all(text[0] == text[-1] == " " for text in texts)
    between = any(not "".join(text[start::2] for text in texts).strip() for start in (0, 1))
    if len(texts[0]) > 2 and (at_the_edges or between):
        cause = "the spaces may be white cells or only padding: if all are cells, say "
        raise LineError(cause + "--symbols white=space, or else write white as .", rows[0].number)
    if all(text[0] == " " for text in texts):
        message = "the space after each left border is read as a white cell"
        warnings.warn(message, AkariWarning, stacklevel=2)
