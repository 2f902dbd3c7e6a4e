"""Runs in a site's Worker: answers requests, and fetches each pack at its first import."""

import json
import sys
import zlib
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from akari.service import respond
from akari.support.errors import GaveUpError

_GZIP = 31


def warm_up() -> None:
    """Do what a first job would otherwise wait for, so that a snapshot holds it."""
    import_module("akari.service.jobs.setting")
    respond("hint", json.dumps({"grid": [".1...", "...0#", "2.#.."]}))


class Service:
    """`download` gives a pack, gzipped, or None if it cannot be had. `unpack` writes its files."""

    def __init__(
        self, download: Callable[[str], memoryview | None], unpack: Callable[[bytes], None]
    ) -> None:
        self._download, self._unpack = download, unpack
        self._fetched: set[str] = set()
        contents = json.loads(Path(__file__).with_name("packs.json").read_bytes())
        self._pack_of = {module: pack for pack, modules in contents.items() for module in modules}
        sys.meta_path.insert(0, self)
        import_module("akari.service.jobs.coaching")

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Put a module where the ordinary finder, which comes next, will look for it."""
        pack = self._pack_of.get(name)
        if pack is None or pack in self._fetched:
            return
        zipped = self._download(pack)
        if zipped is None:
            raise GaveUpError(
                "this needs a part of the site that could not be fetched:"
                " go online, reload the page and try again"
            )
        self._unpack(zlib.decompress(bytes(zipped), _GZIP))
        self._fetched.add(pack)
        sys.path_importer_cache.clear()

    def answer(self, route: str, request: str) -> tuple[int, str]:
        before = len(self._fetched)
        status, body = respond(route, request)
        if status != 200 and len(self._fetched) > before:
            # The download may have used up the job's time.
            status, body = respond(route, request)
        return status, body.decode()
