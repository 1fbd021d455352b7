"""One small task on the real board."""

from collections.abc import Callable
from dataclasses import dataclass

from pearwood.game import Ply


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str
    task: str
    position: str  # light is to move
    fault: Callable[[Ply], str | None]  # why a try is wrong, or None if it is right
    praise: str
    focus: tuple[str, ...] = ()  # the squares that the task speaks of
