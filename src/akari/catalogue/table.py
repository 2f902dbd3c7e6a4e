"""The one table of techniques, easiest first."""

from dataclasses import dataclass, field
from typing import Any

from akari.catalogue.examples import EXAMPLES
from akari.engine.core import codes
from akari.model.board import Board
from akari.model.ratings import LEVELS, Level
from akari.support.errors import RequestError

CASE_SETS = ("1-4", "1-5", "1-7", "1-9", "1-10")


@dataclass(frozen=True, slots=True)
class Technique:
    """A way to reason. `case` is its number among Tomaiuolo's ten; `cost` is for rating."""

    name: str
    title: str
    case: int | None
    level: Level
    cost: int
    description: str
    _kind: int = field(repr=False)

    @property
    def example(self) -> Board:
        """A position in which this technique makes the next step."""
        return Board(EXAMPLES[self.name])

    @property
    def label(self) -> str:
        """The title, with the case's number if it has one."""
        return f"{self.title} (case {self.case})" if self.case else self.title

    def __str__(self) -> str:
        return f"{self.title}: {self.description}"

    def to_json(self) -> dict[str, Any]:
        keys = ("name", "title", "case", "level", "cost", "description")
        return {key: getattr(self, key) for key in keys}


# fmt: off
_TABLE = (
    Technique("tight-clue", "Tight clue", 4, "easy", 1,
              "A clue has just enough free neighbours, so they are all bulbs.", codes.TIGHT_CLUE),
    Technique("finished-clue", "Finished clue", 3, "easy", 1,
              "A clue has all its bulbs, so its other neighbours are dotted.", codes.FINISHED_CLUE),
    Technique("lone-cell", "Lone cell", 1, "easy", 2,
              "A free cell sees no other free cell, so it must light itself.", codes.LONE_CELL),
    Technique("only-source", "Only source", 2, "easy", 3,
              "Just one free cell can light a dotted cell, so it is a bulb.", codes.ONLY_SOURCE),
    Technique("knights-move", "Knight's move", None, "medium", 5,
              "Two 3s a knight's move apart force their four outward neighbours.",
              codes.KNIGHTS_MOVE),
    Technique("clue-corner", "Clue's corner", 5, "medium", 5,
              "A clue that can spare one neighbour allows no bulb that lights two.",
              codes.CLUE_CORNER),
    Technique("cross-fill", "Cross fill", 6, "medium", 7,
              "A diagonal clue allows one bulb in the shared pair, so the far side is bulbs.",
              codes.CROSS_FILL),
    Technique("cross-share", "Cross share", 7, "medium", 7,
              "A clue's last bulb lies in the shared pair, which settles the diagonal clue.",
              codes.CROSS_SHARE),
    Technique("far-corner", "Far corner", None, "medium", 8,
              "A dotted cell has two sources, so the cell that sees both is dotted.",
              codes.FAR_CORNER),
    Technique("reserved-clue", "Reserved clue", None, "medium", 9,
              "Every source of a dark cell touches a clue, which claims that clue's last bulb.",
              codes.RESERVED_CLUE),
    Technique("starved-clue", "Starved clue", None, "medium", 9,
              "A bulb would finish one clue and leave another too few neighbours.",
              codes.STARVED_CLUE),
    Technique("starved-cell", "Starved cell", None, "medium", 9,
              "A bulb would light some sources of a dark cell, and a clue would bar the rest.",
              codes.STARVED_CELL),
    Technique("diagonal-pair", "Diagonal pair", None, "medium", 14,
              "One clue limits the shared pair, so a diagonal clue needs its far side.",
              codes.DIAGONAL_PAIR),
    Technique("side-by-side", "Side by side", None, "medium", 14,
              "Two touching clues get one bulb from each flank, which forces their ends.",
              codes.SIDE_BY_SIDE),
    Technique("in-line", "In line", None, "medium", 15,
              "Two clues in a line get one bulb from each corridor, which forces the rest.",
              codes.IN_LINE),
    Technique("along-edge", "Along an edge", None, "medium", 15,
              "Two clues share one corridor and the gap between them, which forces their ends.",
              codes.ALONG_EDGE),
    Technique("linked-pair", "Linked pair", None, "medium", 16,
              "Two clues or dark cells get in each other's way, and have only just enough room.",
              codes.LINKED_PAIR),
    Technique("pointing", "Pointing", None, "medium", 16,
              "Two clues or dark cells claim a segment's bulb, so the rest of it is dotted.",
              codes.POINTING),
    Technique("shared-cell", "Shared cell", None, "medium", 17,
              "Two clues or dark cells have too little room unless one bulb serves them both.",
              codes.SHARED_CELL),
    Technique("pincer", "Pincer", None, "medium", 18,
              "Two clues or dark cells need a bulb in one of two cells; what sees both is dotted.",
              codes.PINCER),
    Technique("staircase", "Staircase", None, "medium", 19,
              "A limit on the shared pair passes along a diagonal run of clues.", codes.STAIRCASE),
    Technique("cell-cases", "Cases of a dark cell", None, "hard", 25,
              "Every workable way to light a dark cell agrees on a cell.", codes.CELL_CASES),
    Technique("relay", "Relay", None, "hard", 25,
              "A few clues or dark cells have one place to spare; what blocks two is dotted.",
              codes.RELAY),
    Technique("bulb-cul-de-sac", "Cul-de-sac from a bulb", 8, "hard", 25,
              "A supposed bulb breaks a rule within three forced moves, so it is a dot.",
              codes.SHORT_BULB),
    Technique("dot-cul-de-sac", "Cul-de-sac from a dot", 9, "hard", 25,
              "A supposed dot breaks a rule within three forced moves, so it is a bulb.",
              codes.SHORT_DOT),
    Technique("counting", "Counting", None, "hard", 32,
              "Some clues or dark cells have just enough places for their bulbs: none to waste.",
              codes.COUNTING),
    Technique("clue-cases", "Cases of a clue", None, "hard", 32,
              "Every workable way to finish a clue agrees on a cell.", codes.CLUE_CASES),
    Technique("long-bulb-cul-de-sac", "Long cul-de-sac from a bulb", 8, "expert", 60,
              "A supposed bulb breaks a rule after a longer chain, so it is a dot.",
              codes.LONG_BULB),
    Technique("long-dot-cul-de-sac", "Long cul-de-sac from a dot", 9, "expert", 60,
              "A supposed dot breaks a rule after a longer chain, so it is a bulb.",
              codes.LONG_DOT),
    Technique("invariant", "Invariant", 10, "expert", 90,
              "What follows from both a bulb and a dot in one cell is true.", codes.INVARIANT),
    Technique("nested", "Nested supposition", None, "extreme", 200,
              "A supposition breaks a rule, but only by way of suppositions inside it.",
              codes.NESTED),
)
# fmt: on

BY_KIND = {technique._kind: technique for technique in _TABLE}
BY_NAME = {technique.name: technique for technique in _TABLE}


def techniques() -> tuple[Technique, ...]:
    """Every technique, easiest first."""
    return _TABLE


def technique_named(name: str) -> Technique:
    """Look a technique up by its name, or by its number among the ten cases ("7", "case-7")."""
    key = name.strip().lower().replace("_", "-").replace(" ", "-")
    for technique in _TABLE:
        number = technique.case and key.removeprefix("case").lstrip("-") == str(technique.case)
        if number or key == technique.name:
            return technique
    raise RequestError(f"there is no technique called {name!r}: `akari techniques` lists them")


def mask_of(*kinds: int) -> int:
    """A set of kinds as the engine takes it."""
    return sum(1 << kind for kind in set(kinds))


def mask_for_level(level: str) -> int:
    rank = LEVELS.index(level)
    return mask_of(*(kind for kind, each in BY_KIND.items() if LEVELS.index(each.level) <= rank))


def mask_for_cases(cases: str | None) -> int:
    """The kinds that `--cases 1-N` allows; all of them for None."""
    if cases is None:
        return mask_of(*BY_KIND)
    if cases not in CASE_SETS:
        raise RequestError(f"cases is {cases!r}: use one of {', '.join(CASE_SETS)}")
    return mask_up_to_case(int(cases[2:]))


def mask_up_to_case(last: int) -> int:
    return mask_of(*(kind for kind, each in BY_KIND.items() if each.case and each.case <= last))
