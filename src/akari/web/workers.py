"""The processes that do the work. The engine holds the GIL, so threads would freeze the server."""

import asyncio
import os
import sys
from contextlib import suppress
from typing import Any

from akari.service.answers import Answer, refusal
from akari.service.routes import ROUTES, Lane
from akari.web.messages import packed, unpacked

WORKERS_PER_LANE = 3
MOST_WAITING = 200
OVERTIME_SECONDS = 3
"""A job should stop itself at its budget. This much later, it is killed."""
PATIENCE_SECONDS = 0.3
"""An abandoned job may finish within this, which is cheaper than starting a new worker."""


class _Worker:
    """One process, started again whenever it has been stopped or has died."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> asyncio.subprocess.Process:
        if self._process is None or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "akari.web.worker", self._lane),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                # Out of the terminal's group, it hears no Ctrl-C, even while it starts.
                process_group=0 if os.name == "posix" else None,
            )
        return self._process

    async def stop(self) -> None:
        if process := self._process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def run(self, name: str, body: bytes, abandoned: asyncio.Future[Any]) -> Answer:
        seconds = ROUTES[name].seconds
        exchange = asyncio.create_task(_exchange(await self.start(), name, body))
        await asyncio.wait(
            [exchange, abandoned],
            timeout=seconds + OVERTIME_SECONDS,
            return_when=asyncio.FIRST_COMPLETED,
        )
        await asyncio.wait([exchange], timeout=PATIENCE_SECONDS)
        in_time = exchange.done()
        if in_time and (found := exchange.result()):
            return found
        await self.stop()
        await exchange
        if in_time:
            return refusal("gave-up", "a worker process died, perhaps for lack of memory")
        return refusal("gave-up", f"gave up after {seconds:g} seconds")


async def _exchange(process: asyncio.subprocess.Process, name: str, body: bytes) -> Answer | None:
    """None if the process dies."""
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(packed(name, body))
        await process.stdin.drain()
        status, length = unpacked(await process.stdout.readuntil())
        return Answer(int(status), await process.stdout.readexactly(length))
    except (asyncio.IncompleteReadError, ConnectionError):
        return None


class Workers:
    """A few workers for each lane. They take turns, which gives a new one time to load."""

    def __init__(self) -> None:
        self._idle: dict[Lane, asyncio.Queue[_Worker]] = {}
        self._all: list[_Worker] = []
        self._waiting: dict[Lane, int] = {"quick": 0, "slow": 0}
        self._closed = False
        for lane in self._waiting:
            self._idle[lane] = asyncio.Queue()
            for _ in range(WORKERS_PER_LANE):
                self._all.append(_Worker(lane))
                self._idle[lane].put_nowait(self._all[-1])

    async def start(self) -> None:
        for worker in self._all:
            await worker.start()

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*(worker.stop() for worker in self._all))

    async def run(self, name: str, body: bytes, abandoned: asyncio.Future[Any]) -> Answer:
        """Run a route's job. `abandoned` completes if the client stops waiting for it."""
        lane = ROUTES[name].lane
        busy = refusal("busy", "the server is busy: try again shortly")
        if self._waiting[lane] >= MOST_WAITING:
            return busy
        self._waiting[lane] += 1
        try:
            async with asyncio.timeout(ROUTES[name].seconds):
                worker = await self._idle[lane].get()
        except TimeoutError:
            return busy
        finally:
            self._waiting[lane] -= 1
        try:
            if self._closed or abandoned.done():
                return busy
            found = await worker.run(name, body, abandoned)
            if not self._closed:
                await worker.start()
            return found
        finally:
            self._idle[lane].put_nowait(worker)
