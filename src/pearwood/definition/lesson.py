"""One small task on the real board."""

from collections.abc import Callable
from dataclasses import dataclass

from pearwood.game import Ply
from pearwood.messages import Message


@dataclass(frozen=True, slots=True)
class Lesson:
    title: Message  # browsers and backups keep its English as the mark of a lesson passed
    task: Message
    position: str  # light is to move
    fault: Callable[[Ply], Message | None]  # why a try is wrong, or None if it is right
    praise: Message
    focus: tuple[str, ...] = ()  # the squares that the task speaks of
