"""Pictures of many kinds are read, and none is misread silently."""

from collections import Counter

import pytest
from PIL import Image

import akari
from akari.model.rules import lit_cells
from tests.corpus import CORPUS, needs_corpus, records
from tests.vision import pens, programs, scenes, trials
from tests.vision.scenes import outcome, position, saved
from tests.vision.styles import Style

BOARD = position(3, sides=(7,))


def drawn(board=BOARD):
    return programs.ours(board, "print")


@needs_corpus
def test_the_found_pictures():
    allowed = {"read": {"right"}, "either": {"right", "doubtful", "refused"}}
    for record in records("pictures"):
        data = (CORPUS / "pictures" / record["file"]).read_bytes()
        if record["expect"] == "refuse":
            with pytest.raises(akari.InputError, match="not Akari"):
                akari.scan(data)
        else:
            assert outcome(data, akari.Board(record["grid"])) in allowed[record["expect"]], record


@pytest.mark.parametrize(
    ("trial", "count", "least"),
    [
        (trials.our_themes, 6, 6),
        (trials.our_pages, 2, 2),
        (trials.tatham, 4, 4),
        (trials.pzpr, 4, 4),
        (trials.invented, 12, 11),
        (trials.web_apps, 24, 22),
        (trials.photos_of_prints, 8, 7),
        (trials.photos_of_tathams_prints, 2, 2),
    ],
)
def test_made_pictures(trial, count, least):
    outcomes = Counter(outcome(*made) for made in trial(range(1000, 1000 + count)))
    assert outcomes["misread"] == 0
    assert outcomes["right"] >= least, outcomes


@pytest.mark.parametrize("kind", scenes.OTHER_PUZZLES)
def test_other_puzzles_are_refused(kind):
    for seed in range(3):
        with pytest.raises(akari.InputError, match="not Akari"):
            akari.scan(saved(scenes.other_puzzle(kind, seed)))


def test_a_refusal_names_the_file_and_then_the_cause_once(tmp_path):
    scenes.other_puzzle("crossword", 0).save(path := tmp_path / "shot.png")
    for read in (akari.scan, akari.load):
        with pytest.raises(akari.InputError) as refusal:
            read(path)
        place, verdict, _ = str(refusal.value).rsplit(": ", 2)
        assert (place, verdict) == (str(path), "the grid in the picture is not Akari")


def test_the_largest_board_with_the_smallest_cells():
    board = akari.solve(akari.generate("50x50", "easy", seed=1).puzzle).solution
    assert outcome(saved(scenes.scaled(scenes.invented(2, board), 14 / 64)), board) == "right"


def test_of_several_boards_the_largest_is_read_and_that_is_said():
    small = scenes.scaled(drawn(position(4, sides=(5,))), 0.8)
    page = Image.new("RGB", (1200, 950), "white")
    page.paste(small)
    page.paste(drawn(), (small.width, 20))
    scan = akari.scan(saved(page))
    assert (scan.board, scan.boards) == (BOARD, 2)
    assert scan.notes == ["The picture has 2 boards, and this is the largest."]


@pytest.mark.parametrize("degrees", [90, 180, 270, 35])
def test_a_turned_picture_is_read_upright(degrees):
    turned = drawn().rotate(degrees, Image.Resampling.BILINEAR, expand=True, fillcolor="white")
    assert outcome(saved(turned), BOARD) == "right"


def test_a_board_that_runs_off_the_picture_is_refused():
    image = drawn()
    with pytest.raises(akari.InputError, match="cut off"):
        akari.scan(saved(image.crop((0, 0, image.width, 33 + 80 * 4 + 35))))


def test_a_board_of_another_shape_is_refused():
    with pytest.raises(akari.InputError, match="not a rectangle"):
        akari.scan(saved(drawn(akari.generate("11x11", shape="diamond", seed=1).puzzle)))


def test_a_last_dark_cell_among_pale_walls_is_not_taken_for_a_wall():
    style = Style(0, scenes.KNOWN_FONTS)
    style.floor, style.lit, style.wall, style.numeral = (
        (30, 30, 40),
        (240, 225, 90),
        (190,) * 3,
        (0,) * 3,
    )
    style.finished, style.light = (style.wall, style.numeral), "fill"
    solution = akari.solve(BOARD).solution
    board = min(
        (solution.mark(clear=[bulb]) for bulb in solution.bulbs), key=lambda b: -len(lit_cells(b))
    )
    assert outcome(saved(style.draw(board.grid)), board) in ("right", "doubtful")


@pytest.mark.parametrize(
    "look", ["unruled", "unframed", "hatched", "hashed", "badges", "glossy", "minimal"]
)
def test_looks_with_no_lines_ring_bulbs_or_dressed_walls(look):
    for data, board in trials.web_apps([1001, 1003], [look]):
        assert akari.scan(data).board == board


@pytest.mark.parametrize(
    "seed",
    [90065, 90163, 90278, 90304, 90305],
    ids=["faint clues", "bulbs fill cells", "inset walls", "lit last row", "lit last rows"],
)
def test_styles_that_invite_a_misreading(seed):
    assert outcome(*next(trials.invented([seed]))) != "misread"


def test_round_tiles_are_not_taken_for_crosses():
    assert outcome(*trials.web_apps([1012], ["pebbles"])[0]) in ("right", "doubtful")


def test_a_wall_is_known_by_the_colour_round_the_badges():
    style = Style(0, scenes.KNOWN_FONTS)
    style.floor, style.wall, style.rule = (45, 45, 60), (115, 130, 130), (20, 20, 20)
    style.badge, style.badged = (pens.arc(0.46), (0, 0, 0)), 1
    style.finished, style.height, style.walls = (style.wall, style.numeral), 0.4, "flush"
    assert outcome(saved(style.draw(BOARD.puzzle.grid)), BOARD.puzzle) == "right"


def test_a_board_strewn_with_bulbs_is_another_puzzle():
    with pytest.raises(akari.InputError, match="not Akari"):
        akari.scan(saved(drawn(BOARD.puzzle.mark(bulbs=BOARD.puzzle.find(".")))))


def test_a_faulty_board_that_is_cropped_along_a_line_is_refused():
    image = drawn()
    with pytest.raises(akari.InputError, match="cut off"):
        akari.scan(saved(image.crop((0, 0, image.width, 33 + 80 * 5))))


def test_a_faulty_draft_is_read_as_it_is():
    draft = BOARD.edit({next(iter(BOARD.clues)): "4"})
    scan = akari.scan(scenes.photo(drawn(draft), 2))
    assert (scan.board, scan.status) == (draft, "none")


def test_a_blotted_clue_is_a_doubt():
    row, column = next(iter(BOARD.clues))
    image = scenes.blotted(drawn(), (row, column))
    assert [doubt.cell for doubt in akari.scan(saved(image)).doubts] == [(row, column)]
    with pytest.raises(akari.InputError, match=f"unclear at r{row + 1}c{column + 1}:"):
        akari.loads(saved(image))


def test_rough_corners_are_enough():
    data = scenes.photo(drawn(), 5)
    slips = [(6, -7), (-8, 5), (7, 8), (-5, -6)]
    rough = [
        (x + dx, y + dy) for (x, y), (dx, dy) in zip(akari.scan(data).corners, slips, strict=True)
    ]
    assert akari.scan(data, corners=rough).board == BOARD
    with pytest.raises(akari.RequestError, match="clockwise"):
        akari.scan(data, corners=rough[::-1])


@pytest.mark.parametrize("size", [(1, 1), (24, 24), (30, 4000), (640, 480)])
def test_pictures_of_nothing(size):
    for image in (Image.new("RGB", size, "grey"), Image.effect_noise(size, 60)):
        with pytest.raises(akari.InputError, match=r"no board|too small"):
            akari.scan(saved(image))


def test_the_time_limit_holds():
    with pytest.raises(akari.GaveUpError):
        akari.scan(saved(drawn()), timeout=0)
