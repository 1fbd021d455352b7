"""All that Nubiah supplies."""

from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.definition.search import Margins
from pearwood.games.nubiah import costs, data, editor, encoding, lessons, reasons, rulebook, rules, training
from pearwood.games.nubiah.head_starts import head_starts
from pearwood.games.nubiah.symmetry import SYMMETRIES

DEFINITION = GameDefinition(
    rules=rules.NubiahRules,
    folder=Path(__file__).parent,
    rulebook=rulebook.rulebook,
    network_file=lambda switches: "nubiah.net",
    tunings={"nubiah.net": Tuning(690, 400, 242, (42, 178, 670, 2700, 18_500), 70_000)},
    margins=Margins(singular=16),
    encoding=encoding.encoding,
    perft_depths=(5, 3),
    serializer=data.NubiahSerializer(),
    showcase=("#.#e#/.C.Ob/#f#.#/E.aB./#.#o# l 0", "6@e4"),
    place_pieces=editor.place_tiles,
    symmetries=SYMMETRIES,
    reasons=reasons.CHECKS,
    measures=costs.MEASURES,
    lessons=lessons.LESSONS,
    head_starts=head_starts,
    training=training.HINTS,
)
