"""All that Nubiah supplies."""

from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.games.nubiah.data import NubiahSerializer
from pearwood.games.nubiah.editor import place_tiles
from pearwood.games.nubiah.encoding import encoding
from pearwood.games.nubiah.lessons import LESSONS
from pearwood.games.nubiah.reasons import CHECKS
from pearwood.games.nubiah.rulebook import rulebook
from pearwood.games.nubiah.rules import NubiahRules
from pearwood.games.nubiah.training import HINTS

_HERE = Path(__file__).parent

DEFINITION = GameDefinition(
    rules=NubiahRules,
    rulebook=rulebook,
    network=lambda rules: _HERE / "nubiah.net",
    tuning=Tuning(beginner_noise=650, beginner_progress_bonus=400, noise=190),
    encoding=encoding,
    perft_depths=(5, 3),
    serializer=NubiahSerializer(),
    showcase=("#.#e#/.C.Ob/#f#.#/E.aB./#.#o# l 0", "6@e4"),
    place_pieces=place_tiles,
    reasons=CHECKS,
    lessons=LESSONS,
    puzzle_folder=_HERE,
    training=HINTS,
)
