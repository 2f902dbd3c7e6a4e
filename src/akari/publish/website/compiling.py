"""Our engine as WebAssembly: Cython's C, compiled by Zig against Python's limited API."""

import sys
import sysconfig
import tempfile
from functools import partial
from importlib.metadata import version
from pathlib import Path

from akari import engine
from akari.publish.website.cache import (
    ASSETS,
    PACKAGE,
    Files,
    cached,
    digest,
    files_in,
    run,
    write_all,
)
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
    """The compiled engine, under the path that it is imported from."""
    headers = _headers()
    inputs = {
        f"{part}/{name}": content
        for part in ("engine", "catalogue")
        for name, content in files_in(PACKAGE / part, ".py", ".pxd").items()
    }
    inputs["recipe"] = " ".join((*_COMPILE, *_LINK, version("Cython"), version("ziglang"))).encode()
    inputs["headers"] = digest(headers).encode()
    return files_in(cached("wasm", inputs, partial(_build, headers)))


def _headers() -> Files:
    """This Python's headers serve any later one, once they are told of the other machine."""
    include = Path(sysconfig.get_path("include"))
    if not (include / "Python.h").is_file():
        raise RequestError(
            f"a site needs Python's C headers, which are not in {include}:"
            " install python3-dev (Debian, Ubuntu) or python3-devel (Fedora)"
        )
    return files_in(include, ".h") | {"pyconfig.h": (ASSETS / "pyconfig.h").read_bytes()}


def _build(headers: Files, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        include, code = Path(scratch, "include"), Path(scratch, "module.o")
        write_all(headers, include)
        for name, source in engine.translate(Path(scratch, "c")).items():
            failure = f"Zig could not compile {name}"
            module = folder / f"{name.replace('.', '/')}.abi3.so"
            module.parent.mkdir(parents=True, exist_ok=True)
            export = f"--export=PyInit_{name.rpartition('.')[2]}"
            files: list[str | Path] = ["-I", include, "-c", source.name, "-o", code]
            run([*_ZIG, *_COMPILE, *files], failure, source.parent)
            run([*_ZIG, *_LINK, export, code, "-o", module], failure)
