"""Translates the engine to C, for setup.py and for the browser's build alike.

The modules that have a .pxd are joined into one extension. Each extension would carry thousands of
lines of Cython's own, and the C compiler could not inline a call from one to another.
"""

import ast
import re
from collections import Counter
from contextlib import chdir
from pathlib import Path

from akari.engine.core import codes

ENGINE = Path(__file__).resolve().parent
EXTENSION = "akari.engine.compiled"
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
        f"akari.engine.{types.parent.name}.{types.stem}": types.with_suffix(".py")
        for types in sorted(ENGINE.glob("*/*.pxd"))
        if "cdef class" in _read(types)
    }


def translate(folder: Path) -> dict[str, Path]:
    """Each extension's C file, by dotted name. It writes only under the folder."""
    from Cython.Build import cythonize

    files = {
        "__init__.py": "",
        "engine/__init__.py": "",
        "engine/core/__init__.py": "",
        "engine/core/codes.pxd": _constants(),
        "engine/core/memory.pxd": _read(ENGINE / "core/memory.pxd"),
        "engine/compiled.pxd": _joined_types(modules()),
        "engine/compiled.py": _joined_source(modules()),
    }
    changed = [_update(folder / "akari" / name, text) for name, text in files.items()]
    with chdir(folder):  # So that the C names no path of this machine.
        cythonize(  # type: ignore[no-untyped-call]
            "akari/engine/compiled.py",
            include_path=["."],
            compiler_directives=DIRECTIVES,
            force=any(changed),
            quiet=True,
        )
    return {EXTENSION: folder / "akari/engine/compiled.c"}


def _constants() -> str:
    numbers = {name: n for name, n in vars(codes).items() if name.isupper() and type(n) is int}
    return "cdef enum:\n" + "".join(f"    {name} = {n}\n" for name, n in numbers.items())


def _joined_types(sources: dict[str, Path]) -> str:
    text = "\n".join(_read(path.with_suffix(".pxd")) for path in sources.values())
    imports = re.compile(r"^(?:from (\S+) )?cimport .*\n", re.MULTILINE)
    outside = {line[0] for line in imports.finditer(text) if line[1] not in sources}
    return "".join(sorted(outside)) + imports.sub("", text)


def _joined_source(sources: dict[str, Path]) -> str:
    """The modules one after another, without their imports of each other."""
    parts = ["from __future__ import annotations", f"MODULES = {tuple(sources)}"]
    defined: Counter[str] = Counter()
    for path in sources.values():
        lines = _read(path).splitlines()
        for node in ast.parse(_read(path)).body:
            # What `core` itself gives, `codes` and `memory`, is known at compile time.
            known = (*sources, "__future__", "akari.engine.core")
            if isinstance(node, ast.ImportFrom) and node.module in known:
                del_from, del_to = node.lineno - 1, node.end_lineno or 0
                lines[del_from:del_to] = [""] * (del_to - del_from)
            defined.update(_names_defined_by(node))
        parts.append("\n".join(lines))
    if twice := [name for name, count in defined.items() if count > 1]:
        raise ValueError(f"two engine modules each define {', '.join(twice)}: rename one")
    return "\n".join(parts) + "\n"


def _names_defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return [node.name]
    stored = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return [each.id for each in stored if isinstance(each.ctx, ast.Store)]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _update(path: Path, text: str) -> bool:
    if path.exists() and _read(path) == text:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return True
