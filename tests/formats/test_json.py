"""Our JSON, which stays readable for ever, and other people's."""

import json
from pathlib import Path

import jsonschema
import pytest

import akari
from akari import formats, verify
from akari.model.board import Board
from tests.formats.samples import JANKO_JSON, OTHER, PLAYED, PUZZLE, PUZZLEKIT_JSON, found, refusal

ROOT = Path(__file__).parents[2]
VERSION_1 = ROOT / "tests" / "fixtures" / "json-v1"
SCHEMA = json.loads((ROOT / "docs" / "schemas" / "puzzle.schema.json").read_text())
FIRST, SECOND = {"grid": PUZZLE.grid}, {"grid": OTHER.grid}


def test_version_1_stays_readable():
    plain, full = akari.load_all(VERSION_1 / "collection.jsonl")
    assert plain == akari.load(VERSION_1 / "bare.jsonl") == PUZZLE
    assert full == Board(".1.+. *..0# 2*#.~")
    assert (full.title, full.author) == ('美術館 "1"', "The akari project")
    assert full.source == "https://example.org/1"
    assert akari.load(VERSION_1 / "indented.json").title == "Café"


def test_version_1_explanations_stay_readable_and_valid():
    path = VERSION_1 / "generated.jsonl"
    records = [json.loads(line) for line in path.read_text().splitlines()]
    assert [board.grid for board in akari.load_all(path)] == [each["grid"] for each in records]
    assert [verify(record).valid for record in records] == [True, True]


def test_we_still_write_version_1():
    path = VERSION_1 / "collection.jsonl"
    assert akari.convert(path, "json") == path.read_text()


def test_the_schema_agrees_with_the_reader():
    ours = json.loads(formats.dumps(PLAYED.credited(title="One"), "json"))
    for sound in (ours, FIRST, FIRST | {"version": 7}):
        jsonschema.validate(sound, SCHEMA)
        assert akari.loads(json.dumps(sound)).puzzle == PUZZLE
    for bad in (ours | {"version": 2}, {"grid": ["..5"]}, {"grid": []}, {"title": "One"}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(bad, SCHEMA)
        refusal(json.dumps(bad))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([FIRST, SECOND]),
        json.dumps([FIRST, SECOND], indent=0),
        json.dumps({"puzzles": [FIRST, SECOND]}, indent=2),
        json.dumps(FIRST, indent=2) + "\n" + json.dumps(SECOND, indent=2),
        json.dumps(FIRST) + json.dumps(SECOND),
        f"[\n{json.dumps(FIRST)},\n{json.dumps(SECOND)}\n]",
        f"{json.dumps(PUZZLE.grid)}\n{json.dumps(OTHER.grid)}",
        json.dumps([PUZZLE.grid, OTHER.grid]),
        json.dumps([{"grid": str(PUZZLE)}, {"grid": [list(row) for row in OTHER.grid]}]),
    ],
)
def test_layouts(text):
    assert found(text) == [PUZZLE, OTHER]


def test_other_peoples_json():
    assert found(JANKO_JSON) == found(JANKO_JSON, format="janko") == [PUZZLE]
    assert found(PUZZLEKIT_JSON) == found(PUZZLEKIT_JSON, format="puzzlekit") == [PUZZLE]
    assert akari.loads(JANKO_JSON).author == "Setter"
    assert found('{"grid": [[null, 1], ["#", ""]]}') == [Board(".1 #.")]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ('{"grid": [".1', "text:2: column 11: the JSON is cut off"),
        ('{"grid": [".."],}', "text:2: column 17: bad JSON"),
        ('{"grid": ["..", "."]}', "text:2: row 2, column 2: row 2 has 1 cell"),
        ('{"grid": ["..", ".7"]}', "text:2: row 2, column 2: a clue of 7"),
        ('{"grid": ["..", 5]}', "text:2: row 2: it should be text"),
        ('{"grid": 5}', "list of rows"),
        ('{"status": "unique", "solution": ["*"]}', "no \"grid\", only 'status', 'solution'"),
        ('{"error": "a.txt:1: bad"}', "an earlier command failed on this puzzle: a.txt:1: bad"),
        ('{"format": "akari", "version": 2, "grid": ["."]}', "a newer akari"),
        (JANKO_JSON.replace("\n", "").replace("akari", "kakuro"), "genre is 'kakuro'"),
        (PUZZLEKIT_JSON.replace("\n", "").replace("Akari", "Kakuro"), "genre is 'Kakuro'"),
        ("not JSON", "text:2: column 1: bad JSON"),
        ("null", "text:2: a puzzle in JSON is an object"),
        ("[1, 2, 3]", "text:2"),
        ("42", "text:2"),
        ("{broken", "text:2"),
        ("{", "text:2"),
        ("{}", "text:2"),
        ("[]", "text:2"),
        ('"a string"', "text:2"),
    ],
)
def test_one_bad_line_does_not_end_json_lines(bad, message):
    first, error, last = found(f"{json.dumps(FIRST)}\n{bad}\n{json.dumps(SECOND)}\n")
    assert (first, last) == (PUZZLE, OTHER)
    assert message in error


def test_one_bad_member_does_not_end_an_array():
    first, error, last = found(json.dumps([FIRST, {"grid": ["7"]}, SECOND]))
    assert (first, last) == (PUZZLE, OTHER)
    assert error.startswith("text:1 (puzzle 2): row 1, column 1")
