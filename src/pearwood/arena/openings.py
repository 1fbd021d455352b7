"""Where a pair of games starts: after random moves, or as a file has it."""

import io
import os
import random
from collections.abc import Iterator
from typing import NamedTuple

from pearwood.errors import PearwoodError, RecordError
from pearwood.game import Game
from pearwood.record.reader import opened, read_games
from pearwood.rules import Rules


class Opening(NamedTuple):
    start: str  # position text
    moves: tuple[str, ...]

    def game(self, rules: str | Rules) -> Game:
        game = Game(rules, self.start)
        for move in self.moves:
            game.play(move)
        return game


def random_opening(rules: str | Rules, pair: int, seed: int = 1, plies: int = 4) -> Game:
    """Random moves, none of which ends the game."""
    rng = random.Random(f"{seed} opening {pair}")
    game = Game(rules)
    for _ in range(plies):
        if moves := [move for move in sorted(game.legal_moves()) if not game.preview(move).outcome]:
            game.play(rng.choice(moves))
    return game


def read_openings(path: str | os.PathLike[str], rules: Rules) -> list[Opening]:
    """A file of records; or, if it has no tags, of one position or one line of moves to a line."""
    with opened(path) as chunks:
        text = "".join(chunks)
    openings = []
    try:
        for place, game in _games(text, rules):
            if game.rules != rules:
                raise PearwoodError(f"{place} is of {game.rules}, not {rules}")
            opening = Opening(str(game.start), tuple(map(str, game.moves)))
            if opening.game(rules).outcome:
                raise PearwoodError(f"{place} is over already")
            openings.append(opening)
    except PearwoodError as error:
        raise PearwoodError(f"{path}: {error}") from None
    if not openings:
        raise PearwoodError(f"{path} holds no opening")
    return openings


def _games(text: str, rules: Rules) -> Iterator[tuple[str, Game]]:
    lines = [line.strip() for line in text.splitlines()]
    if any(line.startswith("[") for line in lines):
        for number, game in enumerate(read_games(io.StringIO(text), rules), start=1):
            yield f"game {number}", game
        return
    for number, line in enumerate(lines, start=1):
        if not line or line.startswith("#"):
            continue
        try:
            games = [Game(rules, line)] if _is_position(line) else list(read_games(io.StringIO(line), rules))
            if len(games) != 1 or not (games[0].ply_count or _is_position(line)):
                raise RecordError("it is neither a position nor one line of moves")
        except PearwoodError as error:
            raise PearwoodError(f"line {number}: {str(error).removeprefix('line 1: ')}") from None
        yield f"line {number}", games[0]


def _is_position(line: str) -> bool:
    """Position text ends with the side to move and the quiet count."""
    return bool({"l", "d"} & set(line.lower().split()[-2:]))
