"""Head starts as the pages ask for them and are told of them."""

from pearwood.definition import definition_of
from pearwood.position import Position
from pearwood.registry import parse_rules
from pearwood.service.data import HeadStartData, HeadStartOption, WantedHeadStart
from pearwood.values import Player, other


def head_start_options(rules: str) -> list[HeadStartOption]:
    offered = definition_of(rules).head_starts(parse_rules(rules))
    return [{"size": each.size, "description": each.description.data()} for each in offered]


def head_start_position(rules: str, wanted: WantedHeadStart, side: Player) -> str:
    """`side` is that of whoever makes the game."""
    player = side if wanted["to"] == "me" else other(side)
    return definition_of(rules).head_start(parse_rules(rules), wanted["size"]).positions[player]


def head_start_data(start: Position) -> HeadStartData | None:
    found = definition_of(start.rules).head_start_in(start)
    return {"size": found[0].size, "player": found[1]} if found else None


def start_for_rematch(start: Position) -> str:
    """The colours are swapped, and a head start stays with its person."""
    found = definition_of(start.rules).head_start_in(start)
    return found[0].positions[other(found[1])] if found else str(start)
