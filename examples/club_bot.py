"""A bot that is a member of a club. It accepts every challenge to it, and plays all its games at once.

The first run registers it, and keeps its token in a file that only you can read. The organiser can enter it
in a tournament. It carries on through a restart of the server, and picks moves with `choose` in http_bot.py.
"""

import argparse
import json
import os
import sys
import time
from http.client import HTTPException
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.error import HTTPError

from http_bot import is_temporary, play, request, run


def member_token(server: str, name: str, code: str, file: Path) -> str:
    """The token in `file`, or else that of a new member."""
    if file.exists():
        saved = json.loads(file.read_text("utf-8"))
        if (saved["server"], saved["name"]) != (server, name):  # no other server may see the token
            sys.exit(f"{file} belongs to {saved['name']} at {saved['server']}: choose another --token-file")
        return str(saved["token"])
    # The file is made first, since the token is given only once.
    try:
        descriptor = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except OSError as error:
        sys.exit(f"cannot keep the token: {error}")
    try:
        with open(descriptor, "w", encoding="utf-8") as private:
            token = json.load(request(f"{server}/api/bots", {"name": name, "code": code}))["token"]
            json.dump({"server": server, "name": name, "token": token}, private)
    except BaseException:
        file.unlink()
        raise
    return str(token)


def say(line: str) -> None:
    print(f"{line}\n", end="", flush=True)  # in one write, since every game has a thread


def play_game(server: str, game: dict[str, Any]) -> None:
    link = f"{server}/game/{game['id']}"
    say(f"Playing {game['seat']} against {game['opponent']['name']} at {link}")
    try:
        ended = play(f"{server}/api/games/{game['id']}", game["token"])
        say(f"{link} {ended['result']} {ended['reason'] or 'called off'}")
    except HTTPError as refusal:  # such as a game that has moved to a wooden board
        say(f"{link} is closed: {refusal.code}")


def accept_challenges(server: str, token: str, news: dict[str, Any]) -> None:
    for challenge in news["challenges"]:
        if challenge["to"] and challenge["to"]["id"] == news["me"]["id"] and not challenge["declined"]:
            try:
                request(f"{server}/api/challenges/{challenge['id']}/accept", {}, token).close()
            except HTTPError as refusal:  # it may have been cancelled meanwhile
                if is_temporary(refusal):
                    raise


def attend(server: str, token: str) -> None:
    """Each line holds all the bot's challenges and games, so after any failure it opens the stream again."""
    started: set[str] = set()
    while True:
        try:
            with request(f"{server}/api/me/stream", token=token) as stream:
                for news in (json.loads(line) for line in stream if line.strip()):
                    for game in news["games"]:
                        if game["id"] not in started:
                            Thread(target=play_game, args=(server, game), daemon=True).start()
                    started = {game["id"] for game in news["games"]}
                    accept_challenges(server, token, news)
        except HTTPError as refusal:
            if not is_temporary(refusal):
                raise
        except (OSError, HTTPException, json.JSONDecodeError):
            pass
        time.sleep(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", help="such as http://127.0.0.1:7327")
    parser.add_argument("name", help="the bot's name in the club")
    parser.add_argument("--code", default="", help="the invitation code, if the club is for members only")
    parser.add_argument("--token-file", type=Path, default="club_bot.token", help="default: %(default)s")
    arguments = parser.parse_args()
    server = arguments.server.rstrip("/")
    token = member_token(server, arguments.name, arguments.code, arguments.token_file)
    say(f"{arguments.name} is waiting for games at {server}/club")
    attend(server, token)


if __name__ == "__main__":
    run(main)
