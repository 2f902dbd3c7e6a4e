"""Tomaiuolo's ten cases reach exactly the reference positions."""

import pytest

import akari
from akari import Board
from akari.catalogue import CASE_SETS, for_cases
from akari.engine import Walk
from akari.model.rules import lit_cells
from akari.support.clock import NO_LIMIT
from tests.corpus import needs_corpus, records
from tests.oracle import fixture


def _bulbs_and_free_cells(board):
    return board.bulbs, set(board.find(".")) - lit_cells(board)


@pytest.mark.parametrize("cases", CASE_SETS)
def test_closures(cases):
    for record in fixture("closures"):
        explanation = akari.explain(Board(record["grid"]), cases=cases)
        expected = Board(record["after"][cases])
        assert _bulbs_and_free_cells(explanation.position) == _bulbs_and_free_cells(expected)
        assert all(step.case <= int(cases[2:]) for step in explanation.steps)
        assert akari.verify(explanation).valid


def _finishes(board, cases):
    with Walk(board, for_cases(cases), NO_LIMIT) as walk:
        list(walk)
        return walk.solved


@needs_corpus
@pytest.mark.parametrize("name", ["janko", "puzzlink"])
def test_each_real_puzzle_is_finished_first_by_its_own_set(name):
    for record in records(name):
        board = Board(record["grid"])
        finishing = (c for c in CASE_SETS if _finishes(board, c))
        assert next(finishing, None) == (record["cases"] and f"1-{record['cases']}"), record[
            "source"
        ]
