"""`pearwood ugi`: the engine, for other programs."""

import os
import sys
from typing import Annotated

import typer

from pearwood.registry import PRESETS

_FIRST_PRESET = next(iter(PRESETS))


def command(
    rules: Annotated[str, typer.Argument(help="The first value of the Variant option.")] = _FIRST_PRESET,
) -> None:
    """Run the engine over the Universal Game Interface, on standard input and output."""
    from pearwood.engine.ugi import UgiSession

    UgiSession(rules, _write).run(line.decode(errors="replace") for line in sys.stdin.buffer)


def _write(line: str) -> None:
    try:
        print(line, flush=True)
    except BrokenPipeError:
        os._exit(141)  # this may be the search's thread, and no one is left to listen
