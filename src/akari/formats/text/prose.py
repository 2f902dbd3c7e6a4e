"""Tells the words around a puzzle from its rows.

A mistyped row that passed for a title would vanish, and leave a smaller puzzle that looks fine.
So whatever might be a row is taken as one, and fails as one.
"""

import re
from collections.abc import Iterable

from akari.formats.text.lines import Lines, folded

CREDITS = ("title", "author", "source")

_LOOKED_AT = 4000
_CELL_LETTERS = frozenset("bewxol")


def is_fence(text: str) -> bool:
    """In a chat message the first row may share the line, and then it is not only a fence."""
    return bool(re.fullmatch(r"\s*```+ ?([a-z][a-z+-]*\d?)?\s*", text))


def _holds_cells(text: str) -> bool:
    """Whether the line is a row with a note beside it."""
    cells = "".join(word for word in text.split() if not word.strip("._#x01234*+~"))
    if len(cells) > 3 and cells.count(".") + cells.count("_") > 1:
        return True
    fields = re.split(r"[,;\t]", text)
    return len(fields) > 2 and any(len(field) == 1 and field in "._#x01234*+" for field in fields)


def is_prose(text: str, symbols: Iterable[str] = ()) -> bool:
    """Whether the line has a real word, and no run of cells."""
    text = folded(text[:_LOOKED_AT]).lower()
    letters = _CELL_LETTERS.union(*map(str.lower, symbols))
    words = re.findall(r"[^\W\d_]{3,}|[^\W\x00-\x7f]{2}|\bno\b", text)
    if not any(len(set(word)) > 1 and not letters.issuperset(word) for word in words):
        return False
    if _holds_cells(text):
        return False
    return " " in text.strip() or sum(map(len, words)) > len(re.findall(r"[._#*+~-]", text))


def is_comment(text: str, symbols: Iterable[str] = ()) -> bool:
    text = text[:_LOOKED_AT].lstrip().rstrip(" ")
    if text.startswith("#"):
        # A numbered link, such as "#1 https://...", is not commented out.
        return is_prose(text.lstrip("#"), symbols) and not re.match(r"# ?\d+\W* \S*[?:]\S+$", text)
    if marked := re.match(r"(?://+|%+(?![0-9A-F]{2})|\$(?= )|;+(?= ?[A-Za-z]))(.*)", text):
        return is_prose(marked[1], symbols) or not re.search(r"^\d|[._#,;\t]", marked[1])
    return bool(re.fullmatch(r"(={3,}|sep=.|<!--.*-->)\s*", text))


def lines_up(text: str, row: str) -> bool:
    """Whether words stand where a row would, in the grid that `row` belongs to."""
    text, row = text.strip(), row.strip()
    if is_prose(row):
        return False
    if len(text) == len(row) and " " not in text:
        return bool(re.search(r"[._#]", text))
    for gap in ",;\t ":
        cells = text.split(gap)
        if len(cells) == row.count(gap) + 1 > 2:
            return sum(len(cell) == 1 for cell in cells) > sum(len(cell) > 1 for cell in cells)
    return False


def is_label(text: str, lines: Lines) -> bool:
    """Whether the next line is a rule of dashes, a date or a number, though it could be a row."""
    text = text.strip()
    if not re.fullmatch(r"-{3,}|\d{4}-\d\d-\d\d|# ?\d+|\d+\)", text):
        return False
    below = lines.peek(2)[1].strip()
    if text.startswith("-"):
        return not below or (lines.headed and bool(re.search(r"[._ ]", below)))
    if "-" in text:
        return len(below) != len(text) or "-" not in below
    return text.endswith(")") or len("".join(below.split())) >= len("".join(text.split())) + 2


def credits_in(heading: Iterable[str]) -> dict[str, str]:
    """The title, author and source that the lines above a grid give."""
    found: dict[str, str] = {}
    for text in heading:
        text = text.strip(' \t,;"')
        if labelled := re.match(r"(?i)(title|author|source) *: *(.+)", text):
            found[labelled[1].lower()] = labelled[2]
        elif re.match(r"https?://\S+$", text):
            found.setdefault("source", text)
        else:
            found.setdefault("title", text.removesuffix(":"))
    return found
