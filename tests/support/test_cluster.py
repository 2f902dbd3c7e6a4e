"""Other people's machines: each fault of a Dask cluster is one line, and none is a hang."""

import itertools
import subprocess
import sys
from contextlib import contextmanager

import pytest

import akari
from akari.support.batch import ordered_map
from tests.command import AKARI

distributed = pytest.importorskip("distributed")

SCHEDULER = """
import asyncio, distributed
async def main():
    async with distributed.Scheduler(host="127.0.0.1", dashboard_address="127.0.0.1:0") as s:
        print(s.address, flush=True)
        await s.finished()
asyncio.run(main())
"""
WORKER = """
import asyncio, distributed, sys
async def main():
    async with distributed.Worker(sys.argv[1], nthreads=1, host="127.0.0.1") as worker:
        print(worker.address, flush=True)
        await worker.finished()
asyncio.run(main())
"""
WITHOUT_AKARI = "import sys; sys.modules['akari'] = None"
ANOTHER_RELEASE = "import akari; akari.__version__ = '0.9'"


@contextmanager
def running(script, *arguments, first=""):
    command = [sys.executable, "-c", first + script, *arguments]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **quiet) as process:
        try:
            process.address = process.stdout.readline().strip()
            yield process
        finally:
            process.kill()


@pytest.fixture
def scheduler():
    with running(SCHEDULER) as process:
        yield process


def attempt(address):
    return list(ordered_map(abs, [-1], scheduler=address, timeout=0.5))


def test_a_cluster_gives_the_same_puzzles_though_a_worker_is_killed(scheduler):
    options = {"size": 7, "level": "medium", "seed": 5}
    with running(WORKER, scheduler.address) as doomed, running(WORKER, scheduler.address):
        made = akari.generate_many(150, scheduler=scheduler.address, **options)
        first = list(itertools.islice(made, 10))
        doomed.kill()
        assert first + list(made) == list(akari.generate_many(150, **options))


def test_workers_that_are_missing_or_unfit_are_named_before_any_work(scheduler):
    with pytest.raises(akari.RequestError, match="has no workers"):
        attempt(scheduler.address)
    for first, cause in ((WITHOUT_AKARI, "has no akari"), (ANOTHER_RELEASE, r"another .*\(0\.9")):
        with running(WORKER, scheduler.address, first=first) as worker:
            with pytest.raises(akari.RequestError, match=f"{worker.address} .*{cause}"):
                attempt(scheduler.address)


def test_a_scheduler_without_akari_is_named():
    with running(SCHEDULER, first=WITHOUT_AKARI) as bare:
        with pytest.raises(akari.RequestError, match="the scheduler has no akari"):
            attempt(bare.address)


def test_an_empty_address_is_refused():
    with pytest.raises(akari.RequestError, match="address is empty"):
        attempt("")


def test_a_killed_scheduler_is_giving_up_in_one_line(scheduler):
    command = [*AKARI, "generate", "--count", "1000000", "--scheduler", scheduler.address]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with running(WORKER, scheduler.address), subprocess.Popen(command, **pipes) as process:
        process.stdout.readline()
        scheduler.kill()
        _, last = process.communicate(timeout=60)[1].splitlines()
    assert process.returncode == 3
    assert last.endswith("lost the work: its scheduler stopped")
