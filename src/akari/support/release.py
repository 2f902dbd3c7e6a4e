"""Tells two copies of this package apart, even where their version numbers agree."""

import hashlib
from pathlib import Path

import akari


def _stamp() -> str:
    root = Path(akari.__file__).parent
    sources = sorted(path.read_text(encoding="utf-8") for path in root.rglob("*.py"))
    return f"{akari.__version__}+{hashlib.sha256(''.join(sources).encode()).hexdigest()[:8]}"


STAMP = _stamp()
