"""How short the arguments are on real puzzles, and how quickly a hint comes."""

import random
from collections.abc import Iterator
from functools import partial

import akari
from benchmarks.report import percentile, records, require, row, timed


def forced_moves(step: akari.Step) -> int:
    """Applications of cases 1-4 in a step's branches. Any harder move there counts as many."""
    moves = (move for branch in step.branches for move in branch.steps)
    return sum(1 if move.case in (1, 2, 3, 4) else 100 for move in moves)


def run() -> None:
    boards = [akari.Board(record["grid"]) for record in records("janko") + records("puzzlink")]
    seconds, explanations = timed(lambda: [akari.explain(board) for board in boards])
    for explanation in explanations:
        require(
            explanation.status == "solved" and akari.verify(explanation), str(explanation.board)
        )
    row(f"{len(boards):,} puzzles explained, and all verified", f"{seconds:.1f} s")
    hardest = [max(map(forced_moves, each.steps), default=0) for each in explanations]
    shares = {
        "no branches at all": ([not any(s.branches for s in e.steps) for e in explanations], 94),
        "hardest step has at most 1 forced move": ([moves <= 1 for moves in hardest], 90),
        "hardest step has at most 3 forced moves": ([moves <= 3 for moves in hardest], 99.3),
    }
    for what, (marks, target) in shares.items():
        share = 100 * sum(marks) / len(marks)
        row(what, f"{share:.1f}%", f"{target}%", share >= target)
    wide = sum(any(len(s.premises) > 4 and not s.branches for s in e.steps) for e in explanations)
    row("need a pattern or count that cites more than four places", f"{wide} puzzles")
    widths = [len(s.premises) for e in explanations for s in e.steps if "squeeze" in s.technique]
    row("the most places that a squeeze cites", str(max(widths)))
    times = [timed(partial(akari.hint, board))[0] for board in _positions()]
    slow = 1000 * percentile(times, 99)
    row(f"hint at 25x25, 99th percentile of {len(times):,}", f"{slow:.1f} ms", "50 ms", slow < 50)


def _positions() -> Iterator[akari.Board]:
    """As a player who marks no dots meets them, one in five with a slip in it."""
    chance = random.Random(1)
    grids = [record["grid"] for record in records("tiers") if len(record["grid"]) == 25]
    for grid in grids[::5]:
        board = akari.Board(grid)
        for step in akari.explain(board).steps:
            board = board.mark(bulbs=step.bulbs)
            if step.bulbs and chance.random() < 0.4:
                slip = [chance.choice(board.find("."))] if chance.random() < 0.2 else []
                yield board.mark(bulbs=slip)
