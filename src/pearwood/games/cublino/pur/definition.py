"""All that Cublino Pur supplies."""

from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.games.cublino.editor import place_dice
from pearwood.games.cublino.pur.data import PurSerializer
from pearwood.games.cublino.pur.encoding import encoding
from pearwood.games.cublino.pur.lessons import LESSONS
from pearwood.games.cublino.pur.reasons import CHECKS
from pearwood.games.cublino.pur.rulebook import rulebook
from pearwood.games.cublino.pur.rules import PurRules
from pearwood.games.cublino.pur.training import HINTS
from pearwood.rules import Rules

_HERE = Path(__file__).parent


def _network(rules: Rules) -> Path:
    return _HERE / ("pur.net" if rules.switches["jump-turn"] == "on" else "pur-classic.net")


DEFINITION = GameDefinition(
    rules=PurRules,
    rulebook=rulebook,
    network=_network,
    tuning=Tuning(beginner_noise=450, beginner_progress_bonus=1000, noise=45),
    encoding=encoding,
    perft_depths=(7, 4),
    serializer=PurSerializer(),
    showcase=("v1v3v/7/2c2r1/1n1i3/2E1T2/2K4/WW3WW l 0", "c2-c4-e4"),
    place_pieces=place_dice,
    reasons=CHECKS,
    lessons=LESSONS,
    puzzle_folder=_HERE,
    training=HINTS,
)
