"""Games on one device: across tabs and reloads, and while the storage is full or failing."""

import json

import pytest

from .fakes import Tab, settle

SHUFFLE = ["a1-b1", "g7-f7", "b1-a1", "f7-g7"]
ENDLESS = {"rules": "contra,repeat=0,stall=0", "position": "6v/7/7/7/7/7/W6 l 0"}


async def stored_moves(tab, game):
    """As a tab that opens now reads them."""
    _, text = await tab.another().ask(f"GET /app/games/{game['id']}/moves?start=0&stop=1000")
    return json.loads(text).get("moves")


async def test_a_long_game_and_an_undo_into_an_earlier_chunk_outlast_the_tab():
    tab = Tab()
    game = await tab.create(**ENDLESS)
    page, moves = await tab.open(game), SHUFFLE * 50
    for move in moves:
        assert await page.play(move) == 204
    assert await stored_moves(tab, game) == moves
    assert await page.post("undo", ply=200) == 204
    assert await stored_moves(tab, game) == moves[:-1]


async def test_of_two_tabs_moves_the_first_stands_and_the_other_tab_shows_it():
    first = Tab()
    game = await first.create()
    one, other = await first.open(game), await first.another().open(game)
    assert (await one.play("d1-d2"), await other.play("a1-a2")) == (204, 409)
    assert other.state["moves"] == await stored_moves(first, game) == ["d1-d2"]
    assert await other.play("d7-d6") == 204
    first.back_end.refresh(game["id"])
    await settle()
    assert one.state["moves"] == ["d1-d2", "d7-d6"]


async def test_two_tabs_that_both_answer_for_the_computer_store_one_answer():
    first = Tab()
    second, game = first.another(), await first.create("pur", "level8")
    one, other = await first.open(game), await second.open(game)
    first.worker.free.clear(), second.worker.free.clear()
    await one.play("d1-d2")
    second.back_end.refresh(game["id"])
    await settle()
    assert (first.worker.searches, second.worker.searches) == (1, 1)
    first.worker.free.set(), second.worker.free.set()
    await settle()
    assert len(one.state["moves"]) == 2
    assert one.state["moves"] == other.state["moves"] == await stored_moves(first, game)


async def test_a_game_that_another_tab_deletes_is_gone_and_does_not_come_back():
    first = Tab()
    game = await first.create()
    page = await first.open(game)
    assert await first.another().ask(f"DELETE /app/games/{game['id']}", game["token"]) == (204, "")
    assert await page.play("d1-d2") == 404
    assert first.ends[page.number][0] == 404
    assert first.database.stores == {"headers": {}, "bodies": {}}


@pytest.mark.parametrize("fault", ["full", "failing"])
async def test_play_goes_on_without_storage_and_is_saved_once_there_is_some(fault):
    tab = Tab()
    old = await tab.create()
    page = await tab.open(old)
    setattr(tab.database, fault, True)
    new = await tab.create("contra")
    assert (await page.play("d1-d2"), await page.play("d7-d6")) == (204, 204)
    assert await (await tab.open(new)).play("a1-a2") == 204
    assert [game["plies"] for game in await tab.games()] == [1, 2]
    assert (await stored_moves(tab, old), await stored_moves(tab, new)) == ([], None)
    assert len(json.loads((await tab.ask("GET /app/backup"))[1])["games"]) == 2
    setattr(tab.database, fault, False)
    await page.play("a1-a2")
    assert await stored_moves(tab, old) == ["d1-d2", "d7-d6", "a1-a2"]
    assert await stored_moves(tab, new) == ["a1-a2"]


async def test_unsaved_moves_that_clash_with_another_tabs_become_a_game_of_their_own():
    first = Tab()
    game = await first.create()
    one, other = await first.open(game), await first.another().open(game)
    first.database.full = True
    await one.play("d1-d2"), await other.play("a1-a2")
    first.database.full = False
    lines = {(await first.open(listed)).state["moves"][0] for listed in await first.games()}
    assert lines == {"d1-d2", "a1-a2"}
    assert one.state["moves"] == other.state["moves"] == ["a1-a2"]


async def test_a_deletion_frees_a_full_storage_but_is_refused_by_a_failing_one():
    tab = Tab()
    kept = await tab.create()
    tab.database.full = True
    unsaved = await tab.create()
    tab.database.failing = True
    statuses = [(await tab.ask(f"DELETE /app/games/{g['id']}", g["token"]))[0] for g in (kept, unsaved)]
    assert statuses == [503, 204]
    tab.database.failing = False
    assert await tab.ask(f"DELETE /app/games/{kept['id']}", kept["token"]) == (204, "")
    assert await tab.games() == []


async def test_a_game_that_cannot_be_read_just_now_is_not_called_gone():
    tab = Tab()
    game, later = await tab.create(), tab.another()
    later.database.failing = True
    page = await later.open(game)
    assert later.ends[page.number][0] == 503


@pytest.mark.parametrize("field", ["rules", "side", "updated", "moves", "plies", "version", "body"])
async def test_damage_to_one_game_spares_the_rest_and_the_game_can_be_deleted(field):
    tab = Tab()
    damaged, _ = await tab.create("pur", "level1"), await tab.create()
    if field == "body":
        del tab.database.stores["bodies"][damaged["id"]]
    else:
        del tab.database.stores["headers"][damaged["id"]][field]
    later = tab.another()
    assert (await later.ask(f"GET /app/games/{damaged['id']}/record"))[0] == 410
    whole, listed = await later.games()
    assert (whole["damaged"], listed["damaged"]) == (False, True)
    assert await later.ask(f"DELETE /app/games/{listed['id']}", listed["token"]) == (204, "")
