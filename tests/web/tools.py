"""Programs that some tests need."""

import os
import shutil
from importlib.util import find_spec

import pytest


def require(found, what):
    """Skip without it, except in CI, where a skipped test would hide a fault."""
    if not found:
        stop = pytest.fail if os.environ.get("AKARI_REQUIRE_TOOLS") else pytest.skip
        stop(f"needs {what}")
    return found


def require_site_tools():
    require(shutil.which("npm"), "npm on PATH")
    require(find_spec("ziglang"), "the site extra")
