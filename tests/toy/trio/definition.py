from pathlib import Path

from pearwood.definition import GameDefinition, Tuning
from pearwood.definition.encoding import IDENTITY, EncodingSpec, Plane
from pearwood.definition.lesson import Lesson
from pearwood.definition.serializer import Serializer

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
    return "takes the centre" if context.ply.move == "b2" else None


def _misses_win(ply):
    return None if ply.outcome else "That is no row yet."


DEFINITION = GameDefinition(
    rules=TrioRules,
    rulebook=lambda rules: {"aim": "Get three in a row.", "rules": ["Take an empty square."], "footnote": ""},
    folder=Path(__file__).parent,
    network_file=lambda switches: "trio.net",
    tuning=Tuning(beginner_noise=100, beginner_progress_bonus=0, noise=50),
    encoding=encoding,
    serializer=TrioSerializer(),
    reasons=(takes_centre,),
    lessons=(Lesson("A row", "Finish your row.", "xx.oo.... l 0", _misses_win, "Well done."),),
)
