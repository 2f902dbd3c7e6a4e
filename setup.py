"""Compiles the engine. Without a C compiler it runs interpreted."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

sys.path.insert(0, str(Path(__file__).parent / "src"))
from akari.engine import LIMITED_API, modules, translate

OPTIMISE = [] if "-O" in os.environ.get("CFLAGS", "") else ["-O2"]


class BuildAllOrNone(build_ext):
    """The modules call each other in C, so a half-compiled engine could not be imported."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            self.warn(f"the engine will run interpreted, as it could not be compiled: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []

    def build_extensions(self) -> None:
        """Translating takes a while, so it waits until we know that C can be compiled."""
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        self.compiler.compile([str(probe)], output_dir=self.build_temp)
        print("Translating the engine to C", file=sys.stderr, flush=True)
        translated = translate(Path("build/c"))
        for extension in self.extensions:
            extension.sources = [os.path.relpath(translated[extension.name])]
        super().build_extensions()

    def build_extension(self, extension: Extension) -> None:
        number, total = self.extensions.index(extension) + 1, len(self.extensions)
        sys.stderr.write(f"Compiling {number} of {total}: {extension.name}\n")
        super().build_extension(extension)


setup(
    ext_modules=[
        Extension(
            name,
            [Path(os.path.relpath(source)).as_posix()],
            define_macros=[("Py_LIMITED_API", LIMITED_API)],
            py_limited_api=True,
            extra_compile_args=[] if os.name == "nt" else [*OPTIMISE, "-g0"],
        )
        for name, source in modules().items()
        if not os.environ.get("AKARI_SKIP_COMPILING")  # The Makefile compiles as a job of its own.
    ],
    cmdclass={"build_ext": BuildAllOrNone},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
