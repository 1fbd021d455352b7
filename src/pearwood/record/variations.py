"""Checks a record's variations by the rules. One that is no line of moves is kept as a comment."""

import re
from dataclasses import dataclass
from functools import cache

from pearwood.errors import MoveError
from pearwood.game import Game
from pearwood.movetext import CLOSE, OPEN, SideLine, comment_word, mark_word
from pearwood.record import marks, syntax
from pearwood.values import PASS_MOVE


def play_written(game: Game, move: str) -> list[str]:
    """Plays a move, after the forced pass before it if that was left out."""
    try:
        return [str(game.play(move).move)]
    except MoveError:
        if game.legal_moves() != [PASS_MOVE]:
            raise
        return [str(game.play(text).move) for text in (PASS_MOVE, move)]


def add_variations(game: Game, written: list[tuple[int, int, str]]) -> None:
    """Each is given as the plies before it, the comments before it at that ply, and its text."""
    walker, moves = Game(position=game.start), game.moves
    demoted: dict[int, int] = {}
    for plies, place, text in written:
        for move in moves[walker.ply_count : plies]:
            walker.play(move)
        if line := _Variation(walker, text).words():
            game.side_lines.setdefault(plies, []).append(line)
        else:
            game.comments.setdefault(plies, []).insert(place + demoted.get(plies, 0), text)
            demoted[plies] = demoted.get(plies, 0) + 1


@cache
def _word(move: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<move>{move}|pass)(?![\w@])|\{{(?P<comment>[^}}]*)\}}|(?:;|^%)(?P<remark>.*)"
        rf"|(?P<mark>{marks.SIGN})|(?P<skip>[0-9]{{1,6}} ?[.…:]+|[.…]+|[\s,]+)|.",
        re.I | re.M,
    )


@dataclass
class _Open:
    start: int  # in the text
    first_word: int
    plies: int  # before its first move
    replaced: str | None
    sound: bool


class _Variation:
    """One variation with those inside it. The game is left as it was found."""

    def __init__(self, game: Game, text: str) -> None:
        self._game = game
        self._text = text
        self._words: list[str | slice] = []  # a slice is text, cut only if it is still wanted at the end
        self._open: list[_Open] = []

    def words(self) -> SideLine | None:
        for word in _word(self._game.rules.move_pattern).finditer(self._text):
            if word[0] == OPEN:
                self._begin(word.start())
            elif word[0] == CLOSE:
                self._end(word.end())
            elif self._open[-1].sound:
                self._add(word)
        if self._words[0] != OPEN:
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

    def _add(self, word: re.Match[str]) -> None:
        kind = word.lastgroup
        if kind == "move":
            try:
                self._words += play_written(self._game, word[0])
            except MoveError:
                self._open[-1].sound = False
        elif kind == "mark":
            has_move = self._has_move()
            self._words.append(mark_word(marks.number_of(word[0])) if has_move else comment_word(word[0]))
        elif kind == "comment":
            self._words.append(comment_word(syntax.unescape_comment(word[kind])))
        elif kind == "remark":
            self._words.append(comment_word(word[kind].strip()))
        elif kind != "skip":
            self._open[-1].sound = False
