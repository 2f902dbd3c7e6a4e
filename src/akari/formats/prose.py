"""Tells the words around a puzzle from its rows.

A mistyped row that passed for a title would vanish, and leave a smaller puzzle that looks fine.
So whatever might be a row is taken as one, and fails as one.
"""

import re
from collections.abc import Iterable

from akari.formats.lines import Lines, folded

_CELL_LETTERS = frozenset("bewxol")


def is_fence(text: str) -> bool:
    return text.lstrip().startswith("```") and text.count("```") == 1


def is_prose(text: str, symbols: Iterable[str] = ()) -> bool:
    """Whether the line has a real word, and more letters than it has cell signs."""
    text = folded(text[:1000]).lower()
    letters = _CELL_LETTERS.union(*map(str.lower, symbols))
    words = re.findall(r"[^\W\d_]{2,}", text)
    if not any(len(set(word)) > 1 and not letters.issuperset(word) for word in words):
        return False
    return " " in text.strip() or sum(map(len, words)) > len(re.findall(r"[._#*+~-]", text))


def is_comment(text: str, symbols: Iterable[str] = ()) -> bool:
    text = text.strip()
    if text.startswith("#"):
        # A numbered link, such as "#1 https://...", is not commented out.
        return is_prose(text.lstrip("#"), symbols) and not re.match(r"# ?\d+\W* \S*[?:]\S+$", text)
    return bool(re.match(r"//|%(?![0-9A-F]{2})|\$ |;+ ?[A-Za-z]{3}|={3,}$|sep=.$|<!--.*-->$", text))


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


def is_rule(text: str, lines: Lines) -> bool:
    """Whether the next line is dashes under a title or between puzzles, and not white cells."""
    if not re.fullmatch(r"\s*-{3,}\s*", text):
        return False
    below = lines.peek(2)[1].strip()
    return not below or (lines.headed and bool(re.search(r"[._ ]", below)))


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
