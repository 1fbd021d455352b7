"""Fails unless every module of the installed core is compiled.

The extensions are optional, so a wheel builds without any that the compiler refused.
"""

import runpy
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pearwood

project = Path(__file__).resolve().parents[1]
installed = Path(pearwood.__file__).parents[1]
modules = runpy.run_path(str(project / "setup.py"))["compiled_modules"](project / "src")
missing = [
    str(module)
    for module in modules
    if not any((installed / f"{module}{suffix}").exists() for suffix in EXTENSION_SUFFIXES)
]
if missing or not pearwood.COMPILED:
    sys.exit(f"The wheel is not wholly compiled. It lacks: {', '.join(missing)}")
print(f"All {len(modules)} modules are compiled.")
