"""Work that is done once: its results are kept under a hash of all that went into them."""

import hashlib
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from akari.support.errors import RequestError

ASSETS = Path(__file__).with_name("assets")
PACKAGE = Path(__file__).parents[2]

Files = dict[str, bytes]
"""Contents, by their paths from some folder, with forward slashes."""

_LINES_OF_A_FAILURE = 6


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name, content in sorted(files.items()):
        total.update(name.encode() + b"\0" + hashlib.sha256(content).digest())
    return total.hexdigest()[:16]


def files_in(folder: Path, *suffixes: str) -> Files:
    """Every file under a folder, or those with one of the suffixes."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and (not suffixes or path.suffix in suffixes)
    }


def write_all(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def cached(name: str, inputs: Mapping[str, bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these inputs. It appears whole or not at all."""
    from platformdirs import user_cache_path

    folder = user_cache_path("akari", appauthor=False) / f"{name}-{digest(inputs)}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".part-") as scratch:
            (made := Path(scratch, "made")).mkdir()
            make(made)
            # Another run may have got there first, with the same result.
            with suppress(*([OSError] if folder.is_dir() else [])):
                made.rename(folder)
    except OSError as error:
        raise RequestError(f"{folder.parent}: cannot cache: {error.strerror or error}") from error
    return folder


def run(command: Sequence[str | Path], failure: str, folder: Path | None = None) -> None:
    """Run a tool quietly. If it fails, say `failure` and the tool's last words."""
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if done.returncode:
        lines = (done.stderr or done.stdout).decode(errors="replace").splitlines()
        said = [line.strip()[:200] for line in lines if line.strip()][-_LINES_OF_A_FAILURE:]
        raise RequestError(f"{failure} ({' / '.join(said)})")
