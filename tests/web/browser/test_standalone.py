"""What differs when the games are on the device: tabs, storage, the workers, and playing by link."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.messages import msg, pmsg

from .screens import ENGLISH_AS_REPEAT, Screens
from .standalone_visitor import LEAVE_A_SEARCH, SPY_ON_WORKERS
from .static_host import StaticHost, build_site
from .visitor import SMALLEST

pytestmark = pytest.mark.slow

FROZEN = Path(__file__).parents[1] / "databases"
PUT_VERSION = """async ([version, stores]) => {
    const request = indexedDB.open("pearwood", version);
    request.onupgradeneeded = () => Object.entries(stores).forEach(([name, rows]) => {
        const store = request.result.createObjectStore(name, {keyPath: "id"});
        for (const row of rows) store.put(row);
    });
    await new Promise((onsuccess) => Object.assign(request, {onsuccess}));
    request.result.close();
}"""


def prepend(visitor, script, code):
    """To one of the site's scripts, for a visitor who has no service worker."""

    def amend(route):
        route.fulfill(body=f"{code}\n{route.fetch().text()}", content_type="text/javascript")

    visitor.page.context.route(f"**/web/{script}", amend)


def test_two_tabs_follow_one_game_and_its_deletion(static_host, visit):
    first, game = visit(static_host), pearwood.Game("pur")
    first.begin("pur")
    second = first.new_tab()
    for visitor, move in (first, "d1-d2"), (second, "d7-d6"), (first, "a1-a2"):
        visitor.play(game, move)
    second.sees(game.position)
    second.press(second.tool("Undo"))
    game.undo()
    first.sees(game.position)
    second.open("/")
    second.press(second.page.get_by_role("button", name="Delete"))
    second.answer("Delete")
    expect(first.page.locator("h1")).to_have_text("This game is not here")


def test_a_full_storage_is_told_of_and_play_goes_on_and_is_saved_later(static_host, visit):
    visitor, game = visit(static_host, device="touch"), pearwood.Game("pur")
    page, note = visitor.page, visitor.page.locator(".standing-note")
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    visitor.open("/")
    visitor.wait_until_offline_ready()
    browser = page.context.new_cdp_session(page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": static_host.url, "quotaSize": 1})
    visitor.begin("pur")
    for move in "d1-d2", "d7-d6":
        visitor.play(game, move)
    expect(note).to_contain_text("Not saving: the storage is full")
    visitor.sees(game.position)
    for width, height in SMALLEST:
        page.set_viewport_size({"width": width, "height": height})
        assert visitor.layout_faults() == []
    browser.send("Storage.overrideQuotaForOrigin", {"origin": static_host.url})
    visitor.play(game, "a1-a2")
    expect(note).to_be_hidden()
    assert page.evaluate("asked")
    page.reload()
    visitor.sees(game.position)


def test_where_storage_is_refused_a_game_lasts_for_the_page_and_can_be_backed_up(static_host, visit):
    visitor, game = visit(static_host, service_workers="block"), pearwood.Game("pur")
    refuse = "{ get() { throw new DOMException('', 'SecurityError'); } }"
    refusals = ";".join(
        f"Object.defineProperty(globalThis, '{name}', {refuse})"
        for name in ("indexedDB", "caches", "localStorage", "sessionStorage")
    )
    visitor.page.add_init_script(refusals)
    prepend(visitor, "database.js", refusals)
    visitor.open("/")
    expect(visitor.page.locator(".standing-note")).to_contain_text("refuses storage")
    visitor.begin("pur")
    visitor.play(game, "d1-d2")
    expect(visitor.status).to_contain_text("Dark to move")
    visitor.open("/")
    expect(visitor.page.locator(".game-link")).to_contain_text("1 move")
    assert "d1-d2" in json.loads(visitor.ask("GET", "/app/backup"))["games"][0]["record"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_database_opens_whole_and_a_later_one_is_left_alone(static_host, visit, version):
    visitor, frozen = (
        visit(static_host),
        json.loads((FROZEN / f"indexeddb-{version}.json").read_text("utf-8")),
    )
    page = visitor.page
    page.goto(static_host.href("").replace("#", "licences/index.txt"))
    page.evaluate(PUT_VERSION, [version, frozen["stores"]])
    visitor.open("/")
    expect(page.locator(".game-link")).to_have_count(len(frozen["records"]))
    assert {id: visitor.ask("GET", f"/app/games/{id}/record") for id in frozen["records"]} == frozen[
        "records"
    ]
    page.evaluate("void (indexedDB.open('pearwood', 99).onsuccess = ({target}) => target.result.close())")
    expect(page.locator(".standing-note")).to_contain_text("a newer Pearwood has your games")


def test_pages_share_one_python_and_a_page_that_is_left_falls_silent(static_host, visit):
    visitor = visit(static_host, animated=True)
    page = visitor.page
    page.add_init_script(SPY_ON_WORKERS)
    visitor.begin("pur", moves=["d1-d2", "d7-d6"])
    visitor.open("/analysis/pur?moves=d1-d2+d7-d6")
    expect(page.locator(".best-lines button")).to_have_count(3)
    visitor.press(visitor.tool("Share"))
    page.go_back()
    expect(visitor.status).to_contain_text("Light to move")
    expect(visitor.dialog).to_have_count(0)
    address = page.url
    page.keyboard.press("ArrowLeft")  # on the analysis board, this would rewrite the address
    expect(visitor.status).to_contain_text("Move 1 of 1")
    assert page.url == address
    for address in "/learn/nubiah", "/puzzles/contra", "/editor/pur", "/analysis/pur?rules=contra":
        visitor.open(address)
    expect(page.locator("h1")).to_have_text("Contra analysis")
    visitor.open("/no/such/page")
    expect(page.locator(".message-page")).to_contain_text("There is no such page")
    assert page.evaluate("workers.length") == 2


def test_leaving_stops_a_search_in_the_worker(static_host, visit):
    visitor = visit(static_host)
    visitor.page.add_init_script(SPY_ON_WORKERS)
    visitor.open("/")
    visitor.page.evaluate(LEAVE_A_SEARCH)
    whole, again, stopped = visitor.page.wait_for_function(
        "() => window.answers", timeout=90_000
    ).json_value()
    assert whole == again != stopped


def test_a_worker_that_dies_is_replaced_and_the_game_goes_on(static_host, visit):
    visitor, game = visit(static_host), pearwood.Game("pur")
    visitor.page.add_init_script(SPY_ON_WORKERS)
    seat = visitor.begin("pur")
    visitor.play(game, "d1-d2")
    expect(visitor.status).to_contain_text("Dark to move")
    visitor.page.evaluate("workers[0].dispatchEvent(new Event('error'))")
    visitor.play(game, "d7-d6")
    expect(visitor.status).to_contain_text("Light to move")
    assert seat.moves == game.moves


def test_a_browser_that_cannot_run_it_is_told_so(static_host, visit):
    visitor = visit(static_host)
    visitor.page.add_init_script("delete window.WebAssembly")
    visitor.open("/")
    expect(visitor.page.locator("h1")).to_have_text("This browser cannot run Pearwood")

    visitor = visit(static_host, service_workers="block")
    prepend(visitor, "worker-start.js", "WebAssembly.compile = () => Promise.reject(new Error('no memory'));")
    visitor.open("/learn/pur")
    expect(visitor.page.locator(".message-page")).to_contain_text("This browser could not start the games")
    assert all("no memory" in fault for fault in visitor.faults)
    visitor.faults.clear()


@pytest.mark.parametrize("speaks", ENGLISH_AS_REPEAT)
def test_playing_by_link_says_what_it_needs_and_every_new_screen_suits_a_small_phone(
    static_host, visit, axe, speaks
):
    visitor = visit(static_host, speaks, device="touch")
    page, screens, start = visitor.page, Screens(visitor), visitor.button(pmsg("button", "Start"))

    def look(name):
        page.set_viewport_size({"width": 360, "height": 640})
        visitor.check_small_phone(axe, fits=False)
        screens.look(f"static-{name}", True, [*SMALLEST, (360, 640)])

    static_host.refuses = lambda path: path.endswith(".part")
    visitor.expects_failed_requests = True
    try:
        visitor.open("/learn/pur")
        expect(page.locator(".loading")).to_contain_text(re.compile(r"\d[.,]\d"))
        look("loading")
    finally:
        static_host.refuses = lambda path: False
    visitor.open("/")
    visitor.wait_until_offline_ready()
    expect(
        page.get_by_text(visitor.say("Games that you start are kept here, finished or not."))
    ).to_be_visible()
    page.locator(".device").scroll_into_view_if_needed()
    look("device")
    visitor.press(visitor.button("Install"))
    expect(visitor.dialog).to_contain_text(visitor.say("Press Share, then Add to Home Screen."))
    look("install")
    page.keyboard.press("Escape")
    visitor.press(visitor.button(msg("Play {game}", game="Nubiah")))
    visitor.press(visitor.dialog.locator("[value=friend]"))
    expect(visitor.dialog).to_contain_text("pearwood serve")
    expect(start).to_be_hidden()
    look("needs-server")
    screens.check()
    visitor.press(visitor.dialog.locator("[value=local]"))
    visitor.double_tap(start)
    assert visitor.seat().state()["opponent"] == "local"
    assert len(json.loads(visitor.ask("GET", "/app/games?skip=0&count=9"))["games"]) == 1


def test_playing_by_link_leads_to_the_server_that_the_build_names(server, built_site, visit, tmp_path):
    out = shutil.copytree(built_site, tmp_path / "site")
    (out / "CNAME").write_text("kept")
    build_site(out, "--server", server.url)
    assert (len(list(out.glob("app-*"))), (out / "CNAME").read_text()) == (1, "kept")
    with StaticHost(out) as host:
        visitor = visit(host)
        visitor.open("/analysis/pur?moves=d1-d2")
        visitor.press(visitor.tool("Play on"))
        visitor.press(visitor.dialog.get_by_label("A friend"))
        link = visitor.dialog.get_by_role("link", name="Go to the server").get_attribute("href")
    there = visit(server)
    there.page.goto(link)
    there.sees(pearwood.Game("pur").play("d1-d2").after)


def test_the_content_policy_holds_in_the_page_and_in_the_workers(static_host, visit):
    visitor = visit(static_host)
    page = visitor.page
    visitor.open("/")
    page.evaluate("document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
    assert page.evaluate("typeof ran") == "undefined"
    visitor.wait_until_offline_ready()
    with page.expect_worker() as started:
        page.reload()
    expect(page.get_by_text("Games that you start")).to_be_visible()
    attempt = "import('data:text/javascript,').then(() => 'loaded', () => 'refused')"
    assert started.value.evaluate(attempt) == "refused"
    assert all("Content Security Policy" in fault for fault in visitor.faults)
    visitor.faults.clear()
