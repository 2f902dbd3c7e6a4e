"""Finds a puzzle for each stage of the course, and prints them for src/akari/tutor/course.py.

Run it when a change to the techniques lets a stage's puzzle fall to the earlier stages:
python scripts/make_course.py [STAGE...]
"""

import random
import sys
from collections.abc import Iterator
from itertools import count

import akari
from akari.engine import Walk, finishes
from akari.model.board import CLUES, WALL, WHITE, Board
from akari.model.rules import neighbours
from akari.support.clock import NO_LIMIT
from akari.tutor.course import stages

SEEDS = 6000
CANDIDATES = 150
EDITS = 12_000
LAST_RESORT = "nested"
"""It would finish any puzzle, so no puzzle is made to need it."""


def thinned(solution: Board, taught: list[str], seed: int) -> Board | None:
    """Number every wall, and then take off each number that the techniques can do without."""
    bulbs = set(solution.bulbs)
    walls = list(solution.find(WALL + CLUES))
    numbers = {wall: str(len(bulbs.intersection(neighbours(solution, wall)))) for wall in walls}
    puzzle: Board = solution.puzzle.edit(numbers)
    if not finishes(puzzle, taught, NO_LIMIT):
        return None
    for wall in random.Random(seed).sample(walls, len(walls)):
        if finishes(barer := puzzle.edit({wall: WALL}), taught, NO_LIMIT):
            puzzle = barer
    return puzzle


def candidates(side: int, earlier: list[str], taught: list[str]) -> Iterator[Board]:
    found = 0
    for seed in range(SEEDS):
        level = "easy" if len(earlier) < 4 else "medium"
        solution = akari.generate(side, level, seed=seed, style="scatter").solution
        puzzle = thinned(solution, taught, seed)
        if puzzle and not finishes(puzzle, earlier, NO_LIMIT):
            yield puzzle
            if (found := found + 1) == CANDIDATES:
                return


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


def beyond_chains(side: int, earlier: list[str], taught: list[str]) -> Iterator[Board]:
    """Thinning hardly ever defeats every chain. Edits that make the chains longer do, in time."""
    chance = random.Random(1)
    short = [name for name in earlier if name not in stages()[-2].techniques]
    for seed in count():
        puzzle: Board = akari.generate(side, "hard", seed=seed, walls=14, require="counting").puzzle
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
    for number, stage in enumerate(stages()):
        taught = [name for name in (*earlier, *stage.techniques) if name != LAST_RESORT]
        if not names or stage.name in names:
            side = (6, 7, 7, 7, 8, 8, 8, 8, 9)[number]
            search = beyond_chains if LAST_RESORT in stage.techniques else candidates
            found = search(side, earlier, taught)
            merits = {puzzle: merit(puzzle, stage.techniques, taught) for puzzle in found}
            best = max(merits, key=merits.__getitem__)
            print(f'{stage.name}, {merits[best][0]} techniques: Board("{" ".join(best.grid)}")')
        earlier = taught


if __name__ == "__main__":
    main(sys.argv[1:])
