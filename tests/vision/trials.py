"""Each kind of picture that tests and the benchmark make: from seeds, to files and boards."""

import random
from itertools import cycle, product

import akari
from akari.web.server import Server
from tests.vision import apps, programs, scenes
from tests.web.browser import CHROMIUM, DESKTOP, PHONE, Player, chromium
from tests.web.tools import require

THEMES = ("light", "dark", "print")


def _positions(seeds):
    return [scenes.position(seed) for seed in seeds]


def _screens(images, boards, seeds, cell):
    for image, board, seed in zip(images, boards, seeds, strict=True):
        yield scenes.screenshot(image, seed, cell), board


def our_themes(seeds):
    boards = _positions(seeds)
    return _screens(map(programs.ours, boards, cycle(THEMES)), boards, seeds, 80)


def tatham(seeds):
    boards = _positions(seeds)
    return _screens(programs.tatham_screens(boards), boards, seeds, 32)


def pzpr(seeds):
    boards = _positions(seeds)
    return _screens(
        programs.pzpr([akari.dumps(each, "pzprv3") for each in boards]), boards, seeds, 40
    )


def invented(seeds):
    boards = _positions(seeds)
    return _screens(map(scenes.invented, seeds, boards), boards, seeds, scenes.CELL)


def web_apps(seeds, looks=apps.TUNED):
    require(CHROMIUM, "chromium on PATH")
    with chromium() as browser:
        page = browser.new_page()
        made = zip(seeds, _positions(seeds), cycle(looks))
        return [(apps.screenshot(page, look, board, seed), board) for seed, board, look in made]


def web_apps_kept_apart(seeds):
    return web_apps(seeds, apps.APART)


def our_pages(seeds):
    """Games under `akari play`, light and dark, on a phone and on a desktop."""
    require(CHROMIUM, "chromium on PATH")
    looks, made = cycle(product((PHONE, DESKTOP), ("light", "dark"))), []
    with Server("127.0.0.1", 0, []) as server, chromium() as browser:
        for seed, (device, scheme) in zip(seeds, looks, strict=False):
            board = scenes.position(seed, sides=(5, 7, 10))
            if akari.check(board).solved:  # the page then hides the dots
                board = board.mark(clear=board.dots)
            with browser.new_context(
                **device, color_scheme=scheme, reduced_motion="reduce"
            ) as context:
                player = Player(context, server.url).open(board.grid)
                player.settle()
                made.append((player.page.screenshot(), board))
    return made


def photos_of_prints(seeds):
    for seed, board in zip(seeds, _positions(seeds), strict=True):
        yield scenes.photo(scenes.invented(seed, board, printed=True), seed), board


def photos_of_tathams_prints(seeds):
    for seed, board in zip(seeds, _positions(seeds), strict=True):
        page = programs.tatham_print("lightup", akari.dumps(board.puzzle, "tatham"))
        yield scenes.photo(page, seed), board.puzzle


def photos_in_colour(seeds):
    for seed, board in zip(seeds, _positions(seeds), strict=True):
        yield scenes.photo(scenes.invented(seed, board), seed), board


def cut_boards(seeds):
    """Each is cut at a random place, and its truth is the whole board."""
    for seed, board in zip(seeds, _positions(seeds), strict=True):
        if seed % 3:
            image, margin = scenes.drawing(scenes.style(seed), board.grid), 128
        else:
            image, margin = programs.ours(board, THEMES[seed // 3 % 3]), 33
        box = margin, margin, image.width - margin, image.height - margin
        yield scenes.saved(scenes.scaled(scenes.cut(image, box, seed), 0.6)), board


def under_dialogs(seeds):
    for seed in seeds:
        board = scenes.position(seed, sides=(7, 8, 10, 10))
        yield scenes.saved(scenes.covered(seed, board)), board


def among_other_grids(seeds):
    """A puzzle on one page with larger grids that are none: a logo, and another kind of puzzle."""
    for seed in seeds:
        chance, board = random.Random(seed), scenes.position(seed, sides=(5, 7, 8))
        logo = akari.Board("".join(chance.choices("......####12", k=16)) for _ in range(6))
        other = scenes.other_puzzle(chance.choice(scenes.OTHER_PUZZLES), seed)
        grids = [scenes.invented(seed, each) for each in (board, logo)] + [other] * (seed % 2)
        chance.shuffle(grids)
        yield scenes.saved(scenes.scaled(scenes.page_of(grids, 1 + seed % 2), 0.6)), board
