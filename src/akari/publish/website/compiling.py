"""Our engine as WebAssembly: Cython's C, compiled by Zig against Python's limited API."""

import json
import os
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from pathlib import Path

from akari import engine
from akari.publish.website.cache import ASSETS, PACKAGE, Files, cached, files_in, run, write_all
from akari.support.errors import RequestError

_ZIG = (sys.executable, "-m", "ziglang")
# Without -mcpu=generic, Pyodide cannot load the module.
_COMPILE = (
    *("cc", "-target", "wasm32-wasi", "-mcpu=generic", "-O2", "-g0", "-fPIC"),
    *("-fvisibility=default", "-DNDEBUG", f"-DPy_LIMITED_API={engine.LIMITED_API}"),
)
_LINK = (
    *("wasm-ld", "--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic"),
    *("--no-export-dynamic", "--export-if-defined=__wasm_apply_data_relocs"),
)


def extensions() -> Files:
    """Each compiled module, under the path that it is imported from."""
    headers = _headers()
    sources = {
        f"{part}/{name}": content
        for part in ("engine", "catalogue")
        for name, content in files_in(PACKAGE / part, ".py", ".pxd").items()
    }
    folder = cached("c", {**sources, "Cython": version("Cython").encode()}, _translate)
    in_c = {
        name: folder / path
        for name, path in json.loads((folder / "modules.json").read_text()).items()
    }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        built = pool.map(partial(_compiled, headers), in_c, in_c.values())
        return dict(zip((f"{name.replace('.', '/')}.abi3.so" for name in in_c), built, strict=True))


def _translate(folder: Path) -> None:
    in_c = engine.translate(folder)
    paths = {name: path.relative_to(folder).as_posix() for name, path in in_c.items()}
    (folder / "modules.json").write_text(json.dumps(paths))


def _headers() -> Path:
    """This Python's headers serve any later one, once they are told of the other machine."""
    include = Path(sysconfig.get_path("include"))
    if not (include / "Python.h").is_file():
        raise RequestError(
            f"a site needs Python's C headers, which are not in {include}:"
            " install python3-dev (Debian, Ubuntu) or python3-devel (Fedora)"
        )
    files = files_in(include, ".h") | {"pyconfig.h": (ASSETS / "pyconfig.h").read_bytes()}
    return cached("headers", files, partial(write_all, files))


def _compiled(headers: Path, name: str, source: Path) -> bytes:
    def build(folder: Path) -> None:
        failure = f"Zig could not compile {name}"
        export = f"--export=PyInit_{name.rpartition('.')[2]}"
        with tempfile.TemporaryDirectory() as scratch:
            code = Path(scratch, "module.o")
            compile = [*_ZIG, *_COMPILE, "-I", str(headers), "-c", source.name, "-o", str(code)]
            run(compile, failure, source.parent)
            run([*_ZIG, *_LINK, export, code, "-o", folder / "module.wasm"], failure)

    recipe = " ".join((*_COMPILE, *_LINK, version("ziglang"), headers.name))
    inputs = {name: source.read_bytes(), "recipe": recipe.encode()}
    return (cached("wasm", inputs, build) / "module.wasm").read_bytes()
