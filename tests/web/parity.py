"""Work to compare natively and in WebAssembly, where this file is run too."""

import hashlib
import json

import akari


def _print_of(result):
    return hashlib.sha256(json.dumps(result.to_json()).encode()).hexdigest()[:12]


def _judged(work, board):
    try:
        return _print_of(work(board))
    except akari.NotUniqueError as error:
        return str(error)


def judged(grid):
    board = akari.Board(grid)
    works = (akari.solve, akari.hint, akari.explain, akari.rate)
    return {work.__name__: _judged(work, board) for work in works}


def generated(options):
    return _print_of(akari.generate(**options))


def verdict(grid):
    try:
        return akari.solve(akari.Board(grid), timeout=10).status
    except akari.GaveUpError:
        return "gave up"


def hinted(grid):
    return _print_of(akari.hint(akari.Board(grid)))
