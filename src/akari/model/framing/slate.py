"""Where frames are written: a sentence's words and the marks that they point at, together."""

import re
from collections.abc import Collection, Iterable
from typing import Literal

from akari.model.board import CELL_NAME, Board, Cell, cell_name
from akari.model.frames import Frame, Mark, Phrase
from akari.model.framing.position import is_clue
from akari.model.legend import Role
from akari.model.steps import Cells
from akari.model.wording import capital, joined, number

_POINTER = re.compile(r"<(\d+)>")
_SENTENCE_END = re.compile(r"(?<=\.) ")


class Slate:
    """A pointing method puts a mark up, and returns words for it to go in an f-string for `say`.

    Marks stay up from frame to frame until they are wiped. `standing` marks are never wiped: they
    turn the board that the frames are drawn on into `board`. Under a supposition, `depth` counts
    the suppositions, and `move` is the number of the forced move that is being told.
    """

    def __init__(
        self, board: Board, standing: Iterable[Mark] = (), depth: int = 0, move: int = 0
    ) -> None:
        self.board, self.standing = board, tuple(standing)
        self.depth, self.move = depth, move
        self.frames: list[Frame] = []
        self.cast: Collection[Cell] = ()  # The clues and dark cells that names must tell apart.
        self._marks: list[Mark] = []
        self._phrases: list[Phrase] = []

    def say(self, text: str) -> None:
        """Make a frame of these words and the marks that are up; two, if one cannot hold them."""
        first, *rest = _SENTENCE_END.split(text)
        self.frames.append(Frame(self._read(first), (*self.standing, *self._marks)))
        for sentence in rest:
            self.go_on(sentence)

    def go_on(self, text: str) -> None:
        """Add to the last frame if there is room, and otherwise make another."""
        last = self.frames[-1]
        shown = (*last.marks, *(mark for mark in self._marks if mark not in last.marks))
        longer = Frame(_merged([*last.phrases, Phrase(" "), *self._read(text)]), shown)
        if longer.fits:
            self.frames[-1] = longer
        else:
            self.say(text)

    def wipe(self, *roles: Role) -> None:
        """Take down the marks of these roles, or all."""
        self._marks = [mark for mark in self._marks if roles and mark.role not in roles]

    def point(
        self,
        words: str,
        role: Role,
        cells: Iterable[Cell],
        label: str = "",
        puts: Literal["", "*", "+", "."] = "",
    ) -> str:
        mark = Mark(role, tuple(cells), label, puts)
        if mark.cells and mark not in self._marks:
            self._marks.append(mark)
        return self.refer(words, role, mark.cells)

    def refer(self, words: str, role: Role, cells: Iterable[Cell]) -> str:
        """Words for marks that are up already."""
        self._phrases.append(Phrase(words, role, tuple(cells)))
        return f"<{len(self._phrases) - 1}>"

    def quote(self, text: str, role: Role) -> str:
        """A sentence that names its cells, with a mark on each."""
        return CELL_NAME.sub(
            lambda name: self.point(name[0], role, [(int(name[1]) - 1, int(name[2]) - 1)]), text
        )

    def ring(self, need: Cell) -> str:
        """ "the ringed 2", "the upper ringed 2" or "the ringed dark cell"."""
        noun = self.noun(need)
        twins = [other for other in self.cast if other != need and self.noun(other) == noun]
        if len(twins) > 1:
            return self.point(f"the ringed {noun} at {cell_name(need)}", "premise", [need])
        which = f"{_side(need, twins[0])} " if twins else ""
        return self.point(f"the {which}ringed {noun}", "premise", [need])

    def rings(self, needs: Cells) -> str:
        """ "the ringed 2 and the ringed 1", or "the three ringed clues"."""
        clues = [need for need in needs if is_clue(self.board, need)]
        dark = [need for need in needs if not is_clue(self.board, need)]
        parts = [
            self.point(f"the {number(len(cells))} ringed {noun}", "premise", cells)
            if len(cells) > 1
            else self.ring(cells[0])
            for cells, noun in ((clues, "clues"), (dark, "dark cells"))
            if cells
        ]
        return joined(parts)

    def noun(self, need: Cell) -> str:
        return self.board[need] if is_clue(self.board, need) else "dark cell"

    def letter(self, cells: Cells, label: str = "A") -> str:
        """ "the cells marked A"."""
        return self.point(f"the cell{'s' * (len(cells) > 1)} marked {label}", "group", cells, label)

    def suppose(self, bulbs: Cells = (), dots: Cells = ()) -> str:
        """ "the ? cell": the bulbs, if there are any."""
        label, cells = "?" * (self.depth + 1), bulbs or dots
        self.point("", "supposed", bulbs, label, "*")
        self.point("", "supposed", dots, "" if bulbs else label, "+")
        return self.refer(f"the {label} cell{'s' * (len(cells) > 1)}", "supposed", cells)

    def target(self, cells: Cells, puts: Literal["*", "+"], one_of: bool = False) -> str:
        """What the step concludes: "the boxed cells", or "the cells tagged 2" in a chain."""
        plural = "s" * (len(cells) > 1 and not one_of)
        the = "the" if len(cells) == 1 or not one_of else "either" if len(cells) == 2 else "any"
        if self.move:
            words = f"{the} cell{plural} tagged {self.move}"
            return self.point(words, "forced", cells, str(self.move), puts)
        return self.point(f"{the} boxed cell{plural}", "conclusion", cells, puts=puts)

    def are_bulbs(self, cells: Cells) -> str:
        return f"{self.target(cells, '*')} {'is a bulb' if len(cells) == 1 else 'are bulbs'}"

    def dot(self, cells: Cells) -> str:
        return f"dot {self.target(cells, '+')}"

    def _read(self, text: str) -> tuple[Phrase, ...]:
        phrases: list[Phrase] = []
        for index, piece in enumerate(_POINTER.split(text)):
            phrase = self._phrases[int(piece)] if index % 2 else Phrase(piece)
            if not phrases or phrases[-1].text.endswith((". ", "? ")):
                phrase = phrase._replace(text=capital(phrase.text))
            if phrase.text:
                phrases.append(phrase)
        return tuple(phrases)


def _merged(phrases: list[Phrase]) -> tuple[Phrase, ...]:
    """With neighbouring runs of plain words made one."""
    merged = phrases[:1]
    for phrase in phrases[1:]:
        if phrase.role or merged[-1].role:
            merged.append(phrase)
        else:
            merged[-1] = Phrase(merged[-1].text + phrase.text)
    return tuple(merged)


def _side(cell: Cell, other: Cell) -> str:
    down, right = cell[0] - other[0], cell[1] - other[1]
    if abs(down) >= abs(right):
        return "lower" if down > 0 else "upper"
    return "right" if right > 0 else "left"


def them(cells: Cells) -> str:
    return "it" if len(cells) == 1 else "both" if len(cells) == 2 else "them all"


def placed(bulbs: Iterable[Cell], dots: Iterable[Cell], clear: Iterable[Cell] = ()) -> list[Mark]:
    """Marks that only bring a board up to date."""
    marks = [Mark("placed", tuple(clear), puts="."), Mark("placed", tuple(dots), puts="+")]
    return [mark for mark in (*marks, Mark("placed", tuple(bulbs), puts="*")) if mark.cells]
