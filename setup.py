"""Compiles the engine. Without a C compiler it runs interpreted."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).parent / "src"))
sys.modules["akari.engine.compiled"] = None  # An earlier build is not loaded, as we replace it.
from akari.engine import EXTENSION, LIMITED_API, translate  # noqa: E402

OPTIMISE = [] if "-O" in os.environ.get("CFLAGS", "") else ["-O3"]


class TranslateAndCompile(build_ext):
    def build_extension(self, extension: Extension) -> None:
        """Translating takes a while, so it waits until we know that C can be compiled."""
        # If compiling fails, an earlier build must not pass for this one.
        Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        self.compiler.compile([str(probe)], output_dir=self.build_temp)
        print("Building the engine, step 1 of 2: translating it to C", file=sys.stderr, flush=True)
        extension.sources = [str(translate(Path("build/c"))[EXTENSION])]
        print("Building the engine, step 2 of 2: compiling the C", file=sys.stderr, flush=True)
        super().build_extension(extension)


engine = Extension(
    EXTENSION,
    [],
    define_macros=[("Py_LIMITED_API", LIMITED_API)],
    py_limited_api=True,
    extra_compile_args=[] if os.name == "nt" else [*OPTIMISE, "-g0"],
    optional=True,
)
setup(
    # The Makefile compiles as a job of its own.
    ext_modules=[] if os.environ.get("AKARI_SKIP_COMPILING") else [engine],
    cmdclass={"build_ext": TranslateAndCompile},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
