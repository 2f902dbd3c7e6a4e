"""PencilBox XML: a size, the numbers of the board, and the rows of an answer."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from akari.formats.codecs import page, runs
from akari.formats.codecs.xml_documents import attribute, take_root
from akari.formats.text.cells import unknown
from akari.formats.text.lines import Lines, check_genre
from akari.language import Message
from akari.model.board import BULB, CLUES, DOT, WALL, WHITE, Board, check_size
from akari.support.errors import InputError

_MARKS = {"w": BULB, "s": DOT}
_NUMBERS = CLUES + WALL


def _answer(row: Element, width: int) -> list[str]:
    marks: list[str] = []
    for cell in row:
        if len(marks) + (count := attribute(cell, "n", "1")) > width:
            raise InputError(Message("answer-row-too-long", value=row.get("row", ""), width=width))
        marks += [_MARKS.get(cell.tag, WHITE)] * count
    return marks


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    if "<html" in "".join(lines.peek(4)).lower():
        return page.read(lines)
    root = take_root(lines, "puzzle")
    if root.tag != "puzzle" or (size := root.find("size")) is None:
        raise InputError(Message("not-pencilbox"))
    check_genre(root.get("type", ""))
    width, height = attribute(size, "col"), attribute(size, "row")
    check_size(width, height)
    cells = [WHITE] * (width * height)
    for number in root.iterfind("board/number"):
        row, column, value = (attribute(number, name) for name in "rcn")
        if not (1 <= row <= height and 1 <= column <= width):
            raise InputError(
                Message("off-the-board", name=f"r{row}c{column}", width=width, height=height)
            )
        if value >= len(_NUMBERS):
            raise InputError(unknown(str(value)), f"r{row}c{column}")
        cells[(row - 1) * width + column - 1] = _NUMBERS[value]
    for marks in root.iterfind("answer/arow"):
        if not 1 <= (row := attribute(marks, "row")) <= height:
            raise InputError(
                Message("answer-row-off-the-board", row=row, width=width, height=height)
            )
        for index, mark in enumerate(_answer(marks, width), (row - 1) * width):
            if cells[index] == WHITE:
                cells[index] = mark
    credits = {
        found.tag: found.get("value")
        for found in root.iterfind("property/*")
        if found.tag in ("author", "source")
    }
    return runs.from_cells("".join(cells), width, height).credited(**credits)
