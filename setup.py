"""Compiles every module that has a .pxd beside it. Without a C compiler they run interpreted."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCE = Path("src")
HEADER = SOURCE / "pearwood" / "compiled" / "native.h"
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0"]
DIRECTIVES = {
    "language_level": 3,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}

# native.pxd is header-only, and native.py is its interpreted twin.
modules = [path.with_suffix("") for path in sorted(SOURCE.rglob("*.pxd")) if path.stem != "native"]
extensions = cythonize(
    [
        Extension(
            ".".join(path.relative_to(SOURCE).parts),
            [f"{path}.py"],
            include_dirs=[str(HEADER.parent)],
            depends=[str(HEADER)],
            extra_compile_args=FLAGS,
        )
        for path in modules
    ],
    build_dir="build",
    include_path=[str(SOURCE)],
    compiler_directives=DIRECTIVES,
)
for extension in extensions:
    extension.optional = True  # cythonize does not carry this over

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
