"""A file of records as games to host."""

import io
from itertools import islice

from pearwood.errors import RecordError
from pearwood.record.builder import HOW_TO_NAME_THE_GAME
from pearwood.record.reader import read_games
from pearwood.service.hosted_game import HostedGame

GAMES_AN_IMPORT = 100


def read_hosted_games(file: bytes, rules: str | None, now: float) -> list[HostedGame]:
    """`rules` is for records that name no game."""
    try:
        games = list(islice(read_games(io.BytesIO(file), rules=rules), GAMES_AN_IMPORT + 1))
    except RecordError as error:
        by_tag, _, _ = HOW_TO_NAME_THE_GAME.partition(", or ")  # the rest is about the command line
        advice = f"choose the game below the text, or {by_tag}"
        raise RecordError(str(error).replace(HOW_TO_NAME_THE_GAME, advice)) from error
    if not games:
        raise RecordError("there is no game in that record")
    if len(games) > GAMES_AN_IMPORT:
        raise RecordError(f"a file to import may hold at most {GAMES_AN_IMPORT} games")
    return [HostedGame.imported(game, now) for game in games]
