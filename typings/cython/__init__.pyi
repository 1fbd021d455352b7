# The little of Cython's pure Python mode that the core uses. C types come from pearwood.compiled.native.
from contextlib import AbstractContextManager
from typing import Any

compiled: bool
gil: AbstractContextManager[None]
nogil: AbstractContextManager[None]
p_char: Any

def cast(kind: Any, value: Any) -> Any: ...
