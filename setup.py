"""Compiles each engine module that has a .pxd. Without a C compiler they run interpreted."""

import multiprocessing
import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

ENGINE = Path("src/akari/engine")
OPTIMISE = [] if "-O" in os.environ.get("CFLAGS", "") else ["-O3"]
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": bool(os.environ.get("AKARI_BOUNDS_CHECKS")),
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
}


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
        translated = cythonize(
            self.extensions,
            build_dir="build",
            include_path=["src"],
            compiler_directives=DIRECTIVES,
            force=types_changed(),
            quiet=True,
            # Any other way of starting a process would run this file again.
            nthreads=os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0,
        )
        for extension, in_c in zip(self.extensions, translated, strict=True):
            extension.sources = in_c.sources
        super().build_extensions()


def types_changed() -> bool:
    """Cython does not notice every module that depends on a changed .pxd."""
    newest = max(path.stat().st_mtime for path in ENGINE.rglob("*.pxd"))
    return any(path.stat().st_mtime < newest for path in ("build" / ENGINE).rglob("*.c"))


modules = [
    Extension(
        ".".join(types.with_suffix("").parts[1:]),
        [types.with_suffix(".py").as_posix()],
        extra_compile_args=[] if os.name == "nt" else [*OPTIMISE, "-g0"],
    )
    for types in sorted(ENGINE.rglob("*.pxd"))
    if types.stem != "codes"  # Constants only, which the other modules take in at compile time.
]
setup(ext_modules=modules, cmdclass={"build_ext": BuildAllOrNone})
