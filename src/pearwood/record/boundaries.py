"""Decides where a game that has no result ends: at the next one's tags, title or first move."""

import re

from pearwood.errors import MoveError
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.record import titles
from pearwood.record.builder import GameBuilder
from pearwood.record.results import HINT_OF_A_RESULT
from pearwood.record.scanner import Scanner
from pearwood.record.syntax import is_known_tag
from pearwood.record.tags import TAG, broken_tag, name_of
from pearwood.record.words import any_move, first_move_pattern

_ANOTHER_TAG = re.compile(r"[^\]]*\][\s>]*\[")
_RESULT_TAGS = re.compile(r"(?:\[(?:result|termination) [^\n\[]*\n?){1,2}(?:\s*\Z|\n\s*\[)", re.I)
_MOVETEXT = re.compile(r"[(.…!?$]")
_MOST_LOOKS = 8  # between two moves, since each look is a long one


class Boundaries:
    def __init__(self, scanner: Scanner, builder: GameBuilder) -> None:
        self._scanner = scanner
        self._builder = builder
        self._quoted = scanner.quoted
        self._looks = 0, 0  # after how many plies, and how many

    def tag_here(self) -> re.Match[str] | None:
        """Among the moves, words in square brackets are no tag."""
        scanner = self._scanner
        tag = scanner.peek(TAG)
        if tag and tag["bare"] and self._builder.started:
            known = is_known_tag(tag["bare"]) and not self._builder.verdict_in(tag[0])
            return tag if known or (scanner.starts_line and scanner.peek(_ANOTHER_TAG)) else None
        return tag

    def at_tag(self, tag: re.Match[str]) -> bool:
        """A Result tag directly under the moves is still this game's."""
        scanner, builder, name = self._scanner, self._builder, name_of(tag)
        if (
            builder.plies
            and not scanner.after_blank
            and not builder.has_tag(name)
            and scanner.peek(_RESULT_TAGS)
        ):
            return False
        return builder.ends_at_tag(name)

    def at_line(self, kind: str | None, over: bool) -> bool:
        """For a line that starts with a word of this kind. `over` is whether words have given a result."""
        scanner, builder = self._scanner, self._builder
        if kind in ("number", "count", "digits"):
            if not (scanner.after_blank or over) or not builder.plies:
                return False
            if kind != "digits" and not scanner.peek(titles.HEADING):
                return self._starts_again()
        elif scanner.peek(_MOVETEXT):
            return False
        looks = self._looks[1] + 1 if self._looks[0] == builder.plies else 1
        self._looks = builder.plies, looks
        if looks > _MOST_LOOKS:
            return False
        return self._at_title(over) if builder.started else self._ends_among_tags()

    def _starts_again(self) -> bool:
        builder = self._builder
        first = self._scanner.peek(first_move_pattern(any_move()))
        if not first or (builder.numbering.first and builder.numbering.first.value == 0):
            return False
        if builder.game.move_number(builder.plies) == 1:  # it may be dark's first move
            return _is_legal(Game(builder.game.rules), first["move"]) or not _is_legal(
                builder.game, first["move"]
            )
        return True

    def _at_title(self, over: bool) -> bool:
        scanner = self._scanner
        text, line = scanner.ahead(), scanner.rest_of_line()
        title = titles.title_at(text, in_game=True)
        if not re.search(r"[^\W\d]|\n", text[: title.length]):  # a bullet
            return False
        if title.before in ("tag", "first move"):
            if title.before == "first move" and not self._builder.plies:
                return False
            if not over and not scanner.after_blank and HINT_OF_A_RESULT.search(line):
                self._builder.warn(
                    scanner.line, msg("this line is read as a title, not as the game's result")
                )
            return True
        left_the_quote = self._quoted and not scanner.quoted
        over = over or (scanner.after_blank and self._builder.has_tag("Result"))
        over = over or left_the_quote or bool(self._builder.game.outcome or titles.FAREWELL.match(line))
        return over and title.before in ("end", "more")

    def _ends_among_tags(self) -> bool:
        """Text between a game's tags is no title, but a broken tag."""
        scanner, builder = self._scanner, self._builder
        text, line = scanner.ahead(), scanner.rest_of_line()
        title = titles.title_at(text)
        if title.before == "tag" and title.length:
            block = text[title.length :].partition("\n\n")[0]
            names = [name_of(tag) for tag in TAG.finditer(block)]
            if any(map(builder.ends_at_tag, names if scanner.after_blank else names[:1])):
                return True
            raise broken_tag(line, scanner.line)
        if title.length and (line.startswith("[") or line.rstrip().endswith("]")):
            raise broken_tag(line, scanner.line)
        return False


def _is_legal(game: Game, move: str) -> bool:
    try:
        game.preview(move)
    except MoveError:
        return False
    return True
