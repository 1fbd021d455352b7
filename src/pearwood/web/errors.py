"""How refusals read over HTTP and on a WebSocket."""

from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.websockets import WebSocket

from pearwood.errors import message_of, quoted
from pearwood.locales.choice import accepted_language
from pearwood.messages import Language, Message, joined, msg, one_of
from pearwood.service.errors import ServiceError

_CLOSE_BYTES = 123  # all that a closing frame holds


class Problem(BaseModel):
    detail: str


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's refusals, for its description in /openapi.json."""
    return {status: {"model": Problem} for status in (*statuses, 422)}


def error_response(error: Exception, request: HTTPConnection) -> JSONResponse:
    """What is not a ServiceError is bad input."""
    cause = _describe(error) if isinstance(error, RequestValidationError) else message_of(error)
    language = language_of(request)
    status, headers = 422, {"Content-Language": language.code, "Vary": "Accept-Language"}
    if isinstance(error, ServiceError):
        status = error.status
        if status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        if error.retry_after is not None:
            headers["Retry-After"] = str(error.retry_after)
    return JSONResponse({"detail": language.render(cause)}, status, headers)


async def close_socket(socket: WebSocket, error: ServiceError) -> None:
    await socket.send(closing_message(error, socket))


def closing_message(error: ServiceError, socket: HTTPConnection) -> dict[str, object]:
    """A page cannot read the status of a failed handshake, so a WebSocket closes with 4000 more.

    Nor can it set a handshake's headers, so it names its language in the address.
    """
    cause = accepted_language(socket.query_params.get("lang", "")).render(message_of(error))
    reason = cause.encode()[:_CLOSE_BYTES].decode(errors="ignore")
    return {"type": "websocket.close", "code": 4000 + error.status, "reason": reason}


def language_of(request: HTTPConnection) -> Language:
    return accepted_language(",".join(request.headers.getlist("accept-language")))


def _describe(error: RequestValidationError) -> Message:
    first = error.errors()[0]
    field = ".".join(str(part) for part in first["loc"] if part not in ("body", "path", "query"))
    if not field or first["type"] == "json_invalid":
        return msg("the body must be a JSON object, sent with 'Content-Type: application/json'")
    known = (problem for problem in _problems(first.get("ctx", {})) if str(problem) == first["msg"])
    return joined(": ", [quoted(field), next(known, first["msg"])])


def _problems(context: Mapping[str, Any]) -> list[Message]:
    """Those of Pydantic's messages that our bodies commonly cause, in its own English."""
    most = context.get("max_length", context.get("le", 0))
    return [
        msg("Field required"),
        msg("Extra inputs are not permitted"),
        msg("Input should be a valid integer"),
        msg("Input should be a valid string"),
        msg("Input should be {choices}", choices=one_of(context.get("expected", "").split(" or "))),
        msg("Input should be greater than or equal to {least}", least=context.get("ge", 0)),
        msg("Input should be less than or equal to {most}", most=most),
        msg("String should have at most {most} characters", most=most),
        msg(
            "List should have at most {most} items after validation, not {length}",
            most=most,
            length=context.get("actual_length", 0),
        ),
    ]
