"""Compiles each engine module that has a .pxd. Without a C compiler they run interpreted."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

ENGINE = Path("src/akari/engine")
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


def types_changed() -> bool:
    """Cython does not notice every module that depends on a changed .pxd."""
    newest = max(path.stat().st_mtime for path in ENGINE.glob("*.pxd"))
    return any(path.stat().st_mtime < newest for path in ("build" / ENGINE).glob("*.c"))


modules = [
    Extension(
        f"akari.engine.{types.stem}",
        [types.with_suffix(".py").as_posix()],
        extra_compile_args=[] if os.name == "nt" else ["-O2", "-g0"],
    )
    for types in sorted(ENGINE.glob("*.pxd"))
    if types.stem != "codes"  # Constants only, which the other modules take in at compile time.
]
setup(
    ext_modules=cythonize(
        modules,
        build_dir="build",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
        force=types_changed(),
    ),
    cmdclass={"build_ext": BuildAllOrNone},
)
