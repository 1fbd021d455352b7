"""A game's rules in words, true to its switches. The terminal and the app both show these."""

from typing import NamedTuple

from pearwood.messages import Language, Message, msg, nmsg, sentences
from pearwood.rules import Rules

DECISIONS = msg("† Pearwood’s decision, where the rulebook is silent or can be read two ways.")
_DRAWN = msg("It is then a draw.†")


class Rulebook(NamedTuple):
    aim: Message
    rules: list[Message]
    footnote: Message


def plain_paragraphs(book: Rulebook, language: Language) -> list[str]:
    """Without the marks that need the footnote. English is then ASCII, which any terminal can print."""
    return [language.render(text).replace("†", "").replace("’", "'") for text in (book.aim, *book.rules)]


def cut_short(rules: Rules, stall: Message, result: Message = _DRAWN) -> Message:
    """The rule for play that stops short of the goal. `stall` says how long play may go without progress."""
    repetition = nmsg(
        "It ends too if the same position comes up {count} time.",
        "It ends too if the same position comes up {count} times.",
        rules.repeat,
    )
    deadlock = msg("The game also ends if neither player can move.")
    return sentences(deadlock, repetition if rules.repeat else None, stall if rules.stall else None, result)
