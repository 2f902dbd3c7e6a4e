"""What a site carries that is not ours: Pyodide and some wheels, pinned and checksummed.

They come through npm and pip, so the user's own settings say from where.
"""

import hashlib
import json
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from akari.publish.website.cache import ASSETS, Files, cached, files_in, run, write_all
from akari.support.errors import RequestError

PYODIDE = "314.0.8"
PYTHON = "3.14"
ABI = "2026_0"
PLATFORM = f"pyemscripten_{ABI}_wasm32"
LOCK = json.dumps({"info": {"abi_version": ABI}, "packages": {}})
"""In place of Pyodide's list of the packages that it could fetch from another host."""
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_LICENCES = ("*.dist-info/licenses/*", "*.dist-info/LICENSE*")
_UNUSED = (
    *("*.dist-info/*", "*.data/*", "*/tests/*", "*/docs/*", "*/include/*", "*/examples/*"),
    *("*.pyi", "*.pxd", "*.a", "numpy/f2py/*", "numpy/random/_examples/*", "reportlab/fonts/*"),
)


def require_extra() -> None:
    for module in ("Cython", "filelock", "pip", "platformdirs", "setuptools", "ziglang"):
        if find_spec(module) is None:
            raise RequestError(
                f"a site needs {module}: install akari with its site extra (pip install '.[site]')"
            )


def program(name: str) -> str:
    """Where node or npm is."""
    found = shutil.which(name)
    if found is None:
        raise RequestError(f"a site needs {name}, which is not on PATH: install Node.js with npm")
    return found


def pyodide(copy: Path | None = None) -> Path:
    """A folder with Pyodide's files. `copy` is its npm package, packed or not."""
    given = None if copy is None else _checked(copy)

    def fetch(folder: Path) -> None:
        write_all(given or _from_npm(), folder)

    return cached("pyodide", {name: sha.encode() for name, sha in CHECKSUMS.items()}, fetch)


@contextmanager
def npm_package(name: str, advice: str) -> Iterator[Path]:
    """A package as npm packs it. `advice` is for when it cannot."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [program("npm"), "pack", name, "--loglevel=error", "--pack-destination", scratch]
        run(command, f"npm could not fetch {name}: {advice}")
        yield next(Path(scratch).iterdir())


def _from_npm() -> Files:
    advice = "check npm's settings, or give a copy of that package with --pyodide"
    with npm_package(f"pyodide@{PYODIDE}", advice) as packed:
        return _checked(packed)


def _checked(package: Path) -> Files:
    wanted = f"give the npm package pyodide@{PYODIDE}, as a .tgz or a folder"
    try:
        if package.is_dir():
            files = {name: (package / name).read_bytes() for name in CHECKSUMS}
        else:
            with tarfile.open(package) as archive:
                members = {name: archive.extractfile(f"package/{name}") for name in CHECKSUMS}
                files = {name: file.read() if file else b"" for name, file in members.items()}
    except OSError as error:
        raise RequestError(f"{error.filename or package}: {error.strerror}: {wanted}") from error
    except (KeyError, EOFError, tarfile.TarError) as error:
        raise RequestError(f"{package}: this is not Pyodide: {wanted}") from error
    for name, content in files.items():
        if hashlib.sha256(content).hexdigest() != CHECKSUMS[name]:
            raise RequestError(f"{package}: {name} has the wrong checksum: {wanted}")
    return files


def wheels() -> Path:
    """A folder with the wheels of assets/wheels.txt."""
    pinned = ASSETS / "wheels.txt"
    command: list[str | Path] = [
        *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
        *("--no-deps", "--only-binary=:all:", "--require-hashes", "--requirement", pinned),
        *("--platform", PLATFORM, "--python-version", PYTHON),
    ]
    failure = f"pip could not fetch the wheels in {pinned}: check pip's settings"
    inputs = {PLATFORM: pinned.read_bytes()}
    return cached("wheels", inputs, lambda folder: run([*command, "--dest", folder], failure))


def library(pyodide: Path, wheels: Path) -> Files:
    """Python's own modules and those of the wheels, as one folder to import from."""
    files: Files = {}
    for path in (pyodide / "python_stdlib.zip", *sorted(wheels.iterdir())):
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                if not name.endswith("/") and not any(fnmatch(name, each) for each in _UNUSED):
                    files[name] = archive.read(name)
    # ReportLab imports Pillow, which has no wheel here, but only uses it to place photographs.
    return files | {"PIL/__init__.py": b"Image = None\n"}


def licences(wheels: Path) -> Files:
    """The licences of Pyodide, of what is built into it, and of the wheels."""
    files = files_in(ASSETS / "licences")
    for wheel in sorted(wheels.iterdir()):
        with zipfile.ZipFile(wheel) as archive:
            texts = [
                f"==== {name} ====\n\n".encode() + archive.read(name)
                for name in archive.namelist()
                if not name.endswith("/") and any(fnmatch(name, each) for each in _LICENCES)
            ]
        files[f"{wheel.name.partition('-')[0]}.txt"] = b"\n\n".join(texts)
    return files
