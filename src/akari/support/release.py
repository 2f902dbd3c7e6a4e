"""Tells two copies of this package apart, even where their version numbers agree."""

import hashlib
from pathlib import Path
from pkgutil import resolve_name


def stamp_of(*patterns: str) -> str:
    """The version, and a digest of the source files that match."""
    root = Path(__file__).parents[1]
    paths = (path for pattern in patterns for path in root.glob(pattern))
    sources = sorted(path.read_text(encoding="utf-8") for path in paths)
    version = resolve_name("akari:__version__")
    return f"{version}+{hashlib.sha256(''.join(sources).encode()).hexdigest()[:8]}"
