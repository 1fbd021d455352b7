"""Where no thread can start, as in a browser, the search itself polls the event that stops it."""

import math
import threading

import pytest

from pearwood import COMPILED, Engine, Game, solve

NODES_A_POLL = 512 if COMPILED else 4
POLLS = 40


class SetAtPoll(threading.Event):
    """Says that it is set the one time, so a search that forgets it never ends."""

    def __init__(self, poll):
        super().__init__()
        self.poll, self.polls = poll, 0

    def is_set(self):
        self.polls += 1
        return self.polls == self.poll


class Interrupting(threading.Event):
    def is_set(self):
        raise KeyboardInterrupt


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)


@pytest.mark.parametrize("rules", ["nubiah", "pur", "contra"])
def test_an_endless_search_stops(rules):
    stop = SetAtPoll(POLLS)
    found = Engine(seed=1).search(Game(rules), seconds=math.inf, stop=stop)
    assert found.move in Game(rules).legal_moves()
    assert stop.polls == POLLS
    assert found.nodes <= POLLS * NODES_A_POLL + len(Game(rules).legal_moves()) ** 2  # depth 1 is not polled


def test_an_endless_proof_stops():
    stop = SetAtPoll(POLLS)
    proof = solve(Game("pur"), seconds=math.inf, stop=stop)
    assert (proof.value, stop.polls) == ("unknown", POLLS)
    assert proof.nodes <= (POLLS + 1) * NODES_A_POLL


def test_polling_does_not_change_the_search():
    nodes, stop = 50_000 if COMPILED else 300, SetAtPoll(math.inf)
    plain, polled = (Engine(seed=1).search(Game("contra"), nodes=nodes, stop=event) for event in (None, stop))
    assert stop.polls >= nodes // NODES_A_POLL
    assert (polled.variations, polled.nodes) == (plain.variations, plain.nodes)


def test_what_the_poll_raises_reaches_the_caller_and_the_engine_works_afterwards():
    engine = Engine()
    with pytest.raises(KeyboardInterrupt):
        engine.search(Game("nubiah"), seconds=math.inf, stop=Interrupting())
    assert engine.search(Game("nubiah"), depth=2).depth == 2
