"""A static site: its bytes, its waits on a slow phone, and its engine against the native one."""

import gzip
import io
import json
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, BinaryIO
from urllib.parse import urljoin

from playwright.sync_api import Browser, BrowserContext, Page, Worker

import akari
from akari.publish.website import parts
from benchmarks.report import MissingError, records, require, row, timed
from tests.web import parity
from tests.web.browser import CHROMIUM, PHONE, Player, chromium
from tests.web.hosting import (
    PRESS_HINT,
    SNAPSHOT,
    Files,
    Host,
    ask,
    engine_of,
    in_engine,
    wait_until_kept,
)
from tests.web.puzzles import EASY

BYTES_A_SECOND = 10e6 / 8
ROUND_TRIP = 0.04
SLOWDOWN = 4
PUZZLES = 300
_STARTING = ("/engine/pyodide-", "/engine/wasm-", "/engine/core-")
_STOCK = f"""<link rel="icon" href="data:,"><script type="module">
    import {{ loadPyodide }} from "./pyodide.mjs";
    await loadPyodide({{ lockFileContents: {parts.LOCK}, packageBaseUrl: location.href }});
    window.started = performance.now();
</script>"""


class _Line(Files):
    """A host that gzips what is not zipped, behind one slow line that all requests share."""

    wire = threading.Lock()
    sent: list[tuple[str, int]]

    def send_head(self) -> io.BytesIO | None:
        time.sleep(ROUND_TRIP)
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if "If-None-Match" in self.headers:
            self.send_response(304)
            self.end_headers()
            return None
        body = path.read_bytes()
        self.send_response(200)
        if path.suffix not in (".pack", ".png"):
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", '"same"')
        self.end_headers()
        self.sent.append((self.path, len(body)))
        return io.BytesIO(body)

    def copyfile(self, source: BinaryIO, target: BinaryIO) -> None:
        while chunk := source.read(16_000):
            with self.wire:
                time.sleep(len(chunk) / BYTES_A_SECOND)
            target.write(chunk)


@contextmanager
def _slowed(browser: Browser) -> Iterator[None]:
    """Chromium's own throttle spares Workers, so the whole browser is stopped most of the time."""
    (group,) = (os.getpgid(each["id"]) for each in _processes(browser, "browser"))
    over = threading.Event()

    def stutter() -> None:
        while not over.wait(0.005):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(0.005 * (SLOWDOWN - 1))
            os.killpg(group, signal.SIGCONT)

    with ThreadPoolExecutor() as pool:
        stuttering = pool.submit(stutter)
        try:
            yield
        finally:
            over.set()
        stuttering.result()


def _seconds(page: Page) -> float:
    """By the page's own clock, from the start of its loading."""
    return page.evaluate("performance.now()") / 1000


def _hint_on_a_link(context: BrowserContext, url: str) -> float:
    with Player(context, url).open(EASY).page as page:
        page.evaluate(PRESS_HINT)
        require("Where to look" in page.inner_text("main"), "a hint")
        return _seconds(page)


def _stock_start(context: BrowserContext, url: str) -> float:
    with context.new_page() as page:
        page.goto(f"{url}stock/")
        page.wait_for_function("window.started")
        return page.evaluate("started") / 1000


def _visit(context: BrowserContext, url: str, name: str) -> Page:
    """A first visit, which goes on to today's puzzle at once."""
    page = Player(context, url).visit("").page
    page.get_by_role("link", name="Today's puzzle").dispatch_event("click")
    page.get_by_role("grid").wait_for()
    row(f"{name}: first move", f"{_seconds(page):.1f} s")
    page.evaluate(PRESS_HINT)
    row(f"{name}: first hint on the day's puzzle", f"{_seconds(page):.1f} s")
    return page


def _loading(browser: Browser, folder: Path) -> None:
    sent = _Line.sent = []
    with Host(folder, _Line) as host:
        with browser.new_context(**PHONE) as context, _slowed(browser):
            row("Cold: first hint on a link", f"{_hint_on_a_link(context, host.url):.1f} s")
        sent.clear()
        with browser.new_context(**PHONE) as context:
            with _slowed(browser):
                page = _visit(context, host.url, "Cold")
            _keep(page)
            _weigh(sent)
            with _slowed(browser):
                _visit(context, host.url, "Cached").close()
                row("Cached: first hint on a link", f"{_hint_on_a_link(context, host.url):.1f} s")


def _keep(page: Page) -> None:
    """Leave all that a site keeps, but no game."""
    wait_until_kept(page)
    page.evaluate(SNAPSHOT)
    page.goto(urljoin(page.url, "licences/"))
    page.evaluate("localStorage.clear()")
    page.close()


def _weigh(sent: list[tuple[str, int]]) -> None:
    # The engine starts behind the first page, and the worker that keeps the site after that.
    keeping = next(index for index, (path, _) in enumerate(sent) if path == "/offline.js")
    early = [size for path, size in sent[:keeping] if "/engine/" not in path]
    first, total = sum(early), sum(dict(sent).values())
    starting = sum(size for path, size in dict(sent).items() if path.startswith(_STARTING))
    row("Requests up to the day's first hint", str(len(early)), "<= 15", len(early) <= 15)
    row("Gzipped, those requests", f"{first / 1e3:.0f} KB", "< 300 KB", first < 300e3)
    row("Gzipped, the engine as far as a hint", f"{starting / 1e6:.1f} MB")
    row(
        "Gzipped, all that is kept for use offline", f"{total / 1e6:.1f} MB", "< 10 MB", total < 1e7
    )


def _against_stock(browser: Browser, folder: Path) -> None:
    """At full speed with everything cached: the medians of runs that take turns."""
    shutil.copytree(parts.pyodide(), folder / "stock")
    (folder / "stock" / "index.html").write_text(_STOCK)
    with Host(folder) as host, browser.new_context() as bare, browser.new_context() as ours:
        _keep(Player(ours, host.url).visit("").page)
        runs = [(_stock_start(bare, host.url), _hint_on_a_link(ours, host.url)) for _ in range(8)]
    stock, hint = map(median, zip(*runs[1:], strict=True))
    figure = f"{hint:.2f} s, {hint / stock:.2f} of {stock:.2f} s"
    row("First hint on a link, over stock Pyodide's start", figure, "< 0.35", hint < 0.35 * stock)


def _processes(browser: Browser, kind: str) -> list[dict[str, Any]]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [each for each in processes if each["type"] == kind]


def _speed(browser: Browser, worker: Worker) -> None:
    """In CPU time, at the best of four runs, by when the browser has optimised the code."""
    positions = [
        position.grid
        for level in ("hard", "expert")
        for made in akari.generate_many(10, "14x14", level, seed=1)
        for position in list(akari.explain(made.puzzle).positions())[:-1]
    ]
    orders = [{"size": "10x10", "level": "hard", "seed": seed} for seed in range(30)]

    def spent() -> float:
        return sum(each["cpuTime"] for each in _processes(browser, "renderer"))

    def compare(what: str, work: Callable[[Any], str], cases: list[Any]) -> None:
        native, answers = timed(lambda: list(map(work, cases)), 4)
        runs = []
        for _ in range(4):
            before = spent()
            require(in_engine(worker, work, cases) == answers, "the native answers")
            runs.append(spent() - before)
        ratio = min(runs) / native
        figure = f"{1000 * min(runs) / len(cases):.1f} ms, {ratio:.1f}x native"
        row(what, figure, "< 3x", ratio < 3)

    compare("A hint on a hard or expert 14x14 (CPU, mean)", parity.hinted, positions)
    compare("Generating a hard 10x10 (CPU, mean)", parity.generated, orders)


def _memory(browser: Browser, worker: Worker, when: str) -> None:
    heap = worker.evaluate("pyodide._module.HEAPU8.length")
    tabs = ",".join(str(each["id"]) for each in _processes(browser, "renderer"))
    resident = max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", tabs]).split()))
    figure = f"{heap / 1e6:.0f} MB, {resident * 1024 / 1e6:.0f} MB"
    row(f"A Worker's heap and the whole tab, {when}", figure)


def _sameness(worker: Worker) -> None:
    found = [each["grid"] for name in ("janko", "puzzlink", "tiers") for each in records(name)]
    grids = [found[index * len(found) // PUZZLES] for index in range(PUZZLES)]
    levels = ("easy", "medium", "hard", "expert")
    orders = [
        {"size": f"{7 + n % 5}x{7 + n % 7}", "level": levels[n % 4], "seed": 3 ** (n % 50) + n}
        | ({"style": "mixed"} if n % 3 else {})
        for n in range(PUZZLES)
    ]
    for work, cases in ((parity.judged, grids), (parity.generated, orders)):
        for case, answer in zip(cases, in_engine(worker, work, cases), strict=True):
            require(answer == work(case), f"WebAssembly differs on {json.dumps(case)}")
    row("solve, hint, explain, rate and generate, as natively", f"{PUZZLES} of {PUZZLES}")
    hard = records("hard")
    verdicts = in_engine(worker, parity.verdict, [each["grid"] for each in hard])
    for each, verdict in zip(hard, verdicts, strict=True):
        require(verdict in (each["status"], "gave up"), "the verdict on a hard board")
    decided = len(hard) - verdicts.count("gave up")
    row("Hard boards decided within 10 s, with no HiGHS", f"{decided} of {len(hard)}")


def run() -> None:
    if not CHROMIUM:
        raise MissingError("no chromium on PATH")
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        folder = akari.site((), scratch, days=2, seed=1, base_url="https://example.org/").path
        _loading(browser, folder)
        _against_stock(browser, folder)
        with Host(folder) as host:
            player = Player(browser.new_context(service_workers="block"), host.url)
            worker = engine_of(player.visit("").page)
            ask(player.page, "solve", {"grid": EASY})  # So that the other Worker is up too.
            _memory(browser, worker, "at the start")
            _speed(browser, worker)
            _sameness(worker)
            _memory(browser, worker, "after all that")


if __name__ == "__main__":
    run()
