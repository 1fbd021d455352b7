"""Names, and what records say of the players, the date and the clock."""

import io
import re

import pytest

import pearwood
from pearwood.service import quota

from .server import Device, Seat, wait_until

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def tags_of(seat):
    (game,) = pearwood.read_games(io.StringIO(seat.record()))
    return game.tags


@pytest.mark.parametrize("name", ["Mia \U0001fa77", f"Isla {SCOTLAND}", "\u200fليلى\u061c", "נועה\u200e 7"])
def test_names_of_any_script_and_age_are_accepted(server, name):
    light = server.create(opponent="friend", name=name)
    assert (light.state()["names"]["light"], tags_of(light)["Light"]) == (name, name)


@pytest.mark.parametrize(
    "name", [r"a\u0000", r"a\u009b", r"a\u202e", r"a\u2067", r"a\ud83d", r"level3\u200f"]
)
def test_controls_overrides_and_half_characters_are_not(server, name):
    body = f'{{"rules": "pur", "name": "{name}"}}'
    answer = server.http.post("/api/games", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == 422


def test_an_imported_name_is_shown_short_and_clean_and_kept_whole(own_server):
    device, long = Device(own_server), "Ana" * 1000
    (seat,) = device.import_records(
        f'[Variant "pur"]\n[Light "{long}"]\n[Dark "B\\u001bo\\u202e\\u000aB"]\n*'
    )
    shown = {"light": long[:29] + "…", "dark": "Bo B"}
    assert device.games()[0]["names"] == seat.state()["names"] == shown
    seat.play("d1-d2")
    own_server.restart()
    assert tags_of(seat) == {"Light": long, "Dark": "B\x1bo\u202e\nB"}


def test_new_games_and_rematches_record_their_date_and_time_control(server):
    light, dark = server.pair(clock={"seconds": 300, "increment": 3})
    dark.post("resign")
    light.offer("rematch")
    dark.offer("rematch")
    for seat in (light, Seat(server, **light.post("rematch-seat").json())):
        assert tags_of(seat).get("TimeControl") == "300+3"
        assert re.fullmatch(r"\d{4}\.\d\d\.\d\d", tags_of(seat)["Date"])
    assert list(tags_of(server.create())) == ["Date"]


@pytest.mark.parametrize(("side", "plies"), [("light", 2), ("dark", 1)])
def test_an_exported_game_goes_on_against_the_same_level_from_the_same_side(server, side, plies):
    played = server.create(opponent="level2", side=side)
    if side == "light":
        played.play("d1-d2")
    wait_until(lambda: len(played.moves) == plies)
    (seat,) = Device(server).import_records(played.record())
    state = seat.state()
    assert (state["opponent"], state["seat"], state["side"]) == ("level2", side, side)
    seat.play(state["legal"][0]["move"])
    wait_until(lambda: len(seat.moves) == plies + 2)


@pytest.mark.parametrize("names", [("level1", "level2"), ("Ana", "level9"), ("Ana", "ugi:cat")])
def test_other_imports_are_for_both_players_on_one_device(server, names):
    (seat,) = Device(server).import_records('[Variant "pur"]\n[Light "{}"]\n[Dark "{}"]\n*'.format(*names))
    assert seat.state()["opponent"] == "local"


def test_the_computer_moves_in_many_imports_only_as_each_is_opened(own_server):
    seats = Device(own_server).import_records('[Variant "pur"]\n[Light "Level1"]\n*\n' * 100)
    opened, unopened = seats[: 3 * quota.SEARCHES], seats[3 * quota.SEARCHES :]
    wait_until(lambda: all([seat.moves for seat in opened]))  # noqa: C419 (all are opened at once)
    assert {own_server.stored(seat.id)["version"] for seat in unopened} == {0}
    assert opened[0].state()["names"]["light"] == "level1"


def test_a_record_that_names_no_game_gets_advice_that_suits_the_app(server):
    detail = Device(server).post("/app/import", content=b"1. d1-d2").json()["detail"]
    assert detail.endswith('choose the game below the text, or add a tag such as [Variant "pur"]')
    with pytest.raises(pearwood.PearwoodError, match="--rules"):
        next(pearwood.read_games(io.StringIO("1. d1-d2")))
