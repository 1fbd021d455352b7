"""Two browsers and a spectator."""

import pytest
from playwright.sync_api import expect

import pearwood

from ..samples import MARKUP, whole_game
from .back_ends import repeat


def invite(host, guest, title, clock=None):
    host.page.goto("/")
    host.press(host.button(f"Play {title}"))
    host.press(host.dialog.get_by_label("A friend"))
    host.dialog.get_by_label("Your name").fill("Ana")
    if clock:
        host.dialog.get_by_label("Clock").select_option(label=clock)
    host.press(host.button("Start"))
    link = host.dialog.get_by_label("Link", exact=True).input_value()
    guest.page.goto(link)
    expect(guest.dialog).to_contain_text(f"Ana invites you to {title}. You play dark.")
    return link


def join(host, guest, name="Bo"):
    guest.dialog.get_by_label("Your name").fill(name)
    guest.answer("Join")
    expect(guest.tool("Resign")).to_be_visible()
    expect(host.dialog).to_have_count(0)
    expect(host.page.locator(".player[data-player=dark] .name")).to_have_text(f"{name}here")


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["nubiah", repeat("pur"), repeat("contra")])
def test_a_game_lasts_through_a_reload_a_lost_line_and_a_restart(own_server, visit, rules):
    moves, case = whole_game(rules)
    game = pearwood.Game(rules)
    light, dark, spectator = visit(own_server), visit(own_server, device="touch"), visit(own_server)
    everyone = (light, dark, spectator)
    for visitor in everyone:
        visitor.expects_failed_requests = True
    link = invite(light, dark, game.rules.title, "20 minutes + 10 s a move")
    join(light, dark)
    spectator.page.goto(link)
    expect(light.status).to_contain_text("1 watching")
    for number, move in enumerate(moves):
        mover, waiter = (light, dark) if game.turn == "light" else (dark, light)
        if number == 2:
            mover.page.reload()
        elif number == 4:
            waiter.page.context.set_offline(True)
            expect(waiter.banner).to_contain_text("Reconnecting")
        elif number == 7:
            spectator.sees(game.position)
            own_server.kill()
            for visitor in everyone:
                expect(visitor.banner).to_be_visible()
            own_server.start()
        expect(mover.status).to_contain_text("Your turn")
        mover.play(game, move)
        if number == 4:
            spectator.sees(game.position)
            waiter.page.context.set_offline(False)
    winner, name = (light, "Ana") if game.outcome.winner == "light" else (dark, "Bo")
    for visitor in everyone:
        visitor.sees(game.position)
        expect(visitor.notice).to_contain_text("You win" if visitor is winner else f"{name} wins")
        expect(visitor.banner).to_have_count(0)
    assert light.seat().as_case() == case
    expect(spectator.page.locator(".toolbar button")).to_have_text(["Review", "Flip", "Share"])


def test_takeback_draw_and_rematch(server, visit, axe):
    light, dark = visit(server, device="touch"), visit(server, device="touch")
    invite(light, dark, "Cublino Pur", "5 minutes + 3 s a move")
    for visitor in (light, dark):
        visitor.check_small_phone(axe)
    join(light, dark, MARKUP[:30])
    expect(light.page.locator(".players img")).to_have_count(0)
    game, first = pearwood.Game("pur"), light.seat()
    light.play(game, "d1-d2")
    dark.play(game, "d7-d6")
    expect(light.page.locator(".clock[data-running]")).to_contain_text("4:5")
    expect(light.tool("Hint")).to_have_count(0)

    dark.press(dark.tool("Takeback"))
    light.answer("Decline")
    expect(dark.page.locator(".toast")).to_contain_text("has not agreed to a takeback")
    dark.press(dark.tool("Takeback"))
    expect(light.notice).to_contain_text("asks to take a move back")
    light.check_small_phone(axe)
    light.answer("Accept")
    game.undo()
    dark.play(game, "a7-a6")

    light.sees(game.position)
    light.press(light.tool("Draw"))
    light.answer("Offer")
    dark.answer("Accept")
    expect(light.notice).to_contain_text("The players agreed")
    light.answer("Rematch")
    expect(dark.notice).to_contain_text("Ana wants a rematch")
    dark.answer("Accept")
    for visitor in (light, dark):
        expect(visitor.page).not_to_have_url(f"/game/{first.id}")
    expect(dark.status).to_contain_text("Your turn")
    assert [visitor.seat().state()["seat"] for visitor in (light, dark)] == ["dark", "light"]


def test_a_flag_reaches_the_page(server, visit):
    visitor = visit(server)
    light = visitor.begin("contra", "friend", clock={"seconds": 2})
    dark = light.join()
    light.play("d1-d2")
    dark.play("d7-d6")
    expect(visitor.notice).to_contain_text("Light ran out of time")
    expect(visitor.page.locator(".clock")).to_have_text(["0:00.0", "0:02.0"])


def test_a_seat_goes_to_another_device_by_its_own_link(server, visit):
    laptop, phone = visit(server), visit(server, device="touch")
    seat = laptop.begin("pur", "friend")
    expect(laptop.dialog).to_contain_text("opens only on this computer")
    seat.join()
    expect(laptop.dialog).to_have_count(0)
    laptop.press(laptop.tool("More"))
    laptop.answer("Play on another device")
    phone.page.goto(laptop.dialog.get_by_label("Link", exact=True).input_value())
    assert phone.page.request.get(f"/app/games/{seat.id}/seat").json() == {"token": None}
    phone.answer("Play here")
    expect(phone.status).to_contain_text("Your turn")
    assert "#" not in phone.page.url
    game = pearwood.Game("pur")
    phone.play(game, "d1-d2")
    laptop.sees(game.position)
