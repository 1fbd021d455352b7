"""Environments for learning agents: `Encoding`, `Batch`, `gymnasium`, `pettingzoo` and `openspiel`."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Batch", "Encoding", "Step", "Symmetry"]

if TYPE_CHECKING:
    from pearwood.envs.batch import Batch, Step
    from pearwood.envs.encoding import Encoding, Symmetry
else:
    # Each loads on first use, so that a missing extra is named by what needs it.
    def __getattr__(name):
        if name in ("gymnasium", "pettingzoo", "openspiel"):
            return import_module(f"{__name__}.{name}")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = "batch" if name in ("Batch", "Step") else "encoding"
        return getattr(import_module(f"{__name__}.{home}"), name)
