import re

from tests.command import akari, json_lines
from tests.draw import reading

PUZZLE = ".3...\n..2.#\n1.#..\n...#.\n"


def test_given_and_planned_puzzles_make_one_book(tmp_path):
    plan = ["--plan", "2 medium 7x7", "--seed", "1"]
    design = [
        "--paper",
        "6x9",
        "--per-page",
        "2",
        "--mirror",
        "--hints",
        "--title",
        "Lampes à huile",
    ]
    result = akari("book", "-", *plan, *design, "-o", "book.pdf", stdin=PUZZLE, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    pdf = (tmp_path / "book.pdf").read_bytes()
    assert reading.page_texts(pdf)[0].startswith("Lampes à huile 3 puzzles, easy to medium")
    assert list(reading.reader(pdf).pages[0].mediabox) == [0, 0, 432, 648]


def test_a_sheet_has_a_key_and_the_previous_answer_and_spares_its_inputs(tmp_path):
    (tmp_path / "last.svg").write_text(".1...\n...0#\n2.#..\n")
    sheet = ["sheet", "-o", "a.pdf", "--width", "85mm", "--previous", "last.svg", "--key"]
    assert "an input too" in akari(*sheet, "last.svg", stdin=PUZZLE, cwd=tmp_path).stderr
    result = akari(*sheet, "key.pdf", stdin=PUZZLE, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert "Previous answer" in reading.page_texts((tmp_path / "a.pdf").read_bytes())[0]
    assert "Answers" in reading.page_texts((tmp_path / "key.pdf").read_bytes())[0]


def test_a_books_saved_puzzles_can_be_excluded_from_the_next(tmp_path):
    plan = ["--plan", "3 easy 6x6", "--seed", "1"]
    akari("book", *plan, "-o", "book.pdf", "--save", "kept.txt", cwd=tmp_path)
    more = ["generate", "--size", "6", "--level", "easy", "--seed", "1", "--exclude", "kept.txt"]
    assert [each["index"] for each in json_lines(akari(*more, "--json", cwd=tmp_path))] == [3]
    assert "an input too" in akari(*more, "-o", "kept.txt", cwd=tmp_path).stderr


def test_a_puzzle_that_is_not_unique_is_named_by_its_line(tmp_path):
    (tmp_path / "all.txt").write_text(f"{PUZZLE}\n..\n..\n")
    refused = akari("book", "all.txt", "-o", "book.pdf", cwd=tmp_path)
    assert refused.returncode == 1
    assert "all.txt:6 has more than one solution" in refused.stderr
    assert not (tmp_path / "book.pdf").exists()
    allowed = akari("book", "all.txt", "--allow-non-unique", "-o", "book.pdf", cwd=tmp_path)
    assert allowed.returncode == 0
    assert "warning: all.txt:6" in allowed.stderr
    assert (tmp_path / "book.pdf").exists()


def test_an_unreadable_puzzle_stops_the_book(tmp_path):
    result = akari("book", "-", "absent.txt", "-o", "book.pdf", stdin=PUZZLE, cwd=tmp_path)
    assert result.returncode == 2
    assert "absent.txt" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_plan_with_no_seed_tells_the_one_that_repeats_it(tmp_path):
    told = akari("book", "--plan", "2 easy 5x5", "-o", "a.pdf", cwd=tmp_path).stderr
    seed = re.search(r"seed (\d+)", told)[1]
    akari("book", "--plan", "2 easy 5x5", "--seed", seed, "-o", "b.pdf", cwd=tmp_path)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
