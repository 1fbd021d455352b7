"""The workers that search for the server."""

import asyncio
import os
import random
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest

import pearwood
from pearwood.service.jobs import ENGINES_KEPT, EngineCache, SearchJob, find_move
from pearwood.web.engine_pool import EnginePool

from .server import PATIENCE, wait_until

DEPTH = 14
WIN_IN_ONE = SearchJob(partial(find_move, pearwood.Game("contra", "v6/6W/7/7/7/7/W6 l 0"), 8))


def probe(affinity=None, seconds=0.3):
    return SearchJob(partial(timed_search, seconds), affinity=affinity)


def timed_search(seconds, engines, stop):
    """A search by time, as level 8's are. It gives its process and its nodes."""
    game = pearwood.Game("pur")
    return os.getpid(), engines.get(8, game.rules).search(game, seconds, stop=stop).nodes


def search_to_depth(limit, engines, stop):
    """Gives its process, and the nodes that it took to DEPTH. Neither chance nor the clock changes them."""
    game, nodes = pearwood.Game("pur"), {}
    random.seed(1)
    engine = engines.get(8, game.rules)

    def report(result):
        nodes[result.depth] = result.nodes
        if "seconds" in limit and result.depth >= DEPTH:
            engine.stop()

    engine.search(game, **limit, report=report)
    return os.getpid(), nodes[DEPTH]


@pytest.fixture
def with_pool(monkeypatch):
    """Runs a scenario with a function that gives a job's result. The workers can import this module."""
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(paths))

    async def run(scenario, processes):
        pool = EnginePool(processes)

        async def search(job, stop=None):
            return (await asyncio.wait_for(pool.search(job, stop or asyncio.Event()), PATIENCE))[0]

        try:
            return await scenario(search)
        finally:
            await pool.close()

    return lambda scenario, processes=1: asyncio.run(run(scenario, processes))


def test_a_worker_stays_alive_and_keeps_its_hash_table(with_pool):
    async def scenario(search):
        limits = {"depth": DEPTH + 3}, {"seconds": PATIENCE}  # only a search by time keeps the table
        return [await search(SearchJob(partial(search_to_depth, limit))) for limit in limits]

    (first, cold), (second, warm) = with_pool(scenario)
    assert first == second != os.getpid()
    assert warm < cold / 2
    assert not psutil.pid_exists(first)


def test_a_game_goes_back_to_the_worker_that_knows_it(with_pool):
    async def scenario(search):
        both = await asyncio.gather(search(probe("one")), search(probe("another")))
        return [process for process, _ in (*both, await search(probe("one")), await search(probe("another")))]

    one, another, *again = with_pool(scenario, processes=2)
    assert one != another
    assert again == [one, another]


def test_a_stopped_search_ends_and_its_worker_goes_on(with_pool):
    async def scenario(search):
        stop = asyncio.Event()
        first, _ = await search(probe(seconds=0.01))
        asyncio.get_running_loop().call_later(0.1, stop.set)
        stopped, _ = await search(probe(seconds=10 * PATIENCE), stop)
        return first == stopped, await search(probe(), stop), await search(WIN_IN_ONE)

    assert with_pool(scenario) == (True, None, "g6-g7")


def test_a_worker_that_dies_is_replaced_and_its_job_is_still_done(with_pool):
    async def scenario(search):
        first, _ = await search(probe(seconds=0.01))
        asyncio.get_running_loop().call_later(0.05, psutil.Process(first).kill)
        return first, (await search(probe(seconds=1)))[0], (await search(probe(seconds=0.01)))[0]

    first, stand_in, second = with_pool(scenario)
    assert stand_in == os.getpid()
    assert second not in (first, stand_in)


def test_level_8_still_moves_if_no_process_can_be_started(with_pool, monkeypatch):
    assert with_pool(lambda search: search(WIN_IN_ONE)) == "g6-g7"
    monkeypatch.setattr(sys, "executable", "no-such-python")
    assert with_pool(lambda search: search(WIN_IN_ONE)) == "g6-g7"


def test_a_jobs_error_reaches_the_caller_and_the_pool_goes_on(with_pool):
    async def scenario(search):
        over = pearwood.Game("pur")
        over.resign()
        with pytest.raises(pearwood.PearwoodError, match="the game is over"):
            await search(SearchJob(partial(find_move, over, 8)))
        return (await search(probe(seconds=0.01)))[0]

    assert with_pool(scenario) != os.getpid()


def test_a_worker_keeps_only_its_latest_engines():
    engines = EngineCache()
    rules = [pearwood.Game(f"pur,stall={stall}").rules for stall in range(10, 11 + ENGINES_KEPT)]
    oldest, *latest = [engines.get(8, one) for one in rules]
    assert [engines.get(8, one) for one in rules[1:]] == latest
    assert engines.get(8, rules[0]) is not oldest


def test_one_worker_plays_a_servers_moves_and_ends_when_the_server_is_killed(own_server):
    seat, workers = own_server.create(opponent="level8"), set()
    for move, plies in (("d1-d2", 2), ("a1-a2", 4)):
        seat.play(move)
        wait_until(lambda plies=plies: len(seat.moves) == plies)
        workers |= set(psutil.Process(own_server.process.pid).children())
    (worker,) = workers
    own_server.kill()
    wait_until(lambda: has_ended(worker))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
