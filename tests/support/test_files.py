import pytest

from akari import RequestError
from akari.support.files import growing, replacing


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


def test_a_private_file_stays_private_while_it_is_replaced(tmp_path):
    path = tmp_path / "out"
    path.touch(0o640)
    with replacing(path):
        assert {each.stat().st_mode & 0o007 for each in tmp_path.iterdir()} == {0}
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_growing_file_keeps_what_it_held_until_a_record_is_written(tmp_path):
    path = tmp_path / "out"
    path.write_bytes(b"old\n")
    with growing(path) as add:
        assert path.read_bytes() == b"old\n"
        add(b"1\n")
        add(b"22\n")
    with growing(path, keep=2) as add:
        add(b"3\n")
    assert path.read_bytes() == b"1\n3\n"
