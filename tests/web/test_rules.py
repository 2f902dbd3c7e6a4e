"""The page's own rules must agree with rules.py."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from akari.model.board import Board
from akari.model.rules import check, lit_cells
from tests.web.tools import require

HERE = Path(__file__).parent
CASES = json.loads((HERE.parent / "fixtures" / "rules.json").read_text(encoding="utf-8"))


def by_python(grids):
    for board in map(Board, grids):
        lit, verdict = lit_cells(board), check(board)
        light = "".join("x" if cell in lit else "-" for cell in board)
        yield {
            "light": [light[i : i + board.width] for i in range(0, len(light), board.width)],
            "solved": verdict.solved,
            "violations": [violation.to_json() for violation in verdict.violations],
        }


def by_page(grids):
    node = require(shutil.which("node"), "node on PATH")
    output = subprocess.check_output([node, HERE / "judge.js"], input=json.dumps(grids), text=True)
    return json.loads(output)


def essence(verdict):
    violations = sorted((each["code"], each["cells"]) for each in verdict["violations"])
    return verdict["light"], verdict["solved"], violations


@pytest.mark.parametrize("judge", [by_python, by_page])
def test_the_fixtures(judge):
    verdicts = judge([case["grid"] for case in CASES])
    for case, verdict in zip(CASES, verdicts, strict=True):
        assert essence(verdict) == essence(case), case["name"]


def test_they_agree_on_random_boards():
    rng = random.Random(7)
    sizes = [(rng.randint(1, 7), rng.randint(1, 7)) for _ in range(2000)]
    symbols = "........**++##~01234"
    grids = [["".join(rng.choices(symbols, k=w)) for _ in range(h)] for w, h in sizes]
    for grid, ours, theirs in zip(grids, by_python(grids), by_page(grids), strict=True):
        assert essence(theirs) == essence(ours), grid
