"""Tells cases 1 to 4, a choice, and the ways in which a rule breaks."""

from akari.language import Message
from akari.model.names import constraint_name
from akari.model.rules import neighbours
from akari.model.steps import Contradiction, Step
from akari.tutor.telling.slate import Slate


def tight_clue(slate: Slate, step: Step) -> None:
    (need,), count = step.needs, len(step.bulbs)
    clue, cells = slate.ring(need.cell), slate.target(step.bulbs, "*")
    if count == 4:
        slate.say("tight-four", clue=clue, cells=cells)
        return
    slate.say("tight-clue", clue=clue, bulbs=slate.wanted(need), count=count, cells=cells)
    if not slate.move and len(neighbours(slate.board, need.cell)) > int(slate.board[need.cell]):
        slate.aside("not-free")


def finished_clue(slate: Slate, step: Step) -> None:
    (need,), count = step.needs, int(slate.board[step.premises[0]])
    clue, cells = slate.ring(need.cell), slate.target(step.dots, "+")
    slate.say("finished-clue" if count else "finished-zero", clue=clue, count=count, cells=cells)
    if slate.move:
        return
    if len(need.candidates) > len(step.dots):
        slate.aside("dots-not-needed")
    elif not count and len(neighbours(slate.board, need.cell)) > len(step.dots):
        slate.aside("dots-not-wanted")


def lone_cell(slate: Slate, step: Step) -> None:
    id = "lone-cell" if neighbours(slate.board, step.bulbs[0]) else "walled-in"
    slate.say(id, cell=slate.target(step.bulbs, "*"))


def only_source(slate: Slate, step: Step) -> None:
    dark = slate.ring(step.needs[0].cell)
    slate.say("only-source", dark=dark, cell=slate.target(step.bulbs, "*"))


def choice(slate: Slate, step: Step) -> None:
    slate.say("choice", cell=slate.point("cell-in-diamond", "choice", step.bulbs, puts="*"))


def broken_rule(slate: Slate, broken: Contradiction) -> Message:
    """What is wrong with two bulbs, a clue or a dark cell."""
    if (need := broken.need) is None:
        return Message(
            "broken-clash", cells=slate.point("bulbs-in-octagons", "broken", broken.cells)
        )
    id = "clue-in-octagon" if slate.is_clue(need.cell) else "dark-in-octagon"
    name = slate.point(id, "broken", broken.cells)._replace(
        pictured=Message(id, number=slate.board[need.cell]),
        plain=constraint_name(slate.board, need.cell),
    )
    if broken.code == "no-source":
        return Message("broken-dark", dark=name)
    if broken.code == "clue-over":
        return Message("broken-over", clue=name, count=int(slate.board[need.cell]) - need.missing)
    id = "broken-short" if need.candidates else "broken-shut-in"
    return Message(id, clue=name, bulbs=slate.wanted(need), count=len(need.candidates))
