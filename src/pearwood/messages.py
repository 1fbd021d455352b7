"""Text for people, kept apart from its language until a front end renders it.

A message is a whole sentence in English, with named values: `msg("{Player} wins.", player=...)`. A capital in
a placeholder asks for a capital in the value. The browser's twin of this module is static/js/lib/i18n.js.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import NotRequired, TypeAlias, TypedDict

PLACEHOLDER = re.compile(r"\{(\w+)(?::(,|\.0%|\.[12]f))?\}")  # a name, and for a number maybe a style


class MessageData(TypedDict):
    """A Message as JSON, for the browser to render."""

    id: str
    values: NotRequired[dict[str, object]]
    plural: NotRequired[str]
    context: NotRequired[str]


@dataclass(frozen=True, slots=True)
class Message:
    """`str` gives it in English, whatever the locale."""

    id: str  # the English, which is also its key in a catalogue
    values: Mapping[str, "Value"] = field(default_factory=dict, hash=False)
    plural: str | None = None  # the English for a `count` other than 1
    context: str | None = None

    def __str__(self) -> str:
        return ENGLISH.render(self)

    def data(self) -> MessageData:
        data = MessageData(id=self.id)
        if self.values:
            data["values"] = {
                name: value.data() if isinstance(value, Message) else value
                for name, value in self.values.items()
            }
        if self.plural:
            data["plural"] = self.plural
        if self.context:
            data["context"] = self.context
        return data


Value: TypeAlias = Message | str | float


class Language:
    """English. A catalogue overrides `template` and `number`."""

    code = "en"
    name = "English"

    def render(self, message: Message | str) -> str:
        """Values go in as text, and are never searched for placeholders themselves."""
        if isinstance(message, str):
            return message

        def fill(found: re.Match[str]) -> str:
            name, style = found.groups()
            value = message.values[name.lower()]
            if isinstance(value, Message | str):
                text = self.render(value)
                return text[:1].upper() + text[1:] if name[0].isupper() else text
            return self.number(value, style) if style else str(value)

        return PLACEHOLDER.sub(fill, self.template(message))

    def template(self, message: Message) -> str:
        return message.plural if message.plural and message.values["count"] != 1 else message.id

    def number(self, value: float, style: str) -> str:
        return format(value, style)


ENGLISH = Language()


# `python -m tools.catalogues` finds the calls of these three, so their texts must be literals.


def msg(text: str, /, **values: Value) -> Message:
    return Message(text, values)


def nmsg(one: str, many: str, count: int, /, **values: Value) -> Message:
    """As gettext's ngettext. The count is the value `count`."""
    return Message(one, {"count": count, **values}, plural=many)


def pmsg(context: str, text: str, /, **values: Value) -> Message:
    """As gettext's pgettext, for a word that has several meanings."""
    return Message(text, values, context=context)


def joined(separator: str, parts: Iterable[Value]) -> Message:
    """With punctuation between them, never a word."""
    values = {str(index): part for index, part in enumerate(parts)}
    return Message(separator.join(f"{{{name}}}" for name in values), values)


def sentences(*parts: Message | None) -> Message:
    present = [part for part in parts if part]
    return present[0] if len(present) == 1 else joined(" ", present)


def all_of(parts: Iterable[Value]) -> Value:
    return reduce(lambda first, second: msg("{first} and {second}", first=first, second=second), parts)


def one_of(parts: Iterable[Value]) -> Value:
    return reduce(lambda first, second: msg("{first} or {second}", first=first, second=second), parts)
