"""What setters do on the whole, counted in hand-made 10x10s. benchmarks/styles.py checks it.

Weights are in tenths of a nat: ten more make a thing e times as likely.
"""

# Of two walls, by the lesser and the greater of their distances in rows and in columns.
PAIRS = {
    (0, 1): -8, (1, 1): 0, (0, 2): 0, (1, 2): 0, (2, 2): 0, (0, 3): 0, (1, 3): 0, (2, 3): 0,
    (3, 3): 0, (0, 4): 0, (0, 5): 0, (0, 6): 0, (0, 7): 0, (0, 8): 0, (0, 9): 0,
}  # fmt: skip

# Of a wall, by its distances from the nearest edge and from the nearest one at right angles.
MARGINS = {
    (0, 0): 0, (0, 1): 0, (0, 2): 0, (0, 3): 0, (1, 1): 0, (1, 2): 0, (1, 3): 0, (2, 2): 0,
    (2, 3): 0, (3, 3): 0,
}  # fmt: skip

# Of showing a clue: a row for each count of white sides, and a column for each number.
WORTHS = [
    0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
]  # fmt: skip

# How many puzzles in a hundred keep to these numbers.
DIGITS = {"01234": 44, "0123": 14, "012": 26, "12": 7, "123": 3, "1": 2, "01": 2, "02": 1, "2": 1}

# How many in a hundred keep this percentage of the clues that they could do without.
SPARE = {0: 45, 15: 30, 35: 18, 100: 7}

# How many in a hundred, of those with a long enough stroke, number it in a run.
RUNS = {"": 94, "0123": 2, "123": 2, "012": 2}

# How many in a hundred have each style: with few walls, a usual number, and many.
SHARES = {
    "islands": (50, 24, 8),
    "diagonals": (16, 22, 12),
    "bars": (6, 16, 34),
    "lattice": (14, 12, 8),
    "motifs": (6, 12, 14),
    "rings": (6, 10, 10),
    "clusters": (2, 4, 14),
}
