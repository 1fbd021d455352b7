"""What Contra's inputs have in common."""

from collections.abc import Hashable, Iterator

from pearwood.definition.training import TrainingHints, number_parts
from pearwood.games.cublino.contra.features import GROUPS
from pearwood.games.cublino.training import die_parts


def _parts(group: str, index: int) -> Iterator[Hashable]:
    if group == "dice":
        yield from die_parts(index)
    elif group == "contact":
        yield from number_parts(index // 57, index % 19, 19)
    elif group in ("counts", "runners"):
        mine, theirs = divmod(index, 8 if group == "counts" else 7)
        yield from (("mine", mine), ("theirs", theirs), ("lead", mine - theirs))


HINTS = TrainingHints(groups=GROUPS, parts=_parts)
