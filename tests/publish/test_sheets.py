import pytest

import akari
from akari import AkariWarning, Board, NotUniqueError, RequestError
from tests.draw import measuring, reading

pytestmark = pytest.mark.filterwarnings("error::akari.AkariWarning")


@pytest.fixture(scope="module")
def made():
    return list(akari.generate_many(6, 7, "easy", seed=1))


def cells(*boards):
    return [{cell: board[cell] for cell in board} for board in boards]


def boards(svg):
    return [reading.cells_of(each) for each in reading.boards_in(svg)]


@pytest.mark.parametrize("count", [1, 2, 6])
def test_a_worksheet_is_one_page_with_rules_and_a_name_and_its_key_is_apart(tmp_path, made, count):
    pdf = akari.sheet(made[:count], key=tmp_path / "key.pdf", title="Logic <club>")
    (page,), (key,) = map(reading.page_texts, (pdf, (tmp_path / "key.pdf").read_bytes()))
    assert page.startswith("Logic <club> Name Put bulbs in white cells")
    assert key.startswith("Answers: Logic <club>")
    assert page.count("Easy") == key.count("Easy") == count
    assert min(measuring.margins(pdf)[1]) >= 0.5
    assert set(reading.fonts_embedded(pdf).values()) == {True}
    assert "Name" not in reading.page_texts(akari.sheet(made[:count], name_line=False))[0]


def test_only_the_key_and_the_previous_answer_have_bulbs(tmp_path, made):
    this, last = made[:2]
    options = {"key": tmp_path / "key.svg", "previous": last, "width": "85mm"}
    block = akari.sheet(this, tmp_path / "block.svg", **options)
    assert boards(block) == cells(this.puzzle, last.solution)
    assert boards((tmp_path / "key.svg").read_bytes()) == cells(this.solution)


@pytest.mark.parametrize("millimetres", [45, 85, 170])
@pytest.mark.parametrize("count", [1, 3])
def test_a_block_is_as_wide_as_asked_and_holds_all_its_ink(made, millimetres, count):
    options = {"previous": made[-1], "title": "The Saturday puzzle corner"}
    pdf = akari.sheet(made[:count], width=f"{millimetres}mm", **options)
    (page,) = reading.reader(pdf).pages
    assert page.mediabox[2] == pytest.approx(millimetres * 72 / 25.4, abs=0.01)
    assert "Previous answer" in reading.page_texts(pdf)[0]
    assert min(measuring.type_and_lines(pdf)[0]) >= 7
    picture = reading.rasterised(pdf, 300).convert("L").point(lambda value: 255 * (value < 128))
    left, top, right, bottom = picture.getbbox()
    assert 0 < left < 12
    assert top > 0
    assert right < picture.width
    assert 0 < picture.height - bottom < 30


def test_a_picture_is_at_300_dots_to_the_inch(tmp_path, made):
    assert reading.image(akari.sheet(made[0], tmp_path / "a.png", width="3in")).width == 900


def test_what_cannot_be_printed_well_is_refused_or_told(tmp_path, made):
    path = tmp_path / "sheet.pdf"
    with pytest.raises(NotUniqueError, match="the previous puzzle has more than one"):
        akari.sheet(made, path, previous=Board("... .#. ..."))
    with pytest.raises(RequestError, match=r"puzzle 1 \(25x25\).* too small to read"):
        akari.sheet(akari.generate(25, "easy", seed=1), path, width="50mm")
    assert not path.exists()
    with pytest.warns(AkariWarning, match="too small to write in"):
        akari.sheet(akari.generate(10, "easy", seed=1), width="45mm")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"width": "85"}, "such as 85mm"),
        ({"width": "1mm"}, "35mm to"),
        ({"width": "85mm", "paper": "a4"}, "one of them"),
        ({"path": "a.pdf", "key": "./a.pdf"}, "the key needs a file of its own"),
        ({"key": "key.txt"}, "must end in .pdf, .svg or .png"),
        ({"puzzles": []}, "needs a puzzle"),
        ({"puzzles": [Board(".1#")] * 49}, "use akari book"),
    ],
)
def test_a_bad_request_says_why(tmp_path, monkeypatch, made, options, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(RequestError, match=cause):
        akari.sheet(**{"puzzles": made, **options})
    assert not list(tmp_path.iterdir())
