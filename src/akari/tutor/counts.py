"""What a teacher says for the arguments that count bulbs against groups."""

from typing import NamedTuple

from akari.board import Cell, cell_name
from akari.tutor.steps import Cells
from akari.tutor.view import View
from akari.tutor.wording import (
    LONGEST_LIST,
    are_bulbs,
    capital,
    counted,
    joined,
    names,
    number,
    place_names,
)


class Group(NamedTuple):
    """Cells that hold at most one bulb: they share a segment, or they all touch `clue`."""

    cells: Cells
    clue: Cell | None


class Count:
    def __init__(self, view: View, needs: Cells, groups: list[Group]) -> None:
        self.view, self.needs, self.groups = view, needs, sorted(groups, key=lambda g: g.cells)
        self.candidates = {need: view.candidates(need) for need in needs}
        self.demand = sum(view.missing(need) for need in needs)
        singles = [group.cells[0] for group in self.groups if len(group.cells) == 1]
        self.links = [group for group in self.groups if len(group.cells) > 1]
        self.shared = [cell for cell in singles if len(self._served_by(cell)) > 1]
        self.singles = [cell for cell in singles if cell not in self.shared]
        self.supply = len(groups) + len(self.shared)

    def sentence(self, bulbs: Cells, dots: Cells) -> tuple[str, str]:
        """The argument, and what to add if any of its dots are kept."""
        if self.supply < self.demand:
            return f"{self._need()} But there is room for only {self._room()}.", ""
        if self.supply > self.demand:
            return (self._shared_cell(bulbs) if bulbs else self._pincer(dots[0])), ""
        if not bulbs:
            return (
                f"{self._need()} There is room for just {self._room()}. None can be spared.",
                "A bulb at {either} would leave them short, so dot {them}.",
            )
        twice = f" ({self._twice()})" if self.shared else ""
        return (
            f"{self._need()} At most {joined(self._links('can go '))}. "
            f"That leaves {number(self.demand - len(self.links))} to find, "
            f"so {are_bulbs(bulbs)}{twice}.",
            "They need the rest as well, and a bulb at {either} would block one, so dot {them}.",
        )

    def _served_by(self, cell: Cell) -> list[Cell]:
        return [need for need, cells in self.candidates.items() if cell in cells]

    def _need(self) -> str:
        view = self.view
        noun = "bulb" if all(map(view.is_fresh, self.needs)) else "more bulb"
        if len(self.needs) > LONGEST_LIST:
            return (
                f"No bulb can serve two of {names(self.needs)}, "
                f"so they need {counted(self.demand, noun)} between them."
            )
        who = capital(place_names(view.board, self.needs))
        return f"{who} need {counted(self.demand, noun)} between them."

    def _why(self, group: Group) -> str:
        if group.clue:
            return f"beside {self.view.name(group.clue)}"
        return "same row" if group.cells[0][0] == group.cells[1][0] else "same column"

    def _links(self, verb: str = "") -> list[str]:
        return [
            f"one {'' if index else verb}in {names(group.cells, 'or')} ({self._why(group)})"
            for index, group in enumerate(self.links)
        ]

    def _twice(self) -> str:
        verb = (
            "serves both, so it counts" if len(self.shared) == 1 else "serve both, so each counts"
        )
        return f"{names(self.shared)} {verb} twice"

    def _room(self) -> str:
        if len(self.groups) > LONGEST_LIST:
            return f"{number(self.supply)}: one in each of the segments where those bulbs could go"
        parts = self._links()
        if self.singles:
            parts.append(f"one {'each ' if len(self.singles) > 1 else ''}in {names(self.singles)}")
        parts += [f"two from {cell_name(cell)} (it serves both)" for cell in self.shared]
        return f"{number(self.supply)}: {joined(parts)}"

    def _shared_cell(self, bulbs: Cells) -> str:
        return (
            f"{self._need()} There is room for only {self._room()}. "
            f"Without {names(bulbs, 'or')} they would fall short, so {are_bulbs(bulbs)}."
        )

    def _pincer(self, dot: Cell) -> str:
        view = self.view
        emptied = [
            group
            for group in self.groups
            if dot not in group.cells
            and (
                view.touches(dot, group.clue)
                if group.clue
                else all(view.sees(dot, cell) for cell in group.cells)
            )
        ]
        ends = [group.cells[0] for group in emptied if len(group.cells) == 1]
        link = self.links[0] if len(self.links) == 1 else None
        if link and len(ends) == len(link.cells) == 2 and not self.shared:
            owners = [self._served_by(end)[0] for end in ends]
            if owners[0] != owners[1] and self._served_by(link.cells[0]) != self._served_by(
                link.cells[1]
            ):
                return self._plain_pincer(link, ends, owners)
        lost = joined([names(group.cells, "or") for group in emptied])
        return (
            f"{self._need()} There is room for only {self._room()}. "
            f"A bulb at {{either}} would rule out {lost} and leave them short, so dot it."
        )

    def _plain_pincer(self, link: Group, ends: list[Cell], owners: list[Cell]) -> str:
        view = self.view
        why = f"both touch {view.name(link.clue)}" if link.clue else "see each other"
        either = [
            f"{view.name(o)} needs a bulb at {cell_name(e)}"
            for o, e in zip(owners, ends, strict=True)
        ]
        return (
            f"{names(link.cells)} {why}, so they cannot both be bulbs. Then either {either[0]}, "
            f"or {either[1]}. A bulb at {{either}} would light both of those, so dot it."
        )
