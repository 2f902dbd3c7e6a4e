"""Picture files as people have them, through the function, the command and the route."""

import base64
import contextlib
import io
import json
import random

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps
from pillow_heif import from_pillow

import akari
from akari.service import respond
from akari.vision.decoding import decode
from tests.command import akari as run
from tests.command import json_lines
from tests.formats.samples import FILES
from tests.vision import programs
from tests.vision.scenes import claiming, position, saved

BOARD = position(3, sides=(7,))
IMAGE = programs.ours(BOARD, "light")


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P"), ("PNG", "LA"), ("BMP", "L")],
)
def test_kinds_of_file(kind, mode):
    assert akari.scan(saved(IMAGE.convert(mode), kind)).board == BOARD


def test_an_iphones_photo_is_turned_once_and_read_by_any_command(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = IMAGE.crop((0, 0, IMAGE.width, IMAGE.height - 10)).rotate(90, expand=True)
    from_pillow(sideways).save(path := tmp_path / "IMG_0001.HEIC", exif=exif.tobytes(), quality=80)
    assert decode(path.read_bytes())[0].shape[:2] == sideways.size
    assert json_lines(run("hint", "--json", path)) == [akari.hint(BOARD).to_json()]


def test_deep_greys_and_clear_paper():
    grey = IMAGE.convert("L")
    ink = Image.new("RGBA", IMAGE.size)
    ink.putalpha(grey.point(lambda value: 255 - value))
    for image in (ink, Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)):
        assert np.array_equal(decode(saved(image))[0][..., 0], grey)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_as_its_exif_says(orientation, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = saved(IMAGE.crop((0, 0, 200, 120)), kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert np.array_equal(decode(data)[0], upright)


def test_odd_exif_is_no_obstacle():
    data = (FILES / "odd-exif.jpg").read_bytes()
    assert akari.scan(data).board == akari.Board(
        "...2... 1...... ....0.1 ...0... 2.2.... ......0 ...1..."
    )
    chance, start = random.Random(1), data.index(b"Exif")
    for _ in range(200):
        mangled = bytearray(data)
        mangled[start + chance.randrange(80)] = chance.randrange(256)
        with contextlib.suppress(akari.InputError):
            assert decode(bytes(mangled))[0].ndim == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (claiming(IMAGE, 10_001), "over 100 megapixels"),
        (claiming(IMAGE, 60_000), "over 100 megapixels"),
        (saved(IMAGE)[:5000], "damaged"),
        (saved(IMAGE)[:20], "damaged"),
        (saved(IMAGE)[:5000] + b"?" + saved(IMAGE)[5001:], "damaged"),
        (saved(IMAGE, "JPEG")[:9000], "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "damaged"),
        (b"%PDF-1.4", "not a PNG.* screenshot"),
    ],
    ids=range(8),
)
def test_bad_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(akari.InputError, match=cause):
        akari.scan(data)


def test_the_command(tmp_path):
    shot, check = tmp_path / "shot.png", tmp_path / "check.png"
    IMAGE.save(shot)
    assert run("scan", shot, "-o", check).stdout.split() == BOARD.grid
    both = akari.scan(check)
    assert (both.board, both.boards) == (BOARD, 2)

    batch = run("scan", "--json", shot, tmp_path / "none.png")
    first, second = json_lines(batch)
    assert (first["grid"], first["doubts"], batch.returncode) == (BOARD.grid, [], 2)
    assert "none.png" in second["error"]
    assert json_lines(run("hint", "--json", shot)) == [akari.hint(BOARD).to_json()]


def test_the_route_takes_pixels():
    pixels = base64.b64encode(IMAGE.tobytes()).decode()
    request = {"width": IMAGE.width, "height": IMAGE.height, "pixels": pixels}
    answer = json.loads(respond("scan", json.dumps(request)).body)
    assert answer["grid"] == BOARD.grid
    assert answer["nodes"][0][0] == pytest.approx([33, 33], abs=2)
    assert respond("scan", json.dumps({**request, "width": 5})).status == 400


def test_the_picture_is_never_written_over(tmp_path):
    (path := tmp_path / "shot.png").write_bytes(data := saved(IMAGE))
    with pytest.raises(akari.RequestError, match="would be lost"):
        akari.scan(path, path)
    assert path.read_bytes() == data


def test_any_command_says_that_a_picture_reads_as_a_faulty_puzzle():
    draft = BOARD.edit({next(iter(BOARD.clues)): "4"})
    with pytest.warns(akari.AkariWarning, match="compare it with the picture"):
        assert akari.loads(saved(programs.ours(draft, "light"))) == draft
