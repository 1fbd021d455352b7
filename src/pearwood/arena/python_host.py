"""The process of a `python:` player, in which it can hang or crash alone. Lines in and out are JSON.

    in                                            out
                                                  {"ready": true} once it has loaded
    {"module", "rules", "start", "seed"}          {"ready": true} for a new game
    {"keep": plies, "moves": [...], "budget"}     {"move": text, "score": [player, chance, win_in] or null}

Any answer may instead be {"error": text, "missing": bool}.
"""

import json
import os
import random
import re
import sys
from contextlib import suppress
from dataclasses import astuple
from importlib import import_module, util
from pathlib import Path
from types import ModuleType

from pearwood.arena.callables import CallablePlayer, Chooser, describe_crash
from pearwood.arena.time_control import Budget, Clock
from pearwood.game import Game


class _NotFound(Exception):
    pass


def serve(source: str, name: str, seed: str) -> None:
    # The player may print and read as it likes: the two pipes are taken out of its reach.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def answer(**fields: object) -> None:
        for printed in sys.stdout, sys.stderr:
            with suppress(Exception):  # it may have closed or replaced them
                printed.flush()
        print(json.dumps(fields), file=answers, flush=True)

    sys.argv[:] = [source]  # it may parse its arguments
    sys.path.insert(0, os.getcwd())  # only now, so that no file there stands in for a module of ours
    random.seed(seed)
    try:
        player = CallablePlayer(_load(source, name))
    except _NotFound as error:
        return answer(error=str(error), missing=True)
    except (Exception, SystemExit) as error:
        return answer(error=describe_crash(error))
    answer(ready=True)
    for request in map(json.loads, requests):
        if "rules" in request:
            import_module(request["module"])  # a game from outside Pearwood registers itself when imported
            game = Game(request["rules"], request["start"])
            random.seed(request["seed"])
            answer(ready=True)
            continue
        while game.ply_count > request["keep"]:
            game.undo()
        for move in request["moves"]:
            game.play(move)
        seconds, nodes, clock = request["budget"]
        try:
            move, score = player.call(game, Budget(seconds, nodes, clock and Clock(*clock)))
            answer(move=move, score=score and astuple(score))
        except Exception as error:
            answer(error=describe_crash(error))


def _load(source: str, name: str) -> Chooser:
    found: object = (
        _import_file(Path(source))
        if source.endswith(".py") and os.path.isfile(source)
        else _import_module(source)
    )
    for part in name.split("."):
        if not hasattr(found, part):
            raise _NotFound(f"{source} has no {name}")
        found = getattr(found, part)
    if not callable(found):
        raise _NotFound(f"{name} is not callable")
    return found


def _import_module(name: str) -> ModuleType:
    if not re.fullmatch(r"\w[\w.]*", name):
        raise _NotFound(f"there is no file {name}")
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise  # it is there, but what it imports is not
        raise _NotFound(f"there is no file {name}" if name.endswith(".py") else str(error)) from None


def _import_file(path: Path) -> ModuleType:
    """As `python FILE` would find its siblings, but not as `__main__`."""
    sys.path.insert(0, str(path.absolute().parent))
    name = f"_player_{path.stem}" if path.stem in sys.modules else path.stem
    spec = util.spec_from_file_location(name, path.absolute())
    assert spec and spec.loader
    module = sys.modules[name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


if __name__ == "__main__":
    try:
        serve(*sys.argv[1:])
    except BrokenPipeError:
        os._exit(1)  # the match is gone
