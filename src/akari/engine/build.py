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

    types = _joined_types(modules())
    files = {
        "__init__.py": "",
        "engine/__init__.py": "",
        "engine/core/__init__.py": "",
        "engine/core/codes.pxd": _constants(),
        "engine/core/memory.pxd": _read(ENGINE / "core/memory.pxd"),
        "engine/compiled.pxd": types,
        "engine/compiled.py": _joined_source(modules(), types),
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


def _joined_source(sources: dict[str, Path], types: str) -> str:
    """The modules one after another, without their imports of each other."""
    # What `core` itself gives, `codes` and `memory`, is known at compile time.
    known = (*sources, "__future__", "akari.engine.core")
    nodes = [
        node
        for path in sources.values()
        for node in ast.parse(_read(path)).body
        if not (isinstance(node, ast.ImportFrom) and node.module in known)
    ]
    defined = Counter(name for node in nodes for name in _names_defined_by(node))
    if twice := [name for name, count in defined.items() if count > 1]:
        raise ValueError(f"two engine modules each define {', '.join(twice)}: rename one")
    parts = set(re.findall(r"^    cdef (?:readonly )?[A-Z]\w* (\w+)$", types, re.MULTILINE))
    for method in (each for node in nodes for each in ast.walk(node)):
        if isinstance(method, ast.FunctionDef) and method.name != "__init__":
            _Unalias(parts).visit(method)
    head = ["from __future__ import annotations", f"MODULES = {tuple(sources)}"]
    return "\n".join([*head, *map(ast.unparse, nodes), ""])


class _Unalias(ast.NodeTransformer):
    """Turns `state = self.state` and each `state` after it back into `self.state`.

    Under the limited API such a local costs two calls to count references, even in a hot loop.
    `parts` are the attributes that hold compiled objects, which only `__init__` sets.
    """

    def __init__(self, parts: set[str]) -> None:
        self.parts = parts
        self.aliases: dict[str, ast.expr] = {}

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        names, values = (
            ast.unparse(side).strip("()").split(", ") for side in (node.targets[0], node.value)
        )
        if not (self.parts.issuperset(names) and values == [f"self.{name}" for name in names]):
            return self.generic_visit(node)
        self.aliases |= {name: ast.parse(f"self.{name}", mode="eval").body for name in names}
        return None

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self.aliases and isinstance(node.ctx, ast.Store):
            raise ValueError(f"line {node.lineno} gives the alias {node.id} another value")
        return self.aliases.get(node.id, node)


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
