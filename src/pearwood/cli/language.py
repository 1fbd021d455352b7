"""The language of the command in hand."""

from contextvars import ContextVar

from pearwood.errors import PearwoodError, printable, quoted
from pearwood.locales.choice import best_match, codes, language, system_language
from pearwood.messages import ENGLISH, Language, Message, msg

_NO_BREAK_SPACES = "\u00a0\u202f"  # languages put them into numbers, and Python counts them unprintable

current_language: ContextVar[Language] = ContextVar("current_language", default=ENGLISH)


def choose_language(option: str | None) -> None:
    """`--lang`, or else the locale."""
    code = None if option is None else best_match([option])
    current_language.set(language(code) if code else system_language())
    if option is not None and code is None:
        raise PearwoodError(
            msg(
                "there is no language {text}; choose from {choices}",
                text=quoted(option),
                choices=", ".join(codes()),
            )
        )


def render(message: Message | str) -> str:
    return current_language.get().render(message)


def for_terminal(message: Message | str) -> str:
    """Rendered, with any control characters in its values escaped."""
    return printable(render(message), keep=_NO_BREAK_SPACES)
