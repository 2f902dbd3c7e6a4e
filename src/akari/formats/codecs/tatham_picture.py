"""The boxed picture that Light Up copies as text, and wider boxes drawn the same way."""

from akari.formats.text import symbols
from akari.formats.text.cells import CLUE_SYMBOLS, Row, build, check_rows
from akari.formats.text.lines import LineError, Lines, TextLine, folded, whole
from akari.language import Message
from akari.model.board import BULB, DOT, WALL, WHITE, Board
from akari.support.errors import InputError

SYMBOLS = {"": WHITE, ".": WHITE, "#": WALL, "L": BULB, "l": BULB, "x": DOT, "X": DOT}
SYMBOLS |= CLUE_SYMBOLS


def read(lines: Lines) -> Board:
    top = folded(next(lines).text).strip()
    drawn = whole(lines.take_while(lambda text: folded(text).lstrip().startswith(("|", "+"))))
    block = [TextLine(number, folded(text)) for number, text in drawn]
    if not top.startswith("+") or not block:
        raise InputError(Message("not-tatham-picture"))
    rows = [
        Row(number, [cell.strip() for cell in text.strip().removesuffix("|").split("|")[1:]])
        for number, text in block
        if text.lstrip().startswith("|")
    ]
    check_rows(rows, top.count("+") - 1)
    if block[-1].text.strip() != top:
        raise LineError(Message("tatham-picture-cut-off"), block[-1].number)
    # Only Light Up's own boxes are one character wide, and only there is an x sure to be a dot.
    meanings = symbols.infer(rows, lines.symbols) if "--" in top else SYMBOLS
    return build(rows, symbols.with_named(meanings, lines.symbols), advise=True)
