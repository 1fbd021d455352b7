"""Hosted games, through the service's own commands."""

import asyncio
import io
import json
import sys

import pytest

import pearwood
from pearwood.service.clock import Clock
from pearwood.service.data import GameState
from pearwood.service.errors import DamagedGameError, NoSuchGameError, ServiceError
from pearwood.service.hosted_game import INVITATION_SECONDS
from pearwood.service.rooms import RETRY_SECONDS
from pearwood.service.seats import HANDOVER_SECONDS
from pearwood.service.serializers import line_state
from tests.languages import read
from tests.web.samples import long_record, shuffle

from .fakes import FakeTime, InlineRunner, MemoryStorage, Page, new_service, settle, state_of

RUNNER = "v6/7/6W/7/7/7/7 l 0"  # Contra: light wins in 3


async def sit(service, seat):
    return await service.seats.authorize(seat["id"], seat["token"])


async def friends(service, **terms):
    """Light, in the browser "ana", and dark, in "bo", after a move each."""
    light = await sit(service, await service.create("pur", key="ana", **terms))
    dark = await sit(service, await service.join(light.room, "Bo", "bo"))
    await service.play(light, "d1-d2", 0)
    await service.play(dark, "d7-d6", 1)
    return light, dark, light.room.game.id


async def test_a_page_is_sent_the_state_after_every_change_and_between_them_who_is_present():
    service = new_service()
    seat = await service.create("pur", "local")
    page = Page(service, **seat)
    await settle()
    await service.play(await sit(service, seat), "d1-d2", 0)
    await settle()
    assert [message["moves"] for message in page.messages] == [[], ["d1-d2"]]
    assert page.messages[-1] == await state_of(service, **seat)
    assert set(page.messages[-1]) == set(GameState.__annotations__)
    spectator = Page(service, seat["id"])
    await settle()
    assert page.messages[-1] == {"present": {"light": False, "dark": False}, "spectators": 1}
    assert spectator.messages[-1]["legal"] == []
    await service.delete(**seat)
    for watcher in (page, spectator):
        with pytest.raises(NoSuchGameError):
            await watcher.watching


async def test_the_state_says_what_is_about_to_end_the_game_and_why_it_ended():
    service = new_service()
    seat = await service.create("pur,repeat=2", "local")
    player = await sit(service, seat)
    for ply, move in enumerate(shuffle(5)):
        await service.play(player, move, ply)
    state = await state_of(service, **seat)
    assert (
        read(state["warning"])
        == "e6-d6 would repeat the position again, and end the game. The points then decide."
    )
    spectated = await state_of(service, seat["id"])
    assert (state["ending"], state["final_points"], spectated["warning"]) == (None, None, None)
    await service.play(player, "e6-d6", 5)
    state = await state_of(service, **seat)
    assert read(state["ending"]).startswith("The same position has come round too often.")
    assert (set(state["final_points"]), state["warning"]) == ({"light", "dark"}, None)


async def test_a_flag_falls_by_itself_and_an_outage_is_charged_to_no_one():
    storage, time = MemoryStorage(), FakeTime()
    service = new_service(storage, time=time)
    _, _, id = await friends(service, clock=Clock.new(10, 0))
    await time.advance(4)
    await service.close()
    await time.advance(3600, step=3600)
    service = new_service(storage, time=time)
    assert 6 <= (await state_of(service, id))["clock"]["left"]["light"] <= 7.25
    await time.advance(5.5)
    assert (await storage.header(id))["result"] == "*"
    await time.advance(2)
    assert (await storage.header(id))["reason"] == "time"
    assert read((await state_of(service, id))["ending"]) == "Light ran out of time."


async def test_an_invitation_expires_unless_it_is_taken_up():
    storage, time = MemoryStorage(), FakeTime()
    service = new_service(storage, time=time)
    invitation, (_, _, joined) = await service.create("pur"), await friends(service)
    page = Page(service, **invitation)
    await time.advance(INVITATION_SECONDS + 600_000, step=2000)
    with pytest.raises(NoSuchGameError):
        await page.watching
    assert (await storage.header(invitation["id"]), (await state_of(service, joined))["plies"]) == (None, 2)


async def test_offers_that_cross_are_an_agreement_and_a_rematch_seats_the_browser_that_is_away():
    service = new_service()
    light, dark, id = await friends(service)
    for kind in ("draw", "rematch"):
        await service.propose(light, kind, 2)
        await service.propose(dark, kind, 2)
    state = await state_of(service, id)
    assert state["outcome"] == {"result": "1/2-1/2", "reason": "agreement"}
    rematch, old = (await service.list_games("bo"))["games"]
    assert (rematch["id"], rematch["waiting"], old["id"]) == (state["rematch"], True, id)
    assert (rematch["names"]["light"], (await sit(service, rematch)).seat) == ("Bo", "light")


async def test_there_is_no_rematch_with_a_friend_who_has_deleted_the_game():
    service = new_service()
    light, dark, id = await friends(service)
    await service.resign(dark)
    await service.propose(light, "rematch", 2)
    await service.delete(id, await service.seats.own_token(id, "bo"))
    assert (await state_of(service, id))["ended_offer"]["how"] == "declined"
    with pytest.raises(ServiceError, match="has deleted this game"):
        await service.propose(light, "rematch", 2)


async def test_a_handover_code_works_on_one_device_for_ten_minutes():
    service = new_service(time=(time := FakeTime()))
    light, _, _ = await friends(service)
    code = await service.seats.hand_over(light)
    taken = await service.seats.take_over(light.room, code, "phone")
    assert (await sit(service, taken)).seat == "light"
    late = await service.seats.hand_over(light)
    await time.advance(HANDOVER_SECONDS, step=HANDOVER_SECONDS)
    assert await service.seats.take_over(light.room, code, "phone") == taken
    for refused in (code, late):
        with pytest.raises(ServiceError, match="has been used or is too old"):
            await service.seats.take_over(light.room, refused, "tablet")


async def test_the_computer_answers_once_its_move_can_be_stored():
    storage, time = MemoryStorage(), FakeTime()
    service = new_service(storage, time=time)
    player = await sit(service, await service.create("pur", "level2"))
    await service.play(player, "d1-d2", 0)
    storage.full = True
    await settle()
    assert len(player.room.game.history) == 1
    storage.full = False
    await time.advance(RETRY_SECONDS)
    assert len(player.room.game.history) == 2


async def test_the_computer_does_not_open_every_game_alike():
    service = new_service()
    seats = [await service.create("nubiah", "level1", "dark") for _ in range(12)]
    await settle()
    assert len({(await state_of(service, **seat))["moves"][0] for seat in seats}) > 1


async def test_the_answer_to_a_withdrawn_move_is_dropped():
    questions = asyncio.Queue()

    class DeafRunner(InlineRunner):
        """Answers when it is told to, whether or not it has been stopped."""

        async def search(self, job, stop):
            questions.put_nowait((answer := asyncio.Future(), stop))
            return await answer, 0.0

    service = new_service(runner=DeafRunner())
    player = await sit(service, await service.create("pur", "level8"))
    await service.play(player, "d1-d2", 0)
    withdrawn, stop = await questions.get()
    await service.undo(player, 1)
    assert stop.is_set()
    await service.play(player, "a1-a2", 0)
    withdrawn.set_result("d7-d6")
    (await questions.get())[0].set_result("a7-a6")
    await settle()
    assert player.room.game.history.moves() == ["a1-a2", "a7-a6"]


async def test_an_imported_game_is_played_on_and_exported_after_a_restart():
    service = new_service(storage := MemoryStorage())
    record = long_record(201, '[Dark "level1"]\n{a comment}')
    (id,) = await service.import_records(record.encode(), None, "ana")
    player = await service.seats.authorize(id, await service.seats.own_token(id, "ana"))
    await settle()
    for seen in (202, 200):
        await service.undo(player, seen)
    await service.close()
    service = new_service(storage)
    filename, text = await service.export_record(await service.open(id))
    (game,) = pearwood.read_games(io.StringIO(text))
    assert (filename, game.moves, game.comments) == (f"pur-{id}.pgn", shuffle(198), {0: ["a comment"]})


async def test_a_damaged_game_is_listed_and_can_be_deleted():
    storage = MemoryStorage()
    seat = await new_service(storage).create("pur", "local", key="ana")
    (await storage.header(seat["id"]))["moves"] = "nonsense"
    service = new_service(storage)
    with pytest.raises(DamagedGameError):
        await service.open(seat["id"])
    assert [game["damaged"] for game in (await service.list_games("ana"))["games"]] == [True]
    await service.delete(**seat)
    assert await service.list_games("ana") == {"games": [], "more": False}


async def test_the_coach_hints_analyses_and_reviews():
    service = new_service()
    player = await sit(service, await service.create("contra", "local", position=RUNNER))
    assert (await service.study.hint(player))["move"] == "g5-g6"
    best, *_ = await service.study.best_lines(await service.study.replay("contra", RUNNER))
    assert read(best["score"]["text"]) == "light wins in 2 moves"
    await service.play(player, "g5-g6", 0)
    first, *_, last = [update async for update in await service.study.review(player.room.game.id)]
    assert (first, last["review"]["moves"][0]["verdict"]) == ({"progress": 0}, "best")


async def test_the_coach_is_off_for_a_position_that_is_in_play_between_friends():
    service = new_service()
    await friends(service)
    game = await service.study.replay("pur", moves=["d1-d2", "d7-d6"])
    with pytest.raises(ServiceError, match="hints and analysis are off"):
        await service.study.best_lines(game, key="bo")
    assert line_state(game)["scene"]["ply"] == 2


async def test_a_waiting_page_holds_no_copy_of_its_last_message():
    service = new_service()
    seat = await service.create("nubiah", "local")
    page, sent = Page(service, **seat), []

    async def send(message):
        sent.append(message)

    page.send = send
    await settle()
    sent.append(sent[0] + " ")  # which only the list holds
    references = list(map(sys.getrefcount, sent))
    assert references[0] == references[1]


@pytest.mark.parametrize(
    ("asked", "opponent"), [("level0", "level0"), ("level2.5", "level2.5"), ("level3.0", "level3")]
)
def test_level_0_and_tenths_answer_and_come_back_from_a_backup(asked, opponent):
    async def scenario():
        service, elsewhere = new_service(), new_service()
        await service.create("nubiah", asked, "dark", key="one")
        await settle()
        file = {
            "format": "pearwood-backup",
            "version": 1,
            "games": (await service.backups.page("one"))["games"],
        }
        await elsewhere.backups.restore(json.dumps(file).encode(), "two")
        return (await elsewhere.list_games("two"))["games"]

    (game,) = asyncio.run(scenario())
    assert (game["opponent"], game["names"]["light"], game["plies"]) == (opponent, opponent, 1)
