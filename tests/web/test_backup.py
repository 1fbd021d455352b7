"""The backup routes, over SQLite and within the server's limits."""

import secrets
from concurrent.futures import ThreadPoolExecutor

from pearwood.service import quota
from pearwood.web.middleware import RESTORE_BYTES
from tests.languages import read
from tests.service.test_backup import file_of, kept

from .samples import long_record
from .server import Device


def back_up(device):
    entries, after = [], ""
    while after is not None:
        page = device.get("/app/backup", params={"after": after}).json()
        entries, after = entries + page["games"], page["next"]
    return entries


def restore(device, entries):
    answer = device.post("/app/restore", content=file_of(entries))
    assert answer.status_code == 200, answer.text
    return [game["status"] for game in answer.json()["games"]], answer.json()["stopped"]


def test_a_restored_game_is_played_on_and_advances_the_original(own_server):
    first, second = Device(own_server), Device(own_server)
    (original,) = first.import_records(long_record(3000))
    assert restore(second, back_up(first)) == (["added"], None)
    copy = second.seat(second.games()[0]["id"])
    copy.play("a1-a2")
    with original.watch() as state:
        state()
        assert restore(first, back_up(second)) == (["advanced"], None)
        assert state(lambda state: state["plies"] == 3001)["moves"][-1] == "a1-a2"
    own_server.restart()
    assert original.moves == copy.moves
    assert kept(back_up(first)) == kept(back_up(second))


def test_restores_at_the_same_moment_add_each_game_once(server):
    first, second = Device(server), Device(server)
    first.import_records('[Variant "pur"] d1-d2 *\n' * 20)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(restore, [second] * 4, [back_up(first)] * 4))
    assert sorted(answers) == [(["added"] * 20, None)] + [(["present"] * 20, None)] * 3
    assert len(second.games(count=100)) == 20


def test_a_clients_quota_stops_a_restore_and_is_not_charged_for_what_is_there(server):
    first, second = Device(server), Device(server)
    second.headers["X-Forwarded-For"] = secrets.token_hex()
    for _ in range(2):
        first.import_records('[Variant "pur"] *\n' * 100)
    entries = back_up(first)
    assert restore(second, entries[:100]) == (["added"] * 100, None)
    statuses, stopped = restore(second, entries[100:])
    assert quota.GAMES <= 100 + len(statuses) < 200
    assert read(stopped).startswith("too many new games")
    assert restore(second, entries[:100]) == (["present"] * 100, None)


def test_the_largest_import_can_be_restored(server):
    first, second = Device(server), Device(server)
    first.import_records('[Variant "pur"] {' + 'a "word"\n' * 111_000 + "} *")
    assert restore(second, back_up(first)) == (["added"], None)


def test_refusals(server):
    device = Device(server)
    assert server.http.get("/app/backup").json()["games"] == []
    assert server.http.post("/app/restore", content=file_of([])).status_code == 428
    assert device.post("/app/restore", content=b" " * (RESTORE_BYTES + 1)).status_code == 413
    later = device.post("/app/restore", content=file_of([], version=2))
    assert (later.status_code, "later version" in later.json()["detail"]) == (422, True)
