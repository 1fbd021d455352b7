"""Nobody loses a seat: in a rematch, without cookies, or through a seat link."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from .server import Device, Seat, bearer


def ended_pair(server):
    ana, bo = Device(server), Device(server)
    light = ana.create()
    dark = bo.join(light)
    assert dark.post("resign").status_code == 204
    return ana, bo, light, dark


def agree_on_a_rematch(asker, accepter):
    assert [asker.offer("rematch").status_code, accepter.post("offers/rematch/accept").status_code] == [
        204
    ] * 2
    return accepter.state()["rematch"]


def test_a_rematch_seats_every_device_even_those_that_are_away(own_server):
    ana, bo, light, dark = ended_pair(own_server)
    phone = Device(own_server)
    phone.post(f"/app/games/{light.id}/seat", light.handover_code())
    rematch = agree_on_a_rematch(light, dark)
    assert light.delete().status_code == 204
    own_server.restart()
    (row,) = phone.games()
    assert (row["id"], row["seat"]) == (rematch, "dark")
    bo.seat(rematch).play("d1-d2")
    Seat(own_server, rematch, row["token"]).play("d7-d6")
    assert ana.seat(rematch).state()["seat"] == "dark"
    assert Device(own_server).seat(rematch).token is None
    again = bo.post(f"/app/games/{dark.id}/rematch-seat", dark.token).json()
    assert again == {"id": rematch, "token": bo.seat(rematch).token}


def test_deleting_a_rematch_leaves_it_to_a_friend_who_has_not_come_yet(server):
    ana, bo, light, dark = ended_pair(server)
    rematch = Seat(server, agree_on_a_rematch(light, dark), None)
    seat = Seat(server, **bo.post(f"/app/games/{dark.id}/rematch-seat", dark.token).json())
    assert [seat.post("resign").status_code, seat.delete().status_code] == [204, 204]
    assert rematch.ending == ("0-1", "resignation")
    assert [row["id"] for row in bo.games()] == [dark.id]
    assert ana.seat(rematch.id).delete().status_code == 204
    assert server.stored(rematch.id) is None


def test_a_program_keeps_its_rematch_seat_too(server):
    light, dark = server.pair()
    dark.post("resign")
    agree_on_a_rematch(light, dark)
    first = Seat(server, **dark.post("rematch-seat").json())
    first.post("resign")
    first.delete()
    assert Seat(server, **light.post("rematch-seat").json()).state()["seat"] == "dark"


def test_there_is_no_rematch_with_a_friend_who_has_deleted_the_game(server):
    for asker, how in (("dark", "withdrawn"), ("light", "declined")):
        _, _, light, dark = ended_pair(server)
        {"light": light, "dark": dark}[asker].offer("rematch")
        assert dark.delete().status_code == 204
        state = light.state()
        assert (state["offer"], state["ended_offer"]["how"]) == (None, how)
        assert light.post("offers/rematch/accept").status_code == 409
        answer = light.offer("rematch")
        assert (answer.status_code, "deleted this game" in answer.text) == (409, True)


def test_a_page_without_cookies_is_given_no_seat_and_uses_up_none(own_server):
    invited = own_server.create(opponent="friend")
    _, _, light, dark = ended_pair(own_server)
    agree_on_a_rematch(light, dark)
    code = light.handover_code()

    def dump():
        with closing(sqlite3.connect(own_server.database)) as database:
            return list(database.iterdump())

    before = dump()
    for path, token, body in [
        ("/api/games", None, {"json": {"rules": "pur"}}),
        (f"/api/games/{invited.id}/join", None, {}),
        ("/app/import", None, {"content": b'[Variant "pur"]\n*'}),
        (f"/app/games/{light.id}/seat", code, {}),
        (f"/app/games/{light.id}/rematch-seat", light.token, {}),
    ]:
        answer = own_server.http.post(path, headers={"X-Seat-In-Cookie": "yes"} | bearer(token), **body)
        assert (answer.status_code, "needs a cookie" in answer.text) == (428, True), path
    assert dump() == before
    invited.join()


def test_a_seat_link_survives_a_restart_and_a_lost_answer(own_server):
    seat, phone = own_server.create(), Device(own_server)
    code, path = seat.handover_code(), f"/app/games/{seat.id}/seat"
    own_server.restart()
    first = phone.post(path, code)
    seat.handover_code()
    again = phone.post(path, code)
    assert (first.status_code, again.json()) == (200, first.json())
    assert Device(own_server).post(path, code).status_code == 403
    phone.seat(seat.id).play("d1-d2")
    assert code.encode() not in b"".join(file.read_bytes() for file in own_server.folder.iterdir())


def test_a_seat_link_is_used_up_only_if_the_seat_is_stored(own_server):
    seat, phone = own_server.create(), Device(own_server)
    code, path = seat.handover_code(), f"/app/games/{seat.id}/seat"
    with closing(sqlite3.connect(own_server.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert phone.post(path, code).status_code == 503
    assert Device(own_server).post(path, code).status_code == 200


def test_devices_that_race_for_a_seat_link_get_one_seat(server):
    seat = server.create()
    code, path = seat.handover_code(), f"/app/games/{seat.id}/seat"
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: Device(server).post(path, code).status_code, range(6))
    assert sorted(statuses) == [200] + [403] * 5


def test_a_seat_link_ends_with_its_seat(server):
    _, _, light, _ = ended_pair(server)
    code = light.handover_code()
    light.delete()
    assert Device(server).post(f"/app/games/{light.id}/seat", code).status_code == 403
