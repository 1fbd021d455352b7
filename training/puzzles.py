"""Mines a preset's puzzles from self-play: `python -m training.puzzles PRESET`. Run again, it resumes."""

import json
import random
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from pearwood import Engine, Game, solve
from pearwood.coach.puzzle_proof import sole_win, trying
from pearwood.coach.puzzles import puzzle_file
from pearwood.envs import Encoding
from pearwood.envs.compiled import COMMON_PLANES

QUOTAS = {1: 10, 3: 35, 5: 35, 7: 15, 9: 10}  # by plies; the last takes all longer ones too
MINING_NODES = 400_000
SIFTING_NODES = 3000
LAST_PLIES = 16  # of a game, among which a puzzle is sought
LEAST_CHOICES = 4
MOST_PLIES = 300


def likeness(game: Game) -> bytes:
    """The same for positions that differ only by turning, mirroring or swapping the colours."""
    encoding = Encoding(game.rules)
    pieces = slice(-len(COMMON_PLANES))
    seen = encoding.observation(game)
    return min(symmetry.observation(seen)[..., pieces].tobytes() for symmetry in encoding.symmetries)


def solution(game: Game) -> list[str] | None:
    """A sound line from here: among the longest defences, one that leaves the solver a single way on."""
    proof = sole_win(game, MINING_NODES)
    if proof is None or len(proof.line) % 2 == 0 or proof.line[0] == "pass":
        return None
    first, left = proof.line[0], len(proof.line) - 2
    with trying(game, first):
        if game.outcome:
            return [first] if game.outcome.reason in ("goal", "wipeout") else None
        for defence in dict.fromkeys([proof.line[1], *sorted(game.legal_moves())]):
            with trying(game, defence):
                longest = defence != "pass" and not game.outcome and solve(game, depth=left).plies == left
                if longest and (rest := solution(game)):
                    return [first, defence, *rest]
    return None


def promising(game: Game, engine: Engine) -> bool:
    """A quick guess, to save proofs: the best move looks won and the second best lost."""
    if len(game.legal_moves()) < LEAST_CHOICES:
        return False
    best, second = engine.search(game, nodes=SIFTING_NODES, lines=2).variations
    return best.score.chance > 0.6 and second.score.chance < 0.3


def mine(preset: str, seed: int, wanted: set[int]) -> dict[str, Any] | None:
    """The longest puzzle of a wanted length in one game. A second would be much like the first."""
    game, player = Game(preset), Engine(random.Random(seed).choice((3, 4)), seed)
    while not game.outcome and len(game.plies) < MOST_PLIES:
        game.play(player.search(game).move)
    sifter = Engine(seed=1, hash_mb=1)
    for ply in game.plies[-LAST_PLIES:]:
        start = Game(preset, f"{str(ply.before).rpartition(' ')[0]} 0")
        if not promising(start, sifter):
            continue
        proof = solve(start, nodes=MINING_NODES // 4)
        if min(proof.plies or 0, max(QUOTAS)) in wanted and (line := solution(start)):
            return {"position": str(start.position), "line": line, "seed": seed, "nodes": proof.nodes}
    return None


def main(
    preset: str,
    work: Annotated[Path, typer.Option(help="Where finds are kept between runs.")] = Path("build/puzzles"),
) -> None:
    work.mkdir(parents=True, exist_ok=True)
    finds = work / f"{preset}.jsonl"
    found = [json.loads(line) for line in finds.read_text().splitlines()] if finds.exists() else []
    seen = {likeness(Game(preset, row["position"])) for row in found}
    seed = found[-1]["seed"] if found else 0
    while wanted := set(Counter(QUOTAS) - Counter(min(len(row["line"]), max(QUOTAS)) for row in found)):
        seed += 1
        row = mine(preset, seed, wanted)
        if row and (key := likeness(Game(preset, row["position"]))) not in seen:
            seen.add(key)
            found.append(row)
            with finds.open("a") as file:
                print(json.dumps(row), file=file)
            print(f"puzzle {len(found)}, of {len(row['line'])} plies, from game {seed}", flush=True)
    found.sort(key=lambda row: (len(row["line"]), row["nodes"]))
    lines = (json.dumps({"position": row["position"], "line": row["line"]}) + "\n" for row in found)
    puzzle_file(preset).write_text("".join(lines))


if __name__ == "__main__":
    typer.run(main)
