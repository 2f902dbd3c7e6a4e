"""PencilBox XML: a size, the numbers of the board, and the rows of an answer."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from akari.formats.codecs import page, runs
from akari.formats.text.cells import unknown
from akari.formats.text.lines import LineError, Lines, TextLine, check_genre, integer, whole
from akari.model.board import BULB, CLUES, DOT, WALL, WHITE, Board, check_size
from akari.support.errors import InputError

_MARKS = {"w": BULB, "s": DOT}
_NUMBERS = CLUES + WALL


def _document(lines: Lines) -> Iterator[TextLine]:
    for line in lines:
        yield line
        if "</puzzle>" in line.text:
            return


def _parse(block: list[TextLine]) -> Element:
    try:
        root: Element = fromstring("\n".join(line.text for line in block).strip())
    except DefusedXmlException:
        raise InputError("the XML declares entities, which are refused") from None
    except ParseError as error:
        line, column = error.position
        cause = f"the XML is damaged or cut off: {ErrorString(error.code)}"
        raise LineError(cause, block[0].number + line - 1, column + 1) from None
    except ValueError:
        raise InputError("the XML has characters that are not text") from None
    return root


def _number(element: Element, name: str, default: str = "") -> int:
    return integer(element.get(name, default), f"{name} of <{element.tag}>")


def _answer(row: Element, width: int) -> list[str]:
    marks: list[str] = []
    for cell in row:
        if len(marks) + (count := _number(cell, "n", "1")) > width:
            raise InputError(f"row {row.get('row')} of the answer has more than {width} cells")
        marks += [_MARKS.get(cell.tag, WHITE)] * count
    return marks


def read(lines: Lines) -> Board | Iterator[Board | InputError]:
    if "<html" in "".join(lines.peek(4)).lower():
        return page.read(lines)
    root = _parse(whole(_document(lines)))
    if root.tag != "puzzle" or (size := root.find("size")) is None:
        raise InputError("this XML is not PencilBox's: it has no <puzzle> with a <size>")
    check_genre(root.get("type", ""))
    width, height = _number(size, "col"), _number(size, "row")
    check_size(width, height)
    cells = [WHITE] * (width * height)
    for number in root.iterfind("board/number"):
        row, column, value = (_number(number, name) for name in "rcn")
        if not (1 <= row <= height and 1 <= column <= width):
            raise InputError(f"r{row}c{column} is off the {width}x{height} board")
        if value >= len(_NUMBERS):
            raise InputError(f"r{row}c{column}: {unknown(str(value))}")
        cells[(row - 1) * width + column - 1] = _NUMBERS[value]
    for marks in root.iterfind("answer/arow"):
        if not 1 <= (row := _number(marks, "row")) <= height:
            raise InputError(f"row {row} of the answer is off the {width}x{height} board")
        for index, mark in enumerate(_answer(marks, width), (row - 1) * width):
            if cells[index] == WHITE:
                cells[index] = mark
    credits = {
        found.tag: found.get("value")
        for found in root.iterfind("property/*")
        if found.tag in ("author", "source")
    }
    return runs.from_cells("".join(cells), width, height).credited(**credits)
