"""The registry of games, and reading rules strings."""

import re
from collections.abc import Callable
from functools import lru_cache

from pearwood.errors import RulesError, quoted
from pearwood.messages import msg
from pearwood.position import Position
from pearwood.rules import DASHES, Rules

GAMES: dict[str, type[Rules]] = {}
PRESETS: dict[str, type[Rules]] = {}
DEFINITION_MODULES: dict[str, str] = {}  # by game
_NAMES: dict[str, str] = {}  # each way to name a preset
_LISTENERS: list[Callable[[type[Rules]], None]] = []


def register(game: type[Rules], definition_module: str) -> None:
    """Adds a game. The module holds its `DEFINITION`, and is imported only when that is first needed."""
    if taken := sorted({game.game, *game.presets} & _NAMES.keys()):
        raise RulesError(msg("there is a game called {name} already", name=taken[0]))
    GAMES[game.game] = game
    DEFINITION_MODULES[game.game] = definition_module
    for preset in game.presets:
        PRESETS[preset] = game
        # A title names the presets too, alone or with what follows the game's name, such as "Classic".
        _NAMES[preset] = _NAMES[preset.replace(game.game, game.title.lower().replace(" ", "-"))] = preset
    for listener in _LISTENERS:
        listener(game)


def for_each_game(listener: Callable[[type[Rules]], None]) -> None:
    """Calls `listener` with every game: now with those that are registered, and later with each new one."""
    _LISTENERS.append(listener)
    for game in GAMES.values():
        listener(game)


def example_preset() -> str:
    """The shortest, for the examples in help texts and messages."""
    return min(PRESETS, key=len)


def parse_rules(rules: str | Rules) -> Rules:
    """The Rules that a rules string names, in any letter case."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str) or len(rules) > 400:
        raise _no_such_game(rules)
    return _parse(rules)


def start_position(rules: str | Rules | None, position: str | Position | None) -> Position:
    """The first position of a game. Rules can be left out if the position implies them."""
    if rules is None:
        rules = _implied_rules(position)
    parsed = parse_rules(rules)
    if position is None:
        return _start(str(parsed))
    text = str(position) if isinstance(position, Position) else position
    return Position.of(parsed, parsed.read_state(text))


@lru_cache(maxsize=256)
def _start(rules: str) -> Position:
    parsed = _parse(rules)
    return Position.of(parsed, parsed.read_state(parsed.start_text))


@lru_cache(maxsize=256)
def _parse(text: str) -> Rules:
    name, *settings = (part.strip() for part in text.translate(DASHES).lower().split(","))
    preset = _NAMES.get(re.sub(r"[\s_-]+", "-", name))
    if preset is None:
        raise _no_such_game(name)
    changes: dict[str, str] = {}
    for setting in filter(None, settings):
        switch, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise RulesError(
                msg("a switch is written name=value, such as stall=0; found {text}", text=quoted(setting))
            )
        if changes.setdefault(switch, value) != value:
            raise RulesError(msg("the switch {switch} is given two values", switch=quoted(switch)))
    return PRESETS[preset](preset, changes)


def _implied_rules(position: str | Position | None) -> str | Rules:
    if isinstance(position, Position):
        return position.rules
    if isinstance(position, str):
        for game in GAMES.values():
            if preset := game.preset_implied_by(position.strip()):
                return preset
    raise RulesError(msg("name the game: {choices}", choices=", ".join(PRESETS)))


def _no_such_game(name: object) -> RulesError:
    return RulesError(
        msg("{name} is not a game; choose from {choices}", name=quoted(name), choices=", ".join(PRESETS))
    )
