"""How the server says no."""

from typing import Any, TypeAlias

from starlette.responses import JSONResponse


class Refusal(Exception):
    """A request that changes nothing, with its HTTP status and a cause fit to show to a player."""

    def __init__(self, status: int, cause: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(cause)
        self.status = status
        self.headers = headers

    def response(self) -> JSONResponse:
        return JSONResponse({"detail": str(self)}, self.status, self.headers)

    def closing(self) -> tuple[int, str]:
        """A page cannot read the status of a failed handshake, so a WebSocket closes with 4000 more."""
        return 4000 + self.status, str(self)[:120]


class DamagedGame(Refusal):
    def __init__(self) -> None:
        super().__init__(410, "this game was damaged in storage, and cannot be opened")


def no_such_game() -> Refusal:
    return Refusal(404, "there is no such game")


Json: TypeAlias = dict[str, Any]
