"""All that Cublino Pur supplies."""

from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.definition.search import Margins
from pearwood.games.cublino.editor import place_dice
from pearwood.games.cublino.pur import costs, data, encoding, lessons, reasons, rulebook, rules, training
from pearwood.games.cublino.pur.head_starts import HEAD_STARTS

DEFINITION = GameDefinition(
    rules=rules.PurRules,
    folder=Path(__file__).parent,
    rulebook=rulebook.rulebook,
    network_file=lambda switches: "pur.net" if switches["jump-turn"] == "on" else "pur-classic.net",
    tunings={
        "pur.net": Tuning(575, 1000, 68, (44, 240, 550, 1600, 10_500), 75_000),
        "pur-classic.net": Tuning(485, 1000, 77, (15, 200, 570, 1900, 10_000), 90_000),
    },
    margins=Margins(quiescence=300),
    encoding=encoding.encoding,
    perft_depths=(7, 4),
    serializer=data.PurSerializer(),
    showcase=("v1v3v/7/2c2r1/1n1i3/2E1T2/2K4/WW3WW l 0", "c2-c4-e4"),
    place_pieces=place_dice,
    reasons=reasons.CHECKS,
    measures=costs.MEASURES,
    lessons=lessons.LESSONS,
    head_starts=lambda rules: HEAD_STARTS,
    training=training.HINTS,
)
