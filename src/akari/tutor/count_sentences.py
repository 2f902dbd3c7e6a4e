"""What a teacher says for the arguments that count bulbs against groups."""

from collections.abc import Sequence

from akari.engine import Group, Position
from akari.model.board import Cell, cell_name
from akari.model.steps import Cells
from akari.model.wording import (
    LONGEST_LIST,
    are_bulbs,
    capital,
    constraint_name,
    constraint_names,
    counted,
    joined,
    names,
    number,
)


class CountSentence:
    def __init__(self, position: Position, needs: Cells, groups: Sequence[Group]) -> None:
        self.position, self.needs, self.groups = (
            position,
            needs,
            sorted(groups, key=lambda g: g.cells),
        )
        self.served: dict[Cell, list[Cell]] = {}
        for need in needs:
            for cell in position.candidates(need):
                self.served.setdefault(cell, []).append(need)
        self.demand = sum(position.missing(need) for need in needs)
        singles = [group.cells[0] for group in self.groups if len(group.cells) == 1]
        self.links = [group for group in self.groups if len(group.cells) > 1]
        self.shared = [cell for cell in singles if len(self.served[cell]) > 1]
        self.supply = len(groups) + len(self.shared)

    def words(self, bulbs: Cells, dots: Cells) -> tuple[str, str]:
        """The argument, and what to add if any of its dots are kept."""
        if self.supply < self.demand:
            return capital(self.shortfall()), ""
        if self.supply > self.demand:
            return (self._shared_cell(bulbs) if bulbs else self._pincer(dots[0])), ""
        if not bulbs:
            return (
                f"{self._need()}, and have just {self._places()}.",
                "A bulb at {either} would use one up without helping, so dot {them}.",
            )
        pairs = all(len(group.cells) == 2 for group in self.links)
        twice = f" ({self._twice()})" if self.shared else ""
        links = [
            f"one {'' if index else 'can go '}in {self._place(group)}"
            for index, group in enumerate(self.links)
        ]
        return (
            f"{self._need()}. At most {joined(links)}. "
            f"That leaves {number(self.demand - len(self.links))} to find, "
            f"so {are_bulbs(bulbs)}{twice}.",
            f"Each of those {'pairs' if pairs else 'places'} must hold a bulb too, and a bulb at "
            "{either} would prevent that, so dot {them}.",
        )

    def shortfall(self) -> str:
        need = self._need()
        return f"{need[0].lower()}{need[1:]}, but have only {self._places()}."

    def _name(self, constraint: Cell) -> str:
        return constraint_name(self.position.board, constraint)

    def _need(self) -> str:
        position = self.position
        noun = "bulb" if all(map(position.is_fresh, self.needs)) else "more bulb"
        if len(self.needs) > LONGEST_LIST and not self.shared:
            return (
                f"No bulb can serve two of {names(self.needs)}, "
                f"so they need {counted(self.demand, noun)} between them"
            )
        who = capital(constraint_names(position.board, self.needs))
        return f"{who} need {counted(self.demand, noun)} between them"

    def _place(self, group: Group) -> str:
        """Where one bulb can go, and why not two."""
        cells = names(group.cells, "or")
        if group.cells[0] in self.shared:
            whom = "both" if len(self.needs) == 2 else "two"
            return f"{cells} (which serves {whom}, so counts twice)"
        if len(group.cells) == 1:
            return cells
        if group.clue:
            return f"{cells} (beside {self._name(group.clue)})"
        return f"{cells} (same {'row' if group.cells[0][0] == group.cells[1][0] else 'column'})"

    def _twice(self) -> str:
        verb = (
            "serves both, so it counts" if len(self.shared) == 1 else "serve both, so each counts"
        )
        return f"{names(self.shared)} {verb} twice"

    def _places(self, without: Cell | None = None) -> str:
        supply = self.supply - 2 * (without is not None)
        count = f"{counted(supply, 'place')} for them"
        if len(self.groups) > LONGEST_LIST:
            kinds = "group" if any(group.clue for group in self.groups) else "segment"
            twice = f", counting {names(self.shared)} twice" if self.shared else ""
            return f"{count}{twice}, since each {kinds} that could serve them holds one bulb"
        groups = sorted(self.groups, key=lambda group: len(group.cells) == 1)
        places = (self._place(group) for group in groups if group.cells != (without,))
        return f"{count}: {'; '.join(places)}"

    def _shared_cell(self, bulbs: Cells) -> str:
        same = f" The same goes for {names(bulbs[1:])}." if len(bulbs) > 1 else ""
        return (
            f"{self._need()}. A bulb at {cell_name(bulbs[0])} would count for both. Without it "
            f"they have only {self._places(without=bulbs[0])}.{same} So {are_bulbs(bulbs)}."
        )

    def _pincer(self, dot: Cell) -> str:
        position = self.position
        emptied = [
            group
            for group in self.groups
            if dot not in group.cells
            and (
                position.touches(dot, group.clue)
                if group.clue
                else all(position.sees(dot, cell) for cell in group.cells)
            )
        ]
        ends = [group.cells[0] for group in emptied if len(group.cells) == 1]
        link = self.links[0] if len(self.links) == 1 else None
        plain = len(self.needs) == 2 and not self.shared and not any(g.clue for g in emptied)
        if plain and link and len(ends) == len(link.cells) == 2:
            owners = [self.served[end][0] for end in ends]
            if owners[0] != owners[1] and self.served[link.cells[0]] != self.served[link.cells[1]]:
                return self._plain_pincer(link, ends, owners)
        harms = " and also ".join(map(self._harm, emptied))
        return (
            f"{self._need()}, and have {self._places()}. They can spare only one of those, "
            f"but a bulb at {{either}} would {harms}, so dot it."
        )

    def _harm(self, group: Group) -> str:
        if group.clue:
            return f"rule out {names(group.cells)} by finishing {self._name(group.clue)}"
        return f"light {'both ' if len(group.cells) == 2 else ''}{names(group.cells)}"

    def _plain_pincer(self, link: Group, ends: list[Cell], owners: list[Cell]) -> str:
        why = f"both touch {self._name(link.clue)}" if link.clue else "see each other"
        either = [
            f"{self._name(o)} needs a bulb at {cell_name(e)}"
            for o, e in zip(owners, ends, strict=True)
        ]
        return (
            f"{names(link.cells)} {why}, so they cannot both be bulbs. Then either {either[0]}, "
            f"or {either[1]}. A bulb at {{either}} would light both of those, so dot it."
        )
