"""All that Cublino Contra supplies."""

from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.definition.search import Margins
from pearwood.games.cublino.contra import costs, encoding, lessons, reasons, rulebook, rules, training
from pearwood.games.cublino.contra.data import ContraSerializer
from pearwood.games.cublino.contra.head_starts import HEAD_STARTS
from pearwood.games.cublino.editor import place_dice

DEFINITION = GameDefinition(
    rules=rules.ContraRules,
    folder=Path(__file__).parent,
    rulebook=rulebook.rulebook,
    network_file=lambda switches: "contra.net" if switches["battle"] == "surround" else "contra-classic.net",
    tunings={
        "contra.net": Tuning(1620, 3000, 285, (72, 225, 600, 2100, 7600), 90_000),
        "contra-classic.net": Tuning(1580, 3000, 258, (72, 230, 760, 3000, 25_000), 150_000),
    },
    margins=Margins(quiescence=300),
    encoding=encoding.encoding,
    perft_depths=(8, 4),
    serializer=ContraSerializer(),
    showcase=("vv3vv/7/2n2r1/3cT2/2E2K1/1B5/W4WW l 0", "c3-d3"),
    place_pieces=place_dice,
    reasons=reasons.CHECKS,
    measures=costs.MEASURES,
    lessons=lessons.LESSONS,
    head_starts=lambda rules: HEAD_STARTS,
    training=training.HINTS,
)
