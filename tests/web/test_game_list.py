"""A browser's own games."""

import pytest

from .server import Device


def test_games_that_wait_for_this_browser_come_first(server):
    ana = Device(server)

    def joined(**fields):
        own = ana.create(**fields)
        return own, own.join(json={"name": "Bo"})

    rematch, friend = joined()
    friend.post("resign")
    friend.offer("rematch")
    turn, _ = joined()
    draw, friend = joined(side="dark")
    friend.offer("draw")
    own_offer, _ = joined(side="dark")
    own_offer.offer("draw")
    invitation = ana.create()
    local = ana.create(opponent="local", position="vvvvvvv/7/7/7/7/7/WWWWWWW d 0")
    over, _ = joined()
    over.post("resign")
    rows = ana.games()
    order = [draw, turn, rematch, local, invitation, own_offer, over]
    assert [row["id"] for row in rows] == [seat.id for seat in order]
    assert [row["waiting"] for row in rows] == [True] * 3 + [False] * 4
    assert (rows[0]["offer"], rows[0]["names"]["light"]) == ({"kind": "draw", "by": "light"}, "Bo")
    assert (rows[0]["first"], rows[3]["first"]) == ("light", "dark")
    assert ana.games(skip=1, count=2) == rows[1:3]
    assert [ana.get(f"/app/games?count={count}").json()["more"] for count in (6, 7)] == [True, False]


@pytest.mark.parametrize("count", [0, 101, "many"])
def test_a_bad_count_is_refused(server, count):
    assert Device(server).get(f"/app/games?count={count}").status_code == 422
