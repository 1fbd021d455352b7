"""How the service says no. Bad rules, positions, moves and records raise the library's errors instead."""

from pearwood.messages import Message, msg


class ServiceError(Exception):
    """A refused command, which has changed nothing. Its message is fit to show to a player.

    `status` is HTTP's number for the kind of refusal, which the app understands from any back end.
    """

    def __init__(self, status: int, message: Message, retry_after: int | None = None) -> None:
        super().__init__(str(message))
        self.translatable = message
        self.status = status
        self.retry_after = retry_after  # seconds


class NoSuchGameError(ServiceError):
    def __init__(self) -> None:
        super().__init__(404, msg("there is no such game"))


class DamagedGameError(ServiceError):
    def __init__(self) -> None:
        super().__init__(410, msg("this game was damaged in storage, and cannot be opened"))


class StaleGameError(ServiceError):
    """The game is no longer the one that the command was meant for."""

    def __init__(self) -> None:
        super().__init__(409, msg("the game has moved on"))
