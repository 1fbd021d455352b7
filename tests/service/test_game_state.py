"""The states that are spliced from kept parts, held against the plain serializers."""

import asyncio
import json
import random

import pytest
from pydantic_core import to_json

from pearwood import Game
from pearwood.game import MAX_PLIES
from pearwood.registry import PRESETS
from pearwood.service import previews as module
from pearwood.service.clock import Clock
from pearwood.service.data import GameState
from pearwood.service.errors import ServiceError
from pearwood.service.game_state import RECENT_MOVES, RECENT_SNAPSHOTS, StateEncoder
from pearwood.service.history import History
from pearwood.service.hosted_game import HostedGame
from pearwood.service.previews import encoded_previews
from pearwood.service.saving import read_clock, save_game
from pearwood.service.serializers import previews, snapshot
from tests.web.samples import ENDLESS, shuffle

from .fakes import Page, new_service, settle, state_of

PASSES = "AAA4/7/7/7/6A/4AAv/vvvvvvA l 0"  # Pur: dark must pass, and passes repeat positions
STARTS = [
    *((preset, None) for preset in PRESETS),
    ("nubiah,tiles=0123456,stuck=lose,repeat=2", None),
    ("nubiah,tiles=0001,stall=6", None),
    ("pur,backward=on,repeat=2,tip-jump=on", None),
    ("contra,backward=on,repeat=2,stall=7", None),
    ("pur", PASSES),
    ("pur,repeat=2,stall=5", PASSES),
]


def random_histories(rules, position, plies):
    chance = random.Random(1)
    history = start = History.of(Game(rules, position))
    for _ in range(plies):
        yield history
        history = start if history.outcome else history.played(chance.choice(list(history.legal_codes())))


def assert_previews_are_the_plain_ones(history):
    encoded, final = encoded_previews(history, to_json)
    plain = previews(history.whole(), MAX_PLIES - len(history))
    assert [(move, json.loads(text)) for move, text in encoded.items()] == [(p["move"], p) for p in plain]
    assert final == [each for each in plain if each["outcome"]]


@pytest.mark.parametrize("plies", [200, pytest.param(2000, marks=[pytest.mark.slow, pytest.mark.repeat])])
@pytest.mark.parametrize(("rules", "position"), STARTS)
def test_previews_from_templates_are_the_plain_ones(rules, position, plies):
    for history in random_histories(rules, position, plies):
        assert_previews_are_the_plain_ones(history)


def test_a_second_preview_needs_no_trial_and_templates_are_dropped_when_there_are_too_many(monkeypatch):
    monkeypatch.setattr(module, "_templates", templates := module.Templates())
    monkeypatch.setattr(module, "TEMPLATES_KEPT", 60)
    first = encoded_previews(start := History.of(Game("nubiah")), to_json)
    with monkeypatch.context() as patched:
        patched.delattr(History, "trial")
        assert encoded_previews(start, to_json) == first
    for history in random_histories("nubiah", None, 30):
        assert_previews_are_the_plain_ones(history)
        assert len(templates.under("nubiah")) <= 60


@pytest.mark.parametrize(("rules", "position"), STARTS)
def test_a_move_that_was_previewed_has_the_plain_snapshot(rules, position):
    game, encoder = HostedGame.begin(Game(rules, position), "local", "light", 0), StateEncoder(to_json)
    for history in random_histories(rules, position, 200):
        game = game.successor()
        game.history = history
        state = json.loads(encoder.state(game, "both", b'"seat":"both"'))
        shown = range(len(history) + 1)[-RECENT_SNAPSHOTS:]
        assert state["scenes"] == [
            snapshot(history.start, n, history.ply(n - 1) if n else None) for n in shown
        ]
        assert state["moves"] == history.moves(state["moves_from"]) == history.moves()[-RECENT_MOVES:]


class PageOfChanges(Page):
    """It keeps its state as js/net/changes.js does."""

    def __init__(self, service, id, token=None):
        self.messages, self.state, self.reading = [], {}, asyncio.Event()
        self.reading.set()
        self.watching = asyncio.create_task(service.watch(id, token, self, changes=True))

    async def send(self, message):
        self.messages.append(json.loads(message))
        self.state = state = self.state | json.loads(message)
        if (added := state.pop("added", None)) is not None:
            state["moves"] = [*state["moves"], *(each["last"]["move"] for each in added)][-RECENT_MOVES:]
            state["moves_from"] = state["plies"] - len(state["moves"])
            state["scenes"] = [*state["scenes"], *added][-RECENT_SNAPSHOTS:]
        await self.reading.wait()


@pytest.mark.parametrize(("rules", "position"), [("nubiah", None), (ENDLESS, None), ("pur", PASSES)])
def test_changes_add_up_to_the_state_that_a_new_encoder_makes(rules, position):
    async def scenario():
        service, chance = new_service(), random.Random(2)
        made = await service.create(rules, position=position, clock=Clock.new(600, 1))
        id, room = made["id"], await service.open(made["id"])
        pages = {"light": PageOfChanges(service, id, made["token"]), None: PageOfChanges(service, id)}
        await settle()
        tokens = {"light": made["token"], "dark": (await service.join(room))["token"]}
        seats = {seat: await service.seats.authorize(id, token) for seat, token in tokens.items()}
        for step in range(260):
            history, anyone = room.game.history, chance.choice(list(seats.values()))
            kind = "rematch" if room.game.over else "takeback"
            try:
                if chance.random() < 0.8 and not room.game.over:
                    move = chance.choice(list(history.legal_codes()))
                    await service.play(seats[history.turn], move, len(history))
                elif chance.random() < 0.3:
                    await service.rename(anyone, f"Ann {step}")
                else:
                    await service.propose(anyone, kind, len(history))
            except ServiceError:
                continue
            slow = pages[None].reading
            slow.set() if chance.random() < 0.3 else slow.clear()  # and so it skips states
            await settle()
            for seat, page in pages.items():
                if page.state["version"] == room.game.version:
                    own = {name: page.state[name] for name in ("seat", "clock", "present", "spectators")}
                    whole = StateEncoder(to_json).state(room.game, seat, to_json(own)[1:-1])
                    assert page.state == json.loads(whole)
        assert pages["light"].state["version"] == room.game.version > 20

    asyncio.run(scenario())


def test_a_move_sends_a_page_of_changes_only_what_it_changed_and_any_other_page_everything():
    async def scenario():
        service = new_service()
        made = await service.create(ENDLESS, "local")
        changes, whole = PageOfChanges(service, **made), Page(service, **made)
        for ply, move in enumerate(shuffle(3)):
            await settle()
            await service.play(await service.seats.authorize(made["id"], made["token"]), move, ply)
        assert await state_of(service, **made) == whole.messages[-1] == changes.state
        assert changes.messages[0].keys() == whole.messages[-1].keys() == GameState.__annotations__.keys()
        assert [scene["ply"] for scene in changes.messages[-1]["added"]] == [3]
        assert not changes.messages[-1].keys() & {"rules", "names", "moves", "scenes"}

    asyncio.run(scenario())


@pytest.mark.parametrize("running", [None, "dark"])
def test_a_clock_is_stored_as_the_json_of_its_fields(running):
    clock = Clock(600, 2, {"light": 1e-07, "dark": 599.1234567890123}, running, 1e22)
    stored = save_game(HostedGame.begin(Game("pur"), "friend", "light", 0, clock), 0).header["clock"]
    assert (stored, read_clock(stored)) == (json.dumps(vars(clock)), clock)
