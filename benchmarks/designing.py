"""Styled puzzles beside hand-made ones, and drafts completed."""

import statistics
from functools import partial
from itertools import product

import akari
from akari import Board
from akari.setter.styles import STYLES
from benchmarks import looks, peers
from benchmarks.report import records, require, row, timed
from scripts.fit_habits import like, walls_of

ROUNDS = 30

# Each letter has five rows.
LETTERS = {
    "A": ".@@. @..@ @@@@ @..@ @..@", "B": "@@@. @..@ @@@. @..@ @@@.",
    "C": ".@@@ @... @... @... .@@@", "D": "@@@. @..@ @..@ @..@ @@@.",
    "E": "@@@@ @... @@@. @... @@@@", "F": "@@@@ @... @@@. @... @...",
    "G": ".@@@ @... @.@@ @..@ .@@@", "H": "@..@ @..@ @@@@ @..@ @..@",
    "I": "@@@ .@. .@. .@. @@@", "J": "...@ ...@ ...@ @..@ .@@.",
    "K": "@..@ @.@. @@.. @.@. @..@", "L": "@... @... @... @... @@@@",
    "M": "@...@ @@.@@ @.@.@ @...@ @...@", "N": "@...@ @@..@ @.@.@ @..@@ @...@",
    "O": ".@@. @..@ @..@ @..@ .@@.", "P": "@@@. @..@ @@@. @... @...",
    "Q": ".@@@. @...@ @...@ @..@. .@@.@", "R": "@@@. @..@ @@@. @.@. @..@",
    "S": ".@@@ @... .@@. ...@ @@@.", "T": "@@@@@ ..@.. ..@.. ..@.. ..@..",
    "U": "@..@ @..@ @..@ @..@ .@@.", "V": "@...@ @...@ @...@ .@.@. ..@..",
    "W": "@...@ @...@ @.@.@ @@.@@ @...@", "X": "@...@ .@.@. ..@.. .@.@. @...@",
    "Y": "@...@ .@.@. ..@.. ..@.. ..@..", "Z": "@@@@@ ...@. ..@.. .@... @@@@@",
}  # fmt: skip


def run() -> None:
    _judge()
    for size, level in ((7, "easy"), (10, "easy"), (10, "medium"), (10, "hard"), (17, "medium")):
        _time_styles(size, level)
    _complete("letters", [_in_the_middle(each.split()) for each in LETTERS.values()])
    dates = [f"{n // 64}{n // 16 % 4}{n // 4 % 4}{n % 4}" for n in range(256)]
    _complete("dates, digits apart", [_in_the_middle(["?".join(date)]) for date in dates])
    _complete("dates, side by side", [_in_the_middle([date]) for date in dates])


def _judge() -> None:
    """The habits were fitted to half of janko's and puzz.link's 10x10s, and to none of stars'."""
    boards = {
        name: [Board(each["grid"]) for each in records(name)]
        for name in ("janko", "puzzlink", "stars")
    }
    tens = {
        name: [b for b in each if b.width == b.height == 10 and 64 <= b.cells.count(".") <= 90]
        for name, each in boards.items()
    }
    theirs = [board for each in tens.values() for board in each]
    published = {walls_of(board).canonical() for each in boards.values() for board in each}
    _compare("janko against puzz.link", tens["janko"], tens["puzzlink"][::2])
    for style in ("scatter", "mixed"):
        ours = [like(each, seed, style) for seed, each in enumerate(theirs)]
        require(all(peers.minicard(each.grid).unique for each in ours), style)
        _compare(f"{style} against {len(theirs)} hand-made", ours, theirs, style == "mixed")
        unseen = len(tens["stars"])
        _compare(f"{style} against stars' {unseen} alone", ours[-unseen:], tens["stars"])
        # A repeat is too rare for one round to measure.
        more = (like(each, seed, style) for seed, each in enumerate(theirs * ROUNDS))
        copies = sum(walls_of(each).canonical() in published for each in more) / ROUNDS
        what = f"{style}: layouts in {len(theirs)} that are in the corpus"
        row(what, f"{copies:.1f}", "0", not copies)


def _compare(what: str, ones: list[Board], others: list[Board], judged: bool = False) -> None:
    fresh = [[looks.unsteered(each.grid) for each in boards] for boards in (ones, others)]
    every = [
        [{**found, **looks.steered(each.grid)} for each, found in zip(boards, rows, strict=True)]
        for boards, rows in zip((ones, others), fresh, strict=True)
    ]
    overall = looks.accuracy(*every)
    figure = f"{overall:.0%}, {looks.accuracy(*fresh):.0%}"
    target, met = ("70%", overall <= 0.7) if judged else ("", None)
    row(f"{what}: all features, unsteered", figure, target, met)


def _time_styles(size: int, level: str) -> None:
    """The styles take turns, so that a busy moment slows them all. Times have a long tail."""
    count = 10 if level == "hard" else 50

    def make(style: str, turn: int) -> list[akari.Generated]:
        seeds = range(turn * count, (turn + 1) * count)
        return [akari.generate(size, level, style=style, seed=seed) for seed in seeds]

    seconds = dict.fromkeys(STYLES, 0.0)
    for turn, style in product(range(20), STYLES):
        seconds[style] += timed(partial(make, style, turn))[0]
    mixed, slowest = (
        each / seconds["scatter"] for each in (seconds["mixed"], max(seconds.values()))
    )
    what = f"{size}x{size} {level} over scatter's time: mixed, slowest style"
    row(what, f"{mixed:.1f}x, {slowest:.1f}x", "5x", slowest <= 5)


def _in_the_middle(figure: list[str]) -> list[str]:
    rows = [line.center(10, "?") for line in figure]
    top = (10 - len(rows)) // 2
    return ["?" * 10] * top + rows + ["?" * 10] * (10 - top - len(rows))


def _complete(what: str, drafts: list[list[str]]) -> None:
    times, refused = [], 0
    for draft in drafts:
        try:
            seconds, made = timed(partial(akari.generate, level="medium", complete=draft, seed=1))
        except akari.RequestError:
            refused += 1
        except akari.GaveUpError:
            continue
        else:
            pairs = zip("".join(draft), made.puzzle.cells, strict=True)
            kept = all(a in ("?", b) or (a == "@" and b != ".") for a, b in pairs)
            require(kept and peers.minicard(made.puzzle.grid).unique, " ".join(draft))
            times.append(1000 * seconds)
    row(f"{what}: completed, proved impossible, of", f"{len(times)}, {refused}, {len(drafts)}")
    row(f"{what}: median, slowest", f"{statistics.median(times):.1f} ms, {max(times):.0f} ms")
