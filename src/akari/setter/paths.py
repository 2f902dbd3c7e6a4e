"""The solving path: the order in which a board falls, and where it narrows.

The solve goes in waves, each of which makes all the easiest moves at once. So a second way in shows
as early as the first, and a bottleneck is reached only when every easier idea is spent.
"""

from collections.abc import Callable, Iterator
from functools import partial

from akari.catalogue import BY_NAME, EVERY, up_to_level
from akari.engine import Walk, finishes
from akari.language import Listed, Message
from akari.model.board import WHITE, Board, Puzzle
from akari.model.inspections import Bottleneck, Path
from akari.model.names import constraint_names, named
from akari.model.ratings import LEVELS, Level, Rating
from akari.model.steps import Cells, Step
from akari.model.verdicts import Verdict
from akari.support.clock import Clock
from akari.tutor.known import suffice
from akari.tutor.telling import told

MOST_NAMED = 5

_AT_LEVEL = {
    level: frozenset(name for name in EVERY if BY_NAME[name].level == level) for level in LEVELS
}


def path_of(
    puzzle: Puzzle, verdict: Verdict, level: Level | None, forced: int, clock: Clock
) -> Path:
    """It ends once as many cells as are `forced` have fallen. A draft has no `level`."""
    order: list[Cells] = []
    bottlenecks: list[Bottleneck] = []
    with Walk(puzzle, EVERY, clock, verdict) as walk:
        openings = walk.wave()
        while True:
            waves = list(_waves(walk))
            order += waves
            forced -= sum(map(len, waves))
            ways = _easiest(walk, "extreme") if forced > 0 else []
            if not ways:
                return Path(openings, tuple(order), tuple(bottlenecks))
            position = walk.position()
            highest = max(level or "easy", BY_NAME[ways[0].technique].level, key=LEVELS.index)
            every = partial(_every_way, position, verdict, highest)
            bottlenecks.append(Bottleneck(position, len(order), tuple(ways), every))
            for way in ways:
                walk.play(way)


def _waves(walk: Walk) -> Iterator[Cells]:
    while fallen := walk.fallen():
        yield fallen
        walk.wave()


def _easiest(walk: Walk, highest: Level, keep: Callable[[Step], bool] = bool) -> list[Step]:
    """The ways of the lowest level that has any."""
    levels = LEVELS[1 : LEVELS.index(highest) + 1]
    return next(filter(None, (walk.ways(_AT_LEVEL[level], keep) for level in levels)), [])


def _every_way(position: Board, verdict: Verdict, level: Level) -> tuple[Step, ...]:
    with Walk(position, EVERY, Clock(), verdict) as walk:
        return tuple(told(position, [way])[0] for way in walk.ways(up_to_level(level)))


def unavoidable(puzzle: Puzzle, verdict: Verdict, rating: Rating, clock: Clock) -> tuple[str, ...]:
    """Only one that the explanation uses can be, since the explanation gets round the rest."""
    every, suspects = up_to_level(rating.level), list(rating.tally)
    # One quick solve clears most of them.
    plain = every & {*_AT_LEVEL["easy"], "bulb-cul-de-sac"}
    if finishes(puzzle, plain, clock):
        suspects = [name for name in suspects if name in plain]
    return tuple(name for name in suspects if not suffice(puzzle, every - {name}, verdict, clock))


def can_bypass(crux: Step, position: Board, verdict: Verdict, level: Level, clock: Clock) -> bool:
    """Whether its cells fall to steps elsewhere, which share no clue or cell with it."""
    cells = crux.bulbs + crux.dots
    place = {*cells, *crux.premises}

    def is_elsewhere(way: Step) -> bool:
        return place.isdisjoint((*way.bulbs, *way.dots, *way.premises))

    with Walk(position, EVERY, clock, verdict) as walk:
        while True:
            while walk.wave():
                pass
            if not any(map(walk.is_free, cells)):
                return True
            if not (ways := _easiest(walk, level, is_elsewhere)):
                return False
            for way in ways:
                walk.play(way)


def opening(puzzle: Puzzle, path: Path) -> list[Message]:
    if not path.openings:
        return [Message("path-closed")]
    places = constraint_names(puzzle, path.openings)
    return [Message("path-opens", count=len(path.openings), places=places)]


def so_far(puzzle: Puzzle, path: Path) -> list[Message]:
    """Of a draft, which the path does not finish."""
    fallen, whites = sum(map(len, path.order)), puzzle.cells.count(WHITE)
    decided = Message("path-so-far", count=fallen, total=whites)
    return [decided, *opening(puzzle, path)] if fallen else [Message("path-none")]


def tightest(path: Path) -> list[Message]:
    """Of the bottlenecks of the hardest level, the one with the fewest ways."""
    if not path.bottlenecks:
        return [Message("path-flows")]
    narrow = min(path.bottlenecks, key=lambda each: (-_rank(each), len(each.easiest)))
    return [
        Message("path-bottlenecks", count=len(path.bottlenecks)),
        Message("path-tightest", count=len(narrow.position.bulbs)),
        _ways_named(narrow),
    ]


def about_the_crux(bypassed: bool, needed: tuple[str, ...], level: Level) -> list[Message]:
    titles = [Message(f"title-{name}") for name in needed if name not in _AT_LEVEL["easy"]]
    limit = Message(f"level-{level}")
    said = [Message("crux-bypassed" if bypassed else "crux-not-bypassed", level=limit)]
    if titles:
        said.append(Message("path-unavoidable", titles=Listed(titles), level=limit))
    return said


def _rank(bottleneck: Bottleneck) -> int:
    return LEVELS.index(BY_NAME[bottleneck.easiest[0].technique].level)


def _ways_named(bottleneck: Bottleneck) -> Message:
    ways = bottleneck.easiest
    first = [
        Message(
            "path-way",
            title=Message(f"title-{way.technique}"),
            cell=named((way.bulbs + way.dots)[0]),
        )
        for way in ways[:MOST_NAMED]
    ]
    level = Message(f"level-{LEVELS[_rank(bottleneck)]}")
    listed = Listed(first, len(ways), most=MOST_NAMED)
    return Message("path-ways", count=len(ways), level=level, ways=listed)
