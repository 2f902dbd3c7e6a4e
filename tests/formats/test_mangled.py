"""Mangled input gives puzzles or our own errors, and never another exception."""

import random

import pytest

from tests.formats import fuzz


@pytest.mark.parametrize("name", fuzz.TEXTS)
def test_mangled_samples(name):
    chance = random.Random(name)
    for _ in range(300):
        fuzz.check(*fuzz.case(name, chance))


@pytest.mark.parametrize(
    ("data", "options"),
    [
        ("*", {"format": "pencilbox-xml"}),
        ("5\n   \u2028", {}),
    ],
)
def test_what_fuzzing_found(data, options):
    fuzz.check(data, options)
