"""Runs the `akari` command as a user would."""

import json
import subprocess
import sys

AKARI = [sys.executable, "-m", "akari"]


def akari(*arguments, stdin="", **options):
    return subprocess.run(
        [*AKARI, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
