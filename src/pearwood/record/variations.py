"""Checks a record's variations by the rules. One that is no line of moves is kept as a comment."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeAlias

from pearwood.errors import MoveError
from pearwood.game import Game
from pearwood.movetext import CLOSE, OPEN, SideLine, comment_word, mark_word
from pearwood.record import marks, syntax
from pearwood.record.words import play_written, word_pattern


class Variation(NamedTuple):
    text: str  # with its parentheses


Aside: TypeAlias = str | Variation  # a comment or a variation


def add_asides(game: Game, asides: dict[int, list[Aside]]) -> None:
    """They are keyed by the plies before them, in order."""
    walker, moves = None, game.moves
    any_move = re.compile(f"{game.rules.move_pattern}|pass", re.I)
    for plies, written in asides.items():
        for aside in written:
            line = None
            if isinstance(aside, Variation) and any_move.search(aside.text):
                walker = walker or Game(position=game.start)
                for move in moves[walker.ply_count : plies]:
                    walker.play(move)
                line = _Checker(walker, aside.text).words()
            if line:
                game.side_lines.setdefault(plies, []).append(line)
            else:
                game.comments.setdefault(plies, []).append(aside if isinstance(aside, str) else aside.text)


@cache
def _word(move: str) -> re.Pattern[str]:
    asides = r"\{(?P<comment>[^}]*)\}|(?:;|^[ \t]*%)(?P<remark>.*)|(?P<bracket>[()])"
    # A number is not read up to a bracket here: that one closes the variation.
    return re.compile(rf"{asides}|(?P<cut>[0-9]+ ?(?=\)))|{word_pattern(move).pattern}", re.I | re.M)


@dataclass
class _Open:
    start: int  # in the text
    first_word: int
    plies: int  # before its first move
    replaced: str | None
    sound: bool


class _Checker:
    """One variation with those inside it. The game is left as it was found."""

    def __init__(self, game: Game, text: str) -> None:
        self._game = game
        self._text = text
        self._words: list[str | slice] = []  # a slice is text, cut only if it is still wanted at the end
        self._open: list[_Open] = []

    def words(self) -> SideLine | None:
        pattern, at = _word(self._game.rules.move_pattern), 0
        while (not at or self._open) and (word := pattern.search(self._text, at)):
            at = word.end()
            if word[0] == OPEN:
                self._begin(word.start())
            elif word[0] == CLOSE:
                self._end(word.end())
            elif self._open[-1].sound:
                at = self._add(word)
        whole = at == len(self._text) and not self._open
        while self._open:
            self._end(at)
        if not whole or self._words[0] != OPEN:
            return None
        inner = self._words[1:-1]
        return tuple(comment_word(self._text[word]) if isinstance(word, slice) else word for word in inner)

    def _has_move(self) -> bool:
        return self._game.ply_count > (self._open[-1].plies if self._open else 0)

    def _begin(self, start: int) -> None:
        sound = self._has_move() and (not self._open or self._open[-1].sound)
        replaced = self._game.undo() if sound else None
        self._open.append(_Open(start, len(self._words), self._game.ply_count, replaced, sound))
        self._words.append(OPEN)

    def _end(self, end: int) -> None:
        has_move = self._has_move()
        line = self._open.pop()
        if line.sound and has_move:
            self._words.append(CLOSE)
        else:
            self._words[line.first_word :] = [slice(line.start, end)]
        while self._game.ply_count > line.plies:
            self._game.undo()
        if line.replaced:
            self._game.play(line.replaced)

    def _add(self, word: re.Match[str]) -> int:
        """Returns where the next word starts."""
        kind = word.lastgroup
        if kind == "move":
            try:
                plies, length = play_written(self._game, word[kind])
                self._words += plies
                if length < len(word[kind]):
                    return word.start() + length
            except MoveError:
                self._open[-1].sound = False
        elif kind == "mark":
            has_move = self._has_move()
            self._words.append(mark_word(marks.number_of(word[0])) if has_move else comment_word(word[0]))
        elif kind == "comment":
            self._words.append(comment_word(syntax.unescape_comment(word[kind])))
        elif kind == "remark":
            self._words.append(comment_word(word[kind].strip()))
        elif kind not in ("number", "count", "filler", "rule"):
            self._open[-1].sound = False
        return word.end()
