import io

import pytest

from pearwood import Game, PearwoodError, read_games
from pearwood.definition import definition_of
from pearwood.definition.head_start import SIZES
from pearwood.games.nubiah.rules import NubiahRules
from pearwood.registry import parse_rules
from pearwood.service.errors import ServiceError

from .fakes import new_service, state_of

SMALL = {"size": "small", "to": "me"}


def offered(rules):
    return definition_of(rules).head_starts(parse_rules(rules))


def check_playable(rules):
    for head_start in offered(rules):
        for player, position in head_start.positions.items():
            game = Game(rules, position)
            assert definition_of(rules).head_start_in(game.start) == (head_start, player)
            for _ in range(2):
                assert not game.outcome
                assert game.play(game.legal_moves()[0]).move != "pass"


@pytest.mark.parametrize(
    "rules",
    [
        "nubiah",
        "pur",
        "contra",
        "pur-classic,backward=on",
        "contra-classic,backward=on",
        "contra,battle=contact",
    ],
)
def test_each_game_has_three_for_either_colour(rules):
    assert tuple(head_start.size for head_start in offered(rules)) == SIZES
    assert len({text for head_start in offered(rules) for text in head_start.positions.values()}) == 6
    assert definition_of(rules).head_start_in(Game(rules).start) is None
    check_playable(rules)


def test_every_tile_set_can_play_those_that_it_is_offered():
    (tiles,) = (switch for switch in NubiahRules.switch_table if switch.name == "tiles")
    for tile_set in tiles.values:
        check_playable(f"nubiah,tiles={tile_set},stuck=lose")
    sizes = [[each.size for each in offered(f"nubiah,tiles={tiles}")] for tiles in ("012", "0123", "01234")]
    assert sizes == [[], [], ["small", "medium"]]


@pytest.mark.parametrize(("player", "hands"), [("light", [7, 9]), ("dark", [9, 7])])
def test_it_favours_whoever_has_it(player, hands):
    nubiah, pur, contra = (
        Game(name, offered(name)[0].positions[player]) for name in ("nubiah", "pur", "contra")
    )
    assert [len(hand) for hand in nubiah.position.hands.values()] == hands
    assert {die.player for square, die in pur.position.dice.items() if square[1] not in "17"} == {player}
    assert [die.player for die in contra.position.dice.values()].count(player) == 7
    assert len(contra.position.dice) == 13


async def test_a_rematch_keeps_it_with_the_same_friend_and_a_record_carries_it():
    service = new_service()
    made = await service.create("pur", side="dark", head_start=SMALL, key="ana")
    host = await service.seats.authorize(**made)
    guest = await service.seats.authorize(**await service.join(host.room, key="bo"))
    assert (await state_of(service, **made))["head_start"] == {"size": "small", "player": "dark"}
    await service.resign(host)
    await service.propose(host, "rematch", 0)
    await service.accept(guest, "rematch")
    rematch = await state_of(service, **await service.seats.take_rematch_seat(host, "ana"))
    assert (rematch["seat"], rematch["head_start"]) == ("light", {"size": "small", "player": "light"})
    _, record = await service.export_record(host.room)
    assert str(next(read_games(io.StringIO(record))).start) == offered("pur")[0].positions["dark"]


async def test_one_that_cannot_be_had_is_refused():
    service = new_service()
    with pytest.raises(PearwoodError, match="no head start of the size small"):
        await service.create("nubiah,tiles=012", head_start=SMALL)
    with pytest.raises(ServiceError, match="not both"):
        await service.create("pur", position=str(Game("pur").start), head_start=SMALL)
