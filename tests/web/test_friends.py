"""Two people apart: names, presence, offers, rematches and seats on other devices."""

import io
import sqlite3
from contextlib import closing

import pytest

import pearwood
from pearwood.service.seats import HANDOVER_SECONDS

from .samples import FORCES_A_PASS, MARKUP
from .server import Seat, bearer, wait_until


def offer(seat, kind):
    return seat.post(f"offers/{kind}", ply=len(seat.moves)).status_code


def accept(seat, kind):
    return seat.post(f"offers/{kind}/accept").status_code


def dismiss(seat, kind):
    path = f"/app/games/{seat.id}/offers/{kind}"
    return seat.server.http.delete(path, headers=bearer(seat.token)).status_code


def test_opening_an_invitation_claims_nothing_and_it_holds_no_secret(server):
    light = server.create(opponent="friend")
    invitation = server.http.get(f"/app/games/{light.id}/invitation").json()
    assert (invitation["link"], invitation["reachable"]) == (f"{server.url}/game/{light.id}", False)
    for path in ("/game/ID", "/api/games/ID", "/api/games/ID/join", "/app/games/ID/seat"):
        server.http.get(path.replace("ID", light.id))
    assert not Seat(server, light.id, None).state()["joined"]
    assert light.join().state()["seat"] == "dark"


def test_names_stay_text_through_a_record(server):
    light = server.create(opponent="friend", name='  "Zoë"  \\ ] ')
    dark = light.join(json={"name": MARKUP[:30]})
    names = {"light": '"Zoë" \\ ]', "dark": MARKUP[:30]}
    assert dark.state()["names"] == names
    (game,) = pearwood.read_games(io.StringIO(server.http.get(f"/app/games/{light.id}/record").text))
    assert (game.tags["Light"], game.tags["Dark"]) == tuple(names.values())
    assert dark.post("name", name="").status_code == 204
    assert dark.state()["names"]["dark"] == ""


@pytest.mark.parametrize("name", ["x" * 31, "Level8", "a\x1b[2J", "a\u202eb", 7])
def test_a_bad_name_takes_no_seat(server, name):
    light = server.create(opponent="friend")
    assert server.http.post(f"/api/games/{light.id}/join", json={"name": name}).status_code == 422
    light.join()


def test_everyone_sees_who_is_connected(server):
    light, dark = server.pair()
    with light.watch() as state:
        assert state()["present"] == {"light": True, "dark": False}
        with dark.watch(), Seat(server, light.id, None).watch():
            with dark.watch():
                state(lambda now: now["present"]["dark"] and now["spectators"] == 1)
            assert light.state()["present"]["dark"]
        state(lambda now: not now["present"]["dark"] and now["spectators"] == 0)


def test_a_draw_needs_both(server):
    light, dark = server.pair()
    assert accept(dark, "draw") == 409
    assert [offer(light, "draw"), offer(light, "draw"), accept(light, "draw")] == [204, 204, 409]
    assert accept(dark, "takeback") == 409
    assert [dismiss(dark, "draw"), accept(dark, "draw")] == [204, 409]
    assert light.ending == ("*", None)
    assert [offer(light, "draw"), offer(dark, "draw")] == [204, 204]
    assert light.ending == ("1/2-1/2", "agreement")


def test_to_move_is_to_decline(server):
    light, dark = server.pair()
    offer(light, "draw")
    light.play("d1-d2")
    assert dark.state()["offer"] == {"kind": "draw", "by": "light"}
    dark.play("d7-d6")
    assert accept(dark, "draw") == 409
    offer(light, "takeback")
    light.play("a1-a2")
    assert accept(dark, "takeback") == 409


def test_a_takeback_goes_back_to_the_askers_last_move(server):
    light, dark = server.pair()
    assert offer(light, "takeback") == 409
    light.play("d1-d2")
    dark.play("d7-d6")
    light.play("a1-a2")
    assert light.post("offers/takeback", ply=2).status_code == 409
    assert [offer(light, "takeback"), offer(dark, "takeback")] == [204, 409]
    assert [dismiss(dark, "takeback"), offer(dark, "takeback")] == [204, 204]
    assert len(light.moves) == 3
    assert accept(light, "takeback") == 204
    assert light.moves == ["d1-d2"]


def test_a_takeback_takes_a_forced_pass_with_it(server):
    position, move = FORCES_A_PASS
    light, dark = server.pair("nubiah", position=position)
    light.play(move)
    assert [offer(dark, "takeback"), offer(light, "takeback"), accept(dark, "takeback")] == [409, 204, 204]
    assert light.moves == []


def test_offers_end_with_the_game_and_need_a_friend(server):
    light, dark = server.pair()
    offer(light, "draw")
    light.post("resign")
    assert [accept(dark, "draw"), offer(dark, "draw")] == [409, 409]
    for opponent in ("friend", "local", "level1"):
        assert offer(server.create(opponent=opponent), "draw") == 409


def test_a_rematch_swaps_colours_and_keeps_the_terms(own_server):
    light = own_server.create("pur-classic", "friend", name="Ana", clock={"seconds": 300, "increment": 2})
    dark = light.join(json={"name": "Bo"})
    assert offer(light, "rematch") == 409
    light.play("d1-d2")
    dark.post("resign")
    assert [offer(dark, "rematch"), dark.post("rematch-seat").status_code] == [204, 409]
    own_server.restart()
    assert [accept(light, "rematch"), offer(dark, "rematch")] == [204, 409]
    ana, bo = (Seat(own_server, **seat.post("rematch-seat").json()) for seat in (light, dark))
    state = ana.state()
    assert (ana.id, state["seat"], state["rules"], state["moves"]) == (bo.id, "dark", "pur-classic", [])
    assert state["names"] == {"light": "Bo", "dark": "Ana"}
    assert (state["clock"]["left"], state["clock"]["increment"]) == ({"light": 300, "dark": 300}, 2)
    assert own_server.http.post(f"/api/games/{ana.id}/join").status_code == 409
    assert Seat(own_server, ana.id, dark.token).move("d1-d2", 0).status_code == 403
    bo.play("d1-d2")


def test_a_handover_link_works_once_and_only_for_its_game(server):
    light, dark = server.pair()
    old, code = (light.post("handover").json()["link"].split("#seat=")[1] for _ in range(2))
    assert light.token not in code
    assert Seat(server, light.id, code).move("d1-d2", 0).status_code == 403
    for game, secret in ((light.id, old), (server.create().id, code), (light.id, dark.token)):
        assert Seat(server, game, secret).post("seat").status_code == 403
    phone = Seat(server, light.id, Seat(server, light.id, code).post("seat").json()["token"])
    assert Seat(server, light.id, code).post("seat").status_code == 403
    phone.play("d1-d2")
    dark.play("d7-d6")
    light.play("a1-a2")


def test_a_handover_link_grows_old(own_server):
    seat = own_server.create()
    code = seat.handover_code()
    own_server.alter("UPDATE handovers SET expires = expires - ?", HANDOVER_SECONDS + 1)
    answer = Seat(own_server, seat.id, code).post("seat")
    assert (answer.status_code, "too old" in answer.text) == (403, True)


def test_an_unjoined_invitation_expires_and_a_joined_game_waits(own_server):
    stale, fresh = (own_server.create(opponent="friend") for _ in range(2))
    light, _ = own_server.pair()
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        aging = "UPDATE games SET created = created - :s, expires = expires - :s WHERE id = :id"
        for seat, days in ((stale, 7.1), (fresh, 6.9), (light, 400)):
            database.execute(aging, {"s": days * 86_400, "id": seat.id})
    own_server.start()
    wait_until(lambda: own_server.http.get(f"/api/games/{stale.id}").status_code == 404)
    fresh.join()
    light.play("d1-d2")
