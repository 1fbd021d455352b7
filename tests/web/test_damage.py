"""Files that go or go bad under the server, and rows that it cannot read."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from pearwood.web.storage.database import Database

from .samples import long_record
from .server import Device, Seat, Server, wait_until

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let go of an open file")


def back_up(server, target):
    with closing(sqlite3.connect(server.database)) as live:
        live.execute("VACUUM INTO ?", [str(target)])


def restored(file, folder):
    folder.mkdir()
    shutil.copy(file, folder / "games.sqlite3")
    return closing(Server(folder))


@posix
@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(lambda server, old: server.database.unlink(), id="deleted"),
        pytest.param(lambda server, old: Path(f"{server.database}-wal").unlink(), id="log deleted"),
        pytest.param(lambda server, old: shutil.rmtree(server.folder), id="folder deleted"),
        pytest.param(lambda server, old: old.replace(server.database), id="replaced"),
        pytest.param(lambda server, old: shutil.copy(old, server.database), id="written over"),
    ],
)
def test_nothing_is_acknowledged_once_the_file_is_lost(own_server, tmp_path, fault):
    seat = own_server.create()
    back_up(own_server, tmp_path / "old")
    seat.play("d1-d2")
    fault(own_server, tmp_path / "old")
    for _ in range(2):
        answer = seat.move("d7-d6", 1)
        assert (answer.status_code, seat.moves) == (503, ["d1-d2"])
        assert "games.sqlite3" in answer.json()["detail"]
    assert own_server.http.get("/health").status_code == 503
    assert own_server.log.read_text().count("cannot write") == 1


@posix
def test_the_games_of_a_replaced_file_are_rescued_and_its_successor_is_unharmed(own_server, tmp_path):
    seat = own_server.create()
    back_up(own_server, tmp_path / "old")
    seat.play("d1-d2")
    (tmp_path / "old").replace(own_server.database)
    assert own_server.http.get("/health").status_code == 503
    own_server.restart()
    assert (seat.moves, own_server.http.get("/health").status_code) == ([], 200)
    (copy,) = own_server.folder.glob("games-rescued-*.sqlite3")
    with restored(copy, tmp_path / "rescued") as server:
        assert Seat(server, seat.id, seat.token).move("d7-d6", 1).json()["moves"] == ["d1-d2", "d7-d6"]


@posix
def test_a_file_that_is_moved_back_is_used_again(own_server, tmp_path):
    seat = own_server.create()
    own_server.database.rename(tmp_path / "away")
    assert seat.move("d1-d2", 0).status_code == 503
    (tmp_path / "away").rename(own_server.database)
    seat.play("a1-a2")
    own_server.restart()
    assert seat.moves == ["a1-a2"]


def test_checkpoints_are_not_taken_for_a_replacement(own_server):
    seat, device = own_server.create(), Device(own_server)
    size = own_server.database.stat().st_size
    while own_server.database.stat().st_size == size:
        device.import_records(f'[Variant "pur"]\n{{{"x" * 900_000}}} *')
    seat.play("d1-d2")
    own_server.alter("CREATE TABLE notes AS SELECT zeroblob(5000000)")  # enough for a checkpoint of its own
    seat.play("d7-d6")


@pytest.mark.parametrize("table", ["tokens_by_browser", "tokens_by_game"])
def test_a_damaged_page_shows_in_health_before_and_after_a_save_meets_it(own_server, table):
    Device(own_server).create()
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with own_server.database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    own_server.start()
    for _ in range(2):
        health = own_server.http.get("/health")
        assert (health.status_code, "damaged" in health.text) == (503, True)
        assert Device(own_server).post("/api/games", json={"rules": "pur"}).status_code == 503
    assert own_server.log.read_text().count("is damaged") == 1


DAMAGE = [
    "moves = 'd1-d2 nonsense'",
    "moves = CAST(x'fffe' AS TEXT)",
    "moves = x'00'",
    "rules = 'chess'",
    "start = '7/7 l 0'",
    "opponent = 'levelx'",
    "side = 'white'",
    "clock = '{'",
    "clock = '[]'",
    "offer = 'tea'",
    "version = 'one'",
]


def damaged_pair(server, damage):
    """Both devices of a game whose clock is due, and a sound game of the first."""
    ana, bo = Device(server), Device(server)
    sound, light = ana.create(opponent="local"), ana.create(clock={"seconds": 600})
    dark = bo.join(light)
    light.play("d1-d2")
    dark.play("d7-d6")
    server.kill()
    server.alter(f"UPDATE games SET deadline = 0, {damage} WHERE id = ?", light.id)
    server.start()
    return ana, light, dark, sound


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unreadable_game_is_listed_refused_plainly_and_deleted(own_server, damage):
    ana, light, dark, sound = damaged_pair(own_server, damage)
    assert {row["id"]: row["damaged"] for row in ana.games()} == {light.id: True, sound.id: False}
    for answer in (
        own_server.http.get(f"/api/games/{light.id}"),
        light.move("a1-a2", 2),
        dark.post("resign"),
    ):
        assert (answer.status_code, "damaged" in answer.json()["detail"]) == (410, True)
    with pytest.raises(ConnectionClosed, match="4410"):
        light.state()
    assert Seat(own_server, light.id, sound.token).delete().status_code == 403
    assert [light.delete().status_code, dark.delete().status_code] == [204, 204]
    assert (own_server.stored(light.id), len(ana.games())) == (None, 1)
    assert len(own_server.logged()) == 1


def test_a_damaged_game_neither_stops_other_clocks_nor_floods_the_log_and_can_be_mended(own_server):
    ana, light, _, _ = damaged_pair(own_server, "moves = 'd1-d2 d1-d2'")  # only a replay shows this
    first, second = own_server.pair(clock={"seconds": 1})
    first.play("d1-d2")
    second.play("d7-d6")
    wait_until(lambda: own_server.stored(first.id)["reason"] == "time")
    assert len(own_server.logged()) == 1
    assert [row["damaged"] for row in ana.games()] == [False, True]
    own_server.alter("UPDATE games SET moves = 'd1-d2 d7-d6' WHERE id = ?", light.id)
    own_server.restart()
    assert [row["damaged"] for row in ana.games()] == [False, False]


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM move_chunks WHERE number = 1",  # without which the rest is still a legal game
        "DELETE FROM annotations",
        "UPDATE annotations SET tags = '[1]'",
        """UPDATE annotations SET comments = '{"0": [1]}'""",
    ],
)
def test_a_game_with_damaged_side_rows_is_never_shown_in_part(own_server, damage):
    device = Device(own_server)
    (seat,) = device.import_records(long_record(350))
    own_server.alter(damage)
    assert own_server.http.get(f"/app/games/{seat.id}/record").status_code == 410
    assert device.games()[0]["damaged"]


def test_commits_reach_the_drive_on_macos_too(tmp_path):
    async def scenario():
        database, found = Database(tmp_path / "games"), []
        await database.write(lambda writer: found.extend(writer.execute("PRAGMA fullfsync").fetchone()))
        await database.close()
        return found

    assert asyncio.run(scenario()) == [1]


@pytest.mark.parametrize("path", ["/health", "/", "/game/any", "/static/icon.svg", "/app/games"])
def test_head_is_answered_as_get_is(server, path):
    head, get = server.http.head(path), server.http.get(path)
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]
