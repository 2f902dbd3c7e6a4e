"""What a teacher says for cases 1 to 7, the must-sets and the diagonals.

Each function sees the position before the step. Draft fills in {dots}, {either} and {them}.
"""

from collections.abc import Callable
from itertools import pairwise

from akari.engine.core import codes
from akari.model.board import Cell, cell_name
from akari.model.rules import neighbours
from akari.model.steps import Cells
from akari.model.wording import are_bulbs, capital, counted, joined, names, number
from akari.tutor.view import View

Sentence = Callable[[View, Cells, Cells, Cells], str]
"""From the view, the premises, the bulbs and the dots."""


def wants(view: View, place: Cell) -> str:
    """ "two bulbs", or "one more bulb" for a clue that has some already."""
    return counted(view.missing(place), "bulb" if view.is_fresh(place) else "more bulb")


def _has_only(view: View, clue: Cell) -> str:
    return counted(len(view.candidates(clue)), "free neighbour")


def _lone_cell(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    if not neighbours(view.board, bulbs[0]):
        return f"{names(bulbs)} is walled in, so it needs a bulb of its own."
    return f"No other free cell can light {names(bulbs)}, so it needs a bulb of its own."


def _only_source(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    return (
        f"{names(premises)} is dotted but must be lit, and only {names(bulbs)} can light it, "
        f"so {are_bulbs(bulbs)}."
    )


def _finished_clue(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    has = {
        "0": "allows no bulb beside it",
        "1": "has its bulb",
        "2": "has both its bulbs",
        "3": "has all three of its bulbs",
    }[view.board[premises[0]]]
    return f"{capital(view.name(premises[0]))} {has}, so dot {{dots}}."


def _tight_clue(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    clue = premises[0]
    name = capital(view.name(clue))
    if len(bulbs) == 4:
        return f"{name} needs a bulb on every side: {names(bulbs)}."
    needs = "" if view.is_fresh(clue) else f"needs {wants(view, clue)} and "
    verdict = ("", are_bulbs(bulbs), "both are bulbs", "all three are bulbs")[len(bulbs)]
    cells = f": {names(bulbs)}" if len(bulbs) > 1 else ""
    return f"{name} {needs}has only {_has_only(view, clue)}, so {verdict}{cells}."


def _spares_one(view: View, clue: Cell) -> str:
    return (
        f"{capital(view.name(clue))} needs {wants(view, clue)} from its {_has_only(view, clue)}, "
        "so it can spare only one."
    )


def _clue_corner(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    return (
        f"{_spares_one(view, premises[0])} A bulb at {{either}} would light two, so dot {{them}}."
    )


def _shared(one: Cell, other: Cell) -> Cells:
    return (one[0], other[1]), (other[0], one[1])


def _cross_fill(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    clue, other = premises
    return (
        f"{names(_shared(clue, other))} both touch {view.name(other)}, so at most one of them is a "
        f"bulb. {capital(view.name(clue))} needs {wants(view, clue)}, so {are_bulbs(bulbs)}."
    )


def _cross_share(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    clue, other = premises
    start = (
        f"{capital(view.name(clue))} needs exactly one bulb in "
        f"{names(_shared(clue, other), 'or')}, and both touch {view.name(other)}."
    )
    if dots:
        return f"{start} That bulb will finish the {view.board[other]}, so dot {{dots}}."
    rest = number(len(bulbs))
    return f"{start} That leaves the {view.board[other]} {rest} short, so {are_bulbs(bulbs)}."


def _lit_from(view: View, dark: Cell) -> str:
    sources = view.candidates(dark)
    others = [cell_name(cell) for cell in sources if cell != dark]
    if dark in sources:
        return f"{cell_name(dark)} must hold a bulb or be lit from {joined(others, 'or')}"
    return f"{cell_name(dark)} can be lit only from {joined(others, 'or')}"


def _far_corner(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    return f"{_lit_from(view, premises[0])}. A bulb at {{either}} would light both, so dot it."


def _reserved_clue(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    dark, clue = premises
    return f"{_lit_from(view, dark)}. Either bulb would finish {view.name(clue)}, so dot {{dots}}."


def _starved(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    need, *clues = premises
    candidates = view.candidates(need)
    barred = {cell for cell in candidates if any(view.touches(cell, clue) for clue in clues)}
    enough = len(barred) > len(candidates) - view.missing(need)
    lit = [] if enough else [c for c in candidates if c not in barred and view.sees(c, dots[0])]
    finish = f"finish {joined([view.name(clue) for clue in clues])}, ruling out {names(barred)}"
    harm = f"A bulb at {{either}} would {f'light {names(lit)} and ' if lit else ''}{finish}."
    if not view.is_clue(need):
        left = f"Nothing could then light {cell_name(need)}"
        return f"{_lit_from(view, need)}. {harm} {left}, so dot {{dots}}."
    return (
        f"{capital(view.name(need))} needs {wants(view, need)} among {names(candidates)}. {harm} "
        "That leaves too few, so dot {dots}."
    )


def _diagonal(view: View, premises: Cells, bulbs: Cells, dots: Cells) -> str:
    """Carry a bound from clue to clue. A ceiling on one side is a floor on the other."""
    first, last = premises[0], premises[-1]
    floor_at_end = not dots or not view.touches(dots[0], last)
    floor = floor_at_end == (len(premises) % 2 == 1)
    far = len(view.candidates(first)) - 2
    bound = view.missing(first) - far if floor else view.missing(first)
    parts = []
    for clue, following in pairwise(premises):
        verb = "needs at least" if floor else "allows at most"
        pair = names(_shared(clue, following))
        parts.append(f"{view.name(clue)} {verb} {counted(bound, 'bulb')} among {pair}.")
        floor, bound = not floor, view.missing(following) - bound
    start = " ".join([capital(parts[0]), *(f"So {part}" for part in parts[1:])])
    if not floor_at_end:
        return f"{start} That will finish {view.name(last)}, so dot {{dots}}."
    rest = [c for c in view.candidates(last) if c not in _shared(premises[-2], last)]
    if bulbs:
        return f"{start} So {view.name(last)} needs the rest of its neighbours: {are_bulbs(bulbs)}."
    return (
        f"{start} So {view.name(last)} needs a bulb in {names(rest, 'or')}. "
        "A bulb at {either} would light both, so dot it."
    )


SENTENCES: dict[int, Sentence] = {
    codes.LONE_CELL: _lone_cell,
    codes.ONLY_SOURCE: _only_source,
    codes.FINISHED_CLUE: _finished_clue,
    codes.TIGHT_CLUE: _tight_clue,
    codes.CLUE_CORNER: _clue_corner,
    codes.CROSS_FILL: _cross_fill,
    codes.CROSS_SHARE: _cross_share,
    codes.FAR_CORNER: _far_corner,
    codes.RESERVED_CLUE: _reserved_clue,
    codes.STARVED_CLUE: _starved,
    codes.STARVED_CELL: _starved,
    codes.DIAGONAL_PAIR: _diagonal,
    codes.STAIRCASE: _diagonal,
}
