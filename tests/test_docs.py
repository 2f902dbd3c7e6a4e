"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
import shlex
import shutil
from pathlib import Path

import jsonschema
import pytest

import akari
from tests.command import akari as run
from tests.samples import BY_LEVEL

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_examples(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False)
    assert failed == 0 < tried


@pytest.mark.parametrize("page", ["README.md", "docs/generating.md"])
def test_commands(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    lines = re.findall(r"^akari (.*)$", (ROOT / page).read_text(encoding="utf-8"), re.MULTILINE)
    assert lines
    for line in lines:
        result = run(*shlex.split(line), cwd=tmp_path)
        assert result.returncode == 0, (line, result.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_public_name_is_described():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in akari.__all__ if f"`{name}" not in page] == []


def test_explanations_follow_their_schema():
    schema = json.loads((ROOT / "docs/schemas/explanation.schema.json").read_text(encoding="utf-8"))
    for board in (*BY_LEVEL.values(), akari.Board("4.")):
        jsonschema.validate(akari.explain(board).to_json(), schema)
