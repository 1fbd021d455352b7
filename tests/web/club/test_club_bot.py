"""examples/club_bot.py, against a real server."""

import os
import stat
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from ..server import Seat, wait_until
from .people import Member, Organiser, body_of

BOT = [sys.executable, Path(__file__).parents[3] / "examples" / "club_bot.py"]
OPTIONS = {
    "stdout": subprocess.PIPE,
    "stderr": subprocess.PIPE,
    "text": True,
    "env": os.environ | {"no_proxy": "*"},
}


@contextmanager
def running(folder, *arguments):
    with subprocess.Popen([*BOT, *arguments], cwd=folder, **OPTIONS) as bot:
        try:
            assert "is waiting for games" in bot.stdout.readline(), bot.stderr.read()
            yield bot
        finally:
            bot.kill()


def own_seat(member, id):
    game = wait_until(lambda: next((game for game in member.news()["games"] if game["id"] == id), None))
    return Seat(member.server, id, member.seat(id).token, game["seat"])


def exchange_moves(member, seat):
    """The member moves, and the bot answers."""

    def own_turn():
        game = body_of(member.get(f"/api/games/{seat.id}"))
        return game["turn"] == seat.seat and game

    game = wait_until(own_turn)
    body = {"move": game["legal_moves"][0], "ply": len(game["moves"])}
    body_of(member.post(f"/api/games/{seat.id}/moves", seat.token, json=body))
    assert len(wait_until(own_turn)["moves"]) == len(game["moves"]) + 2


def test_the_example_takes_challenges_and_tournament_games_through_restarts(own_server, tmp_path):
    organiser = Organiser(own_server)
    code, token_file = organiser.close_the_club(), tmp_path / "club_bot.token"
    ana = Member(own_server, "Ana", code)
    refused = subprocess.run([*BOT, own_server.url, "Robo"], cwd=tmp_path, **OPTIONS, check=False)
    assert (refused.returncode, refused.stderr[:4], token_file.exists()) == (1, "403:", False)

    def challenge(to, rules):
        return body_of(ana.post("/api/challenges", json={"rules": rules, "to": to, "rated": True}), 201)["id"]

    with running(tmp_path, own_server.url, "Robo", "--code", code):
        assert os.name == "nt" or stat.S_IMODE(token_file.stat().st_mode) == 0o600
        (robo,) = (member["id"] for member in ana.lobby()["members"] if member["bot"])
        open_to_all = challenge(None, "contra")
        cup = organiser.hold([ana], rules="contra")
        body_of(organiser.ask("PUT", f"/tournaments/{cup}/entrants/{robo}"), 204)
        seats = [own_seat(ana, challenge(robo, "pur")), own_seat(ana, organiser.start_round(cup, 1)[0]["id"])]
        for seat in seats:
            exchange_moves(ana, seat)
        own_server.restart()
        seats.append(own_seat(ana, challenge(robo, "contra")))
        for seat in seats:
            exchange_moves(ana, seat)
        assert [sent["id"] for sent in ana.news()["challenges"]] == [open_to_all]

    with running(tmp_path, f"{own_server.url}/", "Robo") as bot:  # as the same member, with no code
        exchange_moves(ana, seats[0])
        result = body_of(ana.post(f"/api/games/{seats[0].id}/resign", seats[0].token))["result"]
        assert f"{own_server.url}/game/{seats[0].id} {result} resignation\n" in iter(bot.stdout.readline, "")
        (shown,) = (member for member in ana.lobby()["members"] if member["bot"])
        assert (shown["id"], shown["here"], shown["ratings"]["pur"]["games"]) == (robo, True, 1)

        body_of(organiser.ask("DELETE", f"/members/{robo}"), 204)
        assert (bot.wait(30), bot.stderr.read()[:4]) == (1, "401:")

    other = subprocess.run([*BOT, own_server.url, "Otto"], cwd=tmp_path, **OPTIONS, check=False)
    assert (other.returncode, "choose another --token-file" in other.stderr) == (1, True)
