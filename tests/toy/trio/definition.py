from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.definition.encoding import IDENTITY, EncodingSpec, Plane
from pearwood.definition.lesson import Lesson
from pearwood.definition.rulebook import DECISIONS, Rulebook
from pearwood.definition.serializer import Serializer
from pearwood.messages import msg

from .rules import TrioRules


class TrioSerializer(Serializer):
    def pieces(self, position):
        return {"owners": position.owners}


def encoding():
    def pieces(viewer):
        for square in range(9):
            for side in range(2):
                yield square << 6 | side + 1, [(*divmod(square, 3), side ^ viewer)], -1

    planes = [Plane("mine", mine=True, pips=1), Plane("theirs", mine=False, pips=1)]
    return EncodingSpec(3, planes, 9, lambda side: enumerate(range(9)), pieces, [IDENTITY])


def takes_centre(context):
    return msg("It takes the centre.") if context.ply.move == "b2" else None


def _misses_win(ply):
    return None if ply.outcome else msg("That is no row yet.")


DEFINITION = GameDefinition(
    rules=TrioRules,
    rulebook=lambda rules: Rulebook(msg("Get three in a row."), [msg("Take an empty square.")], DECISIONS),
    folder=Path(__file__).parent,
    network_file=lambda switches: "trio.net",
    tunings={"trio.net": Tuning(beginner_noise=100, beginner_progress_bonus=0, noise=50)},
    encoding=encoding,
    serializer=TrioSerializer(),
    reasons=(takes_centre,),
    lessons=(Lesson(msg("A row"), msg("Finish your row."), "xx.oo.... l 0", _misses_win, msg("Well done.")),),
)
