"""Tells a count: what the ringed needs want, what the lettered groups hold, and what follows."""

from akari.language import Message
from akari.model.board import Cell
from akari.model.rules import seen_from, touches
from akari.model.steps import Cells, Contradiction, Step
from akari.support.clock import check_time
from akari.tutor.telling.basics import broken_rule
from akari.tutor.telling.groups import Groups
from akari.tutor.telling.patterns import dot_after_trial
from akari.tutor.telling.slate import Slate


def count(slate: Slate, step: Step) -> None:
    _Count(slate, step).tell()


def squeeze(slate: Slate, step: Step) -> None:
    """A count that comes up short once the step's cell holds a bulb."""
    slate.say("try-and-count", cell=slate.suppose(step.dots))
    if clues := [clue.cell for clue in step.finishes]:
        slate.cast = clues
        barred = sorted({cell for clue in step.finishes for cell in clue.candidates})
        cells = slate.point("cells-beside", "forced", barred, puts="+")
        cells = cells._replace(pictured=Message("cells-beside", count=len(clues)))
        slate.go_on("finishes", clues=slate.rings(clues), barred=cells)
        slate.wipe("premise")
    counted = _Count(slate, step)
    counted.demand()
    counted.supply(counted.all)
    slate.wipe("supposed", "forced")
    slate.say("squeeze", cell=slate.target(step.dots, "+"))


class _Count(Groups):
    def __init__(self, slate: Slate, step: Step) -> None:
        super().__init__(slate, step)
        self.step, self.needs = step, step.needs
        self.limits = {g: clue for g, clue in zip(step.groups, step.limits, strict=True) if clue}
        self.in_line = [group for group in self.links if group not in self.limits]
        self.total = sum(need.missing for need in self.needs)
        self.cast = slate.cast = [need.cell for need in self.needs]

    def tell(self) -> None:
        spare = self.room - self.total
        if spare > 0 and not self.step.bulbs and self._pincer():
            return
        self.demand()
        if self.step.bulbs:
            (self._shared_cell if spare else self._exact_with_bulbs)()
            return
        self.supply(self.all)
        if spare < 0:
            self.slate.say("count-fails", count=self.total)
        elif spare:
            self._one_to_spare()
        else:
            self.slate.say("none-to-spare")
            self._spoken_for()

    def demand(self) -> None:
        """A dark cell shows no number, so what it adds to the sum is spelt out."""
        slate = self.slate
        for need in self.needs:  # An outline each, so that it can be seen whose cells are whose.
            slate.mark("look", need.candidates)
        clues = [need for need in self.needs if slate.is_clue(need.cell)]
        dark = [need.cell for need in self.needs if not slate.is_clue(need.cell)]
        id = (
            "darks-need"
            if not clues
            else "clues-and-darks-need"
            if dark[1:]
            else "clues-and-dark-need"
            if dark
            else "clues-need"
        )
        slate.say(
            id,
            count=len(clues or dark),
            clues=slate.rings(need.cell for need in clues),
            bulbs=slate.wanted(*clues),
            darks=slate.rings(dark),
            total=self.total,
        )
        slate.aside("come-from", cells=slate.refer("cells-outlined", "look", tuple(self.serves)))
        if not self.shared and self.needs[1:]:
            slate.go_on("none-shared")
        slate.wipe("look")

    def supply(self, groups: list[Cells]) -> None:
        """Letter the groups, and show that each holds one bulb at most."""
        slate = self.slate
        if not groups:
            slate.say("no-groups")
            return
        slate.say("groups", count=len(groups), groups=self.letter(groups))
        if self.in_line == self.links != []:
            slate.go_on("groups-in-line")
        elif self.in_line:
            slate.go_on("some-groups-in-line", groups=self.letter(self.in_line))
        for group in groups:
            if group[0] in self.shared:
                slate.go_on("counts-twice", cells=self.letter([group]))
        self._beside_clues()

    def _beside_clues(self) -> None:
        slate, limited = self.slate, [group for group in self.links if group in self.limits]
        for group in limited:
            slate.wipe("premise")
            slate.cast, clue = (), self.limits[group]
            self.letter([group])
            cells = slate.letter(group, self.letters[group])
            slate.say(
                "beside-clue", cells=cells, clue=slate.ring(clue.cell), bulbs=slate.wanted(clue)
            )
        if limited:
            slate.wipe("premise")
            slate.cast = self.cast
            slate.rings(self.cast)

    def _exact_with_bulbs(self) -> None:
        slate, bulbs = self.slate, self.step.bulbs
        if in_line := self.in_line:
            self.letter(in_line)
            slate.say("in-line", cells=slate.letter(in_line[0], self.letters[in_line[0]]))
            if in_line[1:]:
                slate.go_on("in-line-too", groups=self.letter(in_line[1:]))
        self._beside_clues()
        if self.shared:
            slate.say("counts-twice", cells=slate.point("cells-outlined", "look", self.shared))
            slate.wipe("look")
        if self.links:
            links = self.letter(list(self.letters))
            slate.say("groups-give", groups=links, given=len(self.links), total=self.total)
            cells, rest = slate.target(bulbs, "*"), self.total - len(self.links)
            slate.go_on("left-for-the-rest", count=len(bulbs), cells=cells, rest=rest)
        else:
            slate.say("left-for-them", count=len(bulbs), cells=slate.target(bulbs, "*"))
        if self.step.dots:
            slate.wipe("conclusion")
            slate.mark("placed", bulbs, puts="*")
            slate.say("groups-hold-too", count=len(self.links), groups=self.letter(self.links))
            self._spoken_for()

    def _spoken_for(self) -> None:
        dots, groups = self.step.dots, list(self.letters)
        lit = [self._emptied(dot, groups, ()) for dot in dots]
        emptied = (
            lit if all(lit) else [self._emptied(dot, groups, self._finished(dot)) for dot in dots]
        )
        same = set(emptied[0]).intersection(*emptied)
        group = self.letter([min(same)]) if same else Message("one-group")
        id = "lights-group" if all(lit) else "rules-out-group"
        self.slate.go_on(id, cells=self.slate.target(dots, "+"), group=group)

    def _finished(self, bulb: Cell) -> Cells:
        return tuple(clue.cell for clue in self.limits.values() if touches(clue.cell, bulb))

    def _emptied(self, bulb: Cell, groups: list[Cells], finished: Cells) -> list[Cells]:
        """The groups that a bulb would light, or rule out by finishing these clues."""
        check_time()
        seen = set(seen_from(self.slate.board, bulb))
        return [
            group
            for group in groups
            if bulb not in group
            and all(cell in seen or any(touches(cell, c) for c in finished) for cell in group)
        ]

    def _shared_cell(self) -> None:
        slate, bulbs = self.slate, self.step.bulbs
        slate.say("without-shared-cell", cell=slate.suppose(dots=bulbs[:1]))
        self.supply([group for group in self.all if group != bulbs[:1]])
        slate.wipe("supposed")
        slate.say("too-little-room", room=self.total - 1, total=self.total)
        slate.go_on("shared-cell", count=len(bulbs), cells=slate.target(bulbs, "*"))

    def _one_to_spare(self) -> None:
        slate, tried = self.slate, self.step.dots[0]
        emptied = self._emptied(tried, self.all, self._finished(tried))
        lit = self._emptied(tried, emptied, ())
        barred = [group for group in emptied if group not in lit]
        slate.say("one-to-spare", room=self.total + 1, total=self.total)
        slate.mark("forced", (cell for group in barred for cell in group), puts="+")
        slate.go_on(
            "wastes-both-ways"
            if lit and barred
            else "wastes-by-light"
            if lit
            else "wastes-by-clue",
            cell=slate.suppose((tried,)),
            lit=self.letter(lit),
            barred=self.letter(barred),
            room=self.total + 1 - sum(1 + (group[0] in self.shared) for group in emptied),
        )
        dot_after_trial(slate, self.step.dots)

    def _pincer(self) -> bool:
        """Two needs with one link between them are easier to follow as a trial, if they fit."""
        slate, tried = self.slate, self.step.dots[0]
        if len(self.needs) != 2 or self.shared or [len(link) for link in self.links] != [2]:
            return False
        link, seen = self.links[0], set(seen_from(slate.board, tried))
        pairs = [tuple(c for c in need.candidates if c in link or c in seen) for need in self.needs]
        if (
            tried in self.serves
            or seen.intersection(link)
            or any(len(need.candidates) != need.missing + 1 for need in self.needs)
            or any(len(pair) != 2 or len(set(pair) - seen) != 1 for pair in pairs)
        ):
            return False
        rings = [slate.ring(need.cell) for need in self.needs]
        for need, name, pair, label in zip(self.needs, rings, pairs, "AB", strict=True):
            cells = slate.letter(pair, label)
            id = "pincer-dark" if not slate.is_clue(need.cell) else "pincer-clue"
            slate.add(Message(id, need=name, cells=cells, count=need.missing), joins=label == "B")
        lit = slate.refer("one-of-each", "group", tuple(c for p in pairs for c in p if c in seen))
        slate.mark("forced", link, puts="*")
        others = slate.refer("other-of-each", "forced", link)
        slate.say("pincer", cell=slate.suppose((tried,)), lit=lit, cells=others)
        slate.wipe("premise")
        broken = Contradiction("clash", link)
        if clue := self.limits.get(link):
            broken = Contradiction("clue-over", (clue.cell,), need=clue._replace(missing=-1))
        slate.add(broken_rule(slate, broken))
        dot_after_trial(slate, self.step.dots)
        return True
