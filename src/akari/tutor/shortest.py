"""Finds the way to a bulb, or to any one mark, that is shortest to tell.

Dots never get in each other's way, so it is Dijkstra's search: the dots that are quickest to prove
are made first, and each step costs what it and the steps beneath it take to tell together.
"""

from collections.abc import Callable, Iterable
from operator import itemgetter

from akari.catalogue import Technique, techniques
from akari.engine import Lead, Survey
from akari.model.steps import Step

SHORT = 10
"""What a way of about eight frames costs."""
STRIDE = 2
"""Dots whose costs differ by less are made together, which saves looking again."""
LONGEST_CHAIN = 3

_FRAMES = {
    **dict.fromkeys(("clue-corner", "cross-fill", "cross-share", "far-corner", "reserved-clue"), 2),
    **dict.fromkeys(("starved-clue", "starved-cell", "shared-cell", "pincer", "relay"), 4),
    **dict.fromkeys(("squeeze", "wide-squeeze", "cell-cases", "invariant"), 4),
    "clue-cases": 6,
}


def _costs(technique: Technique) -> tuple[float, float]:
    """Of its first use and of a later one: about their frames, and more the harder it is."""
    frames = _FRAMES.get(technique.name, 1 if technique.level == "easy" else 3)
    return frames + technique.cost / 20, (not technique.trivial) + technique.cost / 20


_COSTS = {technique.name: _costs(technique) for technique in techniques()}


def _cost(uses: Iterable[tuple[str, int]]) -> float:
    """Each use is a technique, and the frames that it takes beyond the usual."""
    total, told = 0.0, set()
    for name, extras in uses:
        first, again = _COSTS[name]
        total += again + extras / 2 if name in told else first + extras
        told.add(name)
    return total


def cost_of(steps: Iterable[Step]) -> float:
    return _cost((s.technique, s.forced_moves + sum(map(bool, s.limits))) for s in steps)


def shortest(
    survey: Survey, allowed: frozenset[str], limit: float, ends: Callable[[Lead], float | None]
) -> list[Step]:
    """The cheapest way that costs less than `limit`, or none.

    `ends` gives None for a lead that is not what is sought, and else what to add to its cost.
    """
    search = _Search(survey, limit, ends)
    search.weigh(survey.forced(allowed))
    search.play(limit)
    level, fresh = 0.0, set[int]()
    while True:
        search.weigh(survey.forced(allowed))
        left = search.limit - level
        affordable = frozenset(n for n in allowed if _COSTS[n][n in search.used] < left)
        search.weigh(survey.leads(affordable, int(min(LONGEST_CHAIN, search.limit - 4)), fresh))
        fresh = set()
        while not fresh:
            # Whatever follows a dot takes a frame more.
            level = min(map(itemgetter(0), search.waiting), default=search.limit)
            if level + 1 >= search.limit:
                return survey.steps(search.best)
            fresh = search.play(min(level + STRIDE, search.limit - 1))


class _Search:
    def __init__(self, survey: Survey, limit: float, ends: Callable[[Lead], float | None]) -> None:
        self.survey, self.limit, self.ends = survey, limit, ends
        self.best: list[Lead] = []
        self.waiting: list[tuple[float, Lead]] = []  # Those that dot, each with its cost.
        self.used: set[str] = set()
        self.ways: dict[int, dict[int, Lead]] = {}  # For each dot, its leads by their turns.

    def weigh(self, leads: Iterable[Lead]) -> None:
        for lead in leads:
            way = [*self._beneath(lead).values(), lead]
            cost = _cost([(each.technique.name, each.extras) for each in way])
            # Only a real gain displaces the first way found.
            if (extra := self.ends(lead)) is not None and cost + extra < self.limit - 0.01:
                self.best, self.limit = way, cost + extra
            if not lead.gives_bulb:
                self.waiting.append((cost, lead))

    def play(self, below: float) -> set[int]:
        """Make the dots that cost less than this, and give those that are new."""
        due = sorted((each for each in self.waiting if each[0] < below), key=itemgetter(0))
        self.waiting = [each for each in self.waiting if each[0] >= below]
        fresh: set[int] = set()
        for played in filter(None, (self.survey.play(lead) for _, lead in due)):
            dots = [-mark for mark in played.marks]
            self.ways |= dict.fromkeys(dots, self._beneath(played) | {played.taken: played})
            self.used.add(played.technique.name)
            fresh.update(dots)
        return fresh

    def _beneath(self, lead: Lead) -> dict[int, Lead]:
        way: dict[int, Lead] = {}
        for dot in lead.rests_on:
            way |= self.ways.get(dot, {})
        return way
