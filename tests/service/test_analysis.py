"""The analysis board's trees through the service: saved, opened, backed up, and never saved over."""

import asyncio

import pytest

from pearwood.errors import PearwoodError
from pearwood.service import analysis
from pearwood.service.errors import ServiceError
from tests.service.fakes import new_service
from tests.service.test_backup import Browser, friends

TWO_LINES = ["d1-d2", "$1", "{centre", "(", "{or", "a1-a2", "a7-a6", ")", "d7-d6"]
THREE_LINES = [*TWO_LINES, "(", "c7-c6", ")"]


def tree(words, **fields):
    return {"rules": "pur", "position": "", "words": words, "tags": {}, "declared": None} | fields


async def save(browser, words, saved=None, **fields):
    await browser.time.advance(1, step=1)
    return await browser.service.analyses.save(tree(words, **fields), saved, browser.key)


async def opened(browser, id):
    """By a service that has only the storage to go on."""
    return await new_service(browser.storage).analyses.open(id, browser.key)


async def all_words(browser):
    return sorted([(await opened(browser, id))["words"] for id in await browser.ids()], key=len)


async def test_a_saved_tree_opens_whole_and_is_saved_over():
    browser, resigned = Browser(), {"result": "1-0", "reason": "resignation"}
    first = await save(browser, TWO_LINES, tags={"Dark": "level3"}, declared=resigned)
    found = await opened(browser, first["id"])
    assert (found["words"], found["declared"], found["saved"]) == (TWO_LINES, resigned, first)
    promoted = ["a1-a2", "(", "d1-d2", ")"]
    second = await save(browser, promoted, first, tags=found["tags"])
    assert (second["id"], await all_words(browser)) == (first["id"], [promoted])
    (row,) = await browser.games()
    assert (row["analysed"], row["opponent"], row["result"], row["plies"]) == (True, "local", "*", 1)


async def test_a_request_that_comes_twice_saves_once():
    browser = Browser()
    first, again = await asyncio.gather(save(browser, TWO_LINES), save(browser, TWO_LINES))
    second = await save(browser, THREE_LINES, first)
    assert (again, await save(browser, THREE_LINES, first)) == (first, second)
    assert await all_words(browser) == [THREE_LINES]


async def test_a_second_tab_saves_a_copy_and_loses_nothing():
    browser = Browser()
    first = await save(browser, ["d1-d2"])
    await save(browser, TWO_LINES, first)
    await save(browser, THREE_LINES, first)
    await save(browser, ["d1-d2"])
    assert await all_words(browser) == [["d1-d2"], TWO_LINES, THREE_LINES]


async def test_only_ones_own_analysis_is_saved_over():
    owner = Browser()
    stranger = Browser("another", beside=owner)
    own, played = await save(owner, TWO_LINES), await owner.begin("d1-d2", "d7-d6")
    assert (await opened(stranger, own["id"]))["saved"] is (await opened(owner, played))["saved"] is None
    await save(stranger, THREE_LINES, own)
    await save(owner, THREE_LINES, {"id": played, "version": 2})
    await save(owner, ["0@a2"], own, rules="nubiah")
    assert await all_words(owner) == [["0@a2"], ["d1-d2", "d7-d6"], TWO_LINES, THREE_LINES]
    assert await all_words(stranger) == [THREE_LINES]


async def test_an_import_keeps_its_variations_until_their_move_is_undone():
    browser = Browser()
    await browser.service.import_records(b"1. d1-d2 d7-d6?! (c7-c6) 2. a1-a2 (b1-b2)", "pur", browser.key)
    (id,) = await browser.ids()
    await browser.undo(id)
    await browser.play(id, "c1-c2")
    _, record = await browser.service.export_record(await new_service(browser.storage).open(id))
    assert record.endswith("1. d1-d2 d7-d6?! (1... c7-c6) 2. c1-c2 *\n")
    assert (await browser.games())[0]["analysed"]
    await browser.undo(id, 2)
    assert not (await browser.games())[0]["analysed"]


async def test_a_backup_brings_the_variations_that_a_copy_lacks():
    phone, tablet = Browser(), Browser()
    saved = await save(phone, TWO_LINES)
    older = await phone.backup()
    assert await tablet.restore(older) == ["added"]
    await save(phone, THREE_LINES, saved)
    assert await tablet.restore(await phone.backup()) == ["advanced"]
    assert (await tablet.restore(older), await all_words(tablet)) == (["present"], [THREE_LINES])
    (id,) = await tablet.ids()
    parted = [*TWO_LINES, "(", "a7-a6", "b1-b2", ")"]
    await save(tablet, parted, (await opened(tablet, id))["saved"])
    assert await phone.restore(await tablet.backup()) == ["added"]
    assert await all_words(phone) == [THREE_LINES, parted]


async def test_a_running_game_against_a_friend_does_not_open():
    ana, _, id = await friends("d1-d2")
    with pytest.raises(ServiceError, match="hints and analysis are off"):
        await opened(ana, id)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (tree(["d1-d2", "(", "d1-d5", ")"]), "one of the moves cannot be played"),
        (tree(["d1-d2", "("]), "a variation is not closed"),
        (tree([""]), "one of the moves cannot be played"),
        (tree(["d1-d2"] * 9), "holds at most 8 moves"),
        (tree([], tags={"two words": ""}), "a tag's name is one word"),
        (tree([], declared={"result": "2-0", "reason": "time"}), "a result is"),
        (tree([], rules="chess"), "'chess' is not a game"),
    ],
)
async def test_a_bad_tree_is_refused_with_its_cause(bad, cause, monkeypatch):
    monkeypatch.setattr(analysis, "MOST_MOVES", 8)
    browser = Browser()
    with pytest.raises(PearwoodError, match=cause):
        await browser.service.analyses.save(bad, None, browser.key)
    assert await browser.games() == []
