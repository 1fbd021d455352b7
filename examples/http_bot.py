"""A bot that plays over HTTP, and carries on through a restart of the server.

python examples/http_bot.py http://127.0.0.1:7327 nubiah      invites whoever opens the link that it prints
python examples/http_bot.py http://127.0.0.1:7327/game/ID     takes the free seat of that game
"""

import json
import random
import sys
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

NAME = "HTTP bot"
SILENCE_SECONDS = 20  # the stream sends an empty line every 5


def choose(game: dict[str, Any]) -> str:
    return str(random.choice(game["legal_moves"]))


def request(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    data = None if body is None else json.dumps(body).encode()
    return urlopen(Request(url, data, headers), timeout=SILENCE_SECONDS)


def is_temporary(refusal: HTTPError) -> bool:
    return refusal.code == 429 or refusal.code >= 500


def play(url: str, token: str) -> dict[str, Any]:
    """Each line holds the whole game, so after any failure it is enough to open the stream again."""
    while True:
        try:
            with request(f"{url}/stream", token=token) as stream:
                for game in (json.loads(line) for line in stream if line.strip()):
                    if game["result"] != "*" or game.get("called_off"):
                        return dict(game)
                    if game["joined"] and game["turn"] == game["seat"]:
                        move = {"move": choose(game), "ply": len(game["moves"])}  # so it cannot play twice
                        request(f"{url}/moves", move, token).close()
        except HTTPError as refusal:
            if refusal.code == 409:  # the game has moved on
                continue
            if not is_temporary(refusal):
                raise
        except (OSError, HTTPException, json.JSONDecodeError):
            pass
        time.sleep(1)


def main(address: str, rules: str = "nubiah") -> None:
    server, _, game_id = address.rstrip("/").partition("/game/")
    if game_id:
        seat = json.load(request(f"{server}/api/games/{game_id}/join", {"name": NAME}))
    else:
        seat = json.load(request(f"{server}/api/games", {"rules": rules, "side": "random", "name": NAME}))
        game_id = seat["id"]
    print(f"Playing {seat['seat']} at {server}/game/{game_id}", flush=True)
    game = play(f"{server}/api/games/{game_id}", seat["token"])
    print(game["result"], game["reason"] or "called off")


def run(bot: Callable[[], None]) -> None:
    """Ends with the cause of a failure, in place of a traceback."""
    try:
        bot()
    except HTTPError as refusal:
        sys.exit(f"{refusal.code}: {refusal.read().decode(errors='replace')}")
    except OSError as error:
        sys.exit(f"cannot reach the server: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    run(lambda: main(*sys.argv[1:]))
