"""Which worker searches, and what stops it."""

from pearwood.standalone import searcher

from .fakes import Tab, settle


async def thinking():
    tab = Tab()
    game = await tab.create("pur", "level8")
    page = await tab.open(game)
    tab.worker.free.clear()
    assert await page.play("d1-d2") == 204
    assert (tab.worker.searches, tab.worker.stops) == (1, 0)
    return tab, game, page


async def test_a_lower_level_needs_no_second_worker():
    tab = Tab()
    page = await tab.open(await tab.create("pur", "level7", side="dark"))
    assert (len(page.state["moves"]), tab.worker.searches) == (1, 0)


async def test_undo_is_answered_while_the_computer_thinks_and_stops_it():
    tab, _, page = await thinking()
    assert await page.post("undo", ply=1) == 204
    assert (page.state["moves"], tab.worker.stops) == ([], 1)


async def test_leaving_stops_the_computer_and_it_answers_on_the_return():
    tab, game, page = await thinking()
    await page.leave()
    assert tab.worker.stops == 1
    tab.worker.free.set()
    await settle()
    assert [listed["plies"] for listed in await tab.games()] == [1]
    assert len((await tab.open(game)).state["moves"]) == 2


async def test_leaving_stops_an_analysis_and_a_review():
    tab = Tab()
    game = await tab.create()
    await (await tab.open(game)).play("d1-d2")
    tab.worker.free.clear()
    requests = {"lines": {"rules": "pur", "effort": 1}, "review": {"game": game["id"]}}
    for stops, (route, body) in enumerate(requests.items(), start=1):
        number = tab.begin(f"POST /app/study/{route}", body=body)
        await settle()
        tab.back_end.cancel(number)
        await settle()
        assert (tab.worker.searches, tab.worker.stops) == (stops, stops)


async def test_a_move_goes_through_though_its_page_is_left_at_once():
    tab = Tab()
    game = await tab.create()
    move = {"move": "d1-d2", "line_version": 0}
    tab.back_end.cancel(tab.begin(f"POST /app/games/{game['id']}/moves", game["token"], move))
    await settle()
    assert [listed["plies"] for listed in await tab.games()] == [1]


async def test_without_the_second_worker_the_first_searches():
    tab = Tab()
    tab.worker.broken = True
    page = await tab.open(await tab.create("pur", "level8", side="dark"))
    assert (len(page.state["moves"]), tab.worker.searches) == (1, 1)


def test_a_stop_is_asked_for_only_now_and_then_and_holds(monkeypatch):
    now, answers = 0.0, [True, False]
    monkeypatch.setattr(searcher, "monotonic", lambda: now)
    stop = searcher.PolledStop(answers.pop)
    assert [stop.is_set(), stop.is_set(), answers] == [False, False, [True]]
    now += searcher.POLL_SECONDS
    assert [stop.is_set(), stop.is_set(), answers] == [True, True, []]
