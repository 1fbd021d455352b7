"""`pearwood backup` and `pearwood restore`."""

import os
import shutil
import sqlite3
import stat
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from pearwood.web.storage.schema import MIGRATIONS
from tests.cli.conftest import run  # noqa: F401

from .server import Device, Seat, Server

DATABASES = Path(__file__).parent / "databases"
posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs links, owners or modes")


@pytest.fixture
def pearwood(run):  # noqa: F811
    """Runs a command, and returns what it printed. With `refused`, it must fail with those words."""

    def pearwood(*arguments, refused=None):
        done = run(*arguments)
        assert done.status == (2 if refused else 0), done.err
        assert (refused or "") in done.err
        return done.out

    return pearwood


def frozen(file, version=4):
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file)) as database:
        database.executescript((DATABASES / f"version-{version}.sql").read_text("utf-8"))
    return file


def query(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def contents(folder):
    return {
        file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock"
    }


def test_a_restore_brings_back_games_and_tokens_and_sets_the_later_ones_aside(pearwood, own_server, tmp_path):
    server, file = own_server, tmp_path / "it's 100% a #copy?.sqlite3"
    device = Device(server)
    light = device.create()
    dark = light.join()
    light.play("d1-d2")
    pearwood("backup", file, "--data", server.folder)
    dark.play("d7-d6")
    later = server.create()
    pearwood("restore", file, "--data", server.folder, refused="stop it before you restore")
    assert light.moves == ["d1-d2", "d7-d6"]

    server.kill()
    assert Path(f"{server.database}-wal").stat().st_size
    printed = pearwood("restore", file, "--data", server.folder)
    server.start()
    assert light.moves == ["d1-d2"]
    assert [game["id"] for game in device.games()] == [light.id]
    assert server.http.get(f"/api/games/{later.id}").status_code == 404
    dark.play("a7-a6")

    (set_aside,) = server.folder.glob("games-replaced-*.sqlite3")
    assert str(set_aside) in printed
    server.kill()
    pearwood("restore", set_aside, "--data", server.folder)
    server.start()
    assert (light.moves, later.moves) == (["d1-d2", "d7-d6"], [])
    assert len(list(server.folder.glob("games-replaced-*.sqlite3"))) == 2


def test_backups_taken_during_play_hold_all_that_was_acknowledged(pearwood, own_server, tmp_path):
    seats, file = [own_server.create()], tmp_path / "copy.sqlite3"
    player = threading.Thread(target=lambda: [seats.append(own_server.create()) for _ in range(60)])
    player.start()
    while player.is_alive():
        acknowledged = {(seat.id,) for seat in list(seats)}
        pearwood("backup", file, "--data", own_server.folder)
        assert (
            acknowledged
            <= set(query(file, "SELECT id FROM games"))
            == set(query(file, "SELECT game FROM tokens"))
        )
    assert len(seats) == 61
    assert own_server.http.get("/health").status_code == 200
    pearwood("restore", file, "--data", tmp_path / "new" / "folder")
    with closing(Server(tmp_path / "new" / "folder")) as other:
        Seat(other, seats[0].id, seats[0].token).play("d1-d2")


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_backup_upgrades_nothing_and_a_restore_takes_any_earlier_version(pearwood, tmp_path, version):
    database = frozen(tmp_path / "data/games.sqlite3", version)  # in the default folder
    before, games = database.read_bytes(), query(database, "SELECT id FROM games ORDER BY id")
    pearwood("backup", "copy")
    assert database.read_bytes() == before
    assert query("copy", "PRAGMA user_version") == [(version,)]
    copy = Path("copy").read_bytes()
    pearwood("restore", "copy")
    assert query(database, "SELECT id FROM games ORDER BY id") == games != []
    assert Path("copy").read_bytes() == copy


@posix
def test_only_their_owner_can_read_the_copies(pearwood, tmp_path):
    database = frozen(tmp_path / "data/games.sqlite3")
    Path("copy").touch(0o644)
    pearwood("backup", "copy")
    pearwood("restore", "copy")
    assert [stat.S_IMODE(file.stat().st_mode) for file in (Path("copy"), database)] == [0o600, 0o600]


@posix
def test_what_root_restores_belongs_to_the_folders_owner(pearwood, tmp_path):
    if os.geteuid():
        pytest.skip("only root can give a file away")
    (tmp_path / "data").mkdir()
    os.chown("data", 7327, 7327)
    pearwood("restore", frozen(tmp_path / "copy"))
    assert {file.name: file.stat().st_uid for file in Path("data").iterdir()} == {
        "games.sqlite3": 7327,
        "server.lock": 7327,
    }


def overwrite_a_page(file):
    ((page,),) = query(file, "SELECT rootpage FROM sqlite_master WHERE name = 'tokens'")
    ((size,),) = query(file, "PRAGMA page_size")
    with file.open("rb+") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"\xff" * size)


def break_an_index(file):
    """Every page is still well formed."""
    with closing(sqlite3.connect(file)) as database:
        database.executescript(
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = 'CREATE INDEX tokens_by_game ON tokens (seat)' "
            "WHERE name = 'tokens_by_game'"
        )


def another_programs(file):
    file.unlink()
    query(file, "CREATE TABLE games (id)")
    query(file, "PRAGMA user_version = 1")


UNSOUND = {
    "text": (lambda file: file.write_text('{"games": []}' * 20), "not a database"),
    "empty": (lambda file: file.write_bytes(b""), "not a Pearwood server's database"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:9000]), "malformed"),
    "a bad page": (overwrite_a_page, "malformed"),
    "a bad index": (break_an_index, "damaged"),
    "another program's": (another_programs, "not a Pearwood server's database"),
}
UNUSABLE = {
    "missing": (Path.unlink, "No such file"),
    "newer": (lambda file: query(file, f"PRAGMA user_version = {len(MIGRATIONS) + 1}"), "newer Pearwood"),
    "a table short": (lambda file: query(file, "DROP TABLE handovers"), "cannot copy"),
}


@pytest.mark.parametrize("fault", UNSOUND)
def test_a_failed_backup_leaves_the_last_one(pearwood, tmp_path, fault):
    spoil, words = UNSOUND[fault]
    database = frozen(tmp_path / "data/games.sqlite3")
    pearwood("backup", "copy")
    spoil(database)
    before = contents(tmp_path)
    pearwood("backup", "copy", refused=words)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("fault", UNSOUND | UNUSABLE)
def test_a_refused_restore_changes_nothing(pearwood, tmp_path, fault):
    spoil, words = (UNSOUND | UNUSABLE)[fault]
    frozen(tmp_path / "data/games.sqlite3")
    spoil(frozen(tmp_path / "copy"))
    before = contents(tmp_path)
    pearwood("restore", "copy", refused=words)
    assert contents(tmp_path) == before


def test_a_damaged_database_is_set_aside_as_it_is(pearwood, tmp_path):
    database = frozen(tmp_path / "data/games.sqlite3")
    pearwood("backup", "copy")
    database.write_text("damaged")
    pearwood("restore", "copy")
    assert [file.read_text() for file in database.parent.glob("games-replaced-*")] == ["damaged"]


def test_a_backup_of_nothing_makes_nothing(pearwood, tmp_path):
    pearwood("backup", "copy", refused="there are no games in")
    assert list(tmp_path.iterdir()) == []


@posix
def test_a_backup_never_takes_the_place_of_a_servers_file_or_a_folder(pearwood, tmp_path):
    database = frozen(tmp_path / "data/games.sqlite3")
    shutil.copytree("data", "other")
    Path("other/server.lock").touch()
    Path("link").symlink_to(database)
    Path("linked").symlink_to("data")
    Path("hard").hardlink_to(database)
    before = contents(tmp_path)
    for name in (
        "data/games.sqlite3",
        "linked/games.sqlite3-wal",
        "data/server.lock",
        "other/games.sqlite3",
        "link",
        "hard",
    ):
        pearwood("backup", name, refused="belongs to a server")
    pearwood("backup", "other", refused="is not a file")
    pearwood("backup", "nowhere/copy", refused="cannot write in")
    assert contents(tmp_path) == before
