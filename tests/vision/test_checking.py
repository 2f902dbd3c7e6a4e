"""The solver picks among second choices, and never alters a cell that was read clearly."""

import numpy as np

from akari import Board, Doubt, solve
from akari.scanning.checking import checked
from akari.vision.cells import SYMBOLS, Reading
from akari.vision.extent import Outline

PUZZLE = Board(".1... ...0# 2.#..")
BROKEN = PUZZLE.edit({(2, 0): "3"})


def check(board, second=None, unread=()):
    """`second` gives some cells a second choice, and its odds against the first."""
    chances = np.array([[float(symbol == seen) for symbol in SYMBOLS] for seen in board.cells])
    for (row, column), (symbol, odds) in (second or {}).items():
        chances[row * board.width + column, SYMBOLS.index(symbol)] = odds
    outline = Outline(np.zeros((board.height + 1, board.width + 1, 2)))
    flags = np.array([cell in unread for cell in board])
    looks = np.array([SYMBOLS.index(symbol) for symbol in board.cells])
    board, doubts, verdict = checked(Reading(outline, chances, looks, flags, flags))
    return board, doubts, verdict.status


def test_a_second_choice_that_breaks_the_puzzle_is_no_doubt():
    assert check(PUZZLE, {(2, 0): ("3", 0.2)}) == (PUZZLE, (), "unique")


def test_a_toss_up_goes_the_solvers_way_and_stays_a_doubt():
    settled = PUZZLE, (Doubt((2, 0), ("3",)),), "unique"
    assert check(BROKEN, {(2, 0): ("2", 0.8)}) == check(PUZZLE, {(2, 0): ("3", 0.8)}) == settled


def test_an_unlikely_repair_stays_a_doubt():
    assert check(BROKEN, {(2, 0): ("2", 0.1)}) == (PUZZLE, (Doubt((2, 0), ("3",)),), "unique")


def test_a_clear_cell_is_not_altered_to_mend_a_draft():
    assert check(BROKEN, {(2, 0): ("2", 0.002)}) == (BROKEN, (), "none")


def test_a_wrong_bulb_stays():
    wrong = PUZZLE.mark(bulbs=[(0, 3)])
    assert check(wrong) == (wrong, (), "unique")


def test_the_solver_cannot_settle_a_mark():
    assert check(PUZZLE, {(0, 0): ("+", 0.5)}) == (PUZZLE, (Doubt((0, 0), ("+",)),), "unique")


def test_many_faint_dots_put_every_empty_cell_in_doubt():
    empty = PUZZLE.find(".")
    doubts = check(PUZZLE, dict.fromkeys(empty[:8], ("+", 0.9)))[1]
    assert doubts == tuple(Doubt(cell, ("+",)) for cell in empty)


def test_bulbs_that_are_all_wrong_may_be_dots():
    cells = [(0, 0), (0, 3), (1, 1)]
    assert check(PUZZLE.mark(bulbs=cells))[1] == tuple(Doubt(cell, ("+", ".")) for cell in cells)


def test_marks_that_play_far_better_as_dots_are_dots():
    cells = [cell for cell in PUZZLE.find(".") if solve(PUZZLE).solution[cell] != "*"][:5]
    read = check(PUZZLE.mark(bulbs=cells), dict.fromkeys(cells, ("+", 0.5)))
    assert read == (PUZZLE.mark(dots=cells), (), "unique")


def test_once_the_solver_has_found_a_mistake_it_drops_no_second_choice():
    assert check(PUZZLE, {(1, 3): ("3", 0.05)})[1] == ()
    doubts = check(BROKEN, {(2, 0): ("2", 0.1), (1, 3): ("3", 0.05)})[1]
    assert doubts == (Doubt((1, 3), ("3",)), Doubt((2, 0), ("3",)))


def test_a_cell_is_tried_alone_if_it_is_less_certain_than_its_like():
    read = check(PUZZLE.edit({(2, 0): "1"}), {(2, 0): ("2", 0.9), (0, 1): ("2", 0.04)})
    assert read[0] == PUZZLE


def test_one_solution_does_not_prove_a_cell_that_was_not_read():
    read = check(PUZZLE, {(2, 0): ("3", 0.1)}, unread=[(2, 0)])
    assert read == (PUZZLE, (Doubt((2, 0), ("3",)),), "unique")
