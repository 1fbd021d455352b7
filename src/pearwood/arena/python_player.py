"""Runs a `python:module:callable` player in a process of its own, so that it can hang or crash alone.

Each line in is a game as JSON. Each line out is {"ready": true}, {"move": text} or {"error": text}.
"""

import json
import os
import random
import sys
import traceback
from functools import reduce
from importlib import import_module

from pearwood.game import Game


def serve(module: str, name: str, seed: str) -> None:
    # The player may print and read as it likes: the two pipes are taken out of its reach.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def answer(**fields: object) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    random.seed(seed)
    try:
        choose = reduce(getattr, name.split("."), import_module(module))
        if not callable(choose):
            raise TypeError(f"{name} is not callable")
    except Exception as error:
        return answer(error=f"{type(error).__name__}: {error}"[:300])
    answer(ready=True)
    for line in requests:
        request = json.loads(line)
        import_module(request["module"])  # a game from outside Pearwood registers itself when it is imported
        game = Game(request["rules"], request["start"])
        for move in request["moves"]:
            game.play(move)
        try:
            answer(move=str(choose(game))[:300])
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{os.path.basename(place.filename)}, line {place.lineno}"
            answer(error=f"{type(error).__name__}: {str(error)[:300]} ({where})")


if __name__ == "__main__":
    try:
        serve(*sys.argv[1:])
    except BrokenPipeError:
        os._exit(1)  # the match is gone
