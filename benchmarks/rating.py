"""How the rating compares with setters' and other programs' ratings, and how long it takes."""

import statistics
from bisect import bisect_left, bisect_right

import akari
from benchmarks import peers
from benchmarks.report import records, require, row, timed


def run() -> None:
    janko = records("janko")
    ours, ratings = timed(lambda: [akari.rate(akari.Board(r["grid"])) for r in janko], repeats=3)
    theirs = timed(lambda: [peers.minicard(record["grid"]) for record in janko], repeats=3)[0]
    for record, rating in zip(janko, ratings, strict=True):
        require((rating.level == "easy") == (record["cases"] == 4), record["source"])
    row(
        "rate janko, against Minicard solving it",
        f"{ours:.2f} s, {theirs / ours:.2f}x",
        "1x",
        ours <= theirs,
    )
    pairs = [
        (r.score, each["peer_stars"])
        for r, each in zip(ratings, janko, strict=True)
        if each["peer_stars"]
    ]
    scores, stars = zip(*pairs, strict=True)
    row(
        "rank correlation with peer_stars",
        f"{statistics.correlation(_ranks(scores), _ranks(stars)):.2f}",
    )
    starred = records("stars")
    given = _ranks(tuple(record["stars"] for record in starred))
    rated = [akari.rate(akari.Board(record["grid"])) for record in starred]
    for key in ("score", "stars"):
        agreement = statistics.correlation(_ranks(tuple(getattr(r, key) for r in rated)), given)
        row(f"rank correlation of {key} with setters' stars, in sample", f"{agreement:.2f}")
    tiers: dict[tuple[int, str], list[float]] = {}
    for record in records("tiers"):
        score = akari.rate(akari.Board(record["grid"])).score
        tiers.setdefault((len(record["grid"]), record["tier"]), []).append(score)
    for side in sorted({side for side, _ in tiers}):
        shares = [
            100 * statistics.mean(a < b for a in tiers[side, lower] for b in tiers[side, upper])
            for lower, upper in (("easy", "normal"), ("normal", "hard"))
        ]
        figure = f"{shares[0]:.1f}%, {shares[1]:.1f}%"
        row(
            f"{side}x{side}: easy/normal and normal/hard pairs in order",
            figure,
            "98%",
            min(shares) >= 98,
        )


def _ranks(values: tuple[float, ...]) -> list[float]:
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
