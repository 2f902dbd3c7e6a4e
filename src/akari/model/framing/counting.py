"""Frames for a count: what the ringed needs want, what the lettered groups hold, what follows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from akari.model.board import Board, Cell
from akari.model.framing.basics import broken_rule
from akari.model.framing.patterns import dot_after_trial
from akari.model.framing.position import candidates, is_clue, missing, touches, wanted
from akari.model.framing.slate import Slate, them
from akari.model.rules import seen_from
from akari.model.steps import Cells, Step
from akari.model.wording import amount, counted, joined, number
from akari.support.clock import check_time


def letter(index: int) -> str:
    """A to Z, and then AA, AB and so on."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def needs_of(board: Board, step: Step) -> Cells:
    """A count cites its needs first, and then the clues that only limit a group."""
    uncovered = {cell for group in step.groups for cell in group}
    for count, need in enumerate(step.premises, 1):
        uncovered.difference_update(candidates(board, need))
        if not uncovered and count > 1:
            return step.premises[:count]
    return step.premises


def count(slate: Slate, step: Step) -> None:
    _Count(slate, step).tell()


def squeeze(slate: Slate, step: Step) -> None:
    """A count that comes up short once the step's cell holds a bulb."""
    board = slate.board.mark(bulbs=step.dots)
    finished = [
        constraint
        for constraint in step.premises
        if is_clue(board, constraint) and not missing(board, constraint)
    ]
    barred = tuple(cell for clue in finished for cell in candidates(board, clue))
    rest = tuple(constraint for constraint in step.premises if constraint not in finished)
    slate.say(f"Try a bulb in {slate.suppose(step.dots)}, and count what is left.")
    if finished:
        slate.cast = tuple(finished)
        cells = slate.point(
            "the cells beside it" if len(finished) == 1 else "the cells beside them",
            "forced",
            barred,
            puts="+",
        )
        slate.go_on(f"It finishes {slate.rings(tuple(finished))}, which rules out {cells}.")
        slate.wipe("premise")
    before, slate.board = slate.board, board.mark(dots=barred)
    _Count(slate, replace(step, premises=rest)).fall_short()
    slate.board = before
    slate.wipe("supposed", "forced")
    slate.say(f"That is too few, so take the trial back, and {slate.dot(step.dots)}.")


class _Count:
    def __init__(self, slate: Slate, step: Step) -> None:
        self.slate, self.step, self.board = slate, step, slate.board
        self.needs = needs_of(self.board, step)
        self.limiters = step.premises[len(self.needs) :]
        self.groups = sorted(step.groups, key=lambda group: (len(group) == 1, group))
        self.links = [group for group in self.groups if len(group) > 1]
        self.serves = Counter(c for need in self.needs for c in candidates(self.board, need))
        self.shared = tuple(cell for cell in self.serves if self.serves[cell] > 1)
        self.demand = sum(missing(self.board, need) for need in self.needs)
        self.spare = len(self.groups) + len(self.shared) - self.demand
        self.letters: dict[Cells, str] = {}

    def tell(self) -> None:
        self.slate.cast = self.needs
        if self.spare > 0 and not self.step.bulbs and self._pincer():
            return
        self._demand()
        if self.spare < 0:
            self._supply(self.groups, "Those bulbs")
            self.slate.say(
                f"That is too few for {counted(self.demand, 'bulb')}, "
                "so there is no solution from here."
            )
        elif self.spare and self.step.bulbs:
            self._shared_cell()
        elif self.spare:
            self._one_to_spare()
        elif self.step.bulbs:
            self._exact_with_bulbs()
        else:
            self._supply(self.groups, "Those bulbs")
            self._spoken_for("So there is none to spare: every group holds one of those bulbs.")

    def fall_short(self) -> None:
        self.slate.cast = self.needs
        self._demand()
        self._supply(self.groups, "Those bulbs")

    def _demand(self) -> None:
        slate = self.slate
        wants = self._wants()
        for need in self.needs:  # An outline each, so that it can be seen whose cells are whose.
            slate.point("", "look", candidates(self.board, need))
        cells = slate.refer("the outlined cells", "look", sorted(self.serves))
        slate.say(f"{wants}, from {cells}.")
        if not self.shared:
            slate.go_on(f"No bulb can serve {'both' if len(self.needs) == 2 else 'two of them'}.")
        slate.wipe("look")

    def _wants(self) -> str:
        """A dark cell shows no number, so what it adds to the sum is spelt out."""
        slate, board = self.slate, self.board
        clues = tuple(need for need in self.needs if is_clue(board, need))
        dark = tuple(need for need in self.needs if need not in clues)
        if not dark:
            return f"{slate.rings(clues)} need {wanted(board, *clues)} between them"
        total = f"{number(self.demand)} in all"
        if not clues:
            return f"{slate.rings(dark)} each need a bulb to light them: {total}"
        return (
            f"{slate.rings(clues)} need{'s' * (len(clues) == 1)} {wanted(board, *clues)}, and "
            f"{slate.rings(dark)} {'one each' if dark[1:] else 'one to light it'}: {total}"
        )

    def _letter(self, groups: Sequence[Cells]) -> str:
        """Put the letters up, and say "A and B", or "A to F"."""
        for group in groups:
            label = self.letters.setdefault(group, letter(len(self.letters)))
            self.slate.point("", "group", group, label)
        labels = [self.letters[group] for group in groups]
        unbroken = groups == list(self.letters)[: len(groups)]
        words = f"{labels[0]} to {labels[-1]}" if len(labels) > 3 and unbroken else joined(labels)
        return self.slate.refer(words, "group", (cell for group in groups for cell in group))

    def _limiter(self, group: Cells) -> Cell | None:
        return next((c for c in self.limiters if all(touches(c, cell) for cell in group)), None)

    def _supply(self, groups: list[Cells], who: str) -> None:
        """Letter the groups, and show that each holds one bulb at most."""
        slate = self.slate
        if not groups:
            slate.say(f"{who} have nowhere to go.")
            return
        many = f"{counted(len(groups), 'group')}, marked {self._letter(groups)}"
        slate.say(f"{who} can go in only {many}.")
        if self._in_line and not self._beside_clues:
            slate.go_on("A group holds one bulb at most, since its cells see each other.")
        elif self._in_line:
            which = self._letter(self._in_line)
            slate.go_on(f"In {which}, the cells see each other: a group holds one bulb at most.")
        whom = "both" if len(self.needs) == 2 else "two"
        for group in groups:
            if group[0] in self.shared:
                slate.go_on(f"{self._letter([group])} serves {whom}, so it counts twice.")
        self._limits()

    @cached_property
    def _beside_clues(self) -> dict[Cells, Cell]:
        return {group: clue for group in self.links if (clue := self._limiter(group))}

    @cached_property
    def _in_line(self) -> list[Cells]:
        return [group for group in self.links if group not in self._beside_clues]

    def _limits(self) -> None:
        slate = self.slate
        for group, clue in self._beside_clues.items():
            slate.wipe("premise")
            slate.cast = ()
            self._letter([group])
            cells = slate.letter(group, self.letters[group])
            slate.say(
                f"{cells} {'both' if len(group) == 2 else 'all'} touch {slate.ring(clue)}, which "
                f"takes only {wanted(self.board, clue)}. So they hold one bulb at most."
            )
        if self._beside_clues:
            slate.wipe("premise")
            slate.cast = self.needs
            slate.rings(self.needs)

    def _exact_with_bulbs(self) -> None:
        slate, bulbs = self.slate, self.step.bulbs
        if in_line := self._in_line:
            self._letter(in_line)
            first = slate.letter(in_line[0], self.letters[in_line[0]])
            slate.say(f"{first} see each other, so they hold one bulb at most.")
            if in_line[1:]:
                slate.go_on(f"The same goes for {self._letter(in_line[1:])}.")
        self._limits()
        if self.shared:
            cells = "This cell serves" if len(self.shared) == 1 else "These cells serve"
            slate.say(
                f"{slate.point(cells, 'look', self.shared)} both, so a bulb there counts twice."
            )
            slate.wipe("look")
        rest, cells = number(self.demand - len(self.links)), slate.target(bulbs, "*")
        left = f"{cells} is left" if len(bulbs) == 1 else f"{cells} are left"
        verdict = "it is a bulb" if len(bulbs) == 1 else "they are bulbs"
        if self.links:
            slate.say(
                f"So {self._letter(list(self.letters))} can give only {number(len(self.links))} of "
                f"the {number(self.demand)}. Only {left} for the other {rest}, so {verdict}."
            )
        else:
            slate.say(f"Only {left} for them, so {verdict}.")
        if self.step.dots:
            which = "Each lettered group" if len(self.links) > 1 else "The lettered group"
            slate.wipe("conclusion")
            slate.point("", "placed", bulbs, puts="*")
            self._spoken_for(f"{which} must hold a bulb too.")

    def _spoken_for(self, opening: str) -> None:
        slate, dots = self.slate, self.step.dots
        groups = list(self.letters)
        lit = [self._lit(dot, groups) for dot in dots]
        harm = "light" if all(lit) else "rule out"
        emptied = lit if all(lit) else [self._emptied(dot, groups) for dot in dots]
        same = set(emptied[0]).intersection(*emptied)
        which = self._letter([min(same)]) if same else "one group"
        slate.say(
            f"{opening} A bulb in {slate.target(dots, '+', True)} would {harm} all of {which}, "
            f"so dot {them(dots)}."
        )

    def _lit(self, bulb: Cell, groups: list[Cells]) -> list[Cells]:
        check_time()
        seen = set(seen_from(self.board, bulb))
        return [group for group in groups if seen.issuperset(group)]

    def _emptied(self, bulb: Cell, groups: list[Cells]) -> list[Cells]:
        """The groups that this bulb would light, or rule out by finishing their clue."""
        check_time()
        seen = set(seen_from(self.board, bulb))
        finished = [clue for clue in self.limiters if touches(clue, bulb)]
        return [
            group
            for group in groups
            if bulb not in group
            and all(cell in seen or any(touches(cell, c) for c in finished) for cell in group)
        ]

    def _shared_cell(self) -> None:
        slate, bulbs = self.slate, self.step.bulbs
        slate.say(
            f"A bulb in {slate.suppose(dots=bulbs[:1])} would serve both at once. "
            "Suppose that it has none."
        )
        self._supply([group for group in self.groups if group != bulbs[:1]], "Then the bulbs")
        slate.wipe("supposed")
        same = "The other shared cell is needed too, so" if bulbs[1:] else "So"
        slate.say(
            f"That is too few: room for {amount(self.demand - 1)}, where {number(self.demand)} "
            f"are needed. {same} {slate.are_bulbs(bulbs)}."
        )

    def _one_to_spare(self) -> None:
        slate, tried = self.slate, self.step.dots[0]
        self._supply(self.groups, "Those bulbs")
        emptied = self._emptied(tried, self.groups)
        lit = self._lit(tried, emptied)
        harms = [f"lights {self._letter(lit)}"] if lit else []
        if barred := [group for group in emptied if group not in lit]:
            slate.point("", "forced", (cell for group in barred for cell in group), puts="+")
            harms.append(f"rules out {self._letter(barred)} by finishing a clue")
        room = self.demand + 1 - sum(1 + (group[0] in self.shared) for group in emptied)
        slate.say(
            f"That is room for {number(self.demand + 1)} bulbs, and {number(self.demand)} are "
            f"needed. But a bulb in {slate.suppose((tried,))} {' and '.join(harms)}, which leaves "
            f"room for {amount(room)}: too few."
        )
        dot_after_trial(slate, self.step.dots)

    def _pincer(self) -> bool:
        """Two needs with one link between them are easier to follow as a trial, if they fit."""
        slate, board, tried = self.slate, self.board, self.step.dots[0]
        if len(self.needs) != 2 or self.shared or [len(link) for link in self.links] != [2]:
            return False
        link, seen = self.links[0], set(seen_from(board, tried))
        pairs = [
            tuple(cell for cell in candidates(board, need) if cell in link or cell in seen)
            for need in self.needs
        ]
        if (
            tried in self.serves
            or seen.intersection(link)
            or any(len(candidates(board, n)) != missing(board, n) + 1 for n in self.needs)
            or any(len(pair) != 2 or len(set(pair) - seen) != 1 for pair in pairs)
        ):
            return False
        for need, pair, label in zip(self.needs, pairs, "AB", strict=True):
            name, cells = slate.ring(need), slate.letter(pair, label)
            if not is_clue(board, need):
                sentence = f"{name} can be lit only from {cells}."
            elif len(candidates(board, need)) == 2:
                sentence = f"{name} needs a bulb in one of {cells}."
            elif label == "B" and len(candidates(board, self.needs[0])) > 2:
                sentence = f"Likewise, {name} needs {slate.refer('at least one B', 'group', pair)}."
            else:
                room = number(len(candidates(board, need)))
                sentence = (
                    f"{name} needs {number(missing(board, need))} of its {room} free neighbours, "
                    f"so {slate.refer(f'at least one {label}', 'group', pair)} is a bulb."
                )
            (slate.say if label == "A" else slate.go_on)(sentence)
        slate.say(
            f"Try a bulb in {slate.suppose((tried,))}. It lights one A and one B, so "
            f"{slate.point('the other A and the other B', 'forced', link, puts='*')} must be bulbs."
        )
        slate.wipe("premise")
        broken = self._limiter(link) or link[0]
        slate.say(f"Now {broken_rule(slate, board.mark(bulbs=[tried, *link]), broken)}.")
        dot_after_trial(slate, self.step.dots)
        return True
