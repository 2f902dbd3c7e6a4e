"""Finds a puzzle for each stage of the course, and prints them for src/akari/tutor/course.py.

Run it when a change to the techniques lets a stage's puzzle fall to the earlier stages:
python scripts/make_course.py [STAGE...]
"""

import random
import sys
from collections.abc import Iterator
from itertools import count, islice

import akari
from akari.engine import Walk, finishes
from akari.model.board import CLUES, WALL, WHITE, Board
from akari.support.clock import NO_LIMIT
from akari.tutor.course import stages

CANDIDATES = 40
EDITS = 12_000
LAST_RESORT = "nested"
"""It would finish any puzzle, so no puzzle is made to need it."""


THEMES = {
    "clues": (6, "finished-clue", 3),
    "dark-cells": (7, "only-source", 3),
    "corners": (7, "clue-corner", 3),
    "spoilers": (7, "far-corner", 2),
    "pairs": (8, "side-by-side", 2),
    "room": (8, "linked-pair", 2),
    "supposing": (8, "bulb-cul-de-sac", 2),
    "chains": (8, "long-bulb-cul-de-sac", 1),
    "counting": (9, "counting", 1),
}
"""For each stage: its puzzle's side, the technique that it cannot do without, and how often."""


def candidates(name: str, earlier: list[str], taught: list[str]) -> Iterator[Board]:
    side, technique, times = THEMES[name]
    # The generator takes cases 1 to 4 for granted, so the first stage needs some sifting.
    clues = "minimal" if earlier else "generous"
    for seed in count():
        puzzle = akari.generate(
            side,
            require=technique,
            times=times,
            techniques=["easy", *taught],
            clues=clues,
            seed=seed,
        ).puzzle
        if finishes(puzzle, taught, NO_LIMIT) and not finishes(puzzle, earlier, NO_LIMIT):
            yield puzzle


def edited(puzzle: Board, chance: random.Random) -> Board:
    """Take a wall away, renumber it, add one, or move it a little; perhaps twice."""
    changes = {}
    for _ in range(chance.choice((1, 1, 2))):
        kind, wall = chance.random(), chance.choice(puzzle.find(WALL + CLUES))
        if kind < 0.2:
            changes[wall] = WHITE
        elif kind < 0.45:
            changes[wall] = chance.choice("#01123")
        elif kind < 0.6:
            symbol = chance.choice("#01223")
            changes[chance.choice(list(puzzle))] = symbol
        elif (near := (wall[0] + chance.randint(-2, 2), wall[1] + chance.randint(-2, 2))) in puzzle:
            changes |= {wall: WHITE, near: puzzle[wall]}
    return puzzle.edit(changes)


def longest_chain(puzzle: Board, techniques: list[str]) -> int:
    with Walk(puzzle, techniques, NO_LIMIT) as walk:
        return max(sum(len(branch.steps) for branch in step.branches) for step in walk)


def beyond_chains(name: str, earlier: list[str], taught: list[str]) -> Iterator[Board]:
    """The generator hardly ever defeats every chain. Edits that lengthen the chains do, in time."""
    chance, (side, technique, _) = random.Random(1), THEMES[name]
    short = [each for each in earlier if each not in stages()[-2].techniques]
    for seed in count():
        puzzle: Board = akari.generate(side, "hard", seed=seed, walls=14, require=technique).puzzle
        length = longest_chain(puzzle, earlier)
        for _ in range(EDITS):
            other = edited(puzzle, chance)
            if (
                other == puzzle
                or not finishes(other, taught, NO_LIMIT)
                or finishes(other, short, NO_LIMIT)
            ):
                continue
            if not finishes(other, earlier, NO_LIMIT):
                yield other
                return
            if (longer := longest_chain(other, earlier)) >= length - 1:
                puzzle, length = other, longer


def merit(puzzle: Board, new: tuple[str, ...], taught: list[str]) -> tuple[int, int]:
    """The more of a stage's techniques the better, and then the shorter their arguments."""
    with Walk(puzzle, taught, NO_LIMIT) as walk:
        steps = [step for step in walk if step.technique in new]
    forced = sum(len(branch.steps) for step in steps for branch in step.branches)
    return len({step.technique for step in steps}), -forced


def main(names: list[str]) -> None:
    earlier: list[str] = []
    for stage in stages():
        taught = [name for name in (*earlier, *stage.techniques) if name != LAST_RESORT]
        if not names or stage.name in names:
            search = beyond_chains if LAST_RESORT in stage.techniques else candidates
            found = islice(search(stage.name, earlier, taught), CANDIDATES)
            merits = {puzzle: merit(puzzle, stage.techniques, taught) for puzzle in found}
            best = max(merits, key=merits.__getitem__)
            print(f'{stage.name}, {merits[best][0]} techniques: Board("{" ".join(best.grid)}")')
        earlier = taught


if __name__ == "__main__":
    main(sys.argv[1:])
