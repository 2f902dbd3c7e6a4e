"""Tells the must-sets, and clues that touch at a corner."""

from collections.abc import Sequence
from itertools import pairwise

from akari.language import Message
from akari.model.board import Cell
from akari.model.rules import seen_from, touches
from akari.model.steps import Cells, Contradiction, Need, Step
from akari.tutor.telling.basics import broken_rule
from akari.tutor.telling.slate import Slate, nth_letter

DIAGONAL = ("cross-fill", "cross-share", "diagonal-pair", "staircase")


def must_set(slate: Slate, need: Need) -> None:
    """Say where a need's bulbs must go."""
    name, cells = slate.ring(need.cell), slate.letter(need.candidates)
    if slate.is_clue(need.cell):
        slate.say("clue-needs", clue=name, bulbs=slate.wanted(need), cells=cells)
    else:
        slate.say(
            "dark-needs" if need.cell in need.candidates else "dot-needs", dark=name, cells=cells
        )


def dot_after_trial(slate: Slate, dots: Cells) -> None:
    """The ending of an argument that tried a bulb in the first of `dots`."""
    slate.wipe("supposed", "forced", "broken")
    slate.say("trial-fails", count=len(dots), cells=slate.target(dots, "+"))


def clue_corner(slate: Slate, step: Step) -> None:
    (need,) = step.needs
    clue, sides = slate.ring(need.cell), slate.letter(need.candidates)
    slate.say("spares-one", clue=clue, bulbs=slate.wanted(need), cells=sides)
    id = "clue-corner-both" if len(need.candidates) == 2 else "clue-corner"
    sides = sides._replace(plain=Message("those-cells"))
    slate.say(id, cells=slate.target(step.dots, "+"), sides=sides, clue=clue)


def far_corner(slate: Slate, step: Step) -> None:
    must_set(slate, need := step.needs[0])
    slate.say(
        "far-side-corner", cell=slate.target(step.dots, "+"), cells=slate.letter(need.candidates)
    )


def reserved_clue(slate: Slate, step: Step) -> None:
    dark, clue = step.needs[:2]
    must_set(slate, dark)
    sources, name = slate.letter(dark.candidates), slate.ring(clue.cell)
    cells, count = slate.target(step.dots, "+"), len(dark.candidates)
    slate.say("reserved-clue", count=count, sources=sources, clue=name, cells=cells)


def starved(slate: Slate, step: Step) -> None:
    """A bulb would take too many of a need's candidates: by its light, or by finishing clues."""
    need, tried = step.needs[0], step.dots[:1]
    clues = [clue.cell for clue in step.needs[1:]]
    slate.cast = ()  # Nothing else is ringed yet.
    must_set(slate, need)
    slate.cast = [need.cell, *clues]
    seen = set(seen_from(slate.board, *tried))
    lit = tuple(cell for cell in need.candidates if cell in seen)
    unlit = [cell for cell in need.candidates if cell not in seen]
    barred = tuple(cell for cell in unlit if any(touches(cell, clue) for clue in clues))
    slate.say("try-bulb", cell=slate.suppose(tried))
    some = slate.refer(_share(lit, need.candidates), "group", lit)
    if barred:
        slate.mark("forced", barred, puts="+")
        more = "other-marked" if len(barred) == len(unlit) else "more-marked"
        others = slate.refer(more if lit else _share(barred, need.candidates), "forced", barred)
        id = "lights-and-finishes" if lit else "finishes"
        slate.go_on(id, lit=some, clues=slate.rings(clues), barred=others)
    else:
        slate.go_on("lights", lit=some)
    slate.wipe("premise")
    left = need._replace(candidates=tuple(cell for cell in unlit if cell not in barred))
    code = "clue-starved" if slate.is_clue(need.cell) else "no-source"
    slate.add(broken_rule(slate, Contradiction(code, (need.cell,), need=left)))
    dot_after_trial(slate, step.dots)


def _share(some: Cells, marked: Cells) -> str:
    return "some-marked" if some != marked else "all-marked" if some[2:] else "both-marked"


def pairs_between(clues: Sequence[Cell]) -> list[Cells]:
    return [((one[0], other[1]), (other[0], one[1])) for one, other in pairwise(clues)]


def along_diagonal(step: Step) -> tuple[Sequence[Need], bool]:
    """Its clues in the order of telling, and whether the last is finished from the shared pair."""
    needs = step.needs[::-1] if step.technique == "cross-fill" else step.needs
    return needs, bool(step.dots) and touches(step.dots[0], needs[-1].cell)


def diagonal(slate: Slate, step: Step) -> None:
    """Carry a bound from clue to clue. A ceiling on one side is a floor on the other."""
    needs, finishes = along_diagonal(step)
    clues = [need.cell for need in needs]
    pairs = pairs_between(clues)
    floor = finishes == (len(clues) % 2 == 0)
    # They stay ringed throughout, so that two with one number can be told apart.
    slate.cast = clues
    slate.rings(clues)
    bound = _first_bound(slate, needs[0], pairs[0], floor)
    for index, need in enumerate(needs[1:]):
        slate.wipe("group")
        clue, near = slate.ring(need.cell), slate.letter(pairs[index], nth_letter(index))
        id = "gets-at-least" if floor else "gets-at-most"
        slate.say(id, clue=clue, bulbs=slate.wanted(need), count=bound, cells=near)
        floor, bound, is_last = not floor, need.missing - bound, need is needs[-1]
        if is_last and finishes:
            slate.go_on("far-side-dots", cells=slate.target(step.dots, "+"))
        elif is_last and step.bulbs:
            slate.go_on(
                "far-side-bulbs", count=len(step.bulbs), cells=slate.target(step.bulbs, "*")
            )
        else:
            sides = tuple(cell for cell in need.candidates if cell not in pairs[index])
            far = slate.letter(sides, nth_letter(index + 1))
            slate.go_on("hold-at-least" if floor else "hold-at-most", cells=far, count=bound)
            if is_last:
                slate.say("far-side-corner", cell=slate.target(step.dots, "+"), cells=far)


def _first_bound(slate: Slate, need: Need, pair: Cells, floor: bool) -> int:
    clue, cells, far = slate.ring(need.cell), slate.letter(pair), len(need.candidates) - 2
    bound = need.missing - far * floor
    if not floor:
        id = "pair-at-most" if bound else "pair-empty"
        slate.say(id, clue=clue, bulbs=slate.wanted(need), cells=cells, count=bound)
    elif far:
        slate.say("pair-needed", clue=clue, bulbs=slate.wanted(need), cells=cells, count=far)
        slate.go_on("hold-at-least", cells=cells, count=bound)
    else:
        slate.say("pair-is-all", clue=clue, bulbs=slate.wanted(need), cells=cells)
    return bound
