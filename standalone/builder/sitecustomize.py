"""Ships with the package, and runs as Pyodide starts. It imports each compiled module from the one library.

The library exports an initialiser for each line of core.txt: PyInit_pearwood_engine_search, and so on.
"""

import os
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType

_PACKAGE = os.path.join(os.path.dirname(__file__), "pearwood")
_LIBRARY = os.path.join(_PACKAGE, "core.so")


class _Loader(ExtensionFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        # Python names the initialiser after the last part of a module's name, and several are `board`.
        module = super().create_module(ModuleSpec(spec.name.replace(".", "_"), self, origin=self.path))
        module.__name__, module.__package__ = spec.name, spec.parent
        return module


class _Finder:
    def __init__(self) -> None:
        with open(os.path.join(_PACKAGE, "core.txt"), encoding="utf-8") as names:
            self._names = frozenset(names.read().split())

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, _Loader(name, _LIBRARY), origin=_LIBRARY) if name in self._names else None


sys.meta_path.insert(0, _Finder())
