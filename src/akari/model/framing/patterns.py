"""Frames for the must-sets, and for clues that touch at a corner."""

from itertools import pairwise

from akari.model.board import Cell
from akari.model.framing.basics import broken_rule
from akari.model.framing.position import candidates, is_clue, missing, touches, wanted
from akari.model.framing.slate import Slate, them
from akari.model.rules import seen_from
from akari.model.steps import Cells, Step
from akari.model.wording import amount, counted, number


def _must_set(slate: Slate, need: Cell) -> str:
    """Where a need's bulbs must go."""
    board = slate.board
    name, cells = slate.ring(need), slate.letter(candidates(board, need))
    if is_clue(board, need):
        return f"{name} needs {wanted(board, need)} among {cells}"
    if board[need] == "+":
        return f"{name} is dotted but must be lit, and only {cells} can light it"
    return f"{name} must be lit, so one of {cells} is a bulb"


def dot_after_trial(slate: Slate, dots: Cells) -> None:
    """The ending of an argument that tried a bulb in the first of `dots`."""
    slate.wipe("supposed", "forced", "broken")
    if len(dots) == 1:
        slate.say(f"So no bulb can go there: {slate.dot(dots)}.")
    else:
        slate.say(
            f"A bulb in {slate.target(dots, '+', True)} fails in the same way, so dot {them(dots)}."
        )


def clue_corner(slate: Slate, step: Step) -> None:
    clue = step.premises[0]
    cells = candidates(slate.board, clue)
    slate.say(f"{_must_set(slate, clue)}, so it can spare only one of them.")
    slate.say(
        f"A bulb in {slate.target(step.dots, '+', True)} would light "
        f"{'both' if len(cells) == 2 else 'two'} of {slate.letter(cells)}, and leave "
        f"{slate.ring(clue)} short. So dot {them(step.dots)}."
    )


def reserved_clue(slate: Slate, step: Step) -> None:
    dark, clue = step.premises[:2]
    slate.say(f"{_must_set(slate, dark)}.")
    slate.say(
        f"{slate.letter(candidates(slate.board, dark))} both touch {slate.ring(clue)}. "
        f"Whichever is the bulb will finish that clue, so {slate.dot(step.dots)}."
    )


def starved(slate: Slate, step: Step) -> None:
    """A bulb would take too many of a need's candidates: by its light, or by finishing clues."""
    board, tried = slate.board, step.dots[0]
    need, clues = step.premises[0], step.premises[1:]
    cells = candidates(board, need)
    slate.cast = ()  # Nothing else is ringed yet.
    slate.say(f"{_must_set(slate, need)}.")
    slate.cast = step.premises
    lit = set(seen_from(board, tried)).intersection(cells)
    barred = tuple(c for c in cells if c not in lit and any(touches(c, clue) for clue in clues))
    harms = []
    if lit:
        share = "both" if len(lit) == len(cells) == 2 else number(len(lit))
        harms.append(f"lights {share} of {slate.letter(cells)}")
    if barred:
        which = "an A" if not lit else "the other A" if len(cells) == 2 else "another A"
        which = ("both As" if len(cells) == 2 else "two As") if len(barred) > 1 else which
        ruled_out = slate.point(which, "forced", barred, puts="+")
        harms.append(f"finishes {slate.rings(clues)}, which rules out {ruled_out}")
    slate.say(f"Try a bulb in {slate.suppose((tried,))}. It {', and '.join(harms)}.")
    slate.wipe("premise")
    slate.say(f"Now {broken_rule(slate, board.mark(bulbs=[tried], dots=barred), need)}.")
    dot_after_trial(slate, step.dots)


def cross_fill(slate: Slate, step: Step) -> None:
    _diagonal_run(slate, step, step.premises[::-1])


def diagonal(slate: Slate, step: Step) -> None:
    _diagonal_run(slate, step, step.premises)


def _diagonal_run(slate: Slate, step: Step, clues: Cells) -> None:
    """Carry a bound from clue to clue. A ceiling on one side is a floor on the other."""
    board, first, last = slate.board, clues[0], clues[-1]
    pairs = [((one[0], other[1]), (other[0], one[1])) for one, other in pairwise(clues)]
    finishes = bool(step.dots) and touches(step.dots[0], last)
    floor = finishes == (len(clues) % 2 == 0)
    bound = _first_bound(slate, first, pairs[0], floor)
    for index, clue in enumerate(clues[1:]):
        slate.wipe()
        slate.cast = ()
        gets = (
            f"Next, {slate.ring(clue)} needs {wanted(board, clue)}, and gets at "
            f"{'least' if floor else 'most'} {amount(bound)} from "
            f"{slate.letter(pairs[index], chr(65 + index))}"
        )
        floor, bound = not floor, missing(board, clue) - bound
        if clue == last and finishes:
            slate.say(f"{gets}. That finishes it, so {slate.dot(step.dots)}.")
        elif clue == last and step.bulbs:
            slate.say(
                f"{gets}. It needs all its other free neighbours, so {slate.are_bulbs(step.bulbs)}."
            )
        else:
            far = tuple(cell for cell in candidates(board, clue) if cell not in pairs[index])
            letter = chr(66 + index)
            limit = f"at {'least' if floor else 'most'} {counted(bound, 'bulb')}"
            slate.say(f"{gets}. So {slate.letter(far, letter)} hold {limit}.")
            if clue == last:
                slate.say(
                    f"A bulb in {slate.target(step.dots, '+')} would light both of "
                    f"{slate.letter(far, letter)}, so neither could hold one. Dot it."
                )


def _first_bound(slate: Slate, clue: Cell, pair: Cells, floor: bool) -> int:
    board = slate.board
    slate.cast = ()
    name, cells, needs = slate.ring(clue), slate.letter(pair), wanted(board, clue)
    far = len(candidates(board, clue)) - 2
    bound = missing(board, clue) - far * floor
    if not floor and not bound:
        slate.say(f"{name} takes no more bulbs, so {cells} hold none.")
    elif not floor:
        slate.say(
            f"{name} takes only {needs}, so {cells} hold at most {number(bound)} between them."
        )
    elif far:
        slate.say(
            f"{name} needs {needs}, and has only {counted(far, 'free neighbour')} besides {cells}. "
            f"So those hold at least {counted(bound, 'bulb')}."
        )
    else:
        slate.say(f"{name} needs {needs}, and its only free neighbours are {cells}.")
    return bound
