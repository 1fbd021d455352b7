"""Help with a game that was refused: the moves that may have been meant, and the rules that would read it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from pearwood.errors import RecordError, RecordWarning, message_of
from pearwood.game import Game
from pearwood.messages import Message, msg
from pearwood.record.file_reader import BadGame, FileReader
from pearwood.record.syntax import size_of
from pearwood.registry import PRESETS, parse_rules
from pearwood.rules import Rules

NEAR_MOVES = 4
OTHER_RULES = 3
LONGEST_RETRIED = 100_000  # bytes; each guess reads the game again


@dataclass(frozen=True)
class Slip:
    """A move that was refused."""

    typed: str
    game: Game  # as it stood
    near: list[str]  # legal moves, the likeliest first


def in_game(error: RecordError) -> Message:
    return msg("game {number}, {cause}", number=error.game_number or 1, cause=message_of(error))


def slip_in(bad: BadGame, rules: Rules | None) -> Slip | None:
    """`rules` is what the file was read with."""
    if not (bad.builder and bad.slip):
        return None
    game, typed = bad.builder.game, bad.slip.text
    likeness = {str(move): _likeness(typed, move) for move in game.legal_moves()}
    near = sorted(likeness, key=lambda move: (-likeness[move], move))[: 3 * NEAR_MOVES]
    if _may_retry(bad):  # of two that look as alike, the one after which more can be read is likelier
        near.sort(key=lambda move: (-likeness[move], -_reach(bad, move, rules)))
    return Slip(typed, game, near[:NEAR_MOVES])


def other_rules(bad: BadGame) -> list[Rules]:
    """Those that read the whole game, the nearest to its own first."""
    if not (bad.builder and _may_retry(bad)):
        return []
    found: list[Rules] = []
    for tier in _rules_near(bad.builder.rules):
        found += [rules for rules in tier if rules not in found and reread(bad, rules, lambda _: None)]
        if found:
            break
    return found[:OTHER_RULES]


def reread(bad: BadGame, rules: Rules, warn: Callable[[RecordWarning], object]) -> Game | None:
    """The game under other rules than its own, if they read all of it."""
    doubts: list[RecordWarning] = []
    reader = reader_of(bad, bad.text or "", rules, doubts.append, overrule=True)
    try:
        game, another = reader.read(), reader.read()
    except RecordError:
        return None
    if another:
        return None
    for doubt in doubts:
        warn(doubt)
    return game


def mended(bad: BadGame, move: str) -> str:
    """The game's text, with `move` in place of the one that was refused."""
    assert bad.text is not None
    assert bad.slip
    start = bad.slip.offset - bad.offset
    return bad.text[:start] + move + bad.text[start + len(bad.slip.text) :]


def reader_of(
    bad: BadGame,
    text: str,
    rules: Rules | None,
    warn: Callable[[RecordWarning], object],
    overrule: bool = False,
) -> FileReader:
    """For text that stands in the place of a bad game's."""
    number = bad.error.game_number or 1
    return FileReader(iter([text]), rules, warn, line=bad.line, number=number, overrule=overrule)


def _may_retry(bad: BadGame) -> bool:
    return bad.text is not None and size_of(bad.text) <= LONGEST_RETRIED


def _likeness(typed: str, move: str) -> float:
    """A wrong character in its place counts for less than one that is missing or moved."""
    first, second = (re.sub(r"[\W_]", "", text.lower())[:100] for text in (typed, move))
    in_place = sum(mine == theirs for mine, theirs in zip(first, second, strict=False))
    at_the_end = first[-2:] == second[-2:] and len(first) < len(second)  # a chain, given by its ends
    return round(SequenceMatcher(None, first, second).ratio() + 0.1 * (in_place + 2 * at_the_end), 3)


def _reach(bad: BadGame, move: str, rules: Rules | None) -> float:
    reader = reader_of(bad, mended(bad, move), rules, lambda _: None)
    try:
        reader.read()
    except RecordError:
        return reader.plies
    return float("inf")


def _rules_near(rules: Rules | None) -> Iterator[list[Rules]]:
    """In tiers: another preset or one other switch; games with no end by repetition or stall; other games."""
    presets = [parse_rules(name) for name in PRESETS]
    if rules is None:
        yield presets
        return
    own, (preset, *changes) = rules.switches, str(rules).split(",")

    def switched(**values: str) -> Rules:
        kept = [change for change in changes if change.partition("=")[0] not in values]
        return parse_rules(",".join([preset, *kept, *(f"{name}={value}" for name, value in values.items())]))

    near = [other for other in presets if other.game == rules.game]
    for switch in rules.switch_table:
        values = switch.likely or switch.values
        near += [switched(**{switch.name: value}) for value in values if value != own[switch.name]]
    yield [other for other in dict.fromkeys(near) if other != rules]
    yield [switched(repeat="0", stall="0")] if rules.repeat and rules.stall else []
    yield [other for other in presets if other.game != rules.game]
