"""How a player fails. Each text completes a sentence that starts with the player's name."""

from pearwood.errors import PearwoodError


class PlayerError(PearwoodError):
    """A player crashed, hung or made no legal move."""


class HungError(PlayerError):
    pass


class BadMoveError(PlayerError):
    pass


class LoadError(PlayerError):
    """`missing` if there is no such program, file, module or callable, as after a slip in typing."""

    def __init__(self, cause: str, missing: bool = False) -> None:
        super().__init__(f"failed to load: {cause}")
        self.cause = cause
        self.missing = missing

    def __reduce__(self) -> tuple[type["LoadError"], tuple[str, bool]]:
        return LoadError, (self.cause, self.missing)
