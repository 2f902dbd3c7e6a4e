"""Files of puzz.link and pzv.jp: magic, genre, rows, columns, then `-` wall, `#` bulb, `+` dot."""

import json
import re
from urllib.parse import unquote

from akari.formats.codecs import puzzlink
from akari.formats.text.brackets import take_document
from akari.formats.text.cells import CLUE_SYMBOLS, Row, build, check_height, check_rows, spelled
from akari.formats.text.detection import signature
from akari.formats.text.lines import LineError, Lines, TextLine, check_genre, folded, integer, whole
from akari.formats.text.prose import is_fence
from akari.language import Message
from akari.model.board import BULB, DOT, WALL, WHITE, Board, check_size
from akari.support.errors import InputError

SYMBOLS = {".": WHITE, "-": WALL, "#": BULB, "+": DOT} | CLUE_SYMBOLS
_CREDITS = ("author", "source")
_EXTRAS = ("info:{", "history:{")
_MAGIC = re.compile(r"pzprv3[.\d]*", re.IGNORECASE)


def _unfolded(line: TextLine) -> Lines:
    """A file on one line, or in a link, has slashes for its line ends."""
    text = line.text.strip().strip("\"'<>")
    in_link = re.search(r"[?&]((v:[^/]*/)?pzprv3[^&]*)", text)
    parts = map(unquote, in_link[1].split("/")) if in_link else text.split("/")
    lines = Lines(iter(()))
    lines.put_back(*(TextLine(line.number, part) for part in parts))
    return lines


def _in_file(text: str) -> bool:
    return bool(text.strip()) and not (
        text.lstrip().startswith(_EXTRAS) or is_fence(text) or signature(text)
    )


def _take_credits(lines: Lines) -> dict[str, str]:
    if not lines.peek()[0].strip() and lines.peek(2)[1].lstrip().startswith(_EXTRAS):
        next(lines)
    if not lines.peek()[0].lstrip().startswith(_EXTRAS):
        return {}
    document = "".join(line.text for line in take_document(lines))
    try:
        about = json.loads(document.partition(":")[2])["metadata"]
        return {key: about[key] for key in _CREDITS if isinstance(about.get(key), str)}
    except (ValueError, RecursionError, KeyError, TypeError, AttributeError):
        # The puzzle is whole without them, and old histories are not JSON.
        return {}


def _board(block: list[TextLine]) -> Board:
    if not _MAGIC.fullmatch(folded(block[0].text).strip()):
        raise InputError(Message("not-pzprv3"))
    if len(block) < 4:
        raise LineError(Message("cut-off-before-grid"), block[-1].number)
    check_genre(block[1].text.strip())
    height = integer(folded(block[2].text), Message("the-height"))
    width = integer(folded(block[3].text), Message("the-width"))
    check_size(width, height)
    rows = [Row(number, folded(text).split()) for number, text in block[4:]]
    # A second grid marks the clues that the player ticked off, and trials are earlier positions.
    end = next((at for at, row in enumerate(rows) if row.cells[0].startswith("Trial")), len(rows))
    ticks = rows[height:end]
    if len(ticks) == height and all(set(row.cells) <= {".", "-"} for row in ticks):
        end = height
    if end:
        check_rows(rows[:end], width)
    check_height(rows[:end], height, block[3].number)
    return build(rows[:end], SYMBOLS)


def read(lines: Lines) -> Board:
    first = next(lines)
    if "/" in first.text:
        lines = _unfolded(first)
        first = next(lines)
    variant = first.text.lstrip().startswith("v:")
    if variant:
        first = next(lines, first)
    block = [first, *whole(lines.take_while(_in_file))]
    # Old files end with the puzzle's own link.
    link = lines.peek()[0].strip()
    credits = _take_credits(lines)
    if variant:
        raise InputError(puzzlink.VARIANT)
    board = _board(block)
    if link.endswith(puzzlink.write(board.puzzle).removeprefix(puzzlink.BASE)):
        next(lines)
    return board.credited(**credits)


def write(board: Board) -> str:
    lines = ["pzprv3", "lightup", str(board.height), str(board.width)]
    lines += spelled(board, SYMBOLS, " ", " ")
    if credits := {key: value for key in _CREDITS if (value := getattr(board, key))}:
        # To pzpr a slash is a line end, even inside the JSON.
        lines += ["", "info:" + json.dumps({"metadata": credits}, indent=1).replace("/", r"\u002f")]
    return "\n".join(lines)
