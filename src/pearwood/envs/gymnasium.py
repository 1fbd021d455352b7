"""Gymnasium environments against a chosen opponent. Importing this registers `pearwood/PRESET-v0`."""

from typing import Any, SupportsIndex

from pearwood.arena.callables import Chooser
from pearwood.arena.entrants import Entrant
from pearwood.arena.errors import PlayerError
from pearwood.arena.time_control import TimeControl, Timer
from pearwood.engine.limits import NO_NODE_LIMIT, checked_seconds
from pearwood.errors import IllegalMoveError, PearwoodError, checked_seed, quoted, whole_number
from pearwood.extras import needs_extra
from pearwood.game import MAX_PLIES, Game
from pearwood.registry import for_each_game
from pearwood.rules import Rules
from pearwood.values import PLAYERS, WIN_FOR, Player, other

with needs_extra("gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray

from pearwood.envs.encoding import LARGEST_VALUE, Encoding
from pearwood.envs.rendering import RENDER_MODES, checked_render_mode, render

__all__ = ["OpponentEnv"]

_Observation = NDArray[np.int8]


class OpponentEnv(gymnasium.Env[_Observation, SupportsIndex]):
    """The agent plays one side. Each step is its move and the opponent's answer."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012 (Gymnasium's own form)

    def __init__(
        self,
        rules: str | Rules,
        opponent: str | Chooser = "random",
        side: str = "light",
        *,
        strict: bool = False,
        seconds: float | None = None,
        nodes: int | None = None,
        max_plies: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        """An illegal action loses, or with `strict` raises. `seconds` and `nodes` limit the opponent."""
        if side not in (*PLAYERS, "random"):
            raise PearwoodError(f"side is light, dark or random, not {quoted(side)}")
        self.render_mode = checked_render_mode(render_mode)
        self.game = Game(rules)
        self.encoding = Encoding(rules)
        self.side: Player = "dark" if side == "dark" else "light"
        self.action_space = spaces.Discrete(self.encoding.action_count)
        self.observation_space = spaces.Box(0, LARGEST_VALUE, self.encoding.shape, np.int8)
        self._random_side = side == "random"
        self._strict = strict
        self._max_plies = whole_number("max_plies", max_plies, 1, MAX_PLIES)
        entrant = Entrant(opponent)
        control = TimeControl(
            None if seconds is None else checked_seconds(seconds),
            None if nodes is None else whole_number("nodes", nodes, 1, NO_NODE_LIMIT),
            margin=None,
        )
        timer = Timer(control.for_player(1, entrant.has_own_limit))
        self._budget = timer.budget(timer)
        self._opponent = entrant.new_player()
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """`options` may give a "position" to start from."""
        super().reset(seed=None if checked_seed(seed) is None else whole_number("the seed", seed, 0, 2**128))
        self._running = False
        self.game = Game(self.game.rules, (options or {}).get("position"))
        if self._random_side:
            self.side = PLAYERS[self.np_random.integers(2)]
        self._answer(new_seed=int(self.np_random.integers(2**32)))
        if not self._running:
            raise PearwoodError("from this position the game is over before the agent's first move")
        return self._observation(), self._info()

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        if not self._running:
            raise PearwoodError("no game is running; call reset")
        try:
            self.game.play(self.encoding.move(self.game, action))
        except IllegalMoveError:
            if self._strict:
                raise
            self.game.end(WIN_FOR[other(self.side)], "forfeit")
        self._answer()
        if self.render_mode == "human":
            self.render()
        outcome = self.game.outcome
        reward = 0.0 if not (outcome and outcome.winner) else 1.0 if outcome.winner == self.side else -1.0
        return self._observation(), reward, bool(outcome), not (outcome or self._running), self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        return self._mask().astype(np.bool_)

    def render(self) -> Any:
        return render(self.render_mode, self.encoding, self.game)

    def close(self) -> None:
        self._running = False
        self._opponent.close()

    def _answer(self, new_seed: int | None = None) -> None:
        """The opponent's failure is an error, and no reward: an agent would learn to bring it about."""
        game, self._running = self.game, False
        try:
            if new_seed is not None:
                self._opponent.start(game, new_seed)
            if game.turn != self.side and not game.outcome and game.ply_count < self._max_plies:
                game.play(self._opponent.choose(game, self._budget).move)
        except PlayerError as error:
            raise PearwoodError(f"the opponent {error}") from error
        self._running = not game.outcome and game.ply_count < self._max_plies

    def _observation(self) -> _Observation:
        return self.encoding.observation(self.game, self.side)

    def _mask(self) -> NDArray[np.int8]:
        return (
            self.encoding.mask(self.game) if self._running else np.zeros(self.encoding.action_count, np.int8)
        )

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"action_mask": self._mask()}
        if outcome := self.game.outcome:
            info |= {"result": outcome.result, "reason": outcome.reason}
        return info


def _register(rules: type[Rules]) -> None:
    for preset in rules.presets:
        for name in {preset, preset.replace("-", "_")}:  # the second as PettingZoo spells it
            # With neither of its default wrappers, `make` returns the environment itself, and so its masks.
            gymnasium.register(
                f"pearwood/{name}-v0",
                f"{__name__}:OpponentEnv",
                kwargs={"rules": preset},
                order_enforce=False,
                disable_env_checker=True,
            )


for_each_game(_register)
