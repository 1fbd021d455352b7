"""How many slips get a concrete reason: `python -m benchmarks.reasons nubiah pur contra`.

Level 3 plays itself, and each game is reviewed as `pearwood review` would. A mistake or blunder counts if its
refutation names a cost: a proof, or something that its line loses and the better move's line does not.

Any two lines differ somewhere. So, as a control, the lines of each unproven slip change places, and the coach
is asked what the better move costs. The more often it finds something, the less its reasons say.
"""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.planted_blunders import play_out
from pearwood import Engine, Game, Move
from pearwood.coach import costs
from pearwood.coach.evaluation import Evaluation
from pearwood.coach.review import Review, Reviewer

LEVEL = 3


def searched(rules: str, seed: int) -> dict[str, Any]:
    game = Game(rules)
    play_out(game, Engine(LEVEL, seed))
    evaluations = [[one.chance, one.line, one.proven] for one in Reviewer(game).finish().evaluations]
    return {"rules": rules, "seed": seed, "moves": game.moves, "evaluations": evaluations}


def reviewed(row: dict[str, Any]) -> Review:
    game = Game(row["rules"])
    for move in row["moves"]:
        game.play(move)
    kept = [Evaluation(chance, tuple(map(Move, line)), proven) for chance, line, proven in row["evaluations"]]
    return Reviewer(game, evaluations=kept).finish()


def tally(review: Review) -> Counter[str]:
    counts: Counter[str] = Counter()
    game = Game(position=review.game.start)
    for move in review.judgements:
        if move.verdict in ("mistake", "blunder") and move.refutation:
            counts.update(["slips", f"cost: {move.refutation.cost}"])
            counts["concrete"] += bool(move.refutation.cost)
            if move.refutation.cost != "proof":
                before, after = review.evaluations[move.ply - 1 : move.ply + 1]
                slip, better = (
                    costs.play_out(game, line) for line in ((move.move, *after.line), before.line)
                )
                counts["unproven"] += 1
                counts["control"] += bool(costs.cost_of(better, slip))
        game.play(move.move)
    return counts


def main(
    games_of: Annotated[list[str], typer.Argument(metavar="RULES...")],
    games: int = 50,
    first_seed: int = 0,
    out: Annotated[Path | None, typer.Option(help="Keeps the searches, for this run or another.")] = None,
) -> None:
    lines = out.read_text().splitlines() if out and out.exists() else []
    done = {(row["rules"], row["seed"]): row for row in map(json.loads, lines)}
    for rules in games_of:
        counts: Counter[str] = Counter()
        for seed in range(first_seed, first_seed + games):
            row = done.get((rules, seed)) or searched(rules, seed)
            if out and (rules, seed) not in done:
                with out.open("a") as file:
                    print(json.dumps(row), file=file)
            counts += tally(reviewed(row))
        kinds = ", ".join(f"{name[6:]} {n}" for name, n in counts.most_common() if name.startswith("cost: "))
        print(
            f"{rules}: {counts['concrete']} of {counts['slips']} "
            f"({counts['concrete'] / max(1, counts['slips']):.0%}) have a cost ({kinds}); "
            f"control: {counts['control']} of {counts['unproven']} "
            f"({counts['control'] / max(1, counts['unproven']):.0%})",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
