"""How much a hint asks of its reader, over all the hand-made puzzles; and how long drills take."""

import statistics
from collections import Counter
from collections.abc import Iterator
from functools import partial

import akari
from akari.model.frames import MOST_CHARACTERS
from akari.setter.drills import drill
from benchmarks.report import records, require, row, timed


def run() -> None:
    lengths: Counter[int] = Counter()
    longest = 0
    puzzles = records("janko") + records("puzzlink")
    for record in puzzles:
        for hint in _played(akari.Board(record["grid"])):
            lengths[len(hint.frames)] += 1
            longest = max(longest, *(len(frame.text) for frame in hint.frames))
    row(
        f"{len(puzzles):,} puzzles played by hint --one, all verified", f"{lengths.total():,} hints"
    )
    row(
        "most characters in a frame", str(longest), str(MOST_CHARACTERS), longest <= MOST_CHARACTERS
    )
    share = 100 * sum(lengths[count] for count in range(5)) / lengths.total()
    row("hints in four frames or fewer", f"{share:.1f}%", "95%", share >= 95)
    row("hints in one frame", f"{100 * lengths[1] / lengths.total():.1f}%")
    row("most frames in a hint", str(max(lengths)))
    _drills()


def _played(start: akari.Board) -> Iterator[akari.Hint]:
    """Every hint on the way to the solution, which the verifier must accept as an explanation."""
    board, steps = start, []
    while (hint := akari.hint(board, one=True)).step:
        yield hint
        steps.append(hint.step)
        board = hint.step.apply(board)
    played = akari.Explanation(start, "solved", tuple(steps), board, "")
    require(akari.verify(played), str(start))


def _drills() -> None:
    times = [
        timed(partial(_served, technique.name, seed), repeats=2)[0]
        for technique in akari.techniques()
        for seed in range(20)
    ]
    median, slowest = statistics.median(times), max(times)
    figure = f"{1000 * slowest:.0f} ms, {slowest / median:.0f}x"
    row(
        f"slowest of {len(times)} drills, against the median", figure, "20x", slowest <= 20 * median
    )


def _served(technique: str, seed: int) -> object:
    return drill(technique, seed).to_json()
