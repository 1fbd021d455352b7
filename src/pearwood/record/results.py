"""Results and their reasons, in figures or in English or German words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pearwood.record.words import SCORE
from pearwood.rules import DASH
from pearwood.values import DRAW, PLAYERS, WIN_FOR, Player, other

LIGHT, DARK = "light|white|hell|wei(?:ß|ss)", "dark|black|dunkel|schwarz"
_SCORES = {"light": WIN_FOR["light"], "dark": WIN_FOR["dark"], "draw": DRAW}
_SIDE = f"(?:{LIGHT}|{DARK})"
_WINS = "wins|won|has won|gewinnt|gewann|hat gewonnen|siegt"
_LOSES = "loses|lost|has lost|verliert|verlor|hat verloren"
_RESIGNS = "resigns|resigned|has resigned|gives up|gave up|gibt auf|gab auf|hat aufgegeben"
_DRAWN = "drawn?|tied?|remis|unentschieden"
# The first that fits counts, so PGN's "time forfeit" is a loss on time.
_REASONS = {
    "resignation": f"resign\\w*|aufgabe|aufgegeben|{_RESIGNS}",
    "agreement": r"agree\w*|einigung|vereinbar\w+",
    "time": r"time(?:d? ?outs?|s)?|zeit(?:überschreitung|ueberschreitung|ablauf)?",
    "forfeit": r"forfeit\w*|abandon\w*|infractions?|death|emergency|illegal|crash\w*|disconnect\w*"
    "|kampflos|nicht angetreten|regelversto(?:ß|ss)|abgebrochen",
    "adjudication": r"adjudicat\w+|unterminated|schiedsspruch|abschätzung|abgeschätzt",
}
_PART = re.compile(
    rf"(?:{SCORE})(?![\w@])"
    rf"|(?:(?P<winner>{_SIDE}) (?:{_WINS})|(?P<loser>{_SIDE}) (?:{_LOSES})"
    rf"|(?P<resigner>{_SIDE}) (?:{_RESIGNS})"
    rf"|(?:sieg(?:er(?:in)?)?|gewinner(?:in)?|winner|win|victory):? (?:für |von |for )?(?P<victor>{_SIDE})"
    rf"|(?:aufgabe|resignation):? (?:von |durch |by |of )?(?P<leaver>{_SIDE})"
    rf"|(?P<drawn>{_DRAWN})|(?P<reason>{'|'.join(_REASONS.values())})"
    r"|result|ergebnis|resultat|endstand|and|und|by|on|after|durch|auf|nach|a|the|game|die|partie|rules)\b"
    rf'|[\s.,;:!|"()\[\]]+|{DASH}+|(?P<unknown>\w+|.)'
)
HINT_OF_A_RESULT = re.compile(rf"\b(?:{_WINS}|{_LOSES}|{_RESIGNS}|remis|unentschieden)\b", re.I)


@dataclass(frozen=True)
class Verdict:
    """What some text says of a game's end. Several results contradict each other."""

    results: tuple[str, ...] = ()
    reason: str | None = None

    def __or__(self, later: "Verdict") -> "Verdict":
        return Verdict(tuple(dict.fromkeys(self.results + later.results)), self.reason or later.reason)


def verdict_of(text: str, tags: Mapping[str, str], among_other_words: bool = False) -> Verdict | None:
    """`tags` gives the players' names."""
    text = _with_sides(text, tags)
    results = []
    for part in _PART.finditer(text):
        kind = part.lastgroup
        if kind == "unknown" and not among_other_words:
            return None
        if kind in ("winner", "victor", "loser", "resigner", "leaver"):
            side: Player = "light" if re.fullmatch(LIGHT, part[kind]) else "dark"
            results.append(WIN_FOR[side if kind in ("winner", "victor") else other(side)])
        elif kind in _SCORES or kind == "drawn":
            results.append(_SCORES.get(kind, DRAW))
    reason = next((name for name, words in _REASONS.items() if re.search(rf"\b(?:{words})\b", text)), None)
    return Verdict(tuple(dict.fromkeys(results)), reason) if results or reason else None


def score_of(result: re.Match[str]) -> Verdict:
    """For a match of RESULT."""
    return Verdict((_SCORES[result.lastgroup],) if result.lastgroup else ())


def _with_sides(text: str, tags: Mapping[str, str]) -> str:
    """In lower case, with each player's side in place of the name before a verb."""
    text = " ".join(text[:400].lower().split())
    names = {side: " ".join(tags.get(side.capitalize(), "")[:100].lower().split()) for side in PLAYERS}
    sides = {name: side for side, name in names.items() if name and name in text}
    if not sides or names["light"] == names["dark"]:
        return text
    named = "|".join(map(re.escape, sorted(sides, key=len, reverse=True)))
    before_a_verb = rf"(?<!\w)(?:{named})(?= (?:{_WINS}|{_LOSES}|{_RESIGNS})\b)"
    after_a_noun = rf"(?:(?<=für )|(?<=von )|(?<=for )|(?<=: ))(?:{named})(?!\w)"
    return re.sub(f"{before_a_verb}|{after_a_noun}", lambda found: sides[found[0]], text)
