"""The browser app: how soon a move is drawn, and how hints hold up under many players."""

import json
import random
import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

import akari
from akari.model.board import Board
from benchmarks.report import AKARI, MissingError, percentile, require, row
from tests.web.browser import CHROMIUM, DESKTOP, Player, chromium

FRAME_MS = 1000 / 60
MOVES = 120
PLAYERS = 20
HINTS_EACH = 25


@contextmanager
def _server() -> Iterator[str]:
    command = [*AKARI, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            yield next(word for word in process.stderr.readline().split() if "://" in word)
        finally:
            process.terminate()


def _post(connection: HTTPConnection, route: str, request: object) -> tuple[int, Any]:
    headers = {"Content-Type": "application/json"}
    connection.request("POST", f"/api/{route}", json.dumps(request).encode(), headers)
    response = connection.getresponse()
    return response.status, json.load(response)


def _frames(events: list[dict[str, Any]]) -> list[float]:
    """For each press and release: the main thread's work from the event to the next frame's end."""
    inputs = [e for e in events if e.get("args", {}).get("data", {}).get("type") == "pointerdown"]
    inputs += [e for e in events if e.get("args", {}).get("data", {}).get("type") == "pointerup"]
    thread = inputs[0]["pid"], inputs[0]["tid"]
    ours = sorted((e for e in events if (e["pid"], e["tid"]) == thread), key=lambda e: e["ts"])
    tasks = [e for e in ours if e["name"] == "RunTask" and "dur" in e]
    commits = [e["ts"] for e in ours if e["name"] == "Commit"]
    spans = []
    for start in (event["ts"] for event in inputs if event["name"] == "EventDispatch"):
        end = next((commit for commit in commits if commit > start), start)
        during = (t for t in tasks if t["ts"] + t["dur"] >= start and t["ts"] <= end)
        spans.append(sum(task.get("tdur", task["dur"]) for task in during) / 1000)
    return spans


def _moves(url: str) -> None:
    if not CHROMIUM:
        raise MissingError("no chromium on PATH")
    made = akari.generate(size="100x100", level="easy", seed=1)
    bulbs = random.Random(1).sample(made.solution.bulbs, len(made.solution.bulbs))
    last, start = bulbs[:MOVES], made.puzzle.mark(bulbs=bulbs[MOVES:])
    with chromium() as browser:
        player = Player(browser.new_context(**DESKTOP), url).open(start.grid)
        box = player.page.locator(".sheet").bounding_box()
        side = box["width"] / start.width
        categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
        browser.start_tracing(page=player.page, categories=categories)
        for down, right in last:
            x, y = box["x"] + (right + 0.5) * side, box["y"] + (down + 0.5) * side
            player.page.mouse.click(x, y, delay=40)
            player.page.wait_for_timeout(80)
        spans = _frames(json.loads(browser.stop_tracing())["traceEvents"])
        require(player.page.get_by_text("Every cell is lit").is_visible(), "the moves solve it")
    p95 = percentile(spans, 95)
    figure = f"{statistics.median(spans):.1f} ms, p95 {p95:.1f} ms"
    row("Drawing a move on 100x100 (CPU)", figure, "p95 < 16.7 ms", p95 < FRAME_MS)


def _games(size: str) -> list[list[tuple[Board, Board]]]:
    """For each player, positions spread through a hard solve, each with its solution."""
    games = []
    for made in akari.generate_many(PLAYERS, size=size, level="hard", seed=1):
        positions = [made.puzzle, *akari.explain(made.puzzle).positions()][:-1]
        spread = [positions[i * len(positions) // HINTS_EACH] for i in range(HINTS_EACH)]
        games.append([(position, made.solution) for position in spread])
    return games


def _hints(url: str, games: list[list[tuple[Board, Board]]], what: str) -> None:
    def play(game: list[tuple[Board, Board]]) -> list[float]:
        connection, times = HTTPConnection(urlsplit(url).netloc), []
        for position, solution in game:
            started = time.perf_counter()
            status, hint = _post(connection, "hint", {"grid": position.grid, "depth": 3})
            times.append((time.perf_counter() - started) * 1000)
            require(status == 200 and hint["status"] == "step", f"a hint, not {hint}")
            require(all(solution[r, c] == "*" for r, c in hint["step"]["bulbs"]), "a true hint")
        return times

    with ThreadPoolExecutor(PLAYERS) as pool:
        times = [each for game in pool.map(play, games) for each in game]
    p95 = percentile(times, 95)
    figure = f"0 errors, p95 {p95:.0f} ms"
    row(f"{PLAYERS} players asking for hints, {what}", figure, "p95 < 200 ms", p95 < 200)


def _generate_for_ever(url: str) -> None:
    connection = HTTPConnection(urlsplit(url).netloc)
    with suppress(OSError, HTTPException):
        while True:
            _post(connection, "generate", {"width": 60, "height": 60, "level": "expert"})


def run() -> None:
    with _server() as url:
        small, large = _games("10x10"), _games("25x25")
        _hints(url, small, "10x10")
        _hints(url, large, "25x25")
        threading.Thread(target=_generate_for_ever, args=(url,), daemon=True).start()
        _hints(url, large, "25x25, while generating")
    with _server() as url:
        _moves(url)


if __name__ == "__main__":
    run()
