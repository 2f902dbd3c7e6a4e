import itertools
import json
import random

import pytest

import akari
from akari import Board
from akari.model.ratings import LEVELS
from akari.service import respond
from akari.setter.drafts import read_draft
from akari.setter.obstacles import check_draft
from tests.command import akari as run
from tests.command import json_lines
from tests.oracle import brute_force

DRAFT = ["~???????", "?@@@????", "?@.???*?", "?@#?????", "????2?0?", "?+??????", "????????"]
ALLOWS = {"?": ".*#01234", "@": "#01234", ".": ".*", "+": "."}


def _keeps(draft, solution):
    pairs = zip("".join(draft), solution.cells, strict=True)
    return all(made in ALLOWS.get(fixed, fixed) for fixed, made in pairs)


@pytest.mark.parametrize("level", LEVELS[:4])
@pytest.mark.parametrize("style", ["scatter", "mixed"])
def test_what_is_fixed_stays_and_the_rest_is_filled(level, style):
    puzzles = list(akari.generate_many(3, level=level, complete=DRAFT, style=style, seed=1))
    assert len({made.puzzle for made in puzzles}) == 3
    for made in puzzles:
        assert _keeps(DRAFT, made.solution)
        assert brute_force(made.puzzle) == {frozenset(made.solution.bulbs)}
        assert akari.rate(made.puzzle).level == level


@pytest.mark.parametrize("level", LEVELS[:4])
def test_a_puzzle_with_a_hole_in_it_is_mended(level):
    rows = akari.generate(9, level, seed=2).puzzle.grid
    draft = [*rows[:6], *(row[:5] + "????" for row in rows[6:])]
    assert _keeps(draft, akari.generate(level=level, complete=draft, seed=1).solution)


def test_a_draft_takes_a_symmetry_and_a_share_of_walls():
    draft = ["@?????????", "?1.???????", *["?" * 10] * 8]
    made = akari.generate(complete=draft, symmetry="half-turn", walls=24, seed=1)
    walls = made.puzzle.edit(dict.fromkeys(made.puzzle.clues, "#"))
    assert _keeps(draft, made.solution)
    assert (walls.turned(2), len(walls.find("#"))) == (walls, 24)


@pytest.mark.parametrize(
    ("draft", "options", "cause"),
    [
        ("3??? ???? ????", {}, "the 3 at r1c1 cannot be met"),
        ("*..* ???? ????", {}, "the bulb at r1c1 and the bulb at r1c4 cannot hold"),
        ("????? ?0*?? ?????", {}, "the 0 at r2c2 and the bulb at r2c3"),
        ("+#?? #??? ????", {}, "the dot at r1c1 cannot be met"),
        ("..#?? ###?? ?????", {}, "unique: r1c1 and r1c2 can be lit in more than one way"),
        ("#??? ???? ???.", {"symmetry": "half-turn"}, "r1c1 and r3c4 break half-turn"),
        ("#### ???? ????", {"walls": 10}, "allows 33% to 60%"),
        ("???? ????", {"size": 9}, "the draft is 4x2"),
        ("???? ????", {"shape": "heart"}, "leave those out"),
        ("@@ ##", {}, "all walls"),
        ("???? ??x?", {}, "r2c3: 'x' is not a cell of a draft"),
        ("???? ???", {}, "row 2 has 3 cells"),
        ("", {}, "no cells"),
        ("no-such-draft.txt", {}, "no-such-draft.txt: "),
    ],
)
def test_a_draft_that_cannot_work_is_refused_by_its_cells(draft, options, cause):
    with pytest.raises(akari.AkariError, match=cause) as error:
        akari.generate(complete=draft, **options)
    assert error.value.exit_status == 2


def test_a_draft_is_refused_only_when_no_completion_has_a_solution():
    chance, refused = random.Random(1), 0
    for _ in range(120):
        cells = "".join(chance.choices("??..#0123*+~", k=9))
        draft = read_draft([cells[:3], cells[3:6], cells[6:]])
        fillings = itertools.product(*(".#" if each == "?" else each for each in cells))
        boards = (Board("".join(f[i : i + 3]) for i in (0, 3, 6)) for f in fillings)
        if any(brute_force(board, marks=True) for board in boards):
            check_draft(draft, unique=False)
        else:
            refused += 1
            with pytest.raises(akari.RequestError, match="no solution"):
                check_draft(draft, unique=False)
    assert 10 < refused < 110


def test_a_search_that_runs_out_says_so():
    with pytest.raises(akari.GaveUpError, match="there may be one"):
        akari.generate(level="expert", complete="??? ?1? ???", seed=1)


@pytest.mark.parametrize(
    "saved",
    [
        "\r\n".join(DRAFT).encode("utf-16"),
        "".join(f"  {' '.join(row)} \n\n" for row in DRAFT).encode("utf-8-sig"),
        "\n".join(DRAFT).replace("?", "\uff1f").encode(),
        json.dumps({"grid": DRAFT}).encode(),
    ],
)
def test_a_draft_is_read_as_people_save_it(saved, tmp_path):
    (tmp_path / "draft").write_bytes(saved)
    assert read_draft(tmp_path / "draft") == read_draft(DRAFT) == read_draft("/".join(DRAFT))


def test_the_command_and_the_route_complete_as_python_does(tmp_path):
    (tmp_path / "draft.txt").write_text("\n".join(DRAFT))
    grid = akari.generate(complete=DRAFT, style="bars", seed=1).puzzle.grid
    options = ["--complete", tmp_path / "draft.txt", "--style", "bars", "--seed", "1", "--json"]
    assert json_lines(run("generate", *options))[0]["grid"] == grid
    answer = respond("generate", json.dumps({"complete": DRAFT, "style": "bars", "seed": 1}))
    body = json.loads(answer.body)
    assert (body["grid"], body["stars"]) == (grid, akari.rate(Board(grid)).stars)


@pytest.mark.parametrize(
    ("draft", "options", "cause"),
    [
        (["2????", "?????", "???#?", "???#?"], {"symmetry": "half-turn"}, "with half-turn symm"),
        ([".1...", "...0#", "2.#.."], {"level": "hard"}, "is easy, and has no [?] or @"),
    ],
)
def test_a_refusal_blames_what_is_at_fault(draft, options, cause):
    with pytest.raises(akari.RequestError, match=cause):
        akari.generate(complete=draft, **options)


def test_a_draft_given_as_a_puzzle_is_called_a_draft():
    with pytest.raises(akari.InputError, match="except in a draft"):
        akari.loads("????\n?@2?\n????")
