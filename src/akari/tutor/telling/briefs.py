"""Tells a step in one frame and a sentence or two, to one who knows its technique."""

from collections.abc import Sequence

from akari.catalogue import BY_NAME
from akari.language import Listed, Message, Words
from akari.model.board import Board
from akari.model.names import constraint_names, named
from akari.model.steps import Cells, Step
from akari.tutor.telling.groups import Groups
from akari.tutor.telling.patterns import DIAGONAL, along_diagonal, pairs_between
from akari.tutor.telling.slate import Slate
from akari.tutor.telling.steps import tell


def in_brief(board: Board, steps: Sequence[Step]) -> str:
    """Of one step, or of several finished clues."""
    slate = Slate(board)
    if steps[1:]:
        finished_clues(slate, steps)
    elif steps[0].text and BY_NAME[steps[0].technique].level == "easy":
        return steps[0].text
    else:
        brief(slate, steps[0])
    return slate.text()


def brief(slate: Slate, step: Step) -> None:
    if step.contradiction or BY_NAME[step.technique].level == "easy":
        tell(slate, step)
        return
    argument, slate.cast = BY_NAME[step.technique].argument, [need.cell for need in step.needs]
    if argument == "cul-de-sac":
        _cul_de_sac(slate, step)
    elif step.branches:
        _split(slate, step)
    elif argument != "pattern":
        _count(slate, step)
    elif step.technique in DIAGONAL:
        _diagonal(slate, step)
    else:
        _must_set(slate, step)


def same_again(slate: Slate, steps: Sequence[Step]) -> None:
    """Uses of a technique that has just been told in full."""
    needs = _places(slate, tuple(dict.fromkeys(need.cell for s in steps for need in s.needs)))
    for step in steps:
        groups = Groups(slate, step)
        groups.letter(groups.links if step.bulbs else groups.all)
    bulbs, dots = (sum((getattr(s, kind) for s in steps), ()) for kind in ("bulbs", "dots"))
    slate.say("same-again", needs=needs)
    _conclude(slate, bulbs, dots)


def finished_clues(slate: Slate, steps: Sequence[Step]) -> None:
    dots = slate.target(sum((step.dots for step in steps), ()), "+")
    slate.say("finished-clues", clues=slate.rings(s.premises[0] for s in steps), cells=dots)


def _places(slate: Slate, cells: Cells) -> Words:
    """Clues and unlit cells together would take half a frame to name."""
    if len(set(map(slate.is_clue, cells))) == 1:
        return slate.rings(cells)
    ringed = slate.point("places-ringed", "premise", cells)
    return ringed._replace(plain=constraint_names(slate.board, cells))


def _conclude(slate: Slate, bulbs: Cells, dots: Cells) -> None:
    if bulbs:
        slate.go_on("so-bulbs", count=len(bulbs), cells=slate.target(bulbs, "*"))
    if dots:
        slate.go_on("and-dots" if bulbs else "so-dots", cells=slate.target(dots, "+"))


def _spoils(slate: Slate, id: str, step: Step, **arguments: Words) -> None:
    """What a bulb on one of its dots would do."""
    cells = slate.target(step.dots, "+")
    slate.add(Message(id, cells=cells, count=len(step.dots), **arguments), joins=bool(slate.said))


def _must_set(slate: Slate, step: Step) -> None:
    need, clues = step.needs[0], [clue.cell for clue in step.needs[1:]]
    name, sources = slate.ring(need.cell), slate.letter(need.candidates)
    if step.technique == "clue-corner":
        slate.say("can-spare-one", clue=name)
        _spoils(slate, "would-light-two", step)
    elif step.technique == "far-corner":
        slate.say("lit-only-from", dark=name, cells=sources)
        _spoils(slate, "would-light-both", step)
    elif step.technique == "reserved-clue":
        slate.say("sources-finish", dark=name, clue=slate.rings(clues))
        _conclude(slate, (), step.dots)
    else:
        left = Message("left-short" if slate.is_clue(need.cell) else "left-unlit", need=name)
        _spoils(slate, "would-finish", step, clues=slate.rings(clues), outcome=left)


def _diagonal(slate: Slate, step: Step) -> None:
    (*others, last), finishes = along_diagonal(step)
    pair = slate.letter(pairs_between([others[-1].cell, last.cell])[0])
    because: Words = slate.rings(need.cell for need in others)
    if others[1:]:
        cells = tuple(need.cell for need in others)
        because = slate.point("other-clues", "premise", cells)._replace(plain=because)
    far = len(last.candidates) - 2
    slate.say(
        "gets-all" if finishes else "gets-few",
        others=because,
        clue=slate.ring(last.cell),
        cells=pair,
        most=last.missing - (far if step.bulbs else 1),
    )
    if finishes or step.bulbs:
        _conclude(slate, step.bulbs, step.dots)
    else:
        _spoils(slate, "would-starve", step)


def _count(slate: Slate, step: Step) -> None:
    groups, total = Groups(slate, step), sum(need.missing for need in step.needs)
    needs = _places(slate, tuple(need.cell for need in step.needs))
    if BY_NAME[step.technique].argument == "squeeze":
        groups.letter(groups.all)
        _spoils(slate, "would-squeeze", step, needs=needs, total=total)
        return
    spare = groups.room - total
    if step.bulbs and spare:
        groups.letter(groups.links)
        slate.say("must-share", needs=needs, total=total)
    elif step.bulbs and not groups.links:
        slate.say("need-every-place", needs=needs, total=total)
    elif step.bulbs:
        links = groups.letter(groups.links)
        slate.say("need-but-get", needs=needs, total=total, count=len(groups.links), groups=links)
    else:
        id = "room-and-one-more" if spare else "just-the-room"
        slate.say(id, needs=needs, total=total, groups=groups.letter(groups.all))
        _spoils(slate, "would-take-two" if spare else "would-take-one", step)
        return
    _conclude(slate, step.bulbs, step.dots)


def _cul_de_sac(slate: Slate, step: Step) -> None:
    (branch,), slate.cast = step.branches, ()
    broken = branch.contradiction
    assert broken
    if broken.need:
        id = {"clue-over": "left-over", "clue-starved": "left-short"}.get(broken.code, "left-unlit")
        outcome = Message(id, need=slate.ring(broken.need.cell))
    else:
        outcome = Message("left-clashing")
    nested = any(move.branches for move in branch.steps)
    forced = [] if nested else [move.bulbs for move in branch.steps if move.bulbs]
    for number, bulbs in enumerate(forced, 1):
        slate.mark("forced", bulbs, str(number))
    if bulbs := sum(forced, ()):
        in_turn = Listed([named(cell) for cell in bulbs], most=len(bulbs))
        cells = slate.refer("cells-numbered", "forced", bulbs)._replace(plain=in_turn)
        outcome = Message("force-bulbs", count=len(bulbs), cells=cells, outcome=outcome)
    elif nested:
        outcome = Message("after-inner-trials", outcome=outcome)
    cell = slate.target(step.bulbs or step.dots, "*" if step.bulbs else "+")
    slate.say("dot-would" if step.bulbs else "bulb-would", cell=cell, outcome=outcome)


def _split(slate: Slate, step: Step) -> None:
    cell = slate.target(step.bulbs or step.dots, "*" if step.bulbs else "+")
    if step.needs:
        need = step.needs[0]
        slate.letter(need.candidates)
        id = "ways-to-finish" if slate.is_clue(need.cell) else "ways-to-light"
        ways = Message(id, need=slate.ring(need.cell))
    else:
        split = slate.point("cells-ringed", "premise", step.branches[0].bulbs)
        ways = Message("with-or-without", cell=split)
    slate.say("agree-on-bulb" if step.bulbs else "agree-on-dot", ways=ways, cell=cell)
