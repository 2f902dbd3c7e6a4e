"""Fits the weights of model/stars.py: python scripts/fit_stars.py STARS.jsonl.

Each line of the file has a puzzle's `grid`, and the `stars` that its setter gave it.
"""

import json
import sys
from pathlib import Path

import numpy as np

import akari
from akari.model.stars import Traits, stars_of


def fit(traits: list[Traits], stars: list[float]) -> tuple[float, ...]:
    weights = np.linalg.lstsq([each.terms for each in traits], stars, rcond=None)[0]
    return tuple(map(float, weights))


def left_out(traits: list[Traits], stars: list[float]) -> list[float]:
    """Each puzzle's stars, by weights that were fitted without it."""
    return [
        stars_of(each, fit(traits[:n] + traits[n + 1 :], stars[:n] + stars[n + 1 :]))
        for n, each in enumerate(traits)
    ]


def rank_correlation(one: list[float], other: list[float]) -> float:
    """Spearman's, with ties sharing their mean rank."""
    ranks = [np.sign(np.subtract.outer(values, values)).sum(axis=1) for values in (one, other)]
    return float(np.corrcoef(ranks)[0, 1])


if __name__ == "__main__":
    records = [json.loads(line) for line in Path(sys.argv[1]).read_bytes().splitlines()]
    ratings = [akari.rate(akari.Board(record["grid"])) for record in records]
    traits, given = [rating.traits for rating in ratings], [record["stars"] for record in records]
    guessed = left_out(traits, given)
    print(f"WEIGHTS = {tuple(round(weight, 3) for weight in fit(traits, given))}")
    print(f"rank correlation, leaving one out: {rank_correlation(guessed, given):.3f}")
    print(f"rank correlation of score: {rank_correlation([r.score for r in ratings], given):.3f}")
    print(f"mean error: {np.abs(np.subtract(guessed, given)).mean():.2f} stars")
