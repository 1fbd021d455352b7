"""How refusals read over HTTP and on a WebSocket."""

from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.responses import JSONResponse

from pearwood.errors import quoted
from pearwood.service.errors import ServiceError


class Problem(BaseModel):
    detail: str


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's refusals, for its description in /openapi.json."""
    return {status: {"model": Problem} for status in (*statuses, 422)}


def error_response(error: Exception) -> JSONResponse:
    """What is not a ServiceError is bad input."""
    if not isinstance(error, ServiceError):
        cause = _describe(error) if isinstance(error, RequestValidationError) else str(error)
        return JSONResponse({"detail": cause}, 422)
    headers = {"WWW-Authenticate": "Bearer"} if error.status == 401 else {}
    if error.retry_after is not None:
        headers["Retry-After"] = str(error.retry_after)
    return JSONResponse({"detail": str(error)}, error.status, headers)


def close_frame(error: ServiceError) -> tuple[int, str]:
    """A page cannot read the status of a failed handshake, so a WebSocket closes with 4000 more."""
    return 4000 + error.status, str(error)[:120]


def _describe(error: RequestValidationError) -> str:
    first = error.errors()[0]
    field = ".".join(str(part) for part in first["loc"] if part not in ("body", "path", "query"))
    if not field or first["type"] == "json_invalid":
        return "the body must be a JSON object, sent with 'Content-Type: application/json'"
    return f"{quoted(field)}: {first['msg']}"
