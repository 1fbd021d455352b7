"""A long game, or one with many comments, costs no more than a short one. Work is counted, never timed."""

import asyncio
import gc
import json
import random
import sys
import threading
import tracemalloc
from contextlib import asynccontextmanager, contextmanager

import httpx
import pytest
from pydantic_core import to_json

import pearwood
from pearwood.service import rooms
from pearwood.service.room import Watcher
from pearwood.web.app import create_app
from pearwood.web.site import Site
from pearwood.web.storage.database import Database

from .samples import ENDLESS, long_record, shuffle, whole_game
from .server import PATIENCE, Device, Seat, bearer

LONG = 20_020
COMMENTED = '[Variant "pur"]\n' + "{ab} " * 30_000 + "*"
TAGGED = '[Variant "pur"]\n' + "".join(f'[T{number} "ab"]\n' for number in range(10_000)) + "*"


@asynccontextmanager
async def serving(folder):
    """A client with a cookie, and the service of an app in this process, where its work can be counted."""
    app = create_app(database := Database(folder / "games"), Site("127.0.0.1", 0))
    await app.state.club.store.refresh()  # until then the gate lets nobody in
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        client.headers["Cookie"] = "pearwood=key"
        yield client, app.state.service
    await app.state.service.close()
    await app.state.pool.close()
    await database.close()


async def imported(client, record):
    (game,) = (await client.post("/app/import", content=record)).json()["ids"]
    return game, bearer((await client.get(f"/app/games/{game}/seat")).json()["token"])


@contextmanager
def counted(folder):
    """Lines of Python on the event loop, bytes allocated at the peak, and bytes written to the disk."""
    cost, log, tracer = {"lines": 0}, folder / "games-wal", sys.gettrace()

    def trace(frame, event, argument):
        cost["lines"] += 1
        return trace

    size = log.stat().st_size
    tracemalloc.start()
    sys.settrace(trace)
    try:
        yield cost
    finally:
        sys.settrace(tracer)
        cost |= {"allocated": tracemalloc.get_traced_memory()[1], "written": log.stat().st_size - size}
        tracemalloc.stop()


def test_a_move_a_push_and_an_undo_cost_the_same_in_a_long_game(tmp_path):
    async def costs(plies, tags, public):
        (folder := tmp_path / f"{plies}-{len(tags)}-{public}").mkdir()
        async with serving(folder) as (client, service):
            game, token = await imported(client, long_record(plies, tags))
            room, move = await service.open(game), {"move": "d2-e2" if plies % 4 == 2 else "e2-d2"}
            path = f"/{'api' if public else 'app'}/games/{game}/moves"
            for line in (0, 3):  # the first round fills Python's own caches
                with counted(folder) as cost:
                    body = move | {"ply": plies, "line_version": line}
                    answer = await client.post(path, json=body, headers=token)
                    assert answer.is_success, answer.text
                    room.message_for(Watcher("both"), 0, to_json)
                    await client.post(f"/app/games/{game}/resign", headers=token)
                    for _ in range(2):
                        await client.post(f"/app/games/{game}/undo", json={"ply": plies + 1}, headers=token)
                    assert (await client.get("/app/games")).json()["games"][0]["plies"] == plies
            return cost

    annotated = f'[Event "{"x" * 200_000}"]\n' + "{ab} " * 30_000
    for public, tags in ((True, ""), (False, annotated)):
        short, long = asyncio.run(costs(20, "", public)), asyncio.run(costs(LONG, tags, public))
        assert long["lines"] < 1.1 * short["lines"]
        assert long["written"] <= short["written"]
        answer = 3 * len(json.dumps(shuffle(LONG))) if public else 0  # which lists every move
        assert long["allocated"] < short["allocated"] + answer + 20_000


def test_simultaneous_reads_share_one_replay_that_holds_up_no_other_game(tmp_path, monkeypatch):
    play, replayed, go_on = pearwood.Game.play, [], threading.Event()

    def held_up(game, move):
        if str(game.rules) == ENDLESS:
            replayed.append(threading.current_thread())
            assert go_on.wait(PATIENCE)
        return play(game, move)

    async def scenario():
        async with serving(tmp_path) as (client, _):
            longs = [(await imported(client, long_record(2000)))[0] for _ in range(3)]
            short, token = await imported(client, '[Variant "pur"]\n*')
        monkeypatch.setattr(pearwood.Game, "play", held_up)
        async with serving(tmp_path) as (client, _):
            reads = asyncio.gather(*(client.get(f"/api/games/{game}") for game in longs * 8))
            while not replayed:
                await asyncio.sleep(0.01)
            move = client.post(f"/api/games/{short}/moves", json={"move": "d1-d2", "ply": 0}, headers=token)
            try:
                assert (await asyncio.wait_for(move, PATIENCE / 2)).status_code == 200
            finally:
                go_on.set()
            assert [answer.json()["moves"] for answer in await reads] == [shuffle(2000)] * 24

    asyncio.run(scenario())
    assert len(replayed) == 3 * 2000
    assert threading.main_thread() not in replayed


@pytest.mark.parametrize("action", ["export", "undo a resignation"])
def test_nothing_goes_through_a_whole_game_on_the_event_loop(tmp_path, action):
    async def lines(plies):
        async with serving(tmp_path) as (client, _):
            game, token = await imported(client, long_record(plies))
            await client.post(f"/app/games/{game}/resign", headers=token)
            with counted(tmp_path) as cost:
                if action == "export":
                    answer = await client.get(f"/app/games/{game}/record")
                else:
                    answer = await client.post(f"/app/games/{game}/undo", json={"ply": plies}, headers=token)
            assert answer.is_success
            return cost["lines"]

    asyncio.run(lines(20))
    assert asyncio.run(lines(5020)) < 1.1 * asyncio.run(lines(20))


def test_the_list_of_games_replays_none(tmp_path, monkeypatch):
    async def scenario():
        async with serving(tmp_path) as (client, _):
            for rules in ("nubiah", "pur", "contra", "pur-classic"):
                await imported(client, f'[Variant "{rules}"]\n{" ".join(whole_game(rules)[0])} *')
        monkeypatch.setattr(pearwood.Game, "play", lambda game, move: pytest.fail("a game was replayed"))
        async with serving(tmp_path) as (client, _):
            return (await client.get("/app/games")).json()["games"]

    assert [row["damaged"] for row in asyncio.run(scenario())] == [False] * 4


def test_an_arrival_is_sent_a_short_state_and_the_others_only_who_is_there(server):
    def arrival(record):
        (seat,) = Device(server).import_records(record)
        with seat.socket() as first:
            state = first.recv(PATIENCE)
            with Seat(server, seat.id, None).socket():
                news = json.loads(first.recv(PATIENCE))
        assert news == {"present": {"light": False, "dark": False}, "spectators": 1}
        return state

    short, long, commented = map(arrival, (long_record(20), long_record(LONG), COMMENTED))
    assert len(long) < len(short) + 1000
    assert len(commented) < len(short) + 10_000
    state = json.loads(long)
    assert (state["plies"], state["moves_from"], state["moves"]) == (LONG, LONG - 100, shuffle(LONG)[-100:])
    assert json.loads(short)["moves_from"] == 0
    scene = server.http.get(f"/app/games/{json.loads(commented)['id']}/scenes/0").json()
    assert len(scene["comments"]) == 30_000


def test_earlier_moves_are_read_in_pages(server):
    (seat,) = Device(server).import_records(long_record(1250))

    def page(**query):
        return server.http.get(f"/app/games/{seat.id}/moves", params=query)

    for start, stop, last in (
        (0, 1250, 1000),
        (99, 201, 201),
        (1199, 5000, 1250),
        (7, 3, 7),
        (2000, 2100, 0),
    ):
        assert page(start=start, stop=stop).json() == {"moves": shuffle(1250)[start:last]}
    assert page(start=-1).status_code == 422


def test_undo_and_play_across_a_chunks_end_survive_a_restart(own_server):
    (seat,) = Device(own_server).import_records(
        long_record(199).replace(" *", " {kept} d6-e6 {gone} e2-d2 *")
    )
    for plies in (201, 200):
        assert seat.post("undo", ply=plies).status_code == 204
    own_server.restart()
    seat.play("a7-a6", "a1-a2")
    own_server.restart()
    assert seat.moves == [*shuffle(199), "a7-a6", "a1-a2"]
    assert ("{kept}" in seat.record(), "{gone}" in seat.record()) == (True, False)


def wandering(rules, plies):
    """A record in which few positions come twice, as takes the most memory."""
    game, chance = pearwood.Game(rules), random.Random(1)
    while len(game.moves) < plies:
        if game.play(chance.choice(game.legal_moves())).outcome:
            game.undo()
    return game.record()


@pytest.mark.parametrize(
    "record",
    [
        pytest.param(lambda: COMMENTED, id="comments"),
        pytest.param(lambda: TAGGED, id="tags"),
        pytest.param(lambda: wandering("pur,backward=on,repeat=0,stall=0", 600), id="plies"),
        pytest.param(lambda: wandering("pur", 60), id="short"),
    ],
)
def test_the_cache_keeps_to_its_bytes(tmp_path, monkeypatch, record):
    async def scenario(text):
        async with serving(tmp_path) as (client, service):
            first, *games = [(await imported(client, text))[0] for _ in range(9)]
            monkeypatch.setattr(rooms, "CACHE_BYTES", 4 * rooms.weight_of((await service.open(first)).game))
            tracemalloc.start()
            try:
                for game in games:
                    await service.open(game)
                gc.collect()
                return tracemalloc.get_traced_memory()[0]
            finally:
                tracemalloc.stop()

    assert 0.5 < asyncio.run(scenario(record())) / rooms.CACHE_BYTES < 1
