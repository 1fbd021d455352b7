"""Backups through the service: what comes back, how it merges, and what is refused."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from pearwood.errors import RecordError
from pearwood.service import backups, quota
from pearwood.service.clock import Clock
from pearwood.service.errors import ServiceError
from tests.languages import read
from tests.service.fakes import FakeTime, InlineRunner, MemoryStorage, Page, new_service, settle, state_of
from tests.web.samples import CHAIN, ENDLESS, MARKUP, long_record, shuffle

# Written by the first release with backups. It is never edited: a later version gets a file of its own.
FROZEN = Path(__file__).parents[1] / "compatibility/frozen/backup-1.json"
OPENING = ["d1-d2", "d7-d6", "a1-a2", "a7-a6"]
ANNOTATED = f"""[Variant "pur,stall=30"] [Position "{CHAIN[0]}"]
[Event "Café \\"Ω\\""] [Light "Zoë"] [Dark "level3"]
{{Before \\u007b}} {CHAIN[1]} {{{MARKUP}}} 1-0"""


class YieldingRunner(InlineRunner):
    """Lets other commands in, as a thread would."""

    async def compute(self, work, workload):
        await asyncio.sleep(0)
        return work()


class Browser:
    """With a back end of its own, unless it is `beside` another."""

    def __init__(self, key="key", beside=None):
        self.key = key
        self.storage, self.time = (beside.storage, beside.time) if beside else (MemoryStorage(), FakeTime())
        self.service = beside.service if beside else new_service(self.storage, YieldingRunner(), self.time)

    async def begin(self, *moves, opponent="local", rules="pur", **options):
        await self.time.advance(1, step=1)
        id = (await self.service.create(rules, opponent, key=self.key, **options))["id"]
        await self.play(id, *moves)
        return id

    async def player(self, id):
        return await self.service.seats.authorize(id, await self.service.seats.own_token(id, self.key))

    async def play(self, id, *moves):
        for move in moves:
            await self.time.advance(1, step=1)
            await self.service.play(await self.player(id), move, len(await self.moves(id)))

    async def undo(self, id, times=1):
        for _ in range(times):
            await self.service.undo(await self.player(id), len(await self.moves(id)))

    async def moves(self, id):
        return (await self.service.open(id)).game.history.moves()

    async def games(self):
        return (await self.service.list_games(self.key, count=1000))["games"]

    async def ids(self):
        return [game["id"] for game in await self.games()]

    async def lines(self):
        return sorted([await self.moves(id) for id in await self.ids()])

    async def pages(self):
        pages = [await self.service.backups.page(self.key)]
        while pages[-1]["next"]:
            pages.append(await self.service.backups.page(self.key, pages[-1]["next"]))
        return pages

    async def backup(self):
        return [entry for page in await self.pages() for entry in page["games"]]

    async def report(self, entries):
        return await self.service.backups.restore(file_of(entries), self.key)

    async def restore(self, entries):
        report = await self.report(entries)
        assert report["stopped"] is None
        return [game["status"] for game in report["games"]]

    async def damage(self, id):
        (await self.storage.header(id))["moves"] = "a1-g7"


def file_of(entries, **fields):
    return json.dumps({"format": "pearwood-backup", "version": 1, "games": entries} | fields).encode()


def without(names, rows):
    return [{name: value for name, value in row.items() if name not in names} for row in rows]


def kept(entries):
    """All that must outlast a restore."""
    return sorted(without(["copy"], entries), key=lambda entry: entry["id"])


async def friends(*moves, **options):
    """Ana has light and Ben dark."""
    ana = Browser("first-key")
    ben, id = Browser("second-key", beside=ana), await ana.begin(opponent="friend", name="Ana", **options)
    await ana.service.join(await ana.service.open(id), "Ben", ben.key)
    for ply, move in enumerate(moves):
        await (ana, ben)[ply % 2].play(id, move)
    return ana, ben, id


async def test_games_come_back_as_they_were_and_in_their_order():
    phone, other = Browser(), Browser()
    await phone.service.import_records(ANNOTATED.encode(), None, phone.key)
    await phone.begin(opponent="level2", rules="nubiah", side="dark", name="Ana")
    await phone.begin(*shuffle(250), rules=ENDLESS)
    await phone.service.resign(await phone.player(await phone.begin("d1-d2", rules="contra")))
    await phone.begin()
    await other.time.advance(86_400, step=86_400)
    backup = await phone.backup()
    assert await other.restore(backup) == ["added"] * 5
    assert without(["id", "token"], await other.games()) == without(["id", "token"], await phone.games())
    assert kept(await other.backup()) == kept(backup)


async def test_the_computer_plays_on_in_a_restored_game_but_only_once_it_is_opened():
    browser = Browser()
    await browser.service.import_records(b'[Variant "pur"] [Dark "level1"] d1-d2 *', None, browser.key)
    other = Browser()
    await other.restore(await browser.backup())
    await settle()
    assert [game["plies"] for game in await browser.games() + await other.games()] == [1, 1]
    (id,) = await other.ids()
    await other.service.open(id)
    await settle()
    assert len(await other.moves(id)) == 2


async def test_the_frozen_backup_opens_whole():
    browser, entries = Browser(), json.loads(FROZEN.read_bytes())["games"]
    report = await browser.service.backups.restore(FROZEN.read_bytes(), browser.key)
    assert report == {"games": [{"status": "added"}] * 5, "stopped": None}
    shown = ("rules", "opponent", "seat", "plies", "result", "reason")
    assert [(*(game[name] for name in shown), *game["names"].values()) for game in await browser.games()] == [
        ("contra", "local", "both", 2, "*", None, "", ""),
        ("nubiah", "level2", "dark", 1, "*", None, "level2", "Ana"),
        ("pur", "local", "both", 3, "*", None, "Ana", "Ben"),
        ("pur,stall=30", "level3", "light", 1, "1-0", "resignation", "Zoë", "level3"),
        ("pur", "local", "both", 2, "0-1", "resignation", "Ana", "Ben"),
    ]
    assert without(["opponent"], kept(await browser.backup())) == without(["opponent"], kept(entries))


async def test_a_file_holds_no_id_token_or_key():
    ana, _, id = await friends(*OPENING)
    text, (game,) = json.dumps(await ana.backup()), await ana.games()
    assert not [secret for secret in (id, game["token"], ana.key) if secret in text]


async def test_restoring_again_or_twice_at_once_adds_nothing():
    phone, other = Browser(), Browser()
    await phone.service.import_records(b'[Variant "pur"] d1-d2 *\n' * 3, None, phone.key)  # alike in all
    backup = await phone.backup()
    assert await phone.restore(backup) == ["present"] * 3
    both = await asyncio.gather(other.restore(backup), other.restore(backup + backup))
    assert both == [["added"] * 3, ["present"] * 6]
    assert len(await other.games()) == 3


async def test_two_services_on_one_storage_add_a_game_once():
    phone, tab, other_tab = Browser(), Browser(), Browser()
    other_tab.service = new_service(tab.storage, YieldingRunner())
    for move in ("a1-a2", "b1-b2", "c1-c2"):
        await phone.begin(move)
    backup = await phone.backup()
    first, second = await asyncio.gather(tab.restore(backup), other_tab.restore(backup))
    assert sorted(first + second) == ["added"] * 3 + ["present"] * 3
    assert await tab.lines() == await phone.lines()


@pytest.mark.parametrize("where", ["where it was saved", "where it was restored"])
@pytest.mark.parametrize("since", ["moved", "resigned", "undone and moved"])
async def test_a_game_that_has_gone_on_stays_as_it_is(where, since):
    browser = Browser()
    await browser.begin(*OPENING[:2])
    backup = await browser.backup()
    if where == "where it was restored":
        browser = Browser()
        await browser.restore(backup)
    (id,) = await browser.ids()
    if since == "resigned":
        await browser.service.resign(await browser.player(id))
    else:
        await browser.undo(id, 2 if since == "undone and moved" else 0)
        await browser.play(id, "g1-g2")
    before = await browser.games()
    assert await browser.restore(backup) == ["present"]
    assert await browser.games() == before


async def test_round_trips_advance_one_game_and_its_open_page():
    phone, server = Browser("phone"), Browser("server")
    id = await phone.begin(*shuffle(98), rules=ENDLESS)
    page = Page(phone.service, id)
    await server.restore(await phone.backup())
    for plies, (ahead, behind) in enumerate([(server, phone), (phone, server)] * 2, start=99):
        await ahead.play(*await ahead.ids(), shuffle(plies)[-1])
        assert await behind.restore(await ahead.backup()) == ["advanced"]
        assert kept(await behind.backup()) == kept(await ahead.backup())
    await settle()
    assert (await phone.ids(), page.messages[-1]["plies"]) == ([id], 102)
    assert await server.lines() == [shuffle(102)]


async def test_advancing_keeps_the_names_here_and_brings_back_comments():
    phone, other = Browser(), Browser()
    record = b'[Variant "pur"] [Dark "level1"] d1-d2 {good} d7-d6 {so so} *'
    (id,) = await phone.service.import_records(record, None, phone.key)
    await other.restore(await phone.backup())
    await other.service.rename(await other.player(*await other.ids()), "There")
    await phone.undo(id)
    assert await phone.restore(await other.backup()) == ["advanced"]
    assert kept(await phone.backup())[0]["record"] == kept(await other.backup())[0]["record"]
    await phone.service.rename(await phone.player(id), "Here")
    await phone.undo(id)
    assert await phone.restore(await other.backup()) == ["advanced"]
    assert (await phone.games())[0]["names"] == {"light": "Here", "dark": "level1"}


async def test_a_move_meant_for_the_game_before_it_advanced_is_refused():
    browser = Browser()
    id = await browser.begin(*OPENING[:2])
    backup = await browser.backup()
    await browser.undo(id, 2)
    seen = await state_of(browser.service, id)
    assert await browser.restore(backup) == ["advanced"]
    with pytest.raises(ServiceError, match="moved on"):
        await browser.service.play_in_line(await browser.player(id), "g1-g2", seen["line_version"])


async def test_lines_that_part_on_two_devices_are_both_kept_and_multiply_no_further():
    phone, server = Browser("phone"), Browser("server")
    id = await phone.begin("d1-d2")
    await server.restore(await phone.backup())
    await phone.play(id, "a7-a6")
    await server.play(*await server.ids(), "g7-g6")
    for _ in range(3):
        await phone.restore(await server.backup())
        await server.restore(await phone.backup())
    assert await phone.lines() == await server.lines() == [["d1-d2", "a7-a6"], ["d1-d2", "g7-g6"]]


async def test_a_file_touches_no_other_browsers_game():
    owner = Browser("owner")
    stranger, id = Browser("stranger", beside=owner), await owner.begin("d1-d2")
    (entry,) = await owner.backup()
    further = entry | {"record": '[Variant "pur"] d1-d2 d7-d6 *'}
    assert await stranger.restore([further, further | {"id": id}]) == ["added", "added"]
    assert await owner.backup() == [entry]
    assert id not in await stranger.ids()


async def test_a_deleted_or_damaged_game_comes_back_once():
    phone, other = Browser(), Browser()
    await phone.begin(*OPENING)
    backup = await phone.backup()
    await other.restore(backup)
    (game,) = await other.games()
    await other.service.delete(game["id"], game["token"])
    assert await other.restore(backup) == ["added"]
    await other.damage(*await other.ids())
    assert await other.restore(backup + backup) == ["added", "present"]
    assert kept(await other.backup()) == kept(backup)


async def test_a_game_against_a_friend_comes_back_at_one_screen():
    ana, ben, id = await friends(*OPENING, clock=Clock.new(5, 0))
    await ana.time.advance(7)
    phone, backup = Browser(), await ben.backup()
    assert [(entry["opponent"], entry["side"]) for entry in backup] == [("friend", "dark")]
    assert await phone.restore(backup) == ["added"]
    (game,) = await phone.games()
    assert (game["opponent"], game["seat"], game["names"]) == (
        "local",
        "both",
        {"light": "Ana", "dark": "Ben"},
    )
    assert (game["result"], game["reason"]) == ("0-1", "time")
    assert await ben.restore(await phone.backup()) == ["present"]
    assert await ben.ids() == [id]


async def test_a_game_that_a_friend_is_still_playing_is_neither_changed_nor_copied():
    ana, _, id = await friends(*OPENING)
    phone, before = Browser(), await ana.games()
    assert await ana.restore(await ana.backup()) == ["present"]
    await phone.restore(await ana.backup())
    await phone.play(*await phone.ids(), "g1-g2")
    assert await ana.restore(await phone.backup()) == ["in_play"]
    assert await ana.games() == before
    await ana.service.resign(await ana.player(id))
    assert await ana.restore(await phone.backup()) == ["added"]
    assert await ana.moves(id) == OPENING


async def test_what_is_left_out_is_told():
    ana, _, id = await friends()
    await ana.service.call_off(await ana.player(id))
    await ana.begin(opponent="friend")
    await ana.damage(await ana.begin("d1-d2"))
    await ana.begin()
    (page,) = await ana.pages()
    assert (len(page["games"]), sorted(page["left_out"])) == (1, ["called_off", "damaged", "unjoined"])


async def test_pages_miss_no_game_when_one_is_played_meanwhile(monkeypatch):
    monkeypatch.setattr(backups, "PAGE_GAMES", 2)
    browser = Browser()
    ids = [await browser.begin() for _ in range(3)]
    first = await browser.service.backups.page(browser.key)
    await browser.play(max(ids), "d1-d2")
    second = await browser.service.backups.page(browser.key, first["next"])
    assert (first["remaining"], second["remaining"], second["next"]) == (1, 0, None)
    assert len({entry["id"] for entry in first["games"] + second["games"]}) == 3


async def test_a_long_game_ends_its_page(monkeypatch):
    monkeypatch.setattr(backups, "PAGE_CHARACTERS", 1000)
    browser = Browser()
    await browser.service.import_records(long_record(200).encode() * 3, None, browser.key)
    assert [len(page["games"]) for page in await browser.pages()] == [1, 1, 1]


async def test_a_quota_or_a_full_storage_stops_it_and_a_later_restore_goes_on():
    phone, server = Browser(), Browser()
    await phone.service.import_records(b'[Variant "pur"] *\n' * 5, None, phone.key)
    backup, share = await phone.backup(), quota.Quota(server.time.monotonic)
    share.take_games(quota.GAMES - 2)
    quota.client_quota.set(share)
    report = await server.report(backup)
    assert (len(report["games"]), read(report["stopped"])[:18]) == (2, "too many new games")
    await server.time.advance(120, step=120)
    server.storage.full = True
    assert await server.report(backup) == {
        "games": [{"status": "present"}] * 2,
        "stopped": {"id": "the storage is full"},
    }
    server.storage.full = False
    assert await server.restore(backup) == ["present"] * 2 + ["added"] * 3


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        *(({name: None}, f"'{name}'") for name in ("id", "copy", "opponent", "side", "created", "record")),
        *(({"updated": time}, "'updated'") for time in (float("nan"), float("inf"), 10**400, -1, True, "1")),
        ({"id": "../../../app"}, "'id'"),
        ({"opponent": "level9"}, "'opponent'"),
        ({"opponent": ["local"]}, "'opponent'"),
        ({"side": {}}, "'side'"),
        ({"record": '[Variant "pur"] {\ud800} *'}, "'record'"),
        ({"record": ""}, "must hold one game"),
        ({"record": '[Variant "pur"] *\n' * 2}, "must hold one game"),
        ({"record": '[Variant "chess"] *'}, "chess"),
        ({"record": '[Variant "pur"] a1-g7 *'}, "a1-g7"),
        ({"record": "d1-d2 *"}, "does not say which game it is$"),
    ],
)
async def test_an_unreadable_game_is_reported_and_blocks_no_other(fields, problem):
    phone, other = Browser(), Browser()
    await phone.begin("d1-d2")
    (entry,) = await phone.backup()
    bad, no_game, good = (await other.report([entry | fields, 7, entry | {"later": "field"}]))["games"]
    assert (bad["status"], no_game["status"], good["status"]) == ("unreadable", "unreadable", "added")
    assert re.search(problem, read(bad["problem"]))
    assert len(await other.games()) == 1


@pytest.mark.parametrize(
    ("file", "message"),
    [
        *(
            (file, "not a Pearwood backup")
            for file in (b"", b"null", b"[]", b"\xff\xfe\xfd", ANNOTATED.encode(), b"[" * 10**5, b"9" * 10**5)
        ),
        (file_of([])[:-1], "damaged"),
        (file_of([], format="other"), "not a Pearwood backup"),
        *((file_of([], version=version), "damaged") for version in (None, 0, "1", True, 1.5)),
        (file_of({}), "damaged"),
        (file_of(None, version=2), "later version"),
        (file_of([{}] * 101), "at most 100 games"),
    ],
    ids=lambda value: repr(value[:60]),
)
async def test_a_file_that_is_no_backup_is_refused(file, message):
    with pytest.raises(RecordError, match=message):
        await new_service().backups.restore(file, "key")


async def test_a_byte_order_mark_is_skipped():
    report = await new_service().backups.restore(b"\xef\xbb\xbf" + FROZEN.read_bytes(), "key")
    assert {game["status"] for game in report["games"]} == {"added"}
