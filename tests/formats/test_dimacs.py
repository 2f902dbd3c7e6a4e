"""The models of a formula are exactly its puzzle's solutions."""

import re
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pysat.formula import CNF
from pysat.solvers import Solver

import akari
from akari.model.board import Board, cell_name
from tests.formats.samples import PUZZLE


@st.composite
def puzzles(draw):
    width, height = draw(st.integers(1, 4)), draw(st.integers(1, 3))
    alphabet = draw(st.sampled_from([".#", "......#~012", "......1234"]))
    row = st.lists(st.sampled_from(alphabet), min_size=width, max_size=width).map("".join)
    return Board(draw(row) for _ in range(height))


@settings(max_examples=150)
@given(puzzles())
@example(PUZZLE)
@example(Board("... .4. ..."))
@example(Board("... ... ..."))
@example(Board("3."))
def test_models_are_the_solutions(puzzle):
    text = akari.dumps(puzzle, "dimacs")
    names = {int(n): name for n, name in re.findall(r"(?m)^c var (\d+) (\w+)$", text)}
    clauses = CNF(from_string=text).clauses
    assert f"p cnf {len(names)} {len(clauses)}" in text.split("\n")
    with Solver() as solver:
        for clause in clauses:
            solver.add_clause(clause)
        models = [sorted(names[n] for n in model if n > 0) for model in solver.enum_models()]
    whites = puzzle.find(".")
    solutions = [
        sorted(map(cell_name, bulbs))
        for count in range(len(whites) + 1)
        for bulbs in combinations(whites, count)
        if akari.check(puzzle.mark(bulbs=bulbs)).solved
    ]
    assert sorted(models) == sorted(solutions)


def test_what_a_solver_could_not_take():
    with pytest.warns(akari.AkariWarning, match="board 2: a SAT solver takes one formula"):
        akari.convert([PUZZLE, PUZZLE], "dimacs")
    with pytest.raises(akari.RequestError, match="literals"):
        akari.dumps(Board(["." * 200] * 200), "dimacs")
