import itertools
import multiprocessing
import os
import subprocess
import sys
import time

import pytest

import akari
from akari.support import batch
from akari.support.batch import ordered_map


def _slow_square(number):
    time.sleep(0.02 if number % 3 == 0 else 0)
    return number * number, os.getpid()


def test_results_keep_their_order_across_processes(monkeypatch):
    monkeypatch.setattr(batch, "CHUNK_SECONDS", 0.01)
    results = list(ordered_map(_slow_square, range(40), jobs=2))
    assert [square for square, _ in results] == [number * number for number in range(40)]
    assert {process for _, process in results} - {os.getpid()}


def test_an_endless_stream_is_read_only_a_little_ahead(monkeypatch):
    monkeypatch.setattr(batch, "CHUNK_SECONDS", 0.01)
    numbers = itertools.count()
    results = ordered_map(_slow_square, numbers, jobs=2)
    assert len(list(itertools.islice(results, 30))) == 30
    results.close()
    assert next(numbers) < 300


def _die_in_a_worker(parent):
    time.sleep(0.06)
    if os.getpid() != parent:
        os._exit(9)


def test_a_dead_worker_is_giving_up():
    with pytest.raises(akari.GaveUpError, match="worker process died"):
        list(ordered_map(_die_in_a_worker, [os.getpid()] * 5, jobs=2))


UNGUARDED = """
import multiprocessing, sys, akari
from akari.support import batch
multiprocessing.set_start_method(sys.argv[1])
batch.CHUNK_SECONDS = 0
for made in akari.generate_many(12, 7, "easy", seed=1, jobs=2):
    print(made.puzzle.cells)
"""


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_script_needs_no_main_guard(method, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(UNGUARDED)
    result = subprocess.run([sys.executable, script, method], capture_output=True, text=True)
    expected = [made.puzzle.cells for made in akari.generate_many(12, 7, "easy", seed=1)]
    assert (result.stdout.split(), result.stderr, result.returncode) == (expected, "", 0)
