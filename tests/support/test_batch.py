import itertools
import os
import time

import pytest

import akari
from akari.support.batch import ordered_map


def _slow_square(number):
    time.sleep(0.02 if number % 3 == 0 else 0)
    return number * number, os.getpid()


def test_results_keep_their_order_across_processes():
    results = list(ordered_map(_slow_square, range(40), jobs=2))
    assert [square for square, _ in results] == [number * number for number in range(40)]
    assert {process for _, process in results} - {os.getpid()}


def test_an_endless_stream_is_read_only_a_little_ahead():
    numbers = itertools.count()
    results = ordered_map(_slow_square, numbers, jobs=2)
    assert len(list(itertools.islice(results, 30))) == 30
    results.close()
    assert next(numbers) < 300


def test_a_cluster_gives_the_same_puzzles_though_a_worker_is_killed():
    distributed = pytest.importorskip("distributed")
    options = {"size": 7, "level": "medium", "seed": 5}
    # By default the scheduler spends 30 s trying to reach the dead worker.
    impatient = pytest.importorskip("dask").config.set({"distributed.comm.timeouts.connect": "8s"})
    with (
        impatient,
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
    ):
        made = akari.generate_many(150, scheduler=cluster.scheduler_address, **options)
        first = list(itertools.islice(made, 10))
        os.kill(cluster.workers[0].pid, 9)
        assert first + list(made) == list(akari.generate_many(150, **options))
