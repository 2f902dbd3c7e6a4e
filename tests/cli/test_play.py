import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.command import AKARI, akari

LINK = "https://puzz.link/p?akari/5/3/gbj0.7.h"
posix = pytest.mark.skipif(os.name != "posix", reason="needs process groups")


@contextmanager
def playing(*arguments, **options):
    """The process, a client for it, and what it said on starting."""
    command = [*AKARI, "play", "--port", "0", *map(str, arguments)]
    options |= {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        try:
            said = ""
            while "Akari is at" not in said:
                said += process.stderr.readline() or pytest.fail(f"it did not start: {said}")
            url = said.split("Akari is at ")[1].split()[0].partition("#")[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield process, client, said
        finally:
            process.kill()


def start_long_job(client):
    """Gives the open connection, since hanging up would cancel the job."""
    body = b'{"width": 200, "height": 200, "level": "expert"}'
    head = "POST /api/generate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    connection = socket.create_connection((client.base_url.host, client.base_url.port))
    connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
    assert client.post("/api/hint", json={"grid": ["."]}).json()["status"] == "step"
    return connection


def test_it_offers_the_good_puzzles_of_a_source_and_warns_of_the_rest(tmp_path):
    path = tmp_path / "three.txt"
    path.write_text("..1\n...\n\n..\n...\n\n2..\n.*.\n")
    with playing(path, "--no-browser") as (_, client, said):
        puzzles = client.get("/api/given").json()["puzzles"]
    assert [puzzle["grid"] for puzzle in puzzles] == [["..1", "..."], ["2..", ".*."]]
    assert "warning" in said
    assert "three.txt" in said


@posix
def test_it_opens_the_browser_on_the_source(tmp_path):
    note = tmp_path / "opened"
    script = tmp_path / "browser.py"
    script.write_text(f"import sys, pathlib; pathlib.Path({str(note)!r}).write_text(sys.argv[1])")
    environment = {**os.environ, "BROWSER": f"{sys.executable} {script} %s"}
    with playing(LINK, env=environment) as (_, client, _):
        deadline = time.monotonic() + 60
        while not (note.exists() and note.read_text()) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert note.read_text() == f"{client.base_url}#/given"


# The workers share the server's standard error, which ends only when all of them have.
@posix
def test_ctrl_c_quietly_ends_the_server_and_a_busy_worker():
    # A shell starts its background jobs with Ctrl-C ignored, and that would be inherited.
    server = playing(
        "--no-browser", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    with server as (process, client, _), start_long_job(client):
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=30)[1] == ""
        assert process.returncode == 0


@posix
def test_workers_do_not_outlive_a_killed_server():
    with playing("--no-browser") as (process, client, _), start_long_job(client):
        process.kill()
        assert process.communicate(timeout=30)[1] == ""


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_dead_workers_are_replaced():
    with playing("--no-browser") as (process, client, _):
        client.get("/api/about")
        lists = Path(f"/proc/{process.pid}/task").glob("*/children")
        children = [int(pid) for path in lists for pid in path.read_text().split()]
        workers = [pid for pid in children if "Loky" in Path(f"/proc/{pid}/cmdline").read_text()]
        assert workers
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        while any(Path(f"/proc/{worker}").exists() for worker in workers):
            time.sleep(0.05)
        client.get("/api/given")
        assert client.get("/api/about").status_code == 200


def test_a_port_in_use_is_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = akari("play", "--no-browser", "--port", port)
    assert result.returncode == 2
    assert result.stderr.startswith(f"akari: port {port} is in use")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["missing.txt"], "", "missing.txt"),
        (["-"], f"{'.' * 201}\n" * 2, "200 cells a side"),
        (["--port", "70000"], "", "1 to 65535"),
        (["--host", "my phone"], "", "not an IP address"),
    ],
    ids=["file", "size", "port", "host"],
)
def test_bad_arguments_stop_it_before_it_serves(arguments, stdin, cause):
    result = akari("play", "--no-browser", "--port", "0", *arguments, stdin=stdin)
    assert result.returncode == 2
    assert cause in result.stderr
