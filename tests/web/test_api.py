"""The JSON API, over a real connection."""

import base64
import datetime
import inspect
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import akari
from akari.model.board import Board
from akari.service.jobs import coaching, exchange, setting
from akari.service.routes import ROUTES
from akari.setter.generator import Options
from akari.web.app import PAGES
from tests.web.puzzles import EASY, EASY_BULBS, EASY_SLIP

JSON = {"Content-Type": "application/json"}
DOCS = Path(__file__).parents[2] / "docs" / "web-api.md"


def pixels_of(grid):
    picture = Image.open(io.BytesIO(akari.render(Board(grid), format="png", size=240)))
    pixels = base64.b64encode(picture.convert("RGB").tobytes()).decode()
    return {"width": picture.width, "height": picture.height, "pixels": pixels}


GOOD = {
    "read": {"text": "..1\n...", "name": "a.txt", "format": "text"},
    "convert": {"grid": EASY, "to": "json", "title": "T", "author": "A", "source": "S"},
    "render": {"grid": EASY, "format": "svg", "title": "T"},
    "hint": {"grid": EASY, "depth": 2},
    "review": {"grid": EASY, "moves": [[[0, 1, "*"]]], "ms": [9000]},
    "mistake": {"grid": EASY, "moves": [[[0, 1, "*"]]]},
    "explain": {"grid": EASY},
    "why": {"grid": EASY, "cell": EASY_BULBS[0]},
    "moves": {"grid": EASY, "brief": True},
    "answer": {"grid": EASY, "technique": "tight-clue", "cell": EASY_BULBS[0], "mark": "*"},
    "drill": {"technique": "lone-cell", "seed": 1},
    "levels": {"width": 5, "height": 5},
    "daily": {"date": "2027-01-01"},
    "generate": {"width": 7, "height": 7, "level": "easy", "walls": 20, "seed": 1, "shape": None},
    "solve": {"grid": EASY},
    "rate": {"grid": EASY},
    "inspect": {"grid": EASY},
    "scan": pixels_of(EASY),
}
ODD = [None, True, -1, 10**30, 1.5, "", "\ud800\x00", [], [[]], [""], [[[9, 9, "*"]]], {"a": 1}]


def post(client, route, **request):
    return client.post(f"/api/{route}", content=json.dumps(request), headers=JSON)


def answer(client, route, **request):
    response = post(client, route, **request)
    assert response.status_code == 200, response.text
    return response.json()


def test_answers_are_the_librarys(client):
    board = Board(EASY)
    for route, result in (
        ("hint", akari.hint(board, depth=3)),
        ("explain", akari.explain(board)),
        ("solve", akari.solve(board)),
        ("inspect", akari.inspect(board)),
    ):
        assert answer(client, route, grid=EASY) == {**result.to_json(), "warnings": []}
    daily = akari.daily(datetime.date(2027, 1, 1))
    assert answer(client, "daily", date="2027-01-01")["grid"] == daily.puzzle.grid


def test_only_a_puzzle_with_one_solution_has_a_rating(client):
    assert answer(client, "rate", grid=EASY)["rating"] == akari.rate(Board(EASY)).to_json()
    for grid in (["..", ".."], ["4."], ["#"]):
        assert answer(client, "rate", grid=grid)["rating"] is None


def test_brief_moves_say_how_many_and_where_but_list_none(client):
    whole = answer(client, "moves", grid=EASY)
    assert whole.pop("moves") == akari.moves(Board(EASY)).to_json()["moves"]
    assert {**answer(client, "moves", grid=EASY, brief=True), "grid": EASY} == whole


def test_the_first_wrong_move_is_the_first_that_was_never_mended(client):
    def move(cell, mark):
        return [[*cell, mark]]

    good = [move(cell, "*") for cell in EASY_BULBS]
    mended = [move(EASY_SLIP, "*"), move(EASY_SLIP, "."), good[0]]
    assert answer(client, "mistake", grid=EASY, moves=mended)["move"] is None
    found = answer(client, "mistake", grid=EASY, moves=[*mended, move(EASY_SLIP, "*"), good[1]])
    assert (found["move"], found["hint"]["mistakes"]) == (3, [list(EASY_SLIP)])


def test_files_are_read_as_bytes_and_never_from_the_disk(client, tmp_path):
    data = base64.b64encode("..1\r\n...\r\n".encode("utf-16")).decode()
    assert answer(client, "read", base64=data)["puzzles"][0]["grid"] == ["..1", "..."]
    (tmp_path / "puzzle.txt").write_text("..1\n...\n")
    assert post(client, "read", text=str(tmp_path / "puzzle.txt")).status_code == 400


def test_a_huge_collection_is_cut_short_with_a_warning(client):
    found = answer(client, "read", text='{"grid": [".1"]}\n' * 1001)
    assert len(found["puzzles"]) == 1000
    assert found["warnings"] == ["Only the first 1,000 puzzles are offered."]


def test_what_a_format_drops_is_a_warning_every_time(client):
    for _ in range(2):
        assert answer(client, "convert", grid=["*.", ".."], to="tatham")["warnings"]


def test_clues_are_chosen_for_a_pattern(client):
    pattern = [re.sub("[0-4]", "#", row) for row in EASY]
    grid = answer(client, "generate", pattern=pattern, level="easy", seed=1)["grid"]
    assert [re.sub("[0-4]", "#", row) for row in grid] == pattern
    assert akari.solve(Board(grid)).status == "unique"


@pytest.mark.parametrize(
    ("route", "fields", "status", "cause"),
    [
        ("hint", {}, 400, "missing required field `grid`"),
        ("hint", {"grid": "..."}, 400, "Expected `array`, got `str` - at `$.grid`"),
        ("hint", {"grid": ["..", "."]}, 400, "Row 2 has 1 cell,"),
        ("hint", {"grid": [".7"]}, 400, "r1c2"),
        ("hint", {"grid": ["." * 201]}, 400, "200 cells a side"),
        ("hint", {"grid": ["4."]}, 422, "solution"),
        ("mistake", {"grid": ["#."], "moves": [[[0, 0, "*"]]]}, 400, "r1c1 is not a white cell"),
        ("daily", {"date": "2027-02-30"}, 400, "YYYY-MM-DD"),
        ("read", {"base64": "!"}, 400, "$.base64"),
        ("generate", {"width": 999, "height": 5}, 400, "200 cells a side"),
        ("guess", {}, 404, "hint"),
        ("about", {}, 405, "GET"),
    ],
)
def test_a_bad_request_gets_its_cause(client, route, fields, status, cause):
    response = post(client, route, **fields)
    assert response.status_code == status
    assert cause in response.json()["error"]


@pytest.mark.parametrize("route", [name for name in ROUTES if ROUTES[name].method == "POST"])
def test_no_odd_field_is_a_server_error(client, route):
    assert answer(client, route, **GOOD[route])
    for name in GOOD[route]:
        for value in ODD:
            response = post(client, route, **{**GOOD[route], name: value})
            assert response.status_code in (200, 400, 422), (name, value)


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{", b"\xff\xfe\xfd", b"[" * 100_000, b"1" * 10_000], ids=len
)
def test_a_body_that_is_not_an_object_is_refused(client, body):
    response = client.post("/api/hint", content=body, headers=JSON)
    assert (response.status_code, response.json()["code"]) == (400, "bad-request")


def test_a_body_has_a_size_limit_and_a_type(client):
    large = iter([b" " * (ROUTES["hint"].megabytes << 20), b"{}"])
    assert client.post("/api/hint", content=large, headers=JSON).status_code == 413
    assert client.post("/api/hint", content=json.dumps(GOOD["hint"])).status_code == 415


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8642"}, 200),
        ({"Host": "[::1]:8642"}, 200),
        ({"Host": "site.example"}, 403),
        ({"Host": "127.0.0.1.site.example:8642"}, 403),
        ({"Origin": "http://site.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_sites_are_turned_away(client, headers, status):
    for path in ("/", "/api/given"):
        response = client.get(path, headers=headers)
        assert response.status_code == status
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_only_the_pages_are_served(client):
    assert client.get("/main.js").headers["Content-Type"].startswith("text/javascript")
    for path in ("/%2e%2e/app.py", "/fonts/%2e%2e/svg.py", "/%00", "/" + "a" * 5000):
        assert client.get(path).status_code == 404


def test_the_pages_name_no_other_site():
    for path in PAGES.rglob("*.*"):
        addresses = set(re.findall(r"https?://[^\s\"]+", path.read_text(encoding="utf-8")))
        assert addresses <= {"http://www.w3.org/2000/svg"}, path


def test_the_docs_list_every_route_with_its_budget():
    listed = re.findall(r"^\| `(\w+) /api/(\w+)` \|.*\| (\d+) s \|$", DOCS.read_text("utf-8"), re.M)
    assert set(listed) == {(r.method, name, f"{r.seconds:g}") for name, r in ROUTES.items()}


def test_the_service_needs_no_server_pool_or_thread():
    script = (
        "import json, sys\n"
        "for name in ('starlette', 'uvicorn', 'loky', 'multiprocessing', 'asyncio', 'typer'):\n"
        "    sys.modules[name] = None\n"
        "import threading; threading.Thread = None\n"
        "from akari.service import respond\n"
        "print({respond(*each).status for each in json.load(sys.stdin)})"
    )
    requests = json.dumps([(name, json.dumps(GOOD.get(name, {}))) for name in ROUTES])
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, input=requests, text=True) == "{200}\n"


@pytest.mark.parametrize(
    ("kind", "function"),
    [
        (setting.GenerateRequest, akari.generate),
        (setting.SolveRequest, akari.solve),
        (setting.DailyRequest, akari.daily),
        (coaching.HintRequest, akari.hint),
        (coaching.ExplainRequest, akari.explain),
        (exchange.RenderRequest, akari.render),
    ],
)
def test_a_route_ignores_no_option_of_its_function(kind, function):
    parameters = inspect.signature(function).parameters
    options = {name for name, each in parameters.items() if each.kind == each.KEYWORD_ONLY}
    options |= set(Options.__annotations__) if "options" in parameters else set()
    assert options - {"timeout", "font"} <= set(kind.__struct_fields__)


def test_generate_keeps_to_require_and_digits(client):
    options = {"seed": 1, "require": 5, "digits": "12"}
    made = client.post("api/generate", json={"width": 7, "height": 7, **options}).json()
    assert made["grid"] == akari.generate(7, **options).puzzle.grid
    assert not set("".join(made["grid"])) & set("034")
    again = {"width": 7, "height": 7, "exclude": [made["grid"]], **options}
    assert client.post("api/generate", json=again).json()["index"] == 1
