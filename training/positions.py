"""Makes up boards in play. They need not have one solution, as that does not show in a picture.

Besides the native signs there are 5 to 9, and a foreign sign on a wall (?) or a white cell (!).
"""

from collections import Counter
from random import Random

from akari.model.board import Board, rows_of
from akari.model.rules import neighbours, seen_from


def native(grid: list[str]) -> Board:
    return Board(row.translate(str.maketrans("56789?!", "######.")) for row in grid)


def played(chance: Random, width: int, height: int) -> list[str]:
    """An Akari that is untouched, half played with a slip or two, or solved."""
    solution = _solution(chance, width, height)
    share = chance.choice([0, 0, 0.15, 0.3, 0.6, 0.8, 1, 1])
    dotted = chance.choice([0, 0, 0, 0.05, 0.15, 0.3, 0.5, 1]) * min(1, 2 * share + 0.1)
    bulbs = [cell for cell in solution.bulbs if chance.random() < share]
    empty = solution.find(".")
    slips = chance.sample(empty, min(len(empty), chance.choice([0] * 7 + [1, 1, 2, 4])))
    dots = [cell for cell in empty if chance.random() < dotted and cell not in slips]
    cells = list(solution.puzzle.mark(bulbs=bulbs + slips, dots=dots).cells)
    for at in chance.sample(range(len(cells)), chance.choice([0] * 9 + [1, 2])):
        wall = cells[at] not in "*+."
        cells[at] = chance.choice("??01234" if wall else "!")
    return list(rows_of("".join(cells), width))


def _solution(chance: Random, width: int, height: int) -> Board:
    density = chance.choice([chance.uniform(0.12, 0.3)] * 3 + [chance.uniform(0.07, 0.45)])
    walls = [chance.random() < density for _ in range(width * height)]
    if chance.random() < 0.5:
        walls[len(walls) // 2 :] = walls[: (len(walls) + 1) // 2][::-1]
    board = Board(rows_of("".join(".#"[wall] for wall in walls), width))
    dark, bulbs = list(board.find(".")), set()
    # Setters crowd bulbs round walls, for the sake of high clues.
    crowding = chance.choice([0, 0.5, 2])
    beside = Counter(other for cell in board.find("#") for other in neighbours(board, cell))
    dark.sort(key=lambda cell: chance.random() + crowding * min(beside[cell], 1))
    while dark:
        bulbs.add(bulb := dark.pop())
        seen = set(seen_from(board, bulb))
        dark = [cell for cell in dark if cell not in seen]
    numbered = chance.choice([chance.uniform(0.3, 0.9)] * 5 + [1])
    clues = {
        cell: str(sum(other in bulbs for other in neighbours(board, cell)))
        for cell in board.find("#")
        if chance.random() < numbered
    }
    return board.edit(clues).mark(bulbs=bulbs)


def other_puzzle(chance: Random, width: int, height: int) -> list[str]:
    """Something like a sudoku, a Nurikabe, a crossword, a kakuro or a marked Shakashaka."""
    digits = chance.choice(["1234", "123456", "123456789", "123456789"])
    mixes = ["." * 12 + digits, "#" * 14 + "." * 9 + digits, "......##!!", "....#??", "..!!!#12"]
    return list(rows_of("".join(chance.choices(chance.choice(mixes), k=width * height)), width))


def sampler(chance: Random) -> list[str]:
    """Every kind of sign on one small board, with its walls together if beams need the room."""
    signs = [*"01234***+++.......##???!!", *chance.choices("0123456789", k=5)]
    chance.shuffle(signs)
    if chance.random() < 0.4:
        signs.sort(key=lambda sign: sign in "*+.!", reverse=chance.random() < 0.5)
    return list(rows_of("".join(signs), 6))
