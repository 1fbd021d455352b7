"""Writes frozen/ from a built checkout of a release. No later version may break what is there.

    RELEASE/.venv/bin/python -m tests.compatibility.freeze RELEASE [--only-games | --later]

It all comes from a7a9db5. A pickle names its classes' modules, so whenever those move, `--only-games` adds a
set of pickles with the new names. Each set is named for its commit. `--later` writes the two formats that
are younger: version 2 of the arena's file, and a pickled Batch.
"""

import base64
import json
import pickle
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pearwood
import pearwood.cli
import pearwood.envs
from tests.compatibility import surface

FROZEN = Path(__file__).parent / "frozen"
PRESETS = ("nubiah", "pur", "pur-classic", "contra", "contra-classic", "pur,stall=9")
MATCH = ["arena", "nubiah", "level2", "level3", "--seed", "7", "--nodes", "100", "--workers", "1"]

MATCH_2 = ["arena", "nubiah", "Zoë=level2", "level3", "--nodes", "100", "--odds", "Zoë=2", "--workers", "1"]


def describe(game):
    """What a game's public members say."""
    return {
        "record": game.record(),
        "position": str(game.position),
        "outcome": str(game.outcome),
        "occurrences": game.occurrences,
        "legal": sorted(game.legal_moves()),
        "events": repr(game.plies[-1].events),
    }


def play_randomly(game, plies):
    rng = random.Random(1)
    while not game.outcome and len(game.moves) < plies:
        game.play(rng.choice(sorted(game.legal_moves())))
    return game


def _pickled(value):
    return base64.b64encode(pickle.dumps(value)).decode()


def _games():
    for rules in PRESETS:
        game = play_randomly(pearwood.Game(rules), 7)
        game.tags |= {"Light": "Ana", "Event": "Café"}
        game.comments |= {0: ["before"], 7: ["one", "two"]}
        description = describe(game)  # first, so that the pickle holds the legal moves too
        row = {"rules": rules, "position": _pickled(game.position), "playing": _pickled(game)}
        row |= {"playing_is": description, "played_on": play_randomly(game.copy(), 20).moves}
        resigned = game.copy()
        resigned.resign()
        engine = pearwood.Engine(level=4, seed=1)
        while not game.outcome:
            game.play(engine.search(game).move)
        for name, ended in ("resigned", resigned), ("finished", game):
            row |= {name: _pickled(ended), f"{name}_is": describe(ended)}
        yield row


def _openspiel_games():
    import pyspiel

    import pearwood.envs.openspiel  # noqa: F401

    for name in ("pearwood_nubiah", "pearwood_pur(stall=9)", "pearwood_contra"):
        game = pyspiel.load_game(name)
        state = game.new_initial_state()
        state.apply_action(state.legal_actions()[0])
        yield {"name": str(game), "pickle": _pickled((game, state)), "legal": state.legal_actions()}


def _surface(release):
    manual = "".join((release / "docs" / page).read_text() for page in ("library.md", "environments.md"))
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    for part, find in surface.PARTS.items():
        with tempfile.TemporaryDirectory() as folder:
            for heading, facts in find(Path(folder)).items():
                if part == "library":  # a member that the manual leaves out is not public
                    facts = [
                        fact for fact in facts if fact[0] != "." or re.findall(r"\w+", fact)[0] in documented
                    ]
                yield {"part": part, "heading": heading, "facts": facts}


def play_batch(batch, steps):
    """The positions after random play."""
    for _ in range(steps):
        batch.step(batch.random_actions())
    return [str(batch.position(index)) for index in range(batch.size)]


def _later_formats():
    pearwood.cli.main([*MATCH_2, "--games", "2", "--scores", "--out", str(FROZEN / "match-2.pgn")])
    batch = pearwood.envs.Batch("contra,stall=9", 3, seed=1, max_plies=30, opening_plies=2)
    batch.set_positions({1: "v6/7/7/7/7/7/W6 d 3"})
    positions = play_batch(batch, 4)
    _write(
        "batch-1", [{"pickle": _pickled(batch), "positions": positions, "played_on": play_batch(batch, 40)}]
    )


def _write(name, rows):
    (FROZEN / f"{name}.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def main(release, only_games):
    if not Path(pearwood.__file__).is_relative_to(release):
        sys.exit(f"this Python imports {pearwood.__file__}, which is not in {release}")
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=release, text=True)[:7]
    _write(f"games-{commit}", _games())
    if only_games:
        return
    _write("openspiel", _openspiel_games())
    _write("surface", _surface(release))
    # Three games of a match, and a fourth that an interruption tore.
    match = FROZEN / "match.pgn"
    match.unlink(missing_ok=True)
    pearwood.cli.main([*MATCH, "--games", "4", "--out", str(match)])
    match.write_bytes(match.read_bytes()[:-40])


if __name__ == "__main__":
    _later_formats() if "--later" in sys.argv else main(
        Path(sys.argv[1]).resolve(), "--only-games" in sys.argv
    )
