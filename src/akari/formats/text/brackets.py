"""Finds where a document in brackets ends, so that the next one can follow it."""

import re
from collections.abc import Iterator

from akari.formats.text.lines import Lines, TextLine, whole
from akari.formats.text.prose import is_fence

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


def _until_closed(lines: Lines) -> Iterator[TextLine]:
    first, keyed = None, False
    depth = 0
    for line in lines:
        # One line of JSON Lines that is cut off must not swallow the rest.
        next_record = first and first.text.startswith("{") and re.match(r'\{"\w+":', line.text)
        # Nor must a stray bracket among grids. Only JSON with keys may have blank lines in it.
        gap = not line.text.strip() and not keyed
        if first and (next_record or gap or is_fence(line.text)):
            lines.put_back(line)
            return
        first = first or line
        keyed = keyed or '":' in line.text or line.text.strip() in ("{", "[")
        yield line
        bare = _STRING.sub("", line.text)
        depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
        if depth <= 0:
            return


def take_document(lines: Lines) -> list[TextLine]:
    return whole(_until_closed(lines))
