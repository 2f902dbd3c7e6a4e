import statistics
from collections import Counter
from itertools import pairwise
from math import comb

import pytest

import akari
from akari.model.ratings import LEVELS
from akari.setter.pinwheels import could_offend
from akari.setter.shapes import SYMMETRIES, has_symmetry, is_connected
from akari.setter.styles import STYLES
from benchmarks import looks
from scripts import fit_habits
from tests.oracle import brute_force

DESIGNED = [name for name in STYLES if name != "scatter"]


def _walls(puzzle):
    return puzzle.edit(dict.fromkeys(puzzle.clues, "#"))


def _share_with_a_wall_at(style, offsets):
    total = near = 0
    for made in akari.generate_many(30, style=style, seed=1):
        walls = set(_walls(made.puzzle).find("#"))
        total += len(walls)
        near += sum(any((r + i, c + j) in walls for i, j in offsets) for r, c in walls)
    return near / total


@pytest.mark.parametrize("style", DESIGNED)
@pytest.mark.parametrize("level", LEVELS[:4])
def test_styled_puzzles_are_unique_and_at_their_level(style, level):
    made = akari.generate("8x7", level, style=style, seed=1)
    assert brute_force(made.puzzle) == {frozenset(made.solution.bulbs)}
    assert akari.rate(made.puzzle).level == level
    assert made.to_json()["style"] in (DESIGNED[1:] if style == "mixed" else [style])


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize(("side", "share"), [(10, 14), (11, 20), (10, 32), (21, 20)])
def test_a_style_holds_the_walls_and_the_symmetry(symmetry, side, share):
    options = {"style": "mixed", "symmetry": symmetry, "walls": share, "seed": 2}
    for made in akari.generate_many(8, side, **options):
        walls = _walls(made.puzzle)
        assert abs(100 * len(walls.find("#")) / side**2 - share) <= 2
        assert has_symmetry(walls, symmetry)
        assert is_connected(walls)
        assert not could_offend(walls)


def test_mixed_varies_its_walls_unless_it_is_told_not_to():
    def counts(**options):
        made = akari.generate_many(60, seed=1, **options)
        return [len(_walls(each.puzzle).find("#")) for each in made]

    low, _, high = statistics.quantiles(counts())
    assert low <= 20 < 24 <= high
    assert set(counts(walls=20)) == set(counts(style="bars")) == {20}


def test_a_themed_puzzle_has_one_figure_or_very_few_walls_and_a_theme_in_its_clues():
    themes = Counter()
    for made in akari.generate_many(80, 10, "easy", style="themed", seed=1):
        puzzle, walls = made.puzzle, _walls(made.puzzle)
        assert is_connected(walls)
        assert has_symmetry(walls, "half-turn")
        assert not could_offend(walls)
        figures = looks.groups(set(walls.find("#")), looks.SIDES + looks.CORNERS)
        digits = set(puzzle.clues.values())
        if len({tuple(sorted(map(puzzle.__getitem__, each))) for each in figures}) == 1:
            themes["alike"] += 1
        elif len(walls.find("#")) <= 12 and len(digits) > 2:
            themes["sparse"] += 1
            continue
        else:
            themes[len(digits)] += 1
        assert looks.repeats_one_figure(puzzle) or len(walls.find("#")) <= 12
    assert set(themes) == {"alike", "sparse", 1, 2}


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_themed_design_holds_the_walls_and_the_symmetry(symmetry):
    for made in akari.generate_many(4, 12, style="themed", symmetry=symmetry, walls=22, seed=1):
        walls = _walls(made.puzzle)
        assert abs(len(walls.find("#")) - 0.22 * 144) <= 2
        assert has_symmetry(walls, symmetry)
        assert looks.repeats_one_figure(walls)


def test_a_theme_keeps_a_pattern_and_gives_up_where_no_design_fits():
    pattern = akari.generate(9, style="bars", seed=4).puzzle
    made = akari.generate(pattern=pattern, style="themed", seed=1).puzzle
    assert _walls(made) == _walls(pattern)
    assert len(set(made.clues.values())) <= 2
    with pytest.raises(akari.GaveUpError, match="style scatter"):
        akari.generate(6, walls=55, style="themed", seed=1)


def test_a_hard_puzzle_ends_in_a_longer_run_of_easy_moves_than_chance_gives():
    def run(style):
        made = akari.generate_many(30, 10, "hard", style=style, seed=1)
        return statistics.median(looks.solved(each.puzzle)["run"] for each in made)

    assert run("mixed") > 0.45 > run("scatter")


def test_mixed_is_the_default():
    assert akari.generate(style="mixed", seed=3) == akari.generate(seed=3)
    assert {"style", "stars"} <= akari.generate(seed=3).to_json().keys()


def test_mixed_draws_every_style():
    assert {made.style for made in akari.generate_many(150, style="mixed", seed=1)} == set(
        DESIGNED[1:]
    )


def test_the_motif_survives_repairs():
    sides, corners = [(0, 1), (1, 0), (0, -1), (-1, 0)], [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    assert _share_with_a_wall_at("islands", sides) < 0.2
    assert _share_with_a_wall_at("scatter", sides) < 0.6 < _share_with_a_wall_at("bars", sides)
    assert _share_with_a_wall_at("diagonals", corners) > 0.75


def test_the_setters_choice_of_clues_overrules_a_theme():
    for made in akari.generate_many(20, 9, "easy", style="mixed", clues="minimal", seed=4):
        for clue in made.puzzle.clues:
            assert akari.explain(made.puzzle.edit({clue: "#"}), cases="1-4").status == "stuck"
    for made in akari.generate_many(20, style="mixed", digits="12", seed=4):
        assert set(made.puzzle.clues.values()) <= {1, 2}


@pytest.mark.parametrize(
    "options",
    [{"shape": "heart", "size": 13}, {"numbers": False}, {"require": 7}, {"size": "30x4"}],
)
def test_a_style_goes_with_the_other_options(options):
    made = akari.generate(style="mixed", seed=1, **options)
    assert akari.check(made.solution).solved
    assert (akari.solve(made.puzzle).status == "unique") == options.get("numbers", True)


@pytest.mark.parametrize("level", LEVELS[:3])
def test_the_hardest_step_is_neither_first_nor_last(level):
    cost = {each.name: each.cost for each in akari.techniques()}
    for made in akari.generate_many(25, 10, level, style="mixed", seed=5):
        costs = [cost[step.technique] for step in akari.explain(made.puzzle).steps]
        assert 0 < costs.index(max(costs)) < len(costs) - 1
        assert costs[0] <= cost["clue-corner"]


def test_a_styled_solve_leaps_about_less():
    def leaps(style):
        far = []
        for made in akari.generate_many(60, style=style, seed=6):
            cells = [(step.bulbs or step.dots)[0] for step in akari.explain(made.puzzle).steps]
            far += [max(abs(a - c), abs(b - d)) >= 5 for (a, b), (c, d) in pairwise(cells)]
        return sum(far) / len(far)

    assert leaps("mixed") < 0.9 * leaps("scatter")


def test_a_small_board_with_a_quarter_turn_repeats_a_layout_once_in_a_thousand():
    options = {"style": "mixed", "symmetry": "quarter-turn", "walls": 16}
    made = (akari.generate(seed=seed, **options) for seed in range(500))
    layouts = Counter(_walls(each.puzzle).canonical() for each in made)
    assert 1000 * sum(comb(n, 2) for n in layouts.values()) < comb(500, 2)


def test_the_fit_finds_a_habit_that_is_not_ours():
    bars = [made.puzzle for made in akari.generate_many(30, style="bars", seed=1)]
    [side_by_side] = [line for line in fit_habits.report(bars) if "PAIRS   (0, 1)" in line]
    assert int(side_by_side.split()[-1]) > 3


def test_a_small_boards_centre_may_be_favoured_three_times_over():
    """Its margin, the net and a core add up to more than a design's byte holds."""
    for seed in range(100):
        assert akari.generate(5, "easy", style="lattice", seed=seed).style == "lattice"
