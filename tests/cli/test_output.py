"""Output is whole, or the command says that it is not, and nothing of the user's is lost."""

import json
import os
import select
import signal
import subprocess
import sys
import time

import pytest

from tests.command import AKARI, akari

resource = pytest.importorskip("resource", reason="needs a POSIX system")

LINK = "https://puzz.link/p?akari/5/3/gbj0.7.h"
LARGE = ("." * 100 + "\n") * 100


def run(*arguments, stdin=LARGE, **options):
    command = [*AKARI, *map(str, arguments)]
    return subprocess.run(command, input=stdin, text=True, stderr=subprocess.PIPE, **options)


def small_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (2048, 2048))


def assert_one_line(result, cause, status=2):
    assert (result.returncode, result.stderr.count("\n")) == (status, 1), result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize("command", [["convert"], ["render", "-o", "-"], ["solve", "--json"]])
def test_output_that_is_cut_short_is_an_error(command, tmp_path):
    environment = {**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    with (tmp_path / "out").open("wb") as out:
        result = run(*command, stdout=out, env=environment, preexec_fn=small_disk)
    assert_one_line(result, "File too large")


def test_a_name_for_standard_output_adds_to_a_log(tmp_path):
    log = tmp_path / "log"
    log.write_text("old\n")
    with log.open("ab") as out:
        assert run("convert", "-o", "/dev/stdout", stdin="..\n1.\n", stdout=out).returncode == 0
    assert log.read_text() == "old\n..\n1.\n"


def test_a_loop_of_links_is_named(tmp_path):
    (tmp_path / "a.txt").symlink_to("b.txt")
    (tmp_path / "b.txt").symlink_to("a.txt")
    assert_one_line(akari("convert", LINK, "-o", tmp_path / "a.txt"), "a.txt: cannot write")


@pytest.mark.parametrize(
    ("command", "name"),
    [(["convert", LINK], "new/"), (["generate"], "new/."), (["explain", LINK], "new.html/")],
)
def test_a_folders_name_makes_no_file(command, name, tmp_path):
    result = akari(*command, "-o", name, cwd=tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert f"{name}: cannot write: it is a folder" in result.stderr


def test_a_closed_output_fails_only_a_command_that_prints(tmp_path):
    closed = {"preexec_fn": lambda: os.close(1)}
    assert_one_line(run("solve", LINK, **closed), "cannot write the output")
    assert run("convert", "-o", tmp_path / "out.txt", **closed).returncode == 0
    assert (tmp_path / "out.txt").read_text() == LARGE


def test_a_terminated_command_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("old")
    with subprocess.Popen([*AKARI, "convert", "-o", path], stdin=subprocess.PIPE) as process:
        while len(list(tmp_path.iterdir())) == 1 and process.poll() is None:
            time.sleep(0.01)
        process.terminate()
        assert process.wait(30) == 128 + signal.SIGTERM
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("fault", "status", "said"),
    [("MemoryError", 3, "gave up for lack of memory"), ("KeyError", 70, "Traceback")],
)
def test_a_crash_never_means_no(fault, status, said):
    script = (
        "import akari, akari.cli\n"
        f"def solve(*_, **__): raise {fault}\n"
        "akari.solve = solve\n"
        "akari.cli.main()"
    )
    command = [sys.executable, "-c", script, "solve", LINK]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == status
    assert said in result.stderr


def test_a_slow_batch_shows_its_progress_on_a_terminal_and_keeps_it_out_of_the_results():
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen([*AKARI, "solve", "--json"], env=environment, **pipes) as process:
        os.close(terminal)
        shown = b""
        for _ in range(100):
            process.stdin.write(b'{"grid": ["1."]}\n')
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["status"] == "unique"
            if select.select([screen], [], [], 0.1)[0]:
                shown += os.read(screen, 4096)
            if b"puzzles" in shown:
                break
        assert process.communicate()[0] == b""
    os.close(screen)
    assert b"puzzles" in shown
    assert process.returncode == 0
