"""A page sends a move until it has an answer. No copy may ever play twice."""

from .server import Seat


def send(seat, move, line_version):
    return seat.post("moves", move=move, line_version=line_version).status_code


def test_a_copy_of_a_move_never_plays_even_after_an_undo_and_a_restart(own_server):
    seat = own_server.create()
    line = seat.state()["line_version"]
    assert [send(seat, "d1-d2", line), send(seat, "d1-d2", line)] == [204, 409]
    seat.post("undo", ply=1)
    own_server.restart()
    assert (send(seat, "d1-d2", line), seat.moves) == (409, [])
    line = seat.state()["line_version"]
    seat.post("resign")
    seat.post("undo", ply=0)
    assert send(seat, "d1-d2", line) == 409
    assert send(seat, "d1-d2", seat.state()["line_version"]) == 204


def test_joins_names_and_offers_leave_a_move_on_its_way_valid_and_a_takeback_does_not(server):
    light = server.create(opponent="friend")
    line = light.state()["line_version"]
    dark = light.join()
    dark.post("name", name="Bo")
    dark.offer("draw")
    assert send(light, "d1-d2", line) == 204
    seen = {line, light.state()["line_version"]}
    light.offer("takeback")
    dark.post("offers/takeback/accept")
    assert light.state()["line_version"] > max(seen)


def test_a_move_is_refused_in_the_order_of_the_public_route(server):
    light, dark = server.pair()
    seats = [
        Seat(server, "none", None),
        Seat(server, light.id, None),
        Seat(server, light.id, "x"),
        dark,
        light,
    ]
    assert [send(seat, "nonsense", 0) for seat in seats] == [404, 401, 403, 409, 422]
    assert [send(light, "nonsense", 7), send(light, "d1-d2", True), send(dark, "d1-d2", None)] == [
        409,
        422,
        409,
    ]
