"""What setters do on the whole, counted in hand-made 10x10s. scripts/fit_habits.py counts it.

The shares are those that are tried, so what seldom works has more than its due.
Weights are in tenths of a nat: ten more make a thing e times as likely.
"""

# Of two walls, by the lesser and the greater of their distances in rows and in columns.
PAIRS = {
    (0, 1): -2, (1, 1): -5, (0, 2): -9, (1, 2): -1, (2, 2): -1, (0, 3): -1, (1, 3): 1,
    (2, 3): 1, (3, 3): 1,
}  # fmt: skip

# Of a wall, by its distances from the nearest edge and from the nearest one at right angles.
MARGINS = {
    (0, 0): -8, (0, 1): -5, (0, 2): -3, (0, 3): -4, (1, 1): 7, (1, 2): 5, (1, 3): 2, (2, 2): 5,
    (2, 3): 3, (3, 3): -1,
}  # fmt: skip

# Of showing a clue: a row for each count of white sides, and a column for each number.
WORTHS = [
    -30, 0, 0, 0, 0,
    -29, -30, 0, 0, 0,
    -16, 7, -30, 0, 0,
    3, 11, -23, -18, 0,
    30, 30, -14, -14, 30,
]  # fmt: skip

# How many puzzles in a hundred keep to these numbers. "Hard" is hard and above, here and below.
DIGITS = {
    "easy": {"01234": 55, "0123": 20, "012": 18, "123": 2, "12": 1, "01": 2, "0": 1, "02": 1},
    "medium": {"01234": 12, "0123": 38, "012": 40, "123": 4, "12": 4, "01": 1, "2": 1},
    "hard": {"01234": 4, "0123": 20, "012": 29, "123": 4, "12": 34, "1": 3, "01": 2, "2": 4},
}

# How many in a hundred have this percentage of walls.
WALLS = {
    "easy": {12: 6, 14: 3, 16: 9, 18: 5, 20: 12, 22: 8, 24: 17, 26: 10, 28: 16, 30: 6, 32: 8},
    "medium": {12: 6, 14: 4, 16: 7, 18: 7, 20: 12, 22: 9, 24: 20, 26: 12, 28: 14, 30: 5, 32: 4},
    "hard": {12: 15, 14: 6, 16: 21, 18: 7, 20: 18, 22: 6, 24: 16, 26: 7, 28: 2, 30: 2},
}

# How many in a hundred are begun as an exact design.
THEMED = {"easy": 13, "medium": 15, "hard": 30}

# How often each theme is tried.
THEMES = {
    "ones": 14, "twos": 14, "ones-and-twos": 17, "noughts-and-ones": 6, "evens": 5, "alike": 32,
    "sparse": 12,
}  # fmt: skip
EASY_THEMES = THEMES | {"ones": 8, "twos": 6, "alike": 8, "evens": 10, "noughts-and-ones": 10}

# How many in a hundred keep this percentage of the clues that they could do without.
SPARE = {
    "easy": {0: 88, 15: 6, 35: 2, 100: 4},
    "medium": {0: 88, 15: 6, 35: 2, 100: 4},
    "hard": {0: 76, 15: 6, 35: 2, 100: 16},
}

# How many in a hundred may have a clue that is tight from the start.
TIGHT = {"easy": 100, "medium": 45, "hard": 15}

# How many in a hundred number a wall and its twin alike, both or neither.
PAIRED = {"easy": 5, "medium": 5, "hard": 15}

# How many in a hundred are built about a wall or a block at the very centre.
CORED = 8

# How many more walls in a hundred, at most, a setter lays singly than a pure style does.
LOOSER = 30

# How many in a hundred, of those with a long enough stroke, number it in a run.
RUNS = {"": 94, "0123": 2, "123": 2, "012": 2}

# How many in a hundred of those with a half turn have a fourfold symmetry too.
FOLDS = {"": 63, "quarter-turn": 20, "both-diagonals": 9, "four-way-mirror": 8}

# How many in a hundred have each style: with few walls, a usual number, and many.
SHARES = {
    "islands": (54, 30, 12),
    "diagonals": (16, 20, 14),
    "bars": (6, 18, 34),
    "lattice": (12, 10, 8),
    "motifs": (6, 11, 14),
    "rings": (5, 7, 8),
    "clusters": (1, 4, 10),
}
