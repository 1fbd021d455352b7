"""No acknowledged move is ever lost."""

import json
import random
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest

import pearwood
from pearwood import PearwoodError
from pearwood.web.storage import schema
from pearwood.web.storage.database import Database

from .server import Device, Seat, Server, wait_until

FROZEN = Path(__file__).with_name("databases")
LATER_FIELDS = ("start", "turn", "joined", "names", "clock", "legal_moves")  # than the frozen answers


def test_a_restart_resumes_every_game_and_the_computers_turn(own_server):
    local, resigned, thinking = own_server.create(), own_server.create(), own_server.create(opponent="level8")
    local.play("d1-d2", "d7-d6")
    resigned.post("resign")
    thinking.play("d1-d2")
    own_server.restart()
    local.play("d2-d3")
    assert local.moves == ["d1-d2", "d7-d6", "d2-d3"]
    assert resigned.ending == ("0-1", "resignation")
    wait_until(lambda: len(thinking.moves) == 2)


def test_a_locked_database_gives_an_error_and_no_move(own_server):
    seat = own_server.create()
    with closing(sqlite3.connect(own_server.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        answer = seat.move("d1-d2", 0)
        assert (answer.status_code, seat.moves) == (503, [])
        assert "database is locked" in answer.json()["detail"]
    assert seat.move("a1-a2", 0).json()["moves"] == ["a1-a2"]


def test_a_move_is_stored_only_on_top_of_the_version_it_was_made_in(own_server):
    seat = own_server.create()
    with closing(sqlite3.connect(own_server.database)) as other, other:
        other.execute("UPDATE games SET moves = 'a1-a2', version = version + 1")
    assert seat.move("d1-d2", 0).status_code == 409
    assert seat.moves == ["a1-a2"]


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games")) as newer:
        newer.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    with pytest.raises(PearwoodError, match="newer Pearwood"):
        Database(tmp_path / "games")


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    released = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DROP TABLE tokens; NONSENSE"))
    with pytest.raises(PearwoodError, match="cannot open"):
        Database(tmp_path / "games")
    with closing(sqlite3.connect(tmp_path / "games")) as after:
        assert after.execute("PRAGMA user_version").fetchone() == (released,)
        assert after.execute("SELECT count(*) FROM tokens").fetchone() == (0,)


@contextmanager
def thawed(version, folder):
    """A server on a frozen database, and its seats, once each game reads as it did."""
    folder.mkdir()
    with closing(sqlite3.connect(folder / "games.sqlite3")) as old:
        old.executescript((FROZEN / f"version-{version}.sql").read_text("utf-8"))
    saved = json.loads((FROZEN / f"version-{version}.json").read_text("utf-8"))
    with closing(Server(folder)) as server:
        seats = {name: Seat(server, game["id"], game["token"]) for name, game in saved.items()}
        for name, seat in seats.items():
            assert {k: v for k, v in seat.read().items() if k not in LATER_FIELDS} == saved[name]["standing"]
            assert server.http.get(f"/app/games/{seat.id}/record").text == saved[name]["record"]
        yield server, seats


def test_a_database_of_the_fourth_version_opens_whole(tmp_path):
    with thawed(4, tmp_path / "data") as (server, seats):
        listed = server.http.get("/app/games", headers={"Cookie": "pearwood=the-key-of-a-browser"}).json()
        assert [row["analysed"] for row in listed["games"]] == [True, True]
        assert server.http.get(f"/app/analysis/games/{seats['imported'].id}").json()["words"] == (
            ["6@a2", "$1", "(", "5@a2", ")", "5@b5"]
        )


def test_a_database_of_the_third_version_opens_whole(tmp_path):
    with thawed(3, tmp_path / "data") as (server, seats):
        state = seats["asking"].state()
        assert (state["takeback_to"], state["free_move"]) == (0, {"light": False, "dark": True})
        assert seats["called off"].state()["called_off"]
        assert Device(server, "away").seat(seats["rematched"].state()["rematch"]).state()["seat"] == "dark"
        seats["long"].play("d2-e2")


def test_what_the_second_version_left_half_done_is_made_whole(tmp_path):
    with thawed("2-more", tmp_path / "data") as (server, seats):
        for name in ("unclaimed", "unclaimed and over"):
            rematch = seats[name].state()["rematch"]
            assert seats[name].delete().status_code == 204
            assert Device(server, "away").seat(rematch).state()["seat"] == "dark"
        assert Device(server, "away").seat(seats["deleted"].state()["rematch"]).token is None
        assert seats["abandoned"].state()["offer"] is None
        assert seats["invitation"].state()["free_move"] == {"light": True, "dark": True}
        assert seats["one move"].state()["free_move"] == {"light": False, "dark": True}
        assert seats["long"].state()["names"]["light"] == "A" * 29 + "…"
        seats["long"].play("d2-e2")
        assert not any(row["damaged"] for row in Device(server, "here").games())


def test_a_damaged_row_does_not_stop_an_upgrade(tmp_path):
    (folder := tmp_path / "data").mkdir()
    with closing(sqlite3.connect(folder / "games.sqlite3")) as old:
        old.executescript((FROZEN / "version-2.sql").read_text("utf-8"))
        old.executescript("UPDATE games SET tags = '[', moves = x'ff', clock = '{' WHERE rules = 'pur'")
    with closing(Server(folder)) as server:
        games = ("jve7t4db8a3c", "2xahq52tybwe")
        assert [server.http.get(f"/api/games/{game}").status_code for game in games] == [410, 200]


def test_a_database_of_the_second_version_opens_whole(tmp_path):
    with thawed(2, tmp_path / "data") as (server, seats):
        clock = seats["asked"].state()["clock"]
        assert (clock["running"], round(clock["left"]["light"]), clock["increment"]) == ("dark", 86_405, 5)
        assert seats["asked"].post("offers/draw/accept").status_code == 204
        assert Seat(server, **seats["rematched"].post("rematch-seat").json()).state()["seat"] == "dark"


def test_a_database_of_the_first_version_opens_whole(tmp_path):
    with thawed(1, tmp_path / "data") as (server, seats):
        listed = server.http.get("/app/games", headers={"Cookie": "pearwood=the-key-of-a-browser"}).json()
        own = ("local", "finished", "computer", "imported")
        assert {row["token"] for row in listed["games"]} == {seats[name].token for name in own}
        seats["joiner"].play("d7-d6")
        seats["friend"].play("a2-a3")
        seats["invitation"].join()
        seats["computer"].play("a7-a6")
        wait_until(lambda: len(seats["computer"].moves) == 3)


@pytest.mark.slow
def test_killing_the_server_at_20_random_moments_loses_no_acknowledged_move(own_server):
    chance = random.Random(1)
    acknowledged = {}

    def play_until_killed(seed):
        moves = random.Random(seed)
        with suppress(httpx.TransportError):
            while True:
                seat = own_server.create(moves.choice(["nubiah", "pur", "contra"]))
                standing = acknowledged[seat] = seat.read()
                while standing["result"] == "*":
                    move = moves.choice(pearwood.Game(standing["rules"], standing["position"]).legal_moves())
                    answer = seat.move(move, len(standing["moves"]))
                    assert answer.status_code == 200
                    standing = acknowledged[seat] = answer.json()

    def moves_acknowledged():
        return sum(len(standing["moves"]) for standing in list(acknowledged.values()))

    with ThreadPoolExecutor(3) as pool:
        for _ in range(20):
            known = moves_acknowledged()
            players = [pool.submit(play_until_killed, chance.random()) for _ in range(3)]
            wait_until(lambda known=known: moves_acknowledged() > known + 5)
            time.sleep(chance.uniform(0.01, 0.2))
            own_server.kill()
            for player in players:
                player.result()
            own_server.start()
    assert moves_acknowledged() > 100
    for seat, standing in acknowledged.items():
        assert seat.moves[: len(standing["moves"])] == standing["moves"]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of another process's files")
def test_a_full_disk_gives_an_error_and_no_move_until_there_is_room(own_server):
    seat = own_server.create()
    seat.play("d1-d2")
    process, log = psutil.Process(own_server.process.pid), own_server.folder / "games.sqlite3-wal"
    allowed = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (log.stat().st_size, allowed[1]))
    answer = seat.move("d7-d6", 1)
    assert (answer.status_code, seat.moves) == (503, ["d1-d2"])
    assert "could not save" in answer.json()["detail"]
    assert own_server.http.post("/api/games", json={"rules": "pur"}).status_code == 503
    assert own_server.http.get("/health").status_code == 503
    process.rlimit(psutil.RLIMIT_FSIZE, allowed)
    assert own_server.http.get("/health").json() == {"status": "ok"}
    seat.play("a7-a6")
    own_server.restart()
    assert seat.moves == ["d1-d2", "a7-a6"]


def test_a_backup_of_a_running_server_opens_whole(own_server, tmp_path):
    seat = own_server.create()
    seat.play("d1-d2")
    (tmp_path / "copy").mkdir()
    with closing(sqlite3.connect(own_server.database)) as live:
        live.execute("VACUUM INTO ?", [str(tmp_path / "copy/games.sqlite3")])
    with closing(Server(tmp_path / "copy")) as restored:
        assert Seat(restored, seat.id, seat.token).move("d7-d6", 1).json()["moves"] == ["d1-d2", "d7-d6"]
