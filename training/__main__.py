"""Alternates self-play and training, from random weights. Run again, it resumes."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # sums in a fixed order, and small matrices gain nothing from more

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from time import process_time
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import minimize_scalar

from pearwood.definition import definition_of
from pearwood.engine.network import Network
from pearwood.engine.weights import save_network
from pearwood.registry import parse_rules
from training.model import Model
from training.selfplay import Samples, SelfPlay, hints_for
from training.sharing import sharing_for

ROUNDS = 24


def plan(number: int) -> tuple[int, int, float]:
    """A round's new positions, its nodes a move and its learning rate."""
    return min(15_000 * (number + 1), 200_000), min(40 + 12 * number, 300), max(0.004 * 0.92**number, 0.0008)


def teach(model: Model, preset: str, guess: Callable[[Sequence[int]], float]) -> None:
    """Fits the model to a game's first guess, on positions from games that it plays as it learns."""
    inputs = SelfPlay(preset, Network(model.quantised(), 0), 1, "racing").samples(10_000).inputs
    for _ in range(3):
        model.fit(inputs, np.array(list(map(guess, inputs.tolist())), np.float32), 500_000, 0.004)
        more = SelfPlay(preset, Network(model.quantised(), 0), 1, "racing").samples(30_000).inputs
        inputs = np.concatenate([inputs, more])


def slope_of(samples: Samples) -> float:
    """The log-odds of winning that a point of score is worth, by logistic regression on the results."""
    known = ~np.isnan(samples.scores)
    scores, wins = samples.scores[known], (samples.results[known] + 1) / 2

    def loss(slope: float) -> float:
        return float(np.mean(np.logaddexp(0, slope * scores) - wins * slope * scores))

    return float(minimize_scalar(loss, bounds=(0.001, 0.04), options={"xatol": 1e-6}).x)


def train(
    preset: str,
    rounds: int = ROUNDS,
    work: Annotated[Path, typer.Option(help="Where the state is kept between runs.")] = Path(
        "build/training"
    ),
    out: Annotated[Path | None, typer.Option(help="By default, the shipped weights.")] = None,
) -> None:
    rules = parse_rules(preset)
    hints = hints_for(rules)
    work.mkdir(parents=True, exist_ok=True)
    state = work / f"{rules}.pickle"
    done, model = 0, Model(sharing_for(hints), seed=1)
    window: list[Samples] = []
    if state.exists():
        done, model, window = pickle.loads(state.read_bytes())
    for number in range(done, rounds):
        began = process_time()
        if number == 0 and hints.first_guess:
            teach(model, preset, hints.first_guess)
        positions, nodes, rate = plan(number)
        games = SelfPlay(preset, Network(model.quantised(), 0), nodes, f"{preset} {number}")
        # Early rounds were played badly, so only the later half or so is learnt from.
        window = [*window, games.samples(positions)][-min(2 + number // 2, 16) :]
        played = process_time()
        inputs = np.concatenate([samples.inputs for samples in window])
        targets = np.concatenate([samples.targets for samples in window])
        error = model.fit(inputs, targets, 20 * positions, rate)
        slope = slope_of(window[-1])
        save_network(out or definition_of(rules).network(rules), model.quantised(), slope)
        state.with_suffix(".new").write_bytes(pickle.dumps((number + 1, model, window)))
        state.with_suffix(".new").replace(state)
        print(
            f"{preset} round {number + 1}: error {error:.4f}, slope {slope:.4f}, {dict(games.endings)}, "
            f"{played - began:.0f} s playing, {process_time() - played:.0f} s learning",
            flush=True,
        )


typer.run(train)
