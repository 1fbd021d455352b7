"""`serializers.previews` as JSON, at a fraction of its cost.

Most moves' previews differ from one that was seen before, in any game, only in their totals. So a preview
is encoded once, with placeholders for those, and kept under the signature that the board gives its move.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from pearwood.game import MAX_PLIES, Ply
from pearwood.service.data import PlyData
from pearwood.service.history import History
from pearwood.service.serializers import ply_data, preview, totals_data

Encode: TypeAlias = Callable[[object], bytes]

TEMPLATES_KEPT = 40_000  # some 20 MB
_PLACEHOLDER = "<number>"


class Templates:
    """By rules string, and then by signature. They are all dropped once there are too many."""

    def __init__(self) -> None:
        self._by_rules: dict[str, dict[object, bytes]] = {}
        self._count = 0

    def under(self, rules: str) -> dict[object, bytes]:
        return self._by_rules.get(rules) or {}

    def add(self, rules: str, signature: object, template: bytes) -> None:
        if self._count >= TEMPLATES_KEPT:
            self._by_rules, self._count = {}, 0
        self._by_rules.setdefault(rules, {})[signature] = template
        self._count += 1


_templates = Templates()


def encoded_previews(history: History, encode: Encode) -> tuple[dict[str, bytes], list[PlyData]]:
    """The JSON of each legal move, and as data those that end the game."""
    room = MAX_PLIES - len(history)
    if history.outcome or not room:
        return {}, []
    rules, trial, final = str(history.rules), None, []
    encoded, rest = history.position.new_board().fill_in(_templates.under(rules), history.counts)
    for move, signature, totals in rest:
        trial = trial or history.trial()
        if signature is None:
            encoded[move] = encode(data := preview(trial, move, room))
            final += [data] if data["outcome"] else []
        else:
            _templates.add(rules, signature, template := _template(trial.preview(move), encode))
            encoded[move] = template % totals
    return encoded, final


def _template(ply: Ply, encode: Encode) -> bytes:
    text = encode({**ply_data(ply), **_without_numbers(totals_data(ply.after))})
    return text.replace(b"%", b"%%").replace(encode(_PLACEHOLDER), b"%d")


def _without_numbers(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _without_numbers(value) for name, value in data.items()}
    return list(map(_without_numbers, data)) if isinstance(data, list) else _PLACEHOLDER
