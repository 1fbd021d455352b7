"""Which games move a browser's level, through the service's own commands."""

import json

import pytest

from pearwood.service.game_service import MATCH_ME
from pearwood.service.match_me import LEAST_PLIES
from pearwood.service.stored import SaveGame

from .fakes import FakeTime, InlineRunner, MemoryStorage, new_service, settle, state_of


class Obliging(InlineRunner):
    """A computer that keeps to the far side, and a coach who answers at once."""

    async def search(self, job, stop):
        if job.run.func.__name__ == "find_hint":
            return {"move": "a1-a2"}, 0.0
        return min(move for move in job.run.args[0].legal_moves() if move[0] in "fg" and move[3] in "fg"), 0.0


class Child:
    """Plays Contra as light, on the a-file."""

    def __init__(self, key="ana", storage=None):
        self.key, self.time, self.storage = key, FakeTime(), storage or MemoryStorage()
        self.service = new_service(self.storage, Obliging(), self.time)

    async def begin(self, opponent=MATCH_ME, rules="contra", **options):
        await self.time.advance(1, step=1)
        seat = await self.service.create(rules, opponent, key=self.key, **options)
        self.token = seat["token"]
        return await self.service.seats.authorize(seat["id"], seat["token"])

    async def move(self, player, *moves):
        for move in moves:
            await self.service.play(player, move, len(player.room.game.history))
            await settle()

    async def play(self, ending, player=None, **options):
        player = player or await self.begin(**options)
        await self.move(player, "a1-a2", "a2-a3", "a3-a4", "a4-a5")
        assert len(player.room.game.history) == LEAST_PLIES
        if ending == "resign":
            await self.service.resign(player)
        elif ending == "win":
            await self.win(player)
        return player

    async def win(self, player):
        await self.service.resign(player._replace(seat="dark"))

    async def progress(self, game="contra"):
        return next(each for each in await self.service.match_me_progress(self.key) if each["game"] == game)

    async def level(self):
        return (await self.progress())["level"]


async def test_results_move_the_level_of_that_game_for_that_browser():
    child = Child()
    first = await child.play("win")
    await child.play("win")
    last = await child.play("resign")
    assert [player.room.game.opponent for player in (first, last)] == ["level0.5", "level2.5"]
    progress = await child.progress()
    assert (progress["began"], progress["level"], progress["games"]) == (0.5, 2, 3)
    assert [game["result"] for game in progress["history"]] == ["won", "won", "lost"]
    assert (await child.progress("pur"))["games"] == 0
    assert await Child("bo", child.storage).level() == 0.5
    assert (await state_of(child.service, last.room.game.id))["match_me"]


@pytest.mark.parametrize(
    ("options", "level"),
    [
        ({"rules": "contra-classic,stall=0"}, 1.5),
        ({"opponent": "level0.5"}, 0.5),
        ({"head_start": {"size": "small", "to": "me"}}, 0.5),
        ({"position": "vvvvvvv/7/7/7/7/7/WWWWWW1 l 0"}, 0.5),
    ],
)
async def test_house_rules_count_but_no_other_start_and_no_fixed_level(options, level):
    child = Child()
    await child.play("win", **options)
    assert await child.level() == level


async def test_a_game_begun_by_mistake_counts_for_nothing():
    child = Child()
    await child.begin()
    await child.service.resign(await child.begin())
    assert (await child.begin()).room.game.opponent == "level0.5"
    assert (await child.progress())["games"] == 0


async def test_a_game_that_is_left_for_another_is_lost_until_it_is_finished():
    child = Child()
    await child.play("win")
    left = await child.play("leave")
    assert await child.level() == 1.5
    assert (await child.begin()).room.game.opponent == "level1"
    assert await child.level() == 1
    await child.win(left)
    assert await child.level() == 2.5


@pytest.mark.parametrize(("hints", "level", "result"), [(1, 1.5, "won"), (2, 0.5, "assisted")])
async def test_a_win_may_have_two_hints_or_undos(hints, level, result):
    child = Child()
    player = await child.begin()
    await child.move(player, "b1-b2")
    await child.service.undo(player, 2)
    for _ in range(hints):
        await child.service.study.hint(player)
    await child.play("win", player)
    progress = await child.progress()
    assert (progress["level"], progress["history"][0]["result"]) == (level, result)


async def test_a_hint_outlasts_a_full_disk():
    child = Child()
    player = await child.begin()
    child.storage.full = True
    assert (await child.service.study.hint(player))["move"] == "a1-a2"


async def test_deleting_older_games_keeps_the_level_near():
    child = Child()
    first = await child.play("win")
    token = child.token
    await child.play("win")
    await child.service.delete(first.room.game.id, token)
    assert await child.level() == 2.5


async def test_a_backup_brings_the_level_back_and_an_imported_record_does_not_count():
    child, elsewhere = Child(), Child("new phone")
    for ending in "win", "win", "resign":
        player = await child.play(ending)
    games = (await child.service.backups.page(child.key))["games"]
    file = json.dumps({"format": "pearwood-backup", "version": 1, "games": games}).encode()
    for _ in range(2):
        await elsewhere.service.backups.restore(file, elsewhere.key)
    _, record = await child.service.export_record(player.room)
    await elsewhere.service.import_records(record.encode(), None, elsewhere.key)
    progress = await elsewhere.progress()
    assert (progress["began"], progress["level"], progress["games"]) == (0.5, 2, 3)


@pytest.mark.parametrize("tags", ["{", "[]", "7", '{"MatchMe": "yes", "Assists": 3}'])
async def test_a_damaged_game_is_passed_over(tags):
    child = Child()
    id = (await child.play("win")).room.game.id
    await child.storage.save(SaveGame(await child.storage.header(id), True, {}, (tags, "{}")))
    assert await child.level() == 0.5
