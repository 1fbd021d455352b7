"""What the players are told of an offer: that it stands, what it would do, and why it went."""

import pytest

from .samples import FINISHES_BEHIND


def opened(server):
    light, dark = server.pair()
    light.play("d1-d2")
    dark.play("d7-d6")
    return light, dark


def test_one_offer_does_not_replace_another(server):
    light, dark = opened(server)
    assert [light.offer("draw").status_code, light.offer("draw").status_code] == [204, 204]
    for seat, cause in ((light, "withdraw that first"), (dark, "answer that first")):
        answer = seat.offer("takeback")
        assert (answer.status_code, cause in answer.json()["detail"]) == (409, True)
    assert dark.state()["offer"] == {"kind": "draw", "by": "light"}


def test_a_takeback_says_which_moves_would_go(server):
    light, dark = opened(server)
    for seat, left in ((light, 0), (dark, 1)):
        assert seat.state()["takeback_to"] is None
        seat.offer("takeback")
        assert dark.state()["takeback_to"] == left
        seat.dismiss("takeback")


@pytest.mark.parametrize(
    ("by", "how", "act"),
    [
        ("light", "accepted", lambda light, dark: dark.post("offers/takeback/accept")),
        ("light", "declined", lambda light, dark: dark.dismiss("takeback")),
        ("light", "withdrawn", lambda light, dark: light.dismiss("takeback")),
        ("light", "asker_moved", lambda light, dark: light.play("a1-a2")),
        ("dark", "other_moved", lambda light, dark: light.play("a1-a2")),
        ("light", "game_over", lambda light, dark: dark.post("resign")),
    ],
)
def test_an_offer_that_has_ended_says_how_in_every_later_state(server, by, how, act):
    light, dark = opened(server)
    {"light": light, "dark": dark}[by].offer("takeback")
    before = light.state()
    assert before["ended_offer"] is None
    act(light, dark)
    light.post("name", name="Ana")
    state = dark.state()
    assert state["offer"] is None
    assert state["ended_offer"] == {
        "kind": "takeback",
        "by": by,
        "how": how,
        "version": before["version"] + 1,
    }


def test_a_move_that_ends_the_game_declines_nothing(server):
    position, move = FINISHES_BEHIND
    light, dark = server.pair(position=position)
    dark.offer("draw")
    light.play(move)
    assert dark.state()["ended_offer"]["how"] == "game_over"
