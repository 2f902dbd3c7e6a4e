"""Frames for cases 1 to 4, one each, and for the ways in which a rule breaks."""

from akari.model.board import DOT, Board, Cell
from akari.model.framing.position import candidates, is_clue, is_free, lit_by, missing, wanted
from akari.model.framing.slate import Slate
from akari.model.rules import neighbours
from akari.model.steps import Step
from akari.model.wording import counted, joined, number


def tight_clue(slate: Slate, step: Step) -> None:
    board, clue = slate.board, step.premises[0]
    if len(step.bulbs) == 4:
        slate.say(
            f"{slate.ring(clue)} needs a bulb on every side, so {slate.are_bulbs(step.bulbs)}."
        )
        return
    name, room = slate.ring(clue), counted(len(step.bulbs), "free neighbour")
    if slate.move:
        needs = wanted(board, clue)
        slate.say(
            f"{name} needs {needs} and has only {room} left, so {slate.are_bulbs(step.bulbs)}."
        )
        return
    lost = [board[cell] for cell in neighbours(board, clue) if not is_free(board, cell)]
    why = [word for symbol, word in ((".", "lit"), (DOT, "dotted")) if symbol in lost]
    aside = f" (a {joined(why, 'or')} cell is not free)" if why else ""
    slate.say(
        f"{name} needs {wanted(board, clue)} and has only {room}{aside}, "
        f"so {slate.are_bulbs(step.bulbs)}."
    )


def finished_clue(slate: Slate, step: Step) -> None:
    board, clue = slate.board, step.premises[0]
    has = {
        "0": "allows no bulb beside it",
        "1": "has its bulb and allows no more",
        "2": "has both its bulbs and allows no more",
        "3": "has all three of its bulbs and allows no more",
    }[board[clue]]
    slate.say(f"{slate.ring(clue)} {has}, so {slate.dot(step.dots)}.")
    if slate.move:
        return
    bare = [
        cell for cell in neighbours(board, clue) if board[cell] == "." and cell not in step.dots
    ]
    if any(is_free(board, cell) for cell in bare):
        slate.go_on("You may dot its other free sides too, but we shall not need them.")
    elif bare and board[clue] == "0":
        slate.go_on("A lit cell needs no dot: it cannot take a bulb anyway.")


def lone_cell(slate: Slate, step: Step) -> None:
    cell = slate.target(step.bulbs, "*")
    if not neighbours(slate.board, step.bulbs[0]):
        slate.say(f"{cell} is walled in, so no light can reach it. It needs a bulb of its own.")
    else:
        slate.say(
            f"{cell} must be lit, but every cell that it sees is lit or dotted, and can take no "
            "bulb. So it needs a bulb of its own."
        )


def only_source(slate: Slate, step: Step) -> None:
    slate.say(
        f"{slate.ring(step.premises[0])} is dotted, but it must still be lit. "
        f"Only one free cell sees it, so {slate.are_bulbs(step.bulbs)}."
    )


def broken_rule(slate: Slate, board: Board, cell: Cell) -> str:
    """What is wrong with a clue, a bulb or a dark cell of `board`."""
    if board[cell] == "*":
        other = lit_by(board, cell) or cell
        return (
            f"{slate.point('the two bulbs in octagons', 'broken', [cell, other])} light each other"
        )
    name = slate.point(f"the {slate.noun(cell)} in the octagon", "broken", [cell])
    if not is_clue(board, cell):
        return f"no free cell is left that could light {name}"
    if (short := missing(board, cell)) < 0:
        return (
            f"{name} has {counted(int(board[cell]) - short, 'bulb')} beside it, which is too many"
        )
    room = len(candidates(board, cell))
    has = f"only {number(room)} free neighbour{'s' * (room > 1)}" if room else "no free neighbour"
    return f"{name} needs {wanted(board, cell)}, but has {has}"
