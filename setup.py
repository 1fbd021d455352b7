"""Compiles every module that has a .pxd beside it. Without a C compiler they run interpreted.

The WebAssembly build takes the modules and the directives from here.
"""

import os
import sys
from pathlib import Path

SOURCE = Path("src")
HEADERS = SOURCE / "pearwood" / "compiled"
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0"]
DIRECTIVES = {
    "language_level": 3,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}


def compiled_modules(source: Path) -> list[Path]:
    """Paths within `source`, with no suffix. native.pxd is header-only, and native.py is its twin."""
    headers = sorted(source.rglob("*.pxd"))
    return [path.relative_to(source).with_suffix("") for path in headers if path.stem != "native"]


if __name__ == "__main__":
    from Cython.Build import cythonize
    from setuptools import Extension, setup

    extensions = cythonize(
        [
            Extension(
                ".".join(module.parts),
                [f"{SOURCE / module}.py"],
                include_dirs=[str(HEADERS)],
                depends=[str(header) for header in sorted(HEADERS.glob("*.h"))],
                extra_compile_args=FLAGS,
            )
            for module in compiled_modules(SOURCE)
        ],
        build_dir="build",
        include_path=[str(SOURCE)],
        compiler_directives=DIRECTIVES,
    )
    for extension in extensions:
        extension.optional = True  # cythonize does not carry this over

    setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
