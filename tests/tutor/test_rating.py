import runpy
from pathlib import Path

import pytest

import akari
from akari import Board
from akari.catalogue import BY_NAME
from akari.model.ratings import LEVELS
from akari.model.stars import WEIGHTS
from tests.corpus import needs_corpus, records
from tests.samples import BY_LEVEL


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_in_every_orientation(level):
    ratings = {akari.rate(way) for way in BY_LEVEL[level].orientations()}
    (rating,) = ratings
    assert rating.level == level == BY_NAME[rating.hardest].level
    assert int(rating.score) == LEVELS.index(level) + 1
    assert rating.tally[rating.hardest] >= 1
    assert rating.tightest >= 1


def test_marks_are_ignored():
    puzzle = BY_LEVEL["medium"]
    assert akari.rate(puzzle.mark(bulbs=puzzle.find(".")[:2])) == akari.rate(puzzle)


@pytest.mark.parametrize("grid", [".", "#.", ".1"])
def test_trivial_boards_are_easy(grid):
    assert akari.rate(Board(grid)).level == "easy"


@pytest.mark.parametrize(
    ("grid", "cause"), [("..", "several solutions"), ("4.", "no solution"), ("#0", "no white cell")]
)
def test_only_unique_puzzles_are_rated(grid, cause):
    with pytest.raises(akari.NotUniqueError, match=cause):
        akari.rate(Board(grid))


@needs_corpus
def test_easy_is_exactly_cases_1_to_4():
    for record in records("janko"):
        assert (akari.rate(Board(record["grid"])).level == "easy") == (record["cases"] == 4)


def test_a_technique_that_is_not_needed_is_not_the_hardest():
    assert akari.rate(Board("...... ...2.. .2#... ...3.. #..... 1....1")).hardest == "tight-clue"


def test_stars_rise_with_the_level_and_stay_on_the_scale():
    stars = [akari.rate(puzzle).to_json()["stars"] for puzzle in BY_LEVEL.values()]
    assert stars == sorted(set(stars))
    assert akari.rate(Board(".")).stars == 1 <= stars[0] < stars[-1] <= 5


@needs_corpus
def test_the_weights_of_the_stars_are_those_that_the_fit_gives():
    traits = [akari.rate(Board(record["grid"])).traits for record in records("stars")]
    given = [record["stars"] for record in records("stars")]
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "fit_stars.py"))
    assert script["fit"](traits, given) == pytest.approx(WEIGHTS, abs=0.001)
    assert script["rank_correlation"](script["left_out"](traits, given), given) > 0.78
