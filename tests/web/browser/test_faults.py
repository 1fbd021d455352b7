"""Faults that game sites have had."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import pearwood

from ..samples import MARKUP, whole_game
from ..server import Server


def test_undo_while_the_computer_thinks(server, visit):
    visitor = visit(server)
    seat = visitor.begin("pur", "level8")
    visitor.play(pearwood.Game("pur"), "d1-d2")
    expect(visitor.page.locator(".moves li").first).to_have_text("d1-d2")
    visitor.press(visitor.tool("Undo"))
    expect(visitor.page.locator(".moves li")).to_have_count(0)
    visitor.play(pearwood.Game("pur"), "a1-a2")
    expect(visitor.page.locator(".moves li")).to_have_count(2)
    assert seat.moves[0] == "a1-a2"
    visitor.sees(seat.game().position)


def test_undo_after_the_end(server, visit):
    visitor = visit(server)
    seat = visitor.begin("nubiah", "level1", side="dark")
    expect(visitor.status).to_contain_text("Your turn")
    visitor.press(visitor.tool("Resign"))
    visitor.answer("Resign")
    expect(visitor.notice).to_contain_text("Dark resigned.")
    visitor.press(visitor.tool("Undo"))
    expect(visitor.notice).to_be_hidden()
    expect(visitor.status).to_contain_text("Your turn")
    assert len(seat.moves) == 1


@pytest.mark.parametrize(
    ("rules", "clicks", "moves"),
    [
        ("nubiah", ["light-0", "a2", "dark-3", "a2"], ["0@a2", "3@a2"]),
        ("pur", ["d1", "d2", "d7", "d6"], ["d1-d2", "d7-d6"]),
    ],
)
def test_a_double_click_is_one_move(server, visit, rules, clicks, moves):
    visitor = visit(server, animated=True)
    seat = visitor.begin(rules)
    for name in clicks:
        visitor.page.mouse.dblclick(*visitor.centre(name))
    expect(visitor.page.locator(".moves li")).to_have_text(moves)
    assert seat.moves == moves


@pytest.mark.parametrize("rules", ["nubiah", "contra"])
def test_input_during_an_animation_is_neither_lost_nor_doubled(server, visit, rules):
    game, visitor = pearwood.Game(rules), visit(server, animated=True)
    seat = visitor.begin(rules)
    clicks = []
    for move in whole_game(rules)[0][:6]:
        clicks += [f"{game.turn}-{move[0]}" if "@" in move else move[:2], move[-2:]]
        game.play(move)
    # All in one task, so that each click is certain to come before the last move's animation has ended.
    visitor.page.evaluate(
        "names => names.forEach((name) => document.querySelector(`[data-target=${name}]`).click())", clicks
    )
    visitor.sees(game.position)
    assert seat.moves == game.moves


def test_the_same_game_in_two_tabs(server, visit):
    game, first = pearwood.Game("pur"), visit(server)
    first.begin("pur")
    second = first.new_tab()
    first.play(game, "d1-d2")
    second.play(game, "d7-d6")
    first.sees(game.position)
    first.press(first.tool("Undo"))
    game.undo()
    second.play(game, "a7-a6")
    first.sees(game.position)


def test_the_page_says_when_the_server_has_gone_and_keeps_the_move_for_its_return(own_server, visit):
    game, visitor = pearwood.Game("pur"), visit(own_server)
    visitor.expects_failed_requests = True
    seat = visitor.begin("pur")
    own_server.kill()
    expect(visitor.banner).to_contain_text("No connection to the server")
    visitor.play(game, "d1-d2")
    own_server.start()
    expect(visitor.banner).to_have_count(0)
    visitor.play(game, "d7-d6")
    visitor.sees(game.position)
    assert seat.moves == ["d1-d2", "d7-d6"]


def test_my_games_are_still_mine_when_the_server_comes_back_on_another_port(own_server, visit):
    visitor = visit(own_server)
    seat = visitor.begin("pur", moves=["d1-d2"])
    visitor.page.goto("about:blank")
    own_server.kill()
    moved = visitor.server = Server(own_server.folder)
    try:
        visitor.page.goto(moved.url)
        visitor.press(visitor.page.locator(".game-link"))
        assert visitor.seat().token == seat.token
        expect(visitor.status).to_contain_text("Dark to move")
        visitor.page.goto("about:blank")
    finally:
        moved.close()


def test_import_stepping_export_and_delete_keep_markup_as_text(server, visit):
    visitor = visit(server)
    visitor.expects_failed_requests = True
    page = visitor.page
    page.goto("/")
    visitor.press(visitor.button("Import"))
    page.get_by_label("Or paste the moves").fill('[Variant "pur"]\n1. d1-d5')
    visitor.answer("Import")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("Line 2")
    visitor.answer("Back to the text")
    record = f'[Variant "pur"]\n[Light "{MARKUP}"]\n1. d1-d2 {{{MARKUP}}} d7-d6 2. d2-d3 d6-d5 3. a1-a2 a7-a6'
    page.get_by_label("A record file").set_input_files(
        {"name": "a.pgn", "mimeType": "", "buffer": record.encode()}
    )
    visitor.answer("Import")
    expect(page.locator(".name").first).to_have_text(MARKUP[:29] + "…")
    game = pearwood.Game("pur")
    page.keyboard.press("Home")
    visitor.sees(game.position)
    visitor.press(visitor.button("Next move"))
    visitor.sees(game.play("d1-d2").after)
    expect(visitor.status.locator("q")).to_have_text(MARKUP)
    assert page.locator("main img").count() == 0

    page.goto("/")
    expect(page.locator(".game-link")).to_contain_text(MARKUP[:29])
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    (exported,) = pearwood.read_games(download.value.path())
    assert (exported.tags["Light"], len(exported.moves)) == (MARKUP, 6)
    address = page.locator(".game-link").get_attribute("href")
    page.get_by_role("button", name="Delete").click()
    visitor.answer("Delete")
    expect(page.locator(".game-link")).to_have_count(0)
    page.goto(address)
    expect(page.get_by_role("heading")).to_have_text("This game is not here")


def test_house_rules_reach_the_game_and_its_rules_page(server, visit):
    visitor = visit(server)
    visitor.page.goto("/")
    visitor.press(visitor.button("Play Cublino Pur"))
    visitor.page.get_by_text("House rules", exact=True).click()
    visitor.dialog.get_by_label("Edition").select_option("pur-classic")
    visitor.dialog.get_by_label("Moving backward").select_option("on")
    visitor.answer("Start")
    assert visitor.seat().read()["rules"] == "pur-classic,backward=on"
    visitor.press(visitor.button("Rules"))
    expect(visitor.dialog).to_contain_text("A jump does not turn the die.")
    expect(visitor.dialog).to_contain_text("forward, sideways or backward")


def test_sound_and_theme_are_remembered(server, visit):
    game, visitor = pearwood.Game("pur"), visit(server)
    visitor.page.add_init_script("window.tones = 0; OscillatorNode.prototype.start = () => tones++;")
    visitor.page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    visitor.begin("pur")
    visitor.play(game, "d1-d2")
    visitor.sees(game.position)
    assert visitor.page.evaluate("tones") > 0
    visitor.press(visitor.button("Turn sounds off"))
    visitor.press(visitor.button("Use the dark theme"))
    visitor.page.reload()
    visitor.play(game, "d7-d6")
    visitor.sees(game.position)
    assert visitor.page.evaluate("[tones, document.documentElement.dataset.theme]") == [0, "dark"]


def test_a_page_of_another_origin_cannot_drive_the_server(server, visit):
    class OtherSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

    visitor = visit(server)
    seat = visitor.begin("pur", "friend")
    with ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page = visitor.page.context.new_page()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
    opened = page.evaluate(
        """async ([url, id]) => {
            const options = {method: "POST", mode: "no-cors", credentials: "include"};
            await fetch(`${url}/api/games/${id}/join`, options).catch(() => {});
            const socket = new WebSocket(`${url.replace("http", "ws")}/app/games/${id}/socket`);
            return new Promise((done) => {
                socket.onopen = () => done(true);
                socket.onclose = () => done(false);
            });
        }""",
        [server.url, seat.id],
    )
    assert (opened, seat.state()["joined"]) == (False, False)


def test_a_game_that_cannot_be_read_says_so_and_can_be_deleted(own_server, visit):
    visitor = visit(own_server)
    seat = visitor.begin("pur", moves=["d1-d2"])
    visitor.page.goto("about:blank")
    own_server.alter("UPDATE games SET rules = 'chess'")
    own_server.restart()
    visitor.page.goto(f"/game/{seat.id}")
    expect(visitor.page.get_by_role("heading")).to_have_text("This game cannot be opened")
    visitor.page.goto("/")
    expect(visitor.page.locator(".game-link")).to_contain_text("A gameCannot be opened")
    visitor.press(visitor.page.get_by_role("button", name="Delete"))
    visitor.answer("Delete")
    expect(visitor.page.locator(".game-link")).to_have_count(0)
    assert not own_server.stored(seat.id)
