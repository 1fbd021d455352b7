"""OpenSpiel games. Importing this registers `pearwood_GAME` for each game."""

import warnings
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

from pearwood.definition import definition_of
from pearwood.definition.encoding import EncodingSpec
from pearwood.errors import IllegalMoveError, PearwoodError, RulesError, whole_number
from pearwood.extras import needs_extra
from pearwood.game import MAX_PLIES, Game
from pearwood.registry import for_each_game, parse_rules, start_position
from pearwood.rules import Rules, Switch
from pearwood.values import PASS_MOVE, PLAYERS

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

from pearwood.envs.encoding import Encoding

__all__: list[str] = []
_NOT_GIVEN = -1
_NO_PLAYER = range(-9, 0)  # OpenSpiel's numbers for a terminal state's player and the like


@cache
def _spec(game: str) -> EncodingSpec:
    return definition_of(game).encoding()


def _parameters(rules: Rules) -> dict[str, int | str]:
    """OpenSpiel reads bare digits as a number, and would lose the zeros of 0012. So a set goes in quotes."""
    found: dict[str, int | str] = {}
    for switch in rules.switch_table:
        key, value = switch.name.replace("-", "_"), rules.switches[switch.name]
        if switch.is_set:
            found |= {key: _NOT_GIVEN, f"{key}_text": f"'{value}'"}
        else:
            found[key] = int(value) if value.isdigit() else value
    return found


def _value(switch: Switch, given: Mapping[str, Any]) -> str:
    key = switch.name.replace("-", "_")
    if not switch.is_set:
        return str(given[key])
    if given[key] != _NOT_GIVEN:
        advice = f"OpenSpiel drops the leading zeros of {key}, so give a set in quotes, as {key}_text='0012'"
        # Programs that pass on all of `Rules.switches` have always worked, and now pass on this default.
        if given[key] != int(switch.default):
            raise RulesError(advice)
        warnings.warn(f"{advice}; {key}={given[key]} is ignored", stacklevel=2)
    return str(given[f"{key}_text"]).strip("'\"")


def _game_type(name: str) -> Any:
    rules = parse_rules(name)
    return pyspiel.GameType(
        short_name=f"pearwood_{name}",
        long_name=rules.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(rules) | {"max_plies": 1000},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        game_type = _game_type(self.name)
        given = dict(game_type.parameter_specification) | dict(params or {})
        if unknown := given.keys() - game_type.parameter_specification.keys():
            raise RulesError(f"{game_type.short_name} has no parameter {min(unknown)}")
        self.max_plies = whole_number("max_plies", given.pop("max_plies"), 1, MAX_PLIES)
        table = parse_rules(self.name).switch_table
        switches = [f"{switch.name}={_value(switch, given)}" for switch in table]
        self.rules = parse_rules(",".join([self.name, *switches]))
        self.encoding = Encoding(self.rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.max_plies,
        )
        spelt = _parameters(self.rules)  # so that the game's name loads the same game
        super().__init__(
            game_type, info, {key: spelt.get(key, value) for key, value in (params or {}).items()}
        )

    def new_initial_state(self, position: str | None = None) -> "SpielState":
        return SpielState(self, position)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if params:
            raise PearwoodError("the observer takes no parameters")
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.encoding)
        return _HistoryObserver(iig_obs_type, params)

    def __reduce__(self) -> tuple[type["SpielGame"], tuple[dict[str, Any]]]:
        return type(self), (self.get_parameters(),)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises a state by copying and pickling its attributes."""

    def __init__(self, spiel: SpielGame, position: str | None) -> None:
        super().__init__(spiel)
        self.game = Game(spiel.rules, position)
        self._encoding = spiel.encoding
        self._max_plies = spiel.max_plies

    def is_terminal(self) -> bool:
        return self.game.outcome is not None or self.game.ply_count >= self._max_plies

    def current_player(self) -> Any:
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.game.compiled_board.side

    def returns(self) -> list[float]:
        winner = self.game.outcome and self.game.outcome.winner
        return [0.0 if not winner else 1.0 if player == winner else -1.0 for player in PLAYERS]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._encoding.legal_actions(self.game))

    def _apply_action(self, action: int) -> None:
        # OpenSpiel passes any number on to a Python game, unchecked.
        if self.game.ply_count >= self._max_plies:
            raise IllegalMoveError(f"the game was cut off after {self._max_plies} plies")
        self.game.play(self._encoding.move(self.game, action))

    def _action_to_string(self, player: int, action: int) -> str:
        """A legal action is its move. OpenSpiel also asks about others, as when it prints a history."""
        side = self.game.compiled_board.side
        if player in (side, *_NO_PLAYER) and (move := self._encoding.legal_actions(self.game).get(action)):
            return str(move)
        if action == self._encoding.action_count - 1:
            return str(PASS_MOVE)
        if not 0 <= action < self._encoding.action_count:
            return f"action {action}"
        return _spec(self.game.rules.game).describe(side if player in _NO_PLAYER else player, action)

    def __str__(self) -> str:
        return str(self.game.position)


class _Observer:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        rows, columns, planes = encoding.shape
        self.tensor = np.zeros(planes * rows * columns, np.float32)
        self.dict = {"observation": self.tensor.reshape(planes, rows, columns)}

    def set_from(self, state: SpielState, player: int) -> None:
        observation = self._encoding.observation(state.game, PLAYERS[player])
        self.dict["observation"][:] = observation.transpose(2, 0, 1)

    def string_from(self, state: SpielState, player: int) -> str:
        return str(state)


class _HistoryObserver(IIGObserverForPublicInfoGame):  # type: ignore[misc]
    """An information state is the actions so far, after the start if that is not the usual one."""

    def string_from(self, state: SpielState, player: int) -> str:
        actions, start = super().string_from(state, player), state.game.start
        if start == start_position(start.rules, None) or not self._iig_obs_type.public_info:
            return str(actions)
        return f"{start}: {actions}".rstrip()


def _register(rules: type[Rules]) -> None:
    # OpenSpiel wants a class for each game, and pickle finds it here by its name.
    class_name = f"{rules.game.capitalize()}Game"
    globals()[class_name] = type(class_name, (SpielGame,), {"name": rules.game, "__module__": __name__})
    pyspiel.register_game(_game_type(rules.game), globals()[class_name])


for_each_game(_register)
