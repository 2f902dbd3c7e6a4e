"""How often pictures are read rightly, how fast, and in how much memory. Photos are simulated."""

import base64
import io
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import psutil
from PIL import Image

import akari
from akari.web.server import Server
from benchmarks.report import AKARI, CORPUS, MissingError, measured, records, require, row, timed
from tests.vision import apps, programs, scenes, trials
from tests.web.browser import CHROMIUM, DESKTOP, Player, chromium
from tests.web.hosting import Host, ask

FIRST_SEED = 170_000  # no test uses these; take new ones after tuning on their pictures
# Each has how many pictures are made, and the share of them that should be exact.
TRIALS = (
    ("Our own themes", trials.our_themes, 18, 0.95),
    ("Our own pages", trials.our_pages, 16, 0.95),
    ("Tatham's program", trials.tatham, 24, 0.95),
    ("pzprjs", trials.pzpr, 24, 0.95),
    ("Made-up web apps", trials.web_apps, 3 * len(apps.TUNED), 0.95),
    ("Made-up web apps kept out of tuning", trials.web_apps_kept_apart, 120, 0.95),
    ("Invented styles", trials.invented, 450, 0.8),
    ("Photos of invented prints", trials.photos_of_prints, 80, 0.9),
    ("Photos of Tatham's print-outs", trials.photos_of_tathams_prints, 20, 0.9),
    ("Photos of invented styles in colour", trials.photos_in_colour, 60, 0.7),
    ("Cut at a random place", trials.cut_boards, 300, 0),
    ("Under a dialog", trials.under_dialogs, 60, 0),
    ("Among other grids", trials.among_other_grids, 60, 0.8),
)
OUTCOMES = ("right", "queried", "doubtful", "refused", "misread")

# From pasting the file to its game on show.
_READ = """async () => {
    const old = document.querySelector(".desk");
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([window.file], "picture"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    while (old.isConnected) {
        document.querySelector(".scan .actions button")?.click();
        await new Promise((go) => setTimeout(go, 20));
    }
}"""
_DECODE = "async () => (await createImageBitmap(window.file)).close()"
_HOLD = (
    "(text) => { window.file = new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]); }"
)


def run() -> None:
    if not CHROMIUM:
        raise MissingError("no chromium on PATH")
    accuracy()
    speed()
    found()


def accuracy() -> None:
    row("Pictures", " / ".join(OUTCOMES))
    for name, trial, count, share in TRIALS:
        _tally(name, trial(range(FIRST_SEED, FIRST_SEED + count)), share)


def found() -> None:
    """Real pictures, which belong to their makers."""
    listed = [(name, each) for name in ("pictures", "more-pictures") for each in records(name)]
    for expected, name, share in (("read", "ordinary", 0.95), ("either", "odd", 0)):
        pictures = (
            ((CORPUS / folder / each["file"]).read_bytes(), akari.Board(each["grid"]))
            for folder, each in listed
            if each["expect"] == expected
        )
        _tally(f"Real pictures, {name}", pictures, share)


def _tally(name: str, pictures: Iterable[tuple[bytes, akari.Board]], share: float) -> None:
    seen = Counter(scenes.outcome(*made) for made in pictures)
    met = seen["right"] + seen["queried"] >= share * seen.total() and not seen["misread"]
    target = f"{share:.0%}, 0 misread" if share else "0 misread"
    row(f"  {name}", " / ".join(str(seen[each]) for each in OUTCOMES), target, met)


def speed() -> None:
    board = scenes.position(1, sides=(10,))
    shot = scenes.screenshot(programs.ours(board, "light"), 1, 80, (1170, 2532))
    photo = scenes.photo(programs.ours(board, "print"), 1, (3000, 4000))
    decoding, _ = timed(lambda: Image.open(io.BytesIO(shot)).load(), repeats=5)
    seconds, scan = timed(partial(akari.scan, shot), repeats=5)
    require(scan.board == board == akari.scan(photo).board, "both pictures are read")
    _time_row("Phone screenshot", seconds, decoding)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "photo.jpg").write_bytes(photo)
        _, peak = measured([*AKARI, "scan", f"{folder}/photo.jpg"])
        row("12-megapixel photo, peak memory", f"{peak:.0f} MB", "under 400 MB", peak < 400)
        akari.site((), Path(folder, "site"), days=1, seed=1, base_url="https://example.org")
        with Server("127.0.0.1", 0, []) as server, Host(Path(folder, "site")) as host:
            for name, url in (("under akari play", server.url), ("on a site", host.url)):
                _in_browser(name, url, board, shot, photo)


def _time_row(what: str, seconds: float, decoding: float) -> None:
    target = max(0.3, 5 * decoding)
    row(what, f"{seconds:.2f} s, decoding {decoding:.2f}", f"{target:.2f} s", seconds <= target)


def _in_browser(name: str, url: str, board: akari.Board, shot: bytes, photo: bytes) -> None:
    with chromium() as browser:
        player = Player(browser.new_context(**DESKTOP, reduced_motion="reduce"), url)
        page = player.open(["...", ".4.", "..."]).page

        def read() -> list[str]:
            page.evaluate(_READ)
            return player.grid()

        def least_cpu(script: str) -> float:
            times = []
            for _ in range(5):
                before = _cpu()
                page.evaluate(script)
                times.append(_cpu() - before)
            return min(times)

        ask(page, "solve", {"grid": ["."]})
        page.evaluate(_HOLD, base64.b64encode(photo).decode())
        before = {process: _megabytes(process, "VmRSS") for process in _processes()}
        require(read() == board.grid, "the browser reads the photo")
        rise = sum(
            _megabytes(process, "VmHWM") - before.get(process, 0) for process in _processes()
        )
        row(
            f"12-megapixel photo {name}, memory added", f"{rise:.0f} MB", "under 400 MB", rise < 400
        )
        page.evaluate(_HOLD, base64.b64encode(shot).decode())
        require(read() == board.grid, "the browser reads the screenshot")
        _time_row(f"Phone screenshot {name}", least_cpu(_READ), least_cpu(_DECODE))


def _processes() -> Iterator[psutil.Process]:
    """The browser's, and the server's with its workers; not the driver, which only watches."""
    ours = psutil.Process()
    return (each for each in (ours, *ours.children(recursive=True)) if each.name() != "node")


def _cpu() -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _processes())


def _megabytes(process: psutil.Process, field: str) -> float:
    """To ask what a process holds now also starts its peak afresh."""
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    if field == "VmRSS":
        Path(f"/proc/{process.pid}/clear_refs").write_text("5")
    return sum(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


if __name__ == "__main__":
    run()
