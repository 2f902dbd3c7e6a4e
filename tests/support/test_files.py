import pytest

from akari import RequestError
from akari.support.files import replacing


def _fail_half_way(path):
    with replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "out"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        _fail_half_way(path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(RequestError, match="nowhere"):
        _fail_half_way(tmp_path / "nowhere" / "out")
