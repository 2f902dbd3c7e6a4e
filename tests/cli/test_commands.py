"""The contract of the command line: output, errors and exit status."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from akari import Board
from akari.cli.app import COMMANDS
from akari.cli.terminal import board_text
from tests.command import AKARI, akari, json_lines
from tests.oracle import fixture
from tests.samples import BY_LEVEL

LINK = "https://puzz.link/p?akari/5/3/gbj0.7.h"
SOLUTION = [".1*..", "*..0#", "2*#.*"]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_an_example(name):
    assert "Example:" in akari(name, "--help").stdout


def test_the_version_names_the_build():
    assert akari("--version").stdout.strip().endswith(("(compiled)", "(interpreted)"))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("explain --bo", "--boards"),
        ("explain --cases 1-1", "1-10"),
        ("generate --level ex", "expert extreme"),
        ("generate --require st", "starved-clue starved-cell staircase"),
        ("generate --symmetry q", "quarter-turn"),
        ("generate --shape h", "heart"),
        ("solve --from penp", "penpa"),
        ("convert --to penp", "penpa"),
        ("render --theme d", "dark"),
    ],
)
def test_the_shell_completes_options_and_their_values(typed, offered):
    asked = {
        "_AKARI_COMPLETE": "complete_bash",
        "COMP_WORDS": f"akari {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert akari(env={**os.environ, **asked}).stdout.split() == offered.split()


@pytest.mark.parametrize("options", [[], ["--timeout", "60"]], ids=["short cut", "parsed"])
def test_a_batch_keeps_its_order_and_outlives_a_bad_puzzle(options):
    result = akari(
        "solve", "--json", *options, LINK, "-", "5x3:a1f0B2aBb", stdin="..\n\n4.\n\n.7\n"
    )
    lines = json_lines(result)
    assert [line.get("status") for line in lines] == ["unique", "multiple", "none", None, "unique"]
    assert lines[0]["solution"] == SOLUTION
    assert "<stdin>:5" in lines[3]["error"]
    assert result.returncode == 2
    assert result.stderr.endswith(f"akari: {lines[3]['error']}\n")


@pytest.mark.parametrize(
    ("arguments", "grid", "status"),
    [
        (["solve"], "..", 0),
        (["solve"], "4.", 1),
        (["solve", "--cases", "1-4"], str(BY_LEVEL["hard"]), 3),
        (["solve", "--timeout", "0"], "4.\n\n" + "\n".join(fixture("hard")[4]["grid"]), 3),
        (["solve", "--cases", "1-6"], ".", 2),
        (["check"], "\n".join(SOLUTION), 0),
        (["check"], "..", 1),
        (["explain"], "..", 1),
        (["explain", "--timeout", "0"], ".", 3),
        (["hint"], "..", 0),
        (["hint"], "**", 1),
        (["rate"], "..", 1),
        (["inspect"], "..", 0),
        (["inspect"], "4.", 1),
        (["verify"], "not json", 2),
        (["generate", "--no-numbers", "--level", "easy"], "", 2),
        (["generate", "--size", "3", "--level", "expert"], "", 3),
    ],
)
def test_exit_status(arguments, grid, status):
    result = akari(*arguments, stdin=grid)
    assert result.returncode == status
    assert "Traceback" not in result.stderr


def test_solutions_stream():
    assert [
        line["number"] for line in json_lines(akari("solve", "--all", "--json", stdin="..."))
    ] == [1, 2, 3]
    assert akari("solve", "--limit", "2", stdin="...").stdout.count("*") == 2


def test_explain_pipes_into_verify():
    proofs = akari(
        "explain", "--json", "--jobs", "2", stdin="\n\n".join(map(str, BY_LEVEL.values()))
    ).stdout
    assert [line["valid"] for line in json_lines(akari("verify", "--json", stdin=proofs))] == [
        True
    ] * 5
    proof = json.loads(proofs.splitlines()[0])
    del proof["steps"][0]
    assert akari("verify", stdin=json.dumps(proof, indent=1)).returncode == 1


def test_an_explanation_reads_in_a_pipe():
    text = akari("explain", "--boards", "--cases", "1-9", stdin=str(BY_LEVEL["expert"])).stdout
    assert "\x1b" not in text
    assert all(words in text for words in ("A bulb in", "would force", "[*]", "Solved in"))


def test_the_board_shows_bulbs_beams_and_dots():
    assert board_text(Board("*.1 .+. ~#."), False, [(2, 2)]).splitlines() == [
        "   1  2  3",
        "1  * ---#1#",
        "2  |  +  .",
        "3    ###[.]",
    ]


def test_an_interrupted_file_is_completed_to_the_same_bytes(tmp_path):
    whole, cut = tmp_path / "whole.jsonl", tmp_path / "cut.jsonl"
    command = ["generate", "--size", "5", "--level", "easy", "--count", "60"]
    akari(*command, "--seed", "4", "-o", whole)
    cut.write_bytes(whole.read_bytes()[:4000])
    refused = akari(*command, "--seed", "5", "-o", cut, "--resume")
    assert (refused.returncode, cut.stat().st_size) == (2, 4000)
    assert akari(*command, "-o", cut, "--resume").returncode == 0
    assert cut.read_bytes() == whole.read_bytes()
    assert akari("generate", "--size", "3", "--level", "expert", "-o", cut).returncode == 3
    assert cut.read_bytes() == whole.read_bytes()


def test_the_daily_is_the_same_for_everyone():
    first, second = (akari("generate", "--daily", "2026-12-25", "--json") for _ in range(2))
    assert first.stdout == second.stdout
    assert json_lines(first)[0]["level"] == "hard"
    assert "seed 20261225" in first.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_the_engine_quietly(jobs):
    command = [
        *AKARI,
        "generate",
        "--size",
        "30",
        "--level",
        "expert",
        "--count",
        "9999",
        "--jobs",
        jobs,
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        process.stdout.readline()
        time.sleep(0.3)
        os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate(timeout=60)[1]
    assert (process.returncode, "Traceback" in errors) == (130, False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a full device")
def test_output_that_cannot_be_written_is_not_a_no():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [*AKARI, "solve", LINK], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def test_a_closed_pipe_is_not_a_no():
    command = [*AKARI, "generate", "--count", "99999"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 141


def test_a_board_with_no_solution_is_shown_as_it_was_read():
    assert akari("solve", stdin="4,.\n.,.\n").stdout.endswith("read as:\n4.\n..\n")


def test_the_help_groups_the_commands_by_who_uses_them():
    sections = akari("--help").stdout.split("\nFor ")[1:]
    firsts = [(section.split(":")[0], section.split("\n")[1].split()[0]) for section in sections]
    assert firsts[:3] == [("players", "hint"), ("setters", "generate"), ("publishers", "render")]


def test_puzzles_that_fail_leave_nothing_on_standard_output():
    result = akari("rate", stdin="4.\n..\n\n..\n.4\n")
    assert (result.stdout, result.stderr.count("no solution")) == ("", 2)
