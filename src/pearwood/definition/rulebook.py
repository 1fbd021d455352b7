"""A game's rules in words, true to its switches. The terminal and the app both show these."""

from typing import TypedDict

from pearwood.rules import Rules

DECISIONS = "† Pearwood’s decision, where the rulebook is silent or can be read two ways."


class Rulebook(TypedDict):
    aim: str
    rules: list[str]
    footnote: str


def plain_paragraphs(book: Rulebook) -> list[str]:
    """In ASCII, which any terminal can print, and so without the marks that need the footnote."""
    return [text.replace("†", "").replace("’", "'") for text in (book["aim"], *book["rules"])]


def cut_short(rules: Rules, no_progress: str, result: str = "It is then a draw") -> str:
    """The rule for play that stops short of the goal."""
    causes = ["neither player can move"]
    if rules.repeat:
        causes.append(f"the same position stands {rules.repeat} times")
    if rules.stall:
        causes.append(f"{rules.stall} turns go by with {no_progress}")
    return f"The game also ends if {', or if '.join(causes)}. {result}.†"
