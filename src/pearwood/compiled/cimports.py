"""Makes `cython.cimports.pearwood.x` mean `pearwood.x` when the core runs interpreted.

Cython's own stand-in for cimports knows only the C library.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_PREFIX = "cython.cimports."


class _Alias:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith(f"{_PREFIX}pearwood."):
            return None
        return ModuleSpec(name, self)  # type: ignore[arg-type]  # importlib.abc is slow to import

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(module.__name__.removeprefix(_PREFIX))


_core = PathFinder.find_spec("board", sys.modules["pearwood.compiled"].__path__)  # importlib.util is slow too
if _core and str(_core.origin).endswith(".py"):
    sys.modules[f"{_PREFIX}pearwood"] = sys.modules["pearwood"]
    sys.meta_path.insert(0, _Alias())
