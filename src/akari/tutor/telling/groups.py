"""The groups of a count, and their letters."""

from collections import Counter
from collections.abc import Sequence

from akari.language import Listed, Message, Pointer, Words
from akari.model.names import names
from akari.model.steps import Cells, Step
from akari.tutor.telling.slate import Slate, nth_letter

MOST_GROUPS = 26
"""Text names this many, since the argument may go on to use any of them."""


class Groups:
    def __init__(self, slate: Slate, step: Step) -> None:
        self.slate = slate
        self.all = sorted(step.groups, key=lambda group: (len(group) == 1, group))
        self.links = [group for group in self.all if len(group) > 1]
        self.serves = Counter(cell for need in step.needs for cell in need.candidates)
        self.shared = tuple(cell for cell in self.serves if self.serves[cell] > 1)
        self.room = len(self.all) + len(self.shared)
        self.letters: dict[Cells, str] = {}

    def letter(self, groups: Sequence[Cells]) -> Words:
        """Put the letters up. With no picture, a group goes by its cells."""
        each = []
        for group in groups:
            label = self.letters.setdefault(group, nth_letter(len(self.letters)))
            self.slate.mark("group", group, label)
            each.append(Pointer("group", group, label, names(group, "group")))
        listed = Listed(each, most=MOST_GROUPS)
        if len(groups) <= 3 or groups != list(self.letters)[: len(groups)]:
            return listed
        span = Message("letters", first=each[0].pictured, last=each[-1].pictured)
        return Pointer("group", sum(groups, ()), span, listed)
