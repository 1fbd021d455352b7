"""How often review marks a planted blunder: `python -m benchmarks.planted_blunders nubiah pur contra`.

Two engines play a game. Going back from its end, the earliest position is taken in which the player to
move has a proven win and also a move that is a proven loss. That move is played, the engines finish the
game, and it is reviewed as `pearwood review` would. The proofs may use more nodes than the review does.
"""

import json
import random
import statistics
import time
from pathlib import Path
from typing import Annotated, Any

import typer

from pearwood import Engine, Game, solve
from pearwood.coach.review import Reviewer

LEVEL = 5
PROOF_NODES = 1_000_000
MOST_PLIES = 400


def play_out(game: Game, engine: Engine) -> None:
    while not game.outcome and len(game.plies) < MOST_PLIES:
        game.play(engine.search(game).move)


def plant(game: Game, rng: random.Random) -> Game | None:
    """The game up to and including the blunder."""
    planted = None
    while game.plies:
        game.undo()
        value = solve(game, nodes=PROOF_NODES).value
        if value == "unknown":
            break
        moves = sorted(game.legal_moves()) if value == "win" else []
        for move in rng.sample(moves, len(moves)):
            trial = game.copy()
            trial.play(move)
            if not trial.outcome and solve(trial, nodes=PROOF_NODES // 10).value == "win":
                planted = trial
                break
    return planted


def measure(rules: str, seed: int) -> dict[str, Any]:
    engine, played = Engine(LEVEL, seed), Game(rules)
    play_out(played, engine)
    game = plant(played, random.Random(seed))
    if game is None:
        return {"rules": rules, "seed": seed}
    index = len(game.plies) - 1
    play_out(game, engine)
    began = time.process_time()
    verdict = Reviewer(game).finish().judgements[index].verdict
    facts = {
        "verdict": verdict,
        "ply": index + 1,
        "moves": game.moves,
        "seconds": time.process_time() - began,
    }
    return {"rules": rules, "seed": seed, **facts}


def main(
    games_of: Annotated[list[str], typer.Argument(metavar="RULES...")],
    games: int = 50,
    out: Annotated[Path | None, typer.Option(help="Keeps each result, so that a run can go on.")] = None,
) -> None:
    lines = out.read_text().splitlines() if out and out.exists() else []
    done = {(row["rules"], row["seed"]): row for row in map(json.loads, lines)}
    for rules in games_of:
        rows: list[dict[str, Any]] = []
        seed = 0
        while len(rows) < games:
            row = done.get((rules, seed)) or measure(rules, seed)
            if out and (rules, seed) not in done:
                with out.open("a") as file:
                    print(json.dumps(row), file=file)
            rows += [row] * ("verdict" in row)
            seed += 1
        plies = statistics.median(len(row["moves"]) for row in rows)
        left = statistics.median(len(row["moves"]) - row["ply"] for row in rows)
        seconds = statistics.median(row["seconds"] for row in rows)
        print(
            f"{rules}: {sum(row['verdict'] == 'blunder' for row in rows)} of {games} marked as blunders; "
            f"medians: {plies:.0f} plies a game, planted {left:.0f} before the end, "
            f"{seconds:.1f} s of processor time a review",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
