"""A file of records as games to host."""

import io
from itertools import islice

from pearwood.errors import RecordError
from pearwood.messages import msg
from pearwood.record.builder import without_options
from pearwood.record.tags import EXAMPLE_TAG
from pearwood.record.reader import read_games
from pearwood.service.hosted_game import HostedGame

GAMES_AN_IMPORT = 100
_NO_GAME = msg(
    "the record does not say which game it is; choose the game below the text, or add a tag such as {tag}",
    tag=EXAMPLE_TAG,
)


def read_hosted_games(file: bytes, rules: str | None, now: float) -> list[HostedGame]:
    """`rules` is for records that name no game."""
    try:
        games = list(islice(read_games(io.BytesIO(file), rules=rules), GAMES_AN_IMPORT + 1))
    except RecordError as error:
        raise without_options(error, _NO_GAME) from error
    if not games:
        raise RecordError(msg("there is no game in that record"))
    if len(games) > GAMES_AN_IMPORT:
        raise RecordError(msg("a file to import may hold at most {most} games", most=GAMES_AN_IMPORT))
    return [HostedGame.imported(game, now) for game in games]
