"""Files and links as they were found in public."""

import pytest

import akari
from akari import formats
from akari.support.errors import InputError
from tests.corpus import CORPUS, needs_corpus, records

pytestmark = needs_corpus


def test_found_files():
    for record in records("files"):
        _, board = next(formats.entries(CORPUS / "files" / record["file"]))
        if isinstance(board, InputError):
            assert record["expect"] != "read", board
        else:
            assert record["expect"] != "refuse", record["file"]
            assert board.puzzle.grid == record["grid"], record["file"]


@pytest.mark.filterwarnings("ignore:.*short of its")
def test_published_links():
    for record in records("puzzlink"):
        assert akari.load(record["source"]).grid == record["grid"], record["source"]
