"""Translates the engine to C, for setup.py and for the browser's build alike."""

import multiprocessing
import os
from contextlib import chdir
from pathlib import Path

from akari.engine.core import codes

ENGINE = Path(__file__).resolve().parent
LIMITED_API = "0x030B0000"
"""The value of Py_LIMITED_API to compile with, so that one build serves Python 3.11 and later."""
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
    "emit_code_comments": False,
}


def modules() -> dict[str, Path]:
    """The modules to compile, by dotted name: each one whose .pxd declares a class."""
    return {
        ".".join(types.relative_to(ENGINE.parents[1]).with_suffix("").parts): types.with_suffix(
            ".py"
        )
        for types in sorted(ENGINE.rglob("*.pxd"))
        if "cdef class" in types.read_text(encoding="utf-8")
    }


def translate(folder: Path) -> dict[str, Path]:
    """Each module's C file, by dotted name. Writes only under the folder, and only what changed."""
    from Cython.Build import cythonize

    copy = Path("akari/engine")
    types = {path.relative_to(ENGINE): path.read_bytes() for path in ENGINE.rglob("*.pxd")}
    types[Path("core/codes.pxd")] = _constants().encode()
    sources = {name: copy / path.relative_to(ENGINE) for name, path in modules().items()}
    folder.mkdir(parents=True, exist_ok=True)
    with chdir(folder):  # So that the C names no path of this machine.
        # Cython does not notice every module that depends on a changed .pxd.
        retyped = sum(_update(copy / path, text) for path, text in types.items())
        for package in {copy.parent, copy, *(copy / path.parent for path in types)}:
            _update(package / "__init__.py", b"")
        for name, path in modules().items():
            _update(sources[name], path.read_bytes())
        cythonize(  # type: ignore[no-untyped-call]
            list(map(str, sources.values())),
            include_path=["."],
            compiler_directives=DIRECTIVES,
            force=retyped > 0,
            quiet=True,
            # Any other way of starting a process would run the caller's script again.
            nthreads=os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0,
        )
    return {name: folder / path.with_suffix(".c") for name, path in sources.items()}


def _constants() -> str:
    numbers = {name: n for name, n in vars(codes).items() if name.isupper() and type(n) is int}
    return "cdef enum:\n" + "".join(f"    {name} = {n}\n" for name, n in numbers.items())


def _update(path: Path, text: bytes) -> bool:
    if path.exists() and path.read_bytes() == text:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
    return True
