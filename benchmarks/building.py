"""The CPU time that building the wheel takes, beside the last release's."""

import io
import resource
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from benchmarks.peers import RELEASE
from benchmarks.report import require, row

ROOT = Path(__file__).parents[1]


def run() -> None:
    ours, theirs = _seconds_to_build("HEAD"), _seconds_to_build(RELEASE)
    figure = f"{ours:.0f} s of {theirs:.0f} s, {ours / theirs:.2f}x"
    row("building the last commit's wheel, over the release's", figure, "0.5x", 2 * ours <= theirs)


def _seconds_to_build(commit: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        before = _spent()
        command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--no-build-isolation"]
        subprocess.run([*command, "."], cwd=folder, check=True)
        seconds = _spent() - before
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            require(any(name.endswith(".so") for name in wheel.namelist()), f"{commit} compiles")
    return seconds


def _spent() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
