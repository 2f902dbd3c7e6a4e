"""Screenshots of made-up web apps, which Chromium draws. The network has seen none of them."""

import random
import re
from pathlib import Path

from akari.model.rules import lit_cells, neighbours

CSS = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
LOOKS = re.findall(r"^\.([\w-]{2,}) \{", CSS, re.MULTILINE)
APART = [look for look in LOOKS if look.startswith("apart")]
TUNED = [look for look in LOOKS if look not in APART]


def _cell(board, cell, lit):
    symbol = board[cell]
    kinds = {".": "f", "*": "f b", "+": "f d", "#": "w"}.get(symbol, "w n")
    done = symbol == str(sum(board[other] == "*" for other in neighbours(board, cell)))
    kinds += " lit" * (cell in lit) + " done" * done + " odd" * (sum(cell) % 2)
    return f'<i class="{kinds}">{symbol if symbol.isdigit() else ""}</i>'


def screenshot(page, look, board, seed):
    """A phone's screen or a small window, as PNG or JPEG."""
    chance, lit = random.Random(seed), lit_cells(board)
    width, height = chance.choice([(720, 1280), (1080, 1900), (1280, 900)])
    side = min(0.92 * width / board.width, (height - 240) / board.height) * chance.uniform(0.6, 1)
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(
        f'<style>{CSS}</style><body class="{look}"><nav>Light Up · Puzzle 14</nav><p>Time 02:31</p>'
        f'<main style="--n:{board.width};--s:{int(side)}px">'
        f"{''.join(_cell(board, cell, lit) for cell in board)}</main>"
        "<p><button>Undo</button><button>Check</button><button>1</button><button>2</button></p>"
    )
    return page.screenshot(**chance.choice([{}, {}, {"type": "jpeg", "quality": 70}]))
