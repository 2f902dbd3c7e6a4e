"""Listens on a port, and stops at once when told to."""

import asyncio
import errno
import ipaddress
import socket
import threading
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, Self

import uvicorn

from akari.support.errors import RequestError
from akari.web.app import build_app
from akari.web.lanes import Lanes


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise RequestError(f"port {port} does not exist: use 1 to 65535, or 0 for any free one")
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise RequestError(f"host {host!r} is not an IP address, such as 127.0.0.1") from None
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RequestError(
                f"port {port} is in use. If that is akari, open {_address(host, port)}; if not, "
                "choose another with --port (the browser keeps each port's games apart)"
            ) from None
        raise RequestError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    # Connections inherit this. Without it, each answer's body would wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Uvicorn(uvicorn.Server):
    def __init__(self, given: list[dict[str, Any]]) -> None:
        self._lanes = Lanes()
        app = build_app(self._lanes, given)
        super().__init__(uvicorn.Config(app, lifespan="off", ws="none", log_config=None))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._lanes.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Nothing here is worth finishing, so hang up and end the jobs instead of waiting."""
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)
        self._lanes.close()


class Server:
    """Serves from a thread, so that it works where an event loop already runs, as in a notebook."""

    def __init__(self, host: str, port: int, given: list[dict[str, Any]]) -> None:
        self._listener = _listen(host, port)
        self._uvicorn = _Uvicorn(given)
        self._ended: Future[None] = Future()
        bound, port = self._listener.getsockname()[:2]
        self.url = _address({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound), port)

    def __enter__(self) -> Self:
        threading.Thread(target=self._serve, name="akari play", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._uvicorn.should_exit = True
        self._ended.exception()

    def wait(self) -> None:
        """Block until interrupted. On Windows, Ctrl-C is heard only between waits."""
        while not self._ended.done():
            with suppress(TimeoutError):
                self._ended.exception(timeout=0.5)
        self._ended.result()

    def _serve(self) -> None:
        try:
            with self._listener:
                asyncio.run(self._uvicorn.serve([self._listener]))
        except BaseException as error:
            self._ended.set_exception(error)
        else:
            self._ended.set_result(None)
