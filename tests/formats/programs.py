"""The real programs that our files are tried on."""

import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from akari.model.board import Board

ROOT = Path(__file__).parents[2]


def missing(what):
    """CI sets AKARI_REQUIRE_TOOLS, so that a test there cannot pass by being skipped."""
    (pytest.fail if os.environ.get("AKARI_REQUIRE_TOOLS") else pytest.skip)(f"{what} is missing")


def program(name, package):
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    return shutil.which(name, path=path) or missing(f"{name} (Debian's {package})")


def run(*command, **options):
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=60, cwd=ROOT, **options
    )


def oblong_boards(count, alphabet):
    """Never square, so that a swap of width and height shows."""
    chance = random.Random(alphabet)
    for _ in range(count):
        width, height = chance.sample(range(2, 14), 2)
        cells = alphabet + "." * chance.choice([0, 10, 200])
        board = Board("".join(chance.choices(cells, k=width)) for _ in range(height))
        yield board.edit({(1, 1): "."})
