"""A plain file host for a site, and ways to reach its engine. The benchmark uses these too."""

import inspect
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

ASK = """async ([route, request]) => {
    const { ask } = await import(document.querySelector("script[type=module]").src);
    return ask(route, request ?? undefined).catch((error) => ({ error: error.message }));
}"""
KEPT = """() => navigator.serviceWorker.controller ? true : new Promise((go) =>
    navigator.serviceWorker.addEventListener("controllerchange", () => go(true)))"""
SNAPSHOT = """async (replacement) => {
    for (;;) {
        const cache = await caches.open(`akari-snapshot ${new URL(".", location)}`);
        const [key] = await cache.keys();
        if (key) return replacement && cache.put(key, new Response(replacement));
        await new Promise((go) => setTimeout(go, 100));
    }
}"""
"""Waits until Python's snapshot is kept, and overwrites it if it is given a text."""
PRESS_HINT = """async () => {
    const words = () => document.querySelector("main").innerText.replace(/\\d+:\\d\\d/g, "");
    const before = words();
    [...document.querySelectorAll("button")].find((each) => each.textContent === "Hint").click();
    const end = performance.now() + 90_000;
    while (words() === before || words().includes("Thinking")) {
        if (performance.now() > end) throw new Error(`no hint came: ${words()}`);
        await new Promise((go) => setTimeout(go, 20));
    }
}"""
"""Waits until the page says something new."""


class Files(SimpleHTTPRequestHandler):
    """What `python -m http.server` does.

    A path with a word of `held` in it waits for its event. With one of `failing`, it fails once.
    """

    def do_GET(self):
        self.server.asked.append(self.path)
        for word, released in self.server.held.items():
            if word in self.path:
                released.wait()
        if failed := {word for word in self.server.failing if word in self.path}:
            self.server.failing -= failed
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, handler=Files):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.asked, self.held, self.failing = [], {}, set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def hold(self, word):
        return self.held.setdefault(word, threading.Event())

    def stop(self):
        for released in self.held.values():
            released.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def handle_error(self, *_):
        """A tab that closes breaks off its downloads."""


def ask(page, route, request=None):
    """A route's answer, by the pages' own call."""
    return page.evaluate(ASK, [route, request])


def wait_until_kept(page):
    """Until the site is ready for use offline."""
    page.evaluate(KEPT)


def engine_of(page):
    """The Worker that gives hints, once it has started."""
    assert ask(page, "hint", {"grid": ["."]})["status"] == "step"
    return page.workers[0]


def in_engine(worker, function, arguments):
    """Call a function in a Worker's Python, on each of some arguments. JSON goes in and out."""
    source = inspect.getsource(inspect.getmodule(function))
    call = (
        f"json.dumps([{function.__name__}(each) for each in json.loads({json.dumps(arguments)!r})])"
    )
    return json.loads(worker.evaluate("(code) => pyodide.runPython(code)", f"{source}\n{call}"))
