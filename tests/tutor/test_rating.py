import runpy
from pathlib import Path

import pytest

import akari
from akari import Board
from akari.catalogue import BY_NAME
from akari.model.ratings import LEVELS
from akari.tutor.grading import WEIGHTS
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


def assert_told_as_rated(puzzle):
    rating = akari.rate(puzzle)
    assert rating.tally == akari.explain(puzzle).tally
    assert rating.hardest in rating.tally
    assert LEVELS[int(rating.score) - 1] == rating.level == BY_NAME[rating.hardest].level
    return rating


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_rating_names_only_what_the_explanation_tells(level):
    for made in akari.generate_many(40, 8, level, seed=1):
        rating = assert_told_as_rated(made.puzzle)
        assert (rating.level, rating.score, rating.stars) == (level, made.score, made.stars)


@needs_corpus
def test_the_same_of_hand_made_puzzles_that_take_a_supposition():
    hard = [r for r in records("puzzlink") if r["cases"] not in (4, 5, 7) and len(r["grid"]) <= 10]
    for record in hard:
        assert_told_as_rated(Board(record["grid"]))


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
    given = [record["stars"] for record in records("stars")]
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "fit_stars.py"))
    grades = [script["graded"](record["grid"]) for record in records("stars")]
    assert script["fit"](grades, given) == pytest.approx(WEIGHTS, abs=0.001)
    assert script["rank_correlation"](script["left_out"](grades, given), given) > 0.78
