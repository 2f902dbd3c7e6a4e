"""Works out what a plain grid's symbols mean, or says which two meanings it cannot choose from."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from akari.formats.text import dialects
from akari.formats.text.cells import Meanings, Row, fault, unknown
from akari.language import Message
from akari.model.board import BULB, CLUES, DOT, OUTSIDE, WALL, WHITE
from akari.support.errors import RequestError

_ROLES = {"white": WHITE, "wall": WALL, "bulb": BULB, "dot": DOT, "outside": OUTSIDE, "lit": "lit"}
_ROLES |= {clue: clue for clue in CLUES}
_SPELLED_OUT = {"space": " ", "comma": ","}
LIT = _ROLES["lit"]
"""A white cell that does not say what the dark ones look like."""

CLUE_SPELLINGS = {prefix + clue: clue for clue in CLUES for prefix in ("", "B", "b", "#")}
WHITE_SIGNS = (".", "_", "\xb7", "\u30fb", "\u25a1", "\u2b1c")
_WALL_SIGNS = ("#", "\u25a0", "\u2588", "\u2b1b")
_WALLS_BESIDE = {"-1": ("-2", "-5"), "6": ("5",), "e": ("b",), "w": ("b",)}
_WALLS = ("5", "x", "b")
_KNOWN = {*WHITE_SIGNS, *_WALL_SIGNS, *_WALLS, *_WALLS_BESIDE, "", "-2", "-5", *" -o*+~"}
_TWO_WAYS = {
    "*": ("bulb", "wall"),
    "+": ("dot", "bulb"),
    "-": ("wall", "dot"),
    "~": ("lit", "outside"),
}
_DIGITS_ALONE = 9
"""A board with no white cell is taken at its word up to this many cells."""


def parse(option: str) -> dict[str, str]:
    """The meanings in `white=o,wall=-`. A role may be given more than once."""
    meanings: dict[str, str] = {}
    for pair in re.split(r"(?<!=)[,;]\s*|(?<!=)\s+(?=\w+=)", option):
        role, _, symbol = pair.partition("=")
        meaning = _ROLES.get(role.strip().lower())
        if not meaning or not symbol:
            raise RequestError(Message("dialect-bad-symbols", option=repr(option)))
        symbol = _SPELLED_OUT.get(symbol.strip(), symbol.strip() or " ")
        if meanings.setdefault(symbol, meaning) != meaning:
            raise RequestError(Message("dialect-two-meanings", symbol=repr(symbol)))
    return meanings


def _as_option(named: Meanings) -> str:
    roles = {meaning: role for role, meaning in _ROLES.items()}
    words = {symbol: word for word, symbol in _SPELLED_OUT.items()}
    return "".join(f"{roles[named[symbol]]}={words.get(symbol, symbol)}," for symbol in named)


def with_named(meanings: Meanings, named: Meanings) -> Meanings:
    return {**meanings, **{key: WHITE if role == LIT else role for key, role in named.items()}}


class _Guess:
    """The symbols that are still unexplained, and what the others mean."""

    def __init__(self, rows: Sequence[Row], named: Meanings) -> None:
        self.rows, self.named = rows, named
        self.tally = Counter(chain.from_iterable(row.cells for row in rows))
        self.meanings = {**CLUE_SPELLINGS, **named}
        self.open = [symbol for symbol in self.tally if symbol not in self.meanings]

    def like(self, *wanted: str) -> list[str]:
        return [symbol for want in wanted for symbol in self.open if symbol.lower() == want]

    def count(self, symbols: list[str]) -> int:
        return sum(self.tally[symbol] for symbol in symbols)

    def settle(self, symbols: list[str], meaning: str) -> None:
        self.meanings |= dict.fromkeys(symbols, meaning)
        self.open = [symbol for symbol in self.open if symbol not in symbols]

    def has(self, meaning: str) -> bool:
        return any(self.meanings.get(symbol) == meaning for symbol in self.tally)

    def refuse(self, symbol: str, one: str, other: str) -> Exception:
        """The flags repeat what was named, so that either can be pasted as it is."""
        given = _as_option(self.named)
        cause = Message(
            "dialect-two-ways", symbol=repr(symbol), one=given + one, other=given + other
        )
        return fault(self.rows, symbol, cause)


def _find_white(guess: _Guess) -> tuple[str, ...]:
    """Settles the white symbol, and returns the wall symbols that go with it."""
    if guess.like("") or guess.like(*WHITE_SIGNS):
        guess.settle(guess.like("") + guess.like(*WHITE_SIGNS)[:1], WHITE)
    elif guess.like("-") and (circles := guess.like("o")):
        circle = circles[0]
        raise guess.refuse(circle, f"white={circle},wall=-", f"white=-,bulb={circle}")
    elif signs := guess.like("-", " "):
        guess.settle(signs[:1], WHITE)
    else:
        return _find_white_letter(guess)
    return _WALLS


def _find_white_letter(guess: _Guess) -> tuple[str, ...]:
    """Letters and numbers are used both ways round, so white has to be the commonest as well."""
    if guess.like("-1") and guess.like("5"):
        raise guess.refuse("-1", "white=-1,wall=5", "white=5,wall=-1")
    for name, walls in _WALLS_BESIDE.items():
        if whites := guess.like(name):
            others = {symbol: n for symbol, n in guess.tally.items() if symbol not in whites}
            rival = max(others, key=others.__getitem__, default="")
            if others.get(rival, 0) >= guess.count(whites):
                white = whites[0]
                usual = "".join(f",wall={wall}" for wall in guess.like(*walls))
                raise guess.refuse(white, f"white={white}{usual}", f"white={rival},wall={white}")
            guess.settle(whites, WHITE)
            return walls
    return _WALLS


def _find_walls(guess: _Guess, walls: tuple[str, ...], named: Meanings) -> None:
    if guess.has(WALL) and WALL in guess.open:
        raise guess.refuse(WALL, "wall=#", "bulb=#")
    guess.settle(guess.like(*_WALL_SIGNS), WALL)
    if "_" in guess.tally and "b" in guess.open:
        guess.settle(["b"], BULB)
    for name in walls:
        if not (symbols := guess.like(name)):
            continue
        symbol = symbols[0]
        # A lower-case b is a bulb as often as it is a black cell.
        doubtful = guess.has(WALL) or (symbol == "b" and walls == _WALLS)
        if name in "xb" and doubtful:
            mark = "dot" if name == "x" else "bulb"
            also = ",wall=#" if WALL in guess.tally and WALL not in named else ""
            raise guess.refuse(symbol, f"{mark}={symbol}", f"wall={symbol}{also}")
        if not doubtful or WALL in named.values():
            guess.settle(symbols, WALL)


def _refuse_digits(guess: _Guess) -> None:
    """Where nothing looks like a white cell, some digit probably is one."""
    symbols, total = set(guess.open), guess.tally.total()
    [(common, count)] = guess.tally.most_common(1)
    if symbols <= {"#", "*"}:
        doubtful = total > _DIGITS_ALONE and (not symbols or (common == "0" and 2 * count > total))
        flag = Message("as-format", name="text")
    else:
        doubtful = all(symbol.lower() in _WALLS for symbol in symbols)
        flag = (
            Message("as-format", name="parma")
            if symbols == {"5"}
            else Message("as-symbols", symbols=f"wall={min(symbols)}")
        )
    if doubtful:
        raise fault(guess.rows, common, Message("dialect-digits", common=common, otherwise=flag))


def _refuse_leftovers(guess: _Guess) -> None:
    if guess.like("*") and guess.like("+"):
        raise guess.refuse("*", "bulb=*,dot=+", "bulb=+,dot=*")
    for symbol, (one, other) in _TWO_WAYS.items():
        if guess.like(symbol):
            raise guess.refuse(symbol, f"{one}={symbol}", f"{other}={symbol}")


def infer(rows: Sequence[Row], named: Meanings, *, native_marks: bool = True) -> Meanings:
    """What each symbol means. One that has no known meaning is left out."""
    guess = _Guess(rows, named)
    present = set(guess.open)
    if not named:
        _refuse_digits(guess)
    if "@" in present and present <= {"", *dialects.PARMA}:
        return with_named({"": WHITE, **dialects.PARMA}, named)
    # One symbol of another alphabet, and ours may mean anything.
    foreign = any(symbol != meaning and symbol in guess.tally for symbol, meaning in named.items())
    ours = not foreign and present <= {"", *dialects.NATIVE}
    if ours and (native_marks or not present & {BULB, DOT}):
        return with_named({"": WHITE, **CLUE_SPELLINGS, **dialects.NATIVE}, named)
    for symbol in guess.open:
        if symbol.lower() not in _KNOWN:
            raise fault(rows, symbol, unknown(symbol, advise=True))
    _find_walls(guess, _WALLS if WHITE in named.values() else _find_white(guess), named)
    guess.settle(guess.like(""), WHITE)
    _refuse_leftovers(guess)
    return with_named({}, guess.meanings)
