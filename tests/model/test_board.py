import pickle

import pytest

from akari import Board, InputError, Puzzle, RequestError

BOARD = Board([".1*.+", "...0#", "2.#.~"], title="Five by three")


def test_a_board_knows_its_parts():
    assert (BOARD.width, BOARD.height) == (5, 3)
    assert (BOARD.bulbs, BOARD.dots) == (((0, 2),), ((0, 4),))
    assert BOARD.clues == {(0, 1): 1, (1, 3): 0, (2, 0): 2}
    assert BOARD.puzzle == Puzzle(".1... ...0# 2.#.~")
    assert BOARD.puzzle.title == "Five by three"
    assert [BOARD[cell] for cell in ((0, -1), (-1, 0), (0, 5), (3, 0))] == ["~"] * 4


def test_boards_are_values():
    assert pickle.loads(pickle.dumps(BOARD)).title == BOARD.title
    assert len({BOARD, BOARD.credited(title="Other"), BOARD.puzzle}) == 2
    assert Board("....") != Board(".. ..")
    with pytest.raises(AttributeError):
        BOARD.width = 3


def test_marking_makes_a_copy():
    assert BOARD.mark(bulbs=[(1, 0)], clear=[(0, 2)]).grid == [".1..+", "*..0#", "2.#.~"]
    assert BOARD.bulbs == ((0, 2),)
    with pytest.raises(RequestError, match="r1c2 is not a white cell"):
        BOARD.mark(dots=[(0, 1)])


def test_turning_and_mirroring():
    board = Board("12. 3#.")
    assert board.turned().grid == ["31", "#2", ".."]
    assert board.turned(-1) == board.turned(3) == board.turned().turned(2)
    assert board.mirrored().grid == [".21", ".#3"]
    assert len(set(board.orientations())) == 8
    assert len({way.canonical() for way in board.orientations()}) == 1


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([], "no cells"),
        (["..", "."], "row 2 has 1 cell,"),
        (["..", 7], "row 2 is not text"),
        (["..", ".7"], "r2c2: '7' is not a cell"),
        (["." * 1001], "limit is 1000"),
        ([".*"], "r1c2: '\\*' is a mark"),
    ],
)
def test_a_bad_grid_names_the_place(grid, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle(grid)
