"""sb3-contrib's MaskablePPO learns Nubiah against `random`: python examples/ppo.py [STEPS]"""

import sys

import gymnasium
import torch
from sb3_contrib import MaskablePPO

import pearwood
import pearwood.envs.gymnasium

GAMES = 1000


def main(steps: int) -> None:
    torch.set_num_threads(1)  # the network is too small to gain from more
    env = gymnasium.make("pearwood/nubiah-v0", opponent="random", side="random")
    model = MaskablePPO("MlpPolicy", env, seed=1)
    encoding = pearwood.envs.Encoding("nubiah")

    def agent(game: pearwood.Game) -> pearwood.Move:
        mask = encoding.mask(game).astype(bool)
        action, _ = model.predict(encoding.observation(game), action_masks=mask, deterministic=True)
        return encoding.move(game, action)

    def wins() -> float:
        report = pearwood.run_match("nubiah", {"ppo": agent, "random": "random"}, GAMES, opening_plies=0)
        return float(report["players"][0]["wins"] / GAMES)

    print(f"At first it wins {wins():.1%} of {GAMES} games.", flush=True)
    model.learn(steps)
    print(f"After {steps:,} steps it wins {wins():.1%}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300_000)
