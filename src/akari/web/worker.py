"""A worker process: it reads requests from standard input, and answers them one at a time."""

import os
import signal
import sys
import threading
from importlib import import_module
from queue import SimpleQueue

from akari.service import respond
from akari.service.routes import ROUTES
from akari.web.messages import packed, unpacked

SLOW_LANE_NICENESS = 5


def _listen(requests: SimpleQueue[tuple[str, bytes]]) -> None:
    """The input ends when the server does, however it died, and then so does any job."""
    while line := sys.stdin.buffer.readline():
        name, length = unpacked(line)
        requests.put((name, sys.stdin.buffer.read(length)))
    os._exit(0)


def main(lane: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if lane == "slow" and hasattr(os, "nice"):
        os.nice(SLOW_LANE_NICENESS)
    # Whatever a library prints must not get in among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: SimpleQueue[tuple[str, bytes]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    for module in {route.module for route in ROUTES.values() if route.lane == lane}:
        import_module(f"akari.service.jobs.{module}")
    try:
        while True:
            answers.write(packed(*respond(*requests.get())))
            answers.flush()
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
