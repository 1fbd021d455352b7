"""All that Cublino Contra supplies."""

from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.games.cublino.contra.data import ContraSerializer
from pearwood.games.cublino.contra.encoding import encoding
from pearwood.games.cublino.contra.lessons import LESSONS
from pearwood.games.cublino.contra.reasons import CHECKS
from pearwood.games.cublino.contra.rulebook import rulebook
from pearwood.games.cublino.contra.rules import ContraRules
from pearwood.games.cublino.contra.training import HINTS
from pearwood.games.cublino.editor import place_dice
from pearwood.rules import Rules

_HERE = Path(__file__).parent


def _network(rules: Rules) -> Path:
    return _HERE / ("contra.net" if rules.switches["battle"] == "surround" else "contra-classic.net")


DEFINITION = GameDefinition(
    rules=ContraRules,
    rulebook=rulebook,
    network=_network,
    tuning=Tuning(beginner_noise=1500, beginner_progress_bonus=3000, noise=130),
    encoding=encoding,
    perft_depths=(8, 4),
    serializer=ContraSerializer(),
    showcase=("vv3vv/7/2n2r1/3cT2/2E2K1/1B5/W4WW l 0", "c3-d3"),
    place_pieces=place_dice,
    reasons=CHECKS,
    lessons=LESSONS,
    puzzle_folder=_HERE,
    training=HINTS,
)
