"""One hard request must not hold up the others."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor

from akari.service.routes import ROUTES
from akari.web import lanes

ENDLESS = json.dumps({"width": 200, "height": 200, "level": "expert"}).encode()
SMALL = json.dumps({"grid": ["."]}).encode()


def with_workers(scenario):
    async def run():
        pool = lanes.Lanes()
        pool.start()
        try:
            await scenario(pool, asyncio.get_running_loop().create_future)
        finally:
            pool.close()

    # In a thread, since Playwright may have an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


def test_hints_pass_a_full_slow_lane_and_abandoned_jobs_free_it(monkeypatch):
    monkeypatch.setattr(lanes, "WORKERS_PER_LANE", 1)
    monkeypatch.setattr(lanes, "MOST_WAITING", 1)

    async def scenario(pool, future):
        departure = future()
        endless = asyncio.create_task(pool.run("generate", ENDLESS, departure))
        queued = asyncio.create_task(pool.run("explain", SMALL, future()))
        assert (await pool.run("hint", SMALL, future())).status == 200
        assert (await pool.run("explain", SMALL, future())).status == 503
        assert not endless.done()
        assert not queued.done()
        departure.set_result(None)
        assert (await queued).status == 200

    with_workers(scenario)


def test_a_job_that_overruns_is_killed_and_reported_as_giving_up(monkeypatch):
    monkeypatch.setattr(lanes, "OVERTIME_SECONDS", 0)
    monkeypatch.setitem(ROUTES, "generate", ROUTES["generate"]._replace(seconds=0.1))

    async def scenario(pool, future):
        status, body = await pool.run("generate", ENDLESS, future())
        assert (status, json.loads(body)["code"]) == (422, "gave-up")
        assert (await pool.run("explain", SMALL, future())).status == 200

    with_workers(scenario)


def test_a_death_that_shows_only_after_the_request_does_not_fail_it(monkeypatch):
    monkeypatch.setattr(lanes, "WORKERS_PER_LANE", 1)

    async def scenario(pool, future):
        for worker in pool._workers:
            worker.pool.submit(os._exit, 1)  # it waits its turn, behind the warming up
        assert (await pool.run("hint", SMALL, future())).status == 200

    with_workers(scenario)
