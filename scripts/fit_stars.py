"""Fits the weights of tutor/grading.py: python scripts/fit_stars.py STARS.jsonl.

Each line of the file has a puzzle's `grid`, and the `stars` that its setter gave it.
"""

import json
import sys
from pathlib import Path

import numpy as np

import akari
from akari.support.clock import NO_LIMIT
from akari.tutor.grading import Grade, grade, stars_of


def graded(grid: list[str]) -> Grade:
    return grade(next(akari.solutions(akari.Board(grid))), NO_LIMIT)


def fit(grades: list[Grade], stars: list[float]) -> tuple[float, ...]:
    weights = np.linalg.lstsq([each.terms for each in grades], stars, rcond=None)[0]
    return tuple(map(float, weights))


def left_out(grades: list[Grade], stars: list[float]) -> list[float]:
    """Each puzzle's stars, by weights that were fitted without it."""
    return [
        stars_of(each.terms, fit(grades[:n] + grades[n + 1 :], stars[:n] + stars[n + 1 :]))
        for n, each in enumerate(grades)
    ]


def rank_correlation(one: list[float], other: list[float]) -> float:
    """Spearman's, with ties sharing their mean rank."""
    ranks = [np.sign(np.subtract.outer(values, values)).sum(axis=1) for values in (one, other)]
    return float(np.corrcoef(ranks)[0, 1])


if __name__ == "__main__":
    records = [json.loads(line) for line in Path(sys.argv[1]).read_bytes().splitlines()]
    grades, given = (
        [graded(record["grid"]) for record in records],
        [record["stars"] for record in records],
    )
    guessed = left_out(grades, given)
    print(f"WEIGHTS = {tuple(round(weight, 3) for weight in fit(grades, given))}")
    print(f"rank correlation, leaving one out: {rank_correlation(guessed, given):.3f}")
    print(f"rank correlation of score: {rank_correlation([r.score for r in grades], given):.3f}")
    print(f"mean error: {np.abs(np.subtract(guessed, given)).mean():.2f} stars")
