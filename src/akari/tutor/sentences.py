"""Words a pattern, by filling in the sentence of its row in the catalogue."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from akari.engine import Argument, Position
from akari.model.board import Cell, cell_name
from akari.model.steps import Cells
from akari.model.wording import are_bulbs, capital, constraint_name, counted, joined, names, number


def wants(position: Position, constraint: Cell) -> str:
    """ "two bulbs", or "one more bulb" for a clue that has some already."""
    return counted(
        position.missing(constraint), "bulb" if position.is_fresh(constraint) else "more bulb"
    )


def pattern_sentence(position: Position, argument: Argument) -> str:
    """In the position before the step. {dots}, {either} and {them} are left for RawStep."""
    phrases = _Phrases(position, argument)
    text, parts = _parsed(argument.technique.sentence)
    for phrase, opens, words in parts:
        text += (capital(phrase(phrases)) if opens else phrase(phrases)) + words
    return text


@cache
def _parsed(sentence: str) -> tuple[str, list[tuple[Callable[["_Phrases"], str], bool, str]]]:
    """The first words; and each phrase, whether it takes a capital, and the words after it."""
    first, *rest = re.split(r"{(?!dots}|either}|them})(\w+)}", sentence)
    pairs = zip(rest[::2], rest[1::2], strict=True)
    return first, [(getattr(_Phrases, key.lower()), key.istitle(), words) for key, words in pairs]


def _shared(one: Cell, other: Cell) -> Cells:
    return (one[0], other[1]), (other[0], one[1])


class _Phrases:
    """Each method is a {phrase}. It tells of the first premise, unless its name says otherwise."""

    def __init__(self, position: Position, argument: Argument) -> None:
        self._position, self._board = position, position.board
        self._premises, self._bulbs, self._dots = argument.premises, argument.bulbs, argument.dots
        self._first = argument.premises[0]

    def _name(self, constraint: Cell) -> str:
        return constraint_name(self._board, constraint)

    def first(self) -> str:
        return self._name(self._first)

    def second(self) -> str:
        return self._name(self._premises[1])

    def first_cell(self) -> str:
        return cell_name(self._first)

    def bulbs(self) -> str:
        return names(self._bulbs)

    def are_bulbs(self) -> str:
        return are_bulbs(self._bulbs)

    def wants(self) -> str:
        return wants(self._position, self._first)

    def candidates(self) -> str:
        return names(self._position.candidates(self._first))

    def free_neighbours(self) -> str:
        return counted(len(self._position.candidates(self._first)), "free neighbour")

    def shared_pair(self) -> str:
        return names(_shared(*self._premises))

    def either_shared(self) -> str:
        return names(_shared(*self._premises), "or")

    def is_alone(self) -> str:
        if self._position.is_walled_in(self._first):
            return f"{self.first_cell()} is walled in"
        return f"No other free cell can light {self.first_cell()}"

    def is_finished(self) -> str:
        return (
            "allows no bulb beside it",
            "has its bulb",
            "has both its bulbs",
            "has all three of its bulbs",
        )[int(self._board[self._first])]

    def is_tight(self) -> str:
        count = len(self._bulbs)
        if count == 4:
            return f"needs a bulb on every side: {self.bulbs()}"
        needs = "" if self._position.is_fresh(self._first) else f"needs {self.wants()} and "
        start = f"{needs}has only {counted(count, 'free neighbour')}, so"
        if count == 1:
            return f"{start} {self.are_bulbs()}"
        return f"{start} {'both' if count == 2 else 'all three'} are bulbs: {self.bulbs()}"

    def is_lit_from(self) -> str:
        dark = self._first
        sources = self._position.candidates(dark)
        others = joined([cell_name(cell) for cell in sources if cell != dark], "or")
        if dark in sources:
            return f"{cell_name(dark)} must hold a bulb or be lit from {others}"
        return f"{cell_name(dark)} can be lit only from {others}"

    def rest_of_second(self) -> str:
        clue = self._board[self._premises[1]]
        if self._dots:
            return f"That bulb will finish the {clue}, so dot {{dots}}."
        return f"That leaves the {clue} {number(len(self._bulbs))} short, so {self.are_bulbs()}."

    def starve(self) -> str:
        position, (need, *clues) = self._position, self._premises
        candidates = position.candidates(need)
        barred = {c for c in candidates if any(position.touches(c, clue) for clue in clues)}
        finish = f"finish {joined(list(map(self._name, clues)))}, ruling out {names(barred)}"
        if len(barred) > len(candidates) - position.missing(need):
            return finish
        lit = [c for c in candidates if c not in barred and position.sees(c, self._dots[0])]
        return f"light {names(lit)} and {finish}" if lit else finish

    def _ends_on_floor(self) -> bool:
        return not self._dots or not self._position.touches(self._dots[0], self._premises[-1])

    def bounds(self) -> str:
        """Carry a bound from clue to clue. A ceiling on one side is a floor on the other."""
        position, first = self._position, self._first
        floor = self._ends_on_floor() == (len(self._premises) % 2 == 1)
        far = len(position.candidates(first)) - 2
        bound = position.missing(first) - far if floor else position.missing(first)
        parts = []
        for clue, following in pairwise(self._premises):
            verb = "needs at least" if floor else "allows at most"
            pair = names(_shared(clue, following))
            parts.append(f"{self._name(clue)} {verb} {counted(bound, 'bulb')} among {pair}.")
            floor, bound = not floor, position.missing(following) - bound
        return capital(" So ".join(parts))

    def far_side(self) -> str:
        *_, before, last = self._premises
        if not self._ends_on_floor():
            return f"That will finish {self._name(last)}, so dot {{dots}}."
        if self._bulbs:
            return f"So {self._name(last)} needs the rest of its neighbours: {self.are_bulbs()}."
        rest = [c for c in self._position.candidates(last) if c not in _shared(before, last)]
        return (
            f"So {self._name(last)} needs a bulb in {names(rest, 'or')}. "
            "A bulb at {either} would light both, so dot it."
        )
