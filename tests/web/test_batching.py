"""When moves wait for each other, and that waiting loses none of their bytes."""

import asyncio
import socket

import pytest
import uvicorn
from uvicorn.server import ServerState

from pearwood.web.batching import LONGEST_SECONDS, SECONDS_A_GAME, Batcher, batching_protocol

HEAD = b"POST /api/games/abc/moves HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def after_a_second_of(games):
    """A Batcher that has seen 1,000 moves in that many games, and its clock."""
    batcher = Batcher(clock := Clock())
    for move in range(1000):
        assert not batcher.defer(b"%d" % (move % games), pytest.fail)
    clock.now = 1.0
    return batcher, clock


@pytest.mark.parametrize(
    ("games", "seconds"), [(1, 0), (20, 0), (50, 50 * SECONDS_A_GAME), (900, LONGEST_SECONDS)]
)
def test_moves_wait_only_while_many_games_are_moving(games, seconds):
    async def scenario():
        batcher, clock = after_a_second_of(games)
        gone = asyncio.Queue()
        waits = [batcher.defer(b"0", lambda move=move: gone.put_nowait(move)) for move in range(3)]
        assert waits == [seconds > 0] * 3
        if seconds:
            assert (batcher.seconds, gone.qsize()) == (seconds, 0)
            assert [await gone.get(), gone.get_nowait(), gone.get_nowait()] == [0, 1, 2]
        clock.now = 60.0
        assert not batcher.defer(b"0", pytest.fail)

    asyncio.run(scenario())


def test_one_program_that_goes_from_game_to_game_soon_stops_waiting():
    async def scenario():
        batcher, waited = after_a_second_of(30)[0], 0
        for game in range(30):
            if batcher.defer(b"%d" % game, (gone := asyncio.Event()).set):
                waited += 1
                await gone.wait()
        return waited

    assert asyncio.run(scenario()) == 5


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
