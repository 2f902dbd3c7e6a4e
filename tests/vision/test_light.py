"""The colour of lit cells speaks for or against each bulb."""

import numpy as np

from akari import Board
from akari.model.rules import lit_cells
from akari.vision.light import Segments, bulb_odds

BOARD = Board("..#.. .*... ..#.. #...* .....")
BULBS = [row * BOARD.width + column for row, column in BOARD.bulbs]
STRAY = 4 * BOARD.width


def odds(light):
    """With the second bulb hardly seen, and a smudge on a dark cell."""
    tones = np.array([light if cell in lit_cells(BOARD) else (1, 1, 1) for cell in BOARD], float)
    seen = np.zeros(len(tones))
    seen[[*BULBS, STRAY]] = 0.99, 0.1, 0.1
    walls = np.array([symbol == "#" for symbol in BOARD.cells])
    return bulb_odds(tones, seen, seen > 0, Segments.between(walls, BOARD.width))


def test_light_calls_for_its_bulb_and_dark_denies_one():
    found = odds((1, 1, 0.5))
    assert found[BULBS].min() > 100
    assert found[STRAY] < 0.1


def test_an_app_that_shows_no_light_says_nothing():
    assert set(odds((1, 1, 1))) == {1}
