"""Programs that some tests need."""

import os

import pytest


def require(found, what):
    """Skip without it, except in CI, where a skipped test would hide a fault."""
    if not found:
        stop = pytest.fail if os.environ.get("AKARI_REQUIRE_TOOLS") else pytest.skip
        stop(f"needs {what}")
    return found
