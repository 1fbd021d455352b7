"""What Contra's inputs have in common."""

from collections.abc import Hashable, Iterator

from pearwood.definition.training import TrainingHints, number_parts
from pearwood.games.cublino.contra.features import GROUPS, MOVE_GROUPS
from pearwood.games.cublino.training import MIRRORED, die_parts, mirror_images, with_mirrored_dice


def _parts(group: str, index: int) -> Iterator[Hashable]:
    if group in ("dice", MIRRORED):
        yield from die_parts(group, index)
    elif group == "contact":
        yield from number_parts((group, index // 57), index % 19, 19)
    elif group in ("counts", "runners"):
        mine, theirs = divmod(index, 8 if group == "counts" else 7)
        yield from ((group, "mine", mine), (group, "theirs", theirs), (group, "lead", mine - theirs))


HINTS = TrainingHints(
    groups=with_mirrored_dice(GROUPS),
    move_groups=MOVE_GROUPS,
    parts=_parts,
    images=lambda: mirror_images(GROUPS),
)
