"""How Penpa+ packs a drawing into a link: abbreviated, deflated, then in base64."""

import base64
import binascii
import re
import zlib
from typing import Any

from akari.language import Message
from akari.model.board import BULB, DOT, Cell, check_size
from akari.support.errors import InputError

PAGE = "https://swaroopg92.github.io/penpa-edit/"
MAX_INFLATED = 16_000_000

Layer = dict[str, Any]
"""What is drawn, by the tool that drew it. The problem is one layer, and the answer another."""

BLACK = 4
TAGS_LINE = 17
SYMBOLS = {BULB: [3, "sun_moon", 1], DOT: [8, "ox_B", 1]}
DICTS = "numberS freeline freelineE line lineE wall cage deletelineE".split()  # noqa: SIM905
LISTS = "thermo arrows direction squareframe polygon killercages nobulbthermo".split()  # noqa: SIM905

_WORDS = (
    "9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber Ysymbol Pspecial "
    "Bboard 1numberS Rcommand_redo Ucommand_undo 8command_replay Ffreeline 2freelineE Tthermo "
    "3arrows Ddirection 0squareframe 5polygon 4deletelineE 6killercages 7nobulbthermo ___a"
)
_EXPANSIONS = {f"z{word[0]}": f'"{word[1:]}"' for word in _WORDS.split()} | {
    "zO": "null",
    "zZ": "z",
}
_MOST_ABBREVIATIONS = 200_000
_RAW_DEFLATE = -15


def number_of(cell: Cell, width: int) -> int:
    """Penpa+ counts two spare rows and columns all round."""
    return (cell[0] + 2) * (width + 4) + cell[1] + 2


def _limit(start: bytes) -> int:
    """Undo history aside, a drawing needs a few dozen characters a cell."""
    size = re.match(rb"(?:[a-z]\w*,)?(\d{1,18}),(\d{1,18}),", start)
    width, height = (int(size[1]), int(size[2])) if size else (1, 1)
    check_size(width, height)
    return min(2_000_000 + 64 * width * height, MAX_INFLATED)


def unpack(data: str) -> list[str]:
    """The lines of the drawing, still abbreviated."""
    data = data.rstrip("=")
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        packed = base64.b64decode(data + "=" * (-len(data) % 4), altchars="-_")
        limit = _limit(zlib.decompressobj(_RAW_DEFLATE).decompress(packed, 100))
        text = inflater.decompress(packed, limit)
    except (binascii.Error, zlib.error):
        raise InputError(Message("penpa-damaged")) from None
    if len(text) == limit:
        raise InputError(Message("penpa-inflates", megabytes=limit // 10**6))
    if not inflater.eof:
        raise InputError(Message("penpa-cut-off"))
    return text.decode(errors="replace").split("\n", 19)


def expanded(line: str) -> str:
    if line.count("z") > _MOST_ABBREVIATIONS:
        raise InputError(Message("penpa-expands"))
    return re.sub(r"z[\dA-Z_]", lambda match: _EXPANSIONS.get(match[0], match[0]), line)


def pack(mode: str, lines: list[str]) -> str:
    # Older versions do not undo zZ in a title, so a z is escaped only where it must be.
    text = re.sub(r"z(?=[\dA-Z_])", "zZ", "\n".join(lines)).encode(errors="replace")
    return f"{PAGE}#m={mode}&p={base64.b64encode(zlib.compress(text, 9, _RAW_DEFLATE)).decode()}"
