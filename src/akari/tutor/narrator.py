"""Puts the engine's arguments into words, following suppositions into their branches."""

from collections.abc import Iterable
from typing import NamedTuple

from akari.engine import Argument, Position, Supposition
from akari.model.board import Cell, cell_name
from akari.model.steps import Branch, Cells, Contradiction
from akari.model.wording import are_bulbs, constraint_name, constraint_names, counted, names, number
from akari.tutor.count_sentences import CountSentence
from akari.tutor.raw_steps import RawStep
from akari.tutor.sentences import pattern_sentence, wants


class _ToldBranch(NamedTuple):
    """A branch, with all that it rests on. `outcome` finishes "A bulb there would ..."."""

    branch: Branch
    premises: Cells
    uses: frozenset[Cell]
    outcome: str


def tell(position: Position, argument: Argument) -> RawStep:
    """Word an argument in the position before it, which is left as it was."""
    technique, bulbs, dots, needs, _, suppositions = argument
    uses = position.dots_around(needs[: technique.needs])
    if technique.argument == "pattern":
        return RawStep(technique, bulbs, dots, needs, pattern_sentence(position, argument), uses)
    if technique.argument == "count":
        return _count(position, argument, uses)
    if technique.argument == "squeeze":
        return _squeeze(position, argument, uses)
    told = [_follow(position, each, argument) for each in suppositions]
    return RawStep(
        technique,
        bulbs,
        dots,
        _distinct([needs, *(each.premises for each in told)]),
        _BRANCHING[technique.argument](position, argument, told),
        uses.union(*(each.uses for each in told)),
        branches=tuple(each.branch for each in told),
    )


def contradiction_at(position: Position, constraint: Cell) -> tuple[Contradiction, str]:
    """What is broken at a constraint, and the same as something that a move "would" do."""
    name = constraint_name(position.board, constraint)
    if not position.is_clue(constraint):
        cell = cell_name(constraint)
        text = f"Now nothing can light {cell}."
        return Contradiction("no-source", (constraint,), text), f"leave {cell} in the dark"
    if position.missing(constraint) < 0:
        text = f"Now {name} has too many bulbs."
        return Contradiction("clue-over", (constraint,), text), f"give {name} too many bulbs"
    room = len(position.candidates(constraint))
    has = f"only {counted(room, 'free neighbour')}" if room else "no free neighbour"
    text = f"Now {name} needs {wants(position, constraint)}, but has {has}."
    return Contradiction("clue-starved", (constraint,), text), f"leave {name} short of bulbs"


def _count(position: Position, argument: Argument, uses: frozenset[Cell]) -> RawStep:
    technique, bulbs, dots, needs, groups, _ = argument
    sentence, coda = CountSentence(position, needs, groups).words(bulbs, dots)
    return RawStep(
        technique,
        bulbs,
        dots,
        (*needs, *(group.clue for group in groups if group.clue)),
        sentence,
        uses,
        coda,
        groups=tuple(group.cells for group in groups),
        contradiction=None if bulbs or dots else Contradiction("count", needs, sentence),
    )


def _squeeze(position: Position, argument: Argument, uses: frozenset[Cell]) -> RawStep:
    technique, _, (bulb,), needs, groups, _ = argument
    finished = [group.clue for group in groups if group.clue and not group.cells]
    places = [group for group in groups if group.cells]
    left = {cell for group in places for cell in group.cells}
    lost = {cell for need in needs for cell in position.candidates(need)} - left - {bulb}
    lit = {cell for cell in lost if position.sees(cell, bulb)}
    harms = [f"light {names(lit)}"] if lit else []
    if finished:
        harms.append(
            f"finish {constraint_names(position.board, finished)}, ruling out {names(lost - lit)}"
        )
    with position.supposing([bulb], lost - lit):
        shortfall = CountSentence(position, needs, places).shortfall()
    harm = f"A bulb at {cell_name(bulb)} would {' and '.join(harms)}. Then"
    opening = harm if harms else f"With a bulb at {cell_name(bulb)},"
    return RawStep(
        technique,
        (),
        (bulb,),
        _distinct([needs, tuple(group.clue for group in groups if group.clue)]),
        f"{opening} {shortfall} So dot {cell_name(bulb)}.",
        uses,
        groups=tuple(group.cells for group in places),
    )


def _cul_de_sac(position: Position, argument: Argument, told: list[_ToldBranch]) -> str:
    steps = told[0].branch.steps
    after = f", after {counted(len(steps), 'forced move')}," if steps else ""
    if inner := sum(bool(step.branches) for step in steps):
        share = f"{number(inner)} of them " if len(steps) > 1 else ""
        after += f" {share}proved by a further supposition,"
    if argument.dots:
        return f"A bulb at {names(argument.dots)} would{after} {told[0].outcome}, so dot it."
    return f"A dot at {names(argument.bulbs)} would{after} {told[0].outcome}, so it is a bulb."


def _invariant(position: Position, argument: Argument, told: list[_ToldBranch]) -> str:
    cell, target = names(told[0].branch.bulbs), names(argument.bulbs or argument.dots)
    fate = "is a bulb" if argument.bulbs else "cannot be a bulb, so dot it"
    return f"Whether {cell} is a bulb or not, {target} {fate}."


def _split(position: Position, argument: Argument, told: list[_ToldBranch]) -> str:
    need = argument.premises[0]
    aim = f"light {cell_name(need)}"
    if position.is_clue(need):
        aim = f"finish {constraint_name(position.board, need)}"
    sentence = f"There are {counted(len(told), 'way')} to {aim}"
    if failed := sum(each.branch.contradiction is not None for each in told):
        which = "The one left" if failed == len(told) - 1 else "Each of the rest"
        sentence += f", and {number(failed)} of them would break a rule. {which}"
    else:
        sentence += ". Each"
    if argument.bulbs:
        return f"{sentence} puts a bulb at {names(argument.bulbs)}."
    return f"{sentence} rules out {names(argument.dots)}, so dot it."


_BRANCHING = {"cul-de-sac": _cul_de_sac, "invariant": _invariant, "split": _split}


def _follow(position: Position, supposition: Supposition, argument: Argument) -> _ToldBranch:
    bulbs, dots, moves = supposition
    raw_steps = []
    with position.supposing(bulbs, dots):
        for move in moves:
            raw_steps.append(tell(position, move))
            position.play(move.bulbs, move.dots)
        premises = [raw.premises for raw in raw_steps]
        uses = [raw.uses for raw in raw_steps]
        contradiction, outcome, reached = None, "", None
        if broken := position.broken:
            contradiction, outcome = contradiction_at(position, broken)
            premises.append((broken,))
            if contradiction.code != "clue-over":
                uses.append(position.dots_around([broken]))
        else:
            reached = _reached(position, argument)
    text = f"Suppose {names(dots)} is not a bulb."
    if bulbs:
        rest = f", and not {names(dots, 'or')}" if dots else ""
        text = f"Suppose {are_bulbs(bulbs)}{rest}."
    steps = tuple(raw.finish() for raw in raw_steps)
    branch = Branch(bulbs, dots, text, steps, contradiction, reached)
    return _ToldBranch(branch, _distinct(premises), frozenset().union(*uses), outcome)


def _reached(position: Position, argument: Argument) -> str:
    if argument.bulbs:
        return f"So in this case {names(argument.bulbs)} is a bulb."
    if bulb := position.lit_from(argument.dots[0]):
        return f"So in this case {names(argument.dots)} is lit from {cell_name(bulb)}."
    return f"So in this case {names(argument.dots)} is dotted."


def _distinct(lists: Iterable[Cells]) -> Cells:
    return tuple(dict.fromkeys(cell for cells in lists for cell in cells))
