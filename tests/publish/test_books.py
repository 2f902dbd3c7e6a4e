import re

import pytest

import akari
from akari import AkariWarning, Board, NotUniqueError, RequestError
from akari.publish import books as publish
from tests.draw import reading

pytestmark = pytest.mark.filterwarnings("error::akari.AkariWarning")

EASY = Board(".3... ..2.# 1.#.. ...#.", title="Porch")
OPEN = Board("... .#. ...", title="Yard")
BROKEN = Board(".3. ... .0.")


@pytest.fixture(scope="module")
def ladder():
    levels = ("hard", "easy", "medium")
    return [
        akari.generate("7x7", level, seed=1).puzzle.credited(title=level * 2) for level in levels
    ]


def text_of(pdf):
    return " ".join(reading.page_texts(pdf))


def test_puzzles_go_in_order_of_difficulty(ladder):
    found = re.findall(r"(\d) ([A-Z][a-z]+) [\d ]*([a-z]+)\3", text_of(akari.book(ladder)))
    assert found == [("1", "Easy", "easy"), ("2", "Medium", "medium"), ("3", "Hard", "hard")]
    kept = text_of(akari.book(ladder, keep_order=True))
    assert re.findall(r"\b([a-z]{4,})\1", kept) == ["hard", "easy", "medium"]
    assert "3 puzzles, easy to hard" in kept


def test_marks_are_ignored():
    assert akari.book([EASY.mark(bulbs=[(3, 0)], dots=[(0, 0)])]) == akari.book([EASY])


def test_a_long_way_to_the_first_bulb_is_cut_short():
    hints = (akari.hint(each.puzzle) for each in akari.generate_many(50, 10, "hard", seed=1))
    long = next(hint for hint in hints if len(hint.lead_up) >= 2)
    printed = text_of(akari.book([long.board], hints=True))
    assert long.lead_up[1].text in printed
    assert long.step.text not in printed


def test_hints_are_first_steps():
    first = akari.explain(EASY).steps[0].text
    assert "Hints" not in text_of(akari.book([EASY]))
    assert f"1 {first}" in text_of(akari.book([EASY], hints=True)).rpartition("A first step")[2]


def test_puzzles_that_are_not_unique_are_refused_by_name(tmp_path):
    named = r"puzzle 2 \(Yard\) has more than one solution; puzzle 3 has no solution"
    (path := tmp_path / "book.pdf").write_text("the last edition")
    with pytest.raises(NotUniqueError, match=named):
        akari.book([EASY, OPEN, BROKEN], path)
    assert path.read_text() == "the last edition"
    with pytest.warns(AkariWarning, match=named):
        akari.book([EASY, OPEN, BROKEN], path, allow_non_unique=True, hints=True)
    answers = reading.page_texts(path.read_bytes())[-1]
    assert re.search("2 One of several answers 3 .* No solution", answers)


def test_giving_up_is_not_called_no_solution(monkeypatch):
    monkeypatch.setattr(publish, "solve", lambda *_, **__: akari.Verdict("undecided"))
    with pytest.raises(akari.GaveUpError, match=r"puzzle 1 \(Porch\): gave up"):
        akari.book([EASY], allow_non_unique=True)


def test_a_repeat_is_reported():
    with pytest.warns(AkariWarning, match=r"puzzle 2 \(Porch\) repeats puzzle 1"):
        akari.book([EASY, EASY.turned()])


def test_a_plan_is_followed_and_repeatable():
    plan = "2 medium 7x7 and 1 Easy 6x5, 2 easy 6x5"
    made = [(each.level, each.puzzle.width, each.puzzle.height) for each in publish.planned(plan)]
    assert made == [("medium", 7, 7)] * 2 + [("easy", 6, 5)] * 3
    pdf = akari.book(plan=plan, seed=4)
    assert pdf == akari.book(plan=plan, seed=4) != akari.book(plan=plan, seed=5)
    assert "Easy: puzzles 1\u20133 3 Medium: puzzles 4\u20135" in text_of(pdf)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("forty easy 10x10", "cannot read 'forty easy 10x10'"),
        ("0 easy 10x10", "cannot read"),
        ("900000 easy 10x10, 2 easy", "cannot read '2 easy'"),
        ("900000 easy 10x10, 2 tricky 10x10", "tricky"),
        ("900000 easy 10x10, 2 easy 2000x2000", "2000"),
        ("", "needs puzzles"),
    ],
)
def test_a_bad_plan_is_refused_before_any_work(plan, cause):
    with pytest.raises(akari.AkariError, match=cause):
        akari.book(plan=plan)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"paper": "a3"}, "use a4, letter, a5, 6x9"),
        ({"per_page": 3}, "use 1, 2, 4 or 6"),
        ({"theme": "dark"}, "use print, light"),
        ({"path": "book.txt"}, "must end in .pdf"),
        ({"path": "nowhere/book.pdf"}, "no folder"),
        ({"puzzles": "puzzles.txt"}, "not a board"),
    ],
)
def test_a_bad_request_says_why(tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(RequestError, match=cause):
        akari.book(**{"puzzles": [EASY], **options})
