"""Each friend has one move after the join that is off the clock. Until then a game can be called off."""

from .samples import FORCES_A_PASS
from .server import Device, Seat

CLOCK = {"seconds": 600, "increment": 5}


def standing(seat):
    """Whose free moves are due, and whose clock runs."""
    state = seat.state()
    running = state["clock"]["running"]
    return [player for player, free in state["free_move"].items() if free], running


def test_a_host_who_moved_before_the_join_still_has_a_free_move(own_server):
    light = own_server.create(opponent="friend", clock=CLOCK)
    light.play("d1-d2")
    dark = light.join()
    dark.play("d7-d6")
    assert light.state()["clock"]["running"] is None
    own_server.restart()
    assert standing(light) == (["light"], None)
    light.play("a1-a2")
    assert standing(light) == ([], "dark")
    assert light.state()["clock"]["left"]["light"] == 600


def test_a_forced_pass_is_no_free_move_and_a_takeback_gives_none_back(server):
    position, move = FORCES_A_PASS
    light, dark = server.pair("nubiah", position=position, clock=CLOCK)
    assert standing(light) == (["light", "dark"], None)
    light.play(move)
    assert standing(light) == (["dark"], "light")
    light.offer("takeback")
    dark.post("offers/takeback/accept")
    assert (light.moves, standing(light)) == ([], (["dark"], "light"))


def test_a_game_that_is_called_off_is_over_with_no_result(own_server):
    ana = Device(own_server)
    position, move = FORCES_A_PASS  # after which light's clock runs
    light = ana.create("nubiah", position=position, clock=CLOCK)
    dark = light.join()
    light.play(move)
    light.offer("draw")
    assert "called_off" not in light.read()
    assert light.post("call-off").status_code == 204
    assert dark.state()["ended_offer"]["how"] == "game_over"
    own_server.restart()
    state, (row,) = light.state(), ana.games()
    assert (state["called_off"], state["outcome"], state["legal"]) == (True, None, [])
    assert (state["clock"]["running"], row["called_off"], row["waiting"]) == (None, True, False)
    assert (light.ending, light.read()["called_off"]) == (("*", None), True)
    refused = [light.move(light.game().legal_moves()[0], 2), light.post("resign"), dark.post("call-off")]
    refused += [light.offer("draw"), light.offer("takeback"), light.post("hint")]
    assert {answer.status_code for answer in refused} == {409}
    assert '"review"' in own_server.http.post("/app/study/review", json={"game": light.id}).text
    assert [light.offer("rematch").status_code, dark.offer("rematch").status_code] == [204, 204]
    assert standing(Seat(own_server, **dark.post("rematch-seat").json())) == (["light", "dark"], None)
    assert light.delete().status_code == 204


def test_only_a_joined_game_with_a_free_move_due_can_be_called_off(server):
    for opponent in ("local", "level1"):
        assert server.create(opponent=opponent).state()["free_move"] == {"light": False, "dark": False}
    light, dark = server.pair()
    light.play("d1-d2")
    dark.play("d7-d6")
    resigned, _ = server.pair()
    resigned.post("resign")
    others = [server.create(opponent=opponent) for opponent in ("friend", "local", "level1")]
    assert {seat.post("call-off").status_code for seat in (light, dark, resigned, *others)} == {409}
