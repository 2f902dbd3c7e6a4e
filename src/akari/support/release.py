"""Tells two copies of this package apart, even where their version numbers agree."""

import hashlib
from pathlib import Path
from pkgutil import resolve_name


def _stamp() -> str:
    root = Path(__file__).parents[1]
    sources = sorted(path.read_text(encoding="utf-8") for path in root.rglob("*.py"))
    version = resolve_name("akari:__version__")
    return f"{version}+{hashlib.sha256(''.join(sources).encode()).hexdigest()[:8]}"


STAMP = _stamp()
