"""What setters do on the whole, counted in hand-made 10x10s. scripts/fit_habits.py counts it.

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
    "hard": {"01234": 4, "0123": 22, "012": 40, "123": 4, "12": 21, "1": 3, "01": 2, "2": 4},
}

# How many in a hundred have this percentage of walls.
WALLS = {
    "easy": {12: 6, 14: 3, 16: 9, 18: 5, 20: 12, 22: 8, 24: 17, 26: 10, 28: 16, 30: 6, 32: 8},
    "medium": {12: 6, 14: 4, 16: 7, 18: 7, 20: 12, 22: 9, 24: 20, 26: 12, 28: 14, 30: 5, 32: 4},
    "hard": {12: 9, 14: 3, 16: 14, 18: 7, 20: 23, 22: 8, 24: 21, 26: 9, 28: 3, 30: 3},
}

# How many in a hundred are begun as an exact design.
THEMED = {"easy": 13, "medium": 13, "hard": 40}

# How often each theme is tried. Those that seldom work are tried more.
THEMES = {
    "ones": 14, "twos": 14, "ones-and-twos": 17, "noughts-and-ones": 6, "evens": 5, "alike": 32,
    "sparse": 12,
}  # fmt: skip

# How many in a hundred keep this percentage of the clues that they could do without.
SPARE = {0: 88, 15: 6, 35: 2, 100: 4}

# How many in a hundred number a wall and its twin alike, both or neither.
PAIRED = 5

# How many in a hundred are built about a wall or a block at the very centre.
CORED = 8

# How many more walls in a hundred, at most, a setter lays singly than a pure style does.
LOOSER = 30

# How many in a hundred, of those with a long enough stroke, number it in a run.
RUNS = {"": 94, "0123": 2, "123": 2, "012": 2}

# How many in a hundred of those with a half turn have a fourfold symmetry too.
FOLDS = {"": 66, "quarter-turn": 20, "both-diagonals": 9, "four-way-mirror": 5}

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
