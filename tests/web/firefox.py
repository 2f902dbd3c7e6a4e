"""Firefox as Debian has it, which Playwright cannot drive, through its Marionette port."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

FIREFOX = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
WAIT_SECONDS = 90


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        timeouts = dict.fromkeys(("implicit", "script"), 1000 * WAIT_SECONDS)
        self.do("NewSession", timeouts=timeouts)

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def do(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert not error, error["message"]
        return result

    def find(self, xpath):
        """Waits for the element."""
        (element,) = self.do("FindElement", using="xpath", value=xpath)["value"].values()
        return element

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.do("ExecuteScript", script=script, args=[argument])["value"]


@contextmanager
def firefox(profile):
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("marionette.port", 0);\n')
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + WAIT_SECONDS
            while not (port.exists() and port.read_text()):
                assert time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.2)
            address = ("127.0.0.1", int(port.read_text()))
            with socket.create_connection(address) as line, line.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
