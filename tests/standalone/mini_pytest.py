"""Enough of pytest to run a module of our tests in WebAssembly.

pytest itself needs much of the standard library that does not ship, and would hide what is missing.
"""

import re
import sys
import tempfile
import warnings
from contextlib import contextmanager
from importlib import import_module
from inspect import signature
from itertools import product
from pathlib import Path
from types import SimpleNamespace


def run(module_name, leave_out=()):
    """Raises at the first failure. Returns the number of cases that ran."""
    sys.modules["pytest"] = sys.modules[__name__]
    count = 0
    for name, test in list(vars(import_module(module_name)).items()):  # a warning adds a global
        if not name.startswith("test_") or name in leave_out:
            continue
        for choices in product(*getattr(test, "parameters", [])):
            arguments = {key: value for choice in choices for key, value in choice.items()}
            if "tmp_path" in signature(test).parameters:
                arguments["tmp_path"] = Path(tempfile.mkdtemp())
            try:
                test(**arguments)
            except Exception as error:
                error.add_note(f"in {name}({arguments!r:.500})")
                raise
            count += 1
    return count


def _parametrize(names, values, ids=None):
    one = isinstance(names, str)
    choices = [{names: value} if one else dict(zip(names, value, strict=True)) for value in values]

    def decorate(test):
        test.parameters = [*getattr(test, "parameters", []), choices]
        return test

    return decorate


def _skipif(condition, reason):
    assert not condition, f"nothing is skipped here: {reason}"
    return lambda test: test


mark = SimpleNamespace(parametrize=_parametrize, skipif=_skipif)


def fixture(autouse):
    """Such a fixture only makes Python more like a browser's, and is not run."""
    return lambda function: function


@contextmanager
def raises(kind, match=""):
    caught = SimpleNamespace()
    try:
        yield caught
    except kind as error:
        assert re.search(match, str(error)), error
        caught.value = error
    else:
        raise AssertionError(f"{kind} was not raised")


@contextmanager
def warns(kind, match=""):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        yield
    assert any(one.category is kind and re.search(match, str(one.message)) for one in caught), caught
