"""The arithmetic of clocks, on a time of the test's own."""

import pearwood
from pearwood.service import offers
from pearwood.service.clock import UNSAVED_SECONDS, Clock, Uptime
from pearwood.service.hosted_game import HostedGame


def test_first_moves_are_free_and_later_ones_earn_the_increment():
    game = HostedGame.begin(pearwood.Game("pur"), "friend", "light", 0, Clock.new(60, 2))
    game.join()
    for now, move, left, deadline in [
        (500, "d1-d2", (60, 60), None),
        (900, "d7-d6", (60, 60), 960),
        (910, "a1-a2", (52, 60), 970),
        (915, "a7-a6", (52, 57), 967),
    ]:
        game.play(game.history.turn, move, len(game.history))
        game.settle(now)
        assert (tuple(game.clock.left.values()), game.clock.deadline) == (left, deadline)
    assert (game.is_out_of_time(966.9), game.is_out_of_time(967)) == (False, True)
    offers.propose(game, "dark", "takeback", 4, {"light", "dark"})
    game.settle(920)
    assert game.clock.deadline == 967
    offers.accept(game, "light", "takeback", 0)
    game.settle(925)
    assert (game.clock.left, game.clock.running) == ({"light": 42, "dark": 57}, "dark")
    game.resign("dark")
    game.settle(930)
    assert (game.clock.left_at(5000), game.clock.deadline) == ({"light": 42, "dark": 52}, None)


def test_uptime_stands_still_when_it_cannot_be_stored():
    now = [1000.0]
    uptime = Uptime(50, lambda: now[0])
    now[0] += 1
    uptime.carry_on()
    now[0] += 3600
    assert uptime.now() == 51 + UNSAVED_SECONDS
    uptime.carry_on()
    now[0] += 1
    assert uptime.now() == 52 + UNSAVED_SECONDS
