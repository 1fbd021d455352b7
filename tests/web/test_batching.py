"""When moves wait for each other, and that waiting loses none of their bytes."""

import asyncio
import socket
from functools import partial

import pytest
import uvicorn
from uvicorn.server import ServerState

from pearwood.web import batching, middleware
from pearwood.web.app import create_app
from pearwood.web.batching import BATCH_MOVES, BATCH_SECONDS, BUSY_GAMES, Batcher, batching_protocol
from pearwood.web.site import Site
from pearwood.web.storage.database import Database

from .server import PATIENCE

HEAD = b"POST /api/games/abc/moves HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def after_a_second_of(games, tell_busy=bool):
    """A Batcher that has seen 1,000 moves in that many games, and its clock."""
    batcher = Batcher(tell_busy, clock := Clock())
    for move in range(1000):
        assert not batcher.defer(b"%d" % (move % games), pytest.fail)
    clock.now = 1.0
    return batcher, clock


@pytest.mark.parametrize(("games", "busy"), [(1, False), (BUSY_GAMES - 1, False), (BUSY_GAMES, True)])
def test_moves_wait_only_while_many_games_are_moving(games, busy):
    async def scenario():
        batcher, clock = after_a_second_of(games, (told := []).append)
        gone = asyncio.Queue()
        assert [batcher.defer(b"0", partial(gone.put_nowait, move)) for move in range(3)] == [busy] * 3
        assert gone.empty()
        if busy:
            assert [await gone.get(), gone.get_nowait(), gone.get_nowait()] == [0, 1, 2]
        clock.now = 60.0
        assert not batcher.defer(b"0", pytest.fail)
        assert told == [busy, False]

    asyncio.run(scenario())


def test_a_full_batch_goes_at_once(monkeypatch):
    async def scenario():
        batcher, gone = after_a_second_of(BUSY_GAMES)[0], []
        for move in range(10 * BATCH_MOVES):
            assert batcher.defer(b"0", partial(gone.append, move))
            await asyncio.sleep(0)
            assert gone == list(range(move + 1 - (move + 1) % BATCH_MOVES))

    monkeypatch.setattr(batching, "BATCH_SECONDS", 3600)
    asyncio.run(scenario())


@pytest.mark.parametrize(("apart", "batches"), [(0, 5), (BATCH_SECONDS / 2, 7)])
def test_waiting_stops_if_nothing_more_comes_meanwhile(apart, batches):
    async def scenario():
        (batcher, clock), waited = after_a_second_of(BUSY_GAMES), 0
        while waited < 7 and batcher.defer(b"0", (gone := asyncio.Event()).set):
            clock.now += apart
            batcher.defer(b"1", gone.set)
            await gone.wait()
            waited += 1
        return waited

    assert asyncio.run(scenario()) == batches


class HeldBatches:
    """A Batcher that never lets its batch go."""

    def __init__(self):
        self.waiting = []

    def defer(self, game, proceed):
        self.waiting.append(proceed)
        return True


@pytest.mark.parametrize(
    ("parts", "ending", "read"),
    [
        ([HEAD % 2 + b"{}"], "batch", [b"{}"]),
        ([HEAD % 2, b"{", b"}"], "batch", [b"{}"]),
        ([HEAD % 1 + b"a", HEAD % 1 + b"b"], "batch", [b"a", b"b"]),
        ([HEAD % 2 + b"{}"], "hang up", [b"{}"]),
        ([HEAD % 9000, b"x" * 9000], None, [b"x" * 9000]),
        ([(HEAD % 2).replace(b"moves", b"join") + b"{}"], None, [b"{}"]),
    ],
)
def test_a_move_that_waits_arrives_whole_and_once(parts, ending, read):
    async def scenario():
        bodies, batcher = asyncio.Queue(), HeldBatches()

        async def app(scope, receive, send):
            bodies.put_nowait((await receive())["body"])
            await send({"type": "http.response.start", "status": 204})
            await send({"type": "http.response.body"})

        config = uvicorn.Config(app, log_config=None, access_log=False)
        protocol = batching_protocol(batcher)(config=config, server_state=ServerState(), app_state={})
        ours, theirs = socket.socketpair()
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, ours)
        for part in parts:
            protocol.data_received(part)
        if ending:
            await asyncio.sleep(0)
            assert bodies.empty()
            batcher.waiting[0]() if ending == "batch" else protocol.eof_received()
        assert [await bodies.get() for _ in read] == read
        for proceed in batcher.waiting:
            proceed()
        await asyncio.sleep(0)
        assert bodies.empty()
        transport.close()
        theirs.close()

    asyncio.run(scenario())


@pytest.mark.parametrize("expecting", [b"", b"Expect: 100-continue\r\n"])
@pytest.mark.parametrize(("route", "status"), [("api", b"200 OK"), ("app", b"204 No Content")])
def test_a_moves_answer_arrives_whole_before_its_connection_closes(server, expecting, route, status):
    seat, body = server.create(), b'{"move": "d1-d2", "ply": 0, "line_version": 0}'
    head = f"POST /{route}/games/{seat.id}/moves HTTP/1.1\r\nAuthorization: Bearer {seat.token}\r\n".encode()
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(
            head + expecting + b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        answer = line.makefile("rb").read().removeprefix(b"HTTP/1.1 100 Continue\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 " + status)
    assert answer.endswith(b'"seat":"both"}' if route == "api" else b"\r\n\r\n")


def test_a_body_that_stops_short_is_still_given_up_on(tmp_path, monkeypatch):
    async def scenario():
        app = create_app(Database(tmp_path / "games"), Site("127.0.0.1", 0))
        config = uvicorn.Config(app, log_config=None, access_log=False)
        protocol = batching_protocol(Batcher(print))(config=config, server_state=ServerState(), app_state={})
        ours, theirs = socket.socketpair()
        async with app.router.lifespan_context(app):
            transport, _ = await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol, ours)
            reader, writer = await asyncio.open_connection(sock=theirs)
            writer.write(b"POST /api/games/any/moves HTTP/1.1\r\nContent-Length: 2\r\n\r\n{")
            status = await reader.readline()
            writer.close()
            transport.close()
        return status

    monkeypatch.setattr(middleware, "BODY_SECONDS", 0.01)
    assert asyncio.run(scenario()).split()[1] == b"408"
