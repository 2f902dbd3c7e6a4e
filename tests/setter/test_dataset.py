import json
import os
import subprocess
import sys

import pytest

import akari
from akari.setter.brief import make_brief
from akari.setter.dataset import Dataset
from tests.command import AKARI

COMMAND = [*AKARI, "generate", "--size", "6", "--seed", "1", "--count", "5", "--jobs", "1"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs pipes and limits on files")


def _write(path, count, **options):
    list(Dataset(make_brief(6), path=path, **options).grow_to(count, 1, None, None))


def test_a_file_cut_at_any_byte_resumes_to_the_same_bytes(tmp_path):
    path = tmp_path / "set.jsonl"
    _write(path, 2, seed=1)
    whole = path.read_bytes()
    for cut in [*range(0, len(whole), 7), whole.index(b"\n"), len(whole) - 1]:
        path.write_bytes(whole[:cut])
        _write(path, 2, seed=1 if cut < whole.index(b"\n") else None, resume=True)
        assert path.read_bytes() == whole


@pytest.mark.parametrize(
    "text", ['{"grid":["..","1."]}', '{"grid":["..","1."],}', '{"grid":["..', "notes", "[1]\n"]
)
@pytest.mark.parametrize("records", [0, 1])
def test_resuming_never_writes_over_what_the_user_wrote(text, records, tmp_path):
    path = tmp_path / "set.jsonl"
    path.touch()
    _write(path, records, seed=1)
    before = path.read_bytes() + text.replace('"..', '"~.').encode()
    path.write_bytes(before)
    with pytest.raises(akari.InputError, match=f"set.jsonl:{records + 1}: not a record"):
        _write(path, 3, seed=1, resume=True)
    assert path.read_bytes() == before


@posix
def test_a_record_that_does_not_fit_leaves_the_old_file(tmp_path):
    import resource

    (tmp_path / "old").write_text("mine")
    result = subprocess.run(
        [*COMMAND, "--steps", "-o", tmp_path / "old"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512)),
        capture_output=True,
        check=False,
    )
    assert result.returncode == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@posix
def test_records_go_down_a_pipe_and_to_standard_output(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with subprocess.Popen([*COMMAND, "-o", tmp_path / "pipe"]):
        piped = (tmp_path / "pipe").read_bytes()
    assert len([json.loads(line) for line in piped.splitlines()]) == 5
    assert subprocess.check_output([*COMMAND, "-o", "-"], cwd=tmp_path) == piped
    assert [path.name for path in tmp_path.iterdir()] == ["pipe"]
    with pytest.raises(akari.RequestError, match="read back"):
        _write(tmp_path / "pipe", 1, resume=True)
