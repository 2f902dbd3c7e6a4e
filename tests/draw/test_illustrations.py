"""The techniques page is what the product would write today."""

import re

import akari
from akari.draw.typesetting import front, lessons
from scripts.illustrate import DOCS, PICTURES, technique_files


def without_fonts(data):
    """How a font is packed is up to the version of fontTools."""
    return re.sub(r"base64,[^)]*|(?<=Akari)(Bold|Regular)-\w+", "", data.decode())


def test_the_page_and_its_diagrams_are_current():
    files = technique_files()
    stored = {f"{PICTURES}/{path.name}" for path in (DOCS / PICTURES).iterdir()}
    stale = stored - set(files)
    for name, data in files.items():
        path = DOCS / name
        if not path.exists() or without_fonts(path.read_bytes()) != without_fonts(data):
            stale.add(name)
    assert not stale, "run: python scripts/illustrate.py"


def test_the_worked_example_shows_every_easy_technique():
    explanation = akari.explain(lessons.EXAMPLE)
    easy = {technique.name for technique in akari.techniques() if technique.level == "easy"}
    assert (explanation.status, len(explanation.steps)) == ("solved", 5)
    assert set(explanation.tally) == easy


def test_the_title_page_emblem_obeys_the_rules():
    assert akari.check(front.EMBLEM).solved
