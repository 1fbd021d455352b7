"""PettingZoo AEC environments. Importing this registers `pearwood/PRESET-v0` for each preset."""

from typing import Any

from pearwood.errors import PearwoodError, checked_seed, quoted, whole_number
from pearwood.extras import needs_extra
from pearwood.game import MAX_PLIES, Game
from pearwood.registry import for_each_game
from pearwood.rules import Rules
from pearwood.values import Player

with needs_extra("pettingzoo"):
    import numpy as np
    import pettingzoo
    from gymnasium import spaces

from pearwood.envs.encoding import LARGEST_VALUE, Encoding
from pearwood.envs.rendering import RENDER_MODES, checked_render_mode, render

__all__ = ["env"]

AGENTS: dict[str, Player] = {"player_0": "light", "player_1": "dark"}
_AGENT_OF = {player: agent for agent, player in AGENTS.items()}


def env(rules: str | Rules, render_mode: str | None = None, max_plies: int = 1000) -> "PearwoodEnv":
    """A game of `rules`, truncated after `max_plies`."""
    return PearwoodEnv(rules, render_mode, max_plies)


class PearwoodEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    def __init__(self, rules: str | Rules, render_mode: str | None, max_plies: int) -> None:
        super().__init__()
        self.game = Game(rules)
        self.encoding = Encoding(rules)
        self.render_mode = checked_render_mode(render_mode)
        self._max_plies = whole_number("max_plies", max_plies, 1, MAX_PLIES)
        self.metadata = {
            "name": f"pearwood_{self.game.rules.game}_v0",
            "render_modes": list(RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = list(AGENTS)
        count = self.encoding.action_count
        self.action_spaces = {agent: spaces.Discrete(count) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(0, LARGEST_VALUE, self.encoding.shape, np.int8),
                    "action_mask": spaces.Box(0, 1, (count,), np.int8),
                }
            )
            for agent in AGENTS
        }
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may give a "position" to start from. The games have no luck; `seed` seeds the spaces."""
        seed = checked_seed(seed)
        self.game = Game(self.game.rules, (options or {}).get("position"))
        if seed is not None:
            for side, agent in enumerate(AGENTS):
                self.action_spaces[agent].seed(seed + side)
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, str]] = {agent: {} for agent in AGENTS}
        self._update_status()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in AGENTS:
            raise PearwoodError(f"the agents are {' and '.join(AGENTS)}, not {quoted(agent)}")
        may_move = AGENTS[agent] == self.game.turn and self.game.ply_count < self._max_plies
        mask = self.encoding.mask(self.game) if may_move else np.zeros(self.encoding.action_count, np.int8)
        return {"observation": self.encoding.observation(self.game, AGENTS[agent]), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An illegal action raises a MoveError and changes nothing."""
        agent = self.agent_selection
        if not self.agents:
            raise PearwoodError("the game is over; call reset")
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise PearwoodError("the game is over, so the only action is None")
            self._was_dead_step(action)
            return
        self.game.play(self.encoding.move(self.game, action))
        self._update_status()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return render(self.render_mode, self.encoding, self.game)

    def close(self) -> None:
        """There is nothing to release."""

    def _update_status(self) -> None:
        self.agent_selection = _AGENT_OF[self.game.turn]
        if outcome := self.game.outcome:
            for agent, player in AGENTS.items():
                self.rewards[agent] = 0 if outcome.winner is None else 1 if outcome.winner == player else -1
                self.terminations[agent] = True
                self.infos[agent] = {"result": outcome.result, "reason": outcome.reason}
            self._accumulate_rewards()
        elif self.game.ply_count >= self._max_plies:
            self.truncations = dict.fromkeys(AGENTS, True)


def _register(rules: type[Rules]) -> None:
    for preset in rules.presets:
        pettingzoo.register("aec", f"pearwood/{preset.replace('-', '_')}-v0", env, kwargs={"rules": preset})


for_each_game(_register)
