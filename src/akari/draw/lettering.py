"""Makes users' text safe to show, and breaks it into lines."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from akari.draw.scene import Anchor, Text
from akari.draw.typeface import CAP_HEIGHT, Typeface

_ILLEGAL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_VARIATIONS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_UNSPACED = "\u3000-\u9fff\uff00-\uffef"
# Japanese and Chinese may break after any character, but not before closing punctuation.
_WORD = re.compile(f" ?(?:[{_UNSPACED}][\u3001\u3002\u300d\u30fc]*|[^ {_UNSPACED}]+)")


def clean(text: str) -> str:
    """One line with composed accents, and nothing that XML or UTF-8 cannot hold."""
    return unicodedata.normalize("NFC", " ".join(_ILLEGAL.sub(" ", text).split()))


def _visible(text: str) -> str:
    kept = (each for each in _VARIATIONS.sub("", text) if unicodedata.category(each) != "Cf")
    return clean("".join(kept))


class Style(NamedTuple):
    """A way of setting text."""

    typeface: Typeface
    size: float
    fill: str
    bold: bool = False
    spacing: float = 1.4

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    def width(self, text: str) -> float:
        return self.typeface.width(text, self.size, self.bold)

    def wrap(self, text: str, width: float, most: int | None = None) -> list[str]:
        """Lines that fit the width. Beyond the most, the last ends in an ellipsis."""
        lines: list[str] = []
        for line in self._lines(_visible(text), width):
            if len(lines) == most:
                while lines[-1] and self.width(lines[-1] + "…") > width:
                    lines[-1] = lines[-1][:-1]
                lines[-1] = lines[-1].rstrip() + "…"
                break
            lines.append(line)
        return lines

    def _lines(self, text: str, width: float) -> Iterator[str]:
        line, used = "", 0.0
        for word in _WORD.findall(text):
            for piece in [word] if self.width(word.lstrip()) <= width else word:
                if line and used + self.width(piece) > width + 1e-6:
                    yield line.rstrip()
                    line, used, piece = "", 0.0, piece.lstrip()
                line, used = line + piece, used + self.width(piece)
        if line:
            yield line

    def set(self, lines: list[str], x: float, top: float, anchor: Anchor = "start") -> list[Text]:
        """Lines one below another, each centred in a band as high as the leading."""
        first = top + (self.leading + self.size * CAP_HEIGHT) / 2
        return [
            Text(x, first + index * self.leading, line, self.size, self.fill, self.bold, anchor)
            for index, line in enumerate(lines)
        ]


def centred(x: float, y: float, text: str, size: float, fill: str, bold: bool = True) -> Text:
    """Digits or capitals with their middle at a point."""
    return Text(x, y + size * CAP_HEIGHT / 2, text, size, fill, bold, "middle")
