"""The `task` of puzzle-light-up.com: a Tatham grid without its size."""

import re
from math import isqrt

from akari.formats.codecs import tatham
from akari.formats.text.lines import Lines, folded
from akari.language import Message
from akari.model.board import MAX_SIDE, Board
from akari.support.errors import InputError

IN_SCRIPT = re.compile(r"\btask\s*=\s*['\"]([^'\"]*)")


def decode(text: str) -> Board:
    """A bare task, or a script that sets one and perhaps its size."""
    task = script[1] if (script := IN_SCRIPT.search(text)) else text.strip().strip("\"'")
    sides = [re.search(rf"puzzle{side}\W+(\d+)", text) for side in ("Width", "Height")]
    if all(sides):
        return tatham.decode(task, *tatham.size("x".join(side[1] for side in sides if side)))
    count = len(tatham.cells_of(task, MAX_SIDE**2))
    if count > MAX_SIDE**2:
        raise InputError(Message("task-too-large", limit=MAX_SIDE))
    if isqrt(count) ** 2 != count:
        raise InputError(Message("task-without-size", number=count))
    return tatham.decode(task, *tatham.size(f"{isqrt(count)}x{isqrt(count)}"))


def read(lines: Lines) -> Board:
    text = folded(next(lines).text)
    if IN_SCRIPT.search(text):
        sizes = lines.take_while(re.compile(r"puzzle(Width|Height)").search)
        text = "\n".join([text, *(folded(line.text) for line in sizes)])
    return decode(text)
