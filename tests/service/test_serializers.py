"""What no type checker sees: events that are sent whole have the fields that their types declare."""

import pytest

from pearwood import Game
from pearwood.games.cublino.contra.data import BattleData
from pearwood.games.cublino.data import DieData, StepData
from pearwood.service.serializers import ply_data


@pytest.mark.parametrize(
    ("rules", "position", "move", "fields"),
    [
        ("pur", None, "a1-a2", StepData.__required_keys__),
        ("pur", "vvv1vvv/7/7/3j3/3A3/7/WWW1WWW l 0", "d3-d5", StepData.__annotations__.keys()),
        ("contra", "v6/7/7/2Wa3/7/3W3/7 l 0", "d2-d3", BattleData.__annotations__.keys()),
    ],
)
def test_an_event_has_the_fields_of_its_type(rules, position, move, fields):
    event = ply_data(Game(rules, position).play(move))["events"][-1]
    assert event.keys() == fields
    assert (event.get("after") or event["attackers"]["d3"]).keys() == DieData.__annotations__.keys()
