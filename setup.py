"""Compiles the hot files with Cython. Where there is no C compiler, they run as plain Python."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

# Cython's own support code goes into this one module, and not into each of ours.
RUNTIME = "morphind._cython_runtime"
# These have the inner loops. The rest mostly call Python, and gain nothing from a slower build.
OPTIMIZED = {
    "morphind.analyzer.shortcuts",
    "morphind.fst.search",
    "morphind.fst.walk",
    "morphind.search.scanner",
    "morphind.syntax.collins",
    "morphind.syntax.network",
    "morphind.tagging.linear",
    "morphind.tagging.viterbi",
}


class Build(build_ext):
    """Compiles all the modules or none, since they call each other's C functions."""

    def run(self):
        self.parallel = self.parallel or os.cpu_count()
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as cause:
            if os.environ.get("CIBUILDWHEEL"):  # a released wheel is never the slow kind
                raise
            self.warn(f"morphind will run as plain Python, which is much slower: {cause}")
            for path in self.get_outputs():
                Path(path).unlink(missing_ok=True)
            self.extensions = []

    def build_extension(self, extension):
        if self.compiler.compiler_type != "msvc":
            level = "-O3" if extension.name in OPTIMIZED else "-O1"
            # Fused multiplication would round otherwise than Python does, and change some trees.
            extension.extra_compile_args = [level, "-g0", "-ffp-contract=off"]
        super().build_extension(extension)


hot_files = [
    Extension(".".join(path.with_suffix("").parts), [path.as_posix()])
    for path in sorted(Path("morphind").rglob("*.py"))
    if path.read_text("utf-8").startswith("# cython:")
]
setup(
    cmdclass={"build_ext": Build},
    ext_modules=cythonize(
        [*hot_files, Extension(RUNTIME, ["morphind/_cython_runtime.c"])],
        build_dir="build",
        shared_utility_qualified_name=RUNTIME,
        compiler_directives={"freethreading_compatible": True, "auto_pickle": False},
    ),
)
