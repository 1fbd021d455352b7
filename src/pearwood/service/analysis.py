"""The analysis board's trees: checked, read from records, written as records, and kept among one's games."""

import asyncio
import hmac
import io
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pearwood.errors import MoveError, RecordError, message_of
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.movetext import is_move
from pearwood.record.reader import read_games
from pearwood.registry import start_position
from pearwood.service.annotations import ANALYSIS_TAG
from pearwood.service.data import Analysis, OpenedAnalysis, SavedAnalysis
from pearwood.service.errors import DamagedGameError, NoSuchGameError, ServiceError
from pearwood.service.hosted_game import HostedGame, id_from, new_id
from pearwood.service.quota import current_quota
from pearwood.service.room import GameRoom
from pearwood.service.rooms import Rooms
from pearwood.service.saving import save_game
from pearwood.service.searches import run_import
from pearwood.service.serializers import outcome_data
from pearwood.service.stored import SaveSeat
from pearwood.service.tokens import digest, issue_token
from pearwood.tree import read_words

MOST_MOVES = 10_000  # in all of a tree's lines; a page has a button for each
_T = TypeVar("_T")


class AnalysisService:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._storage = rooms.storage
        self._adding = asyncio.Lock()  # or two copies of one request would both add

    async def check(self, analysis: Analysis) -> Analysis:
        """A tree from a link, with every move in its standard spelling."""
        return await self._compute(lambda: _analysis_of(_game_of(analysis)))

    async def read(self, record: str) -> Analysis:
        return await self._compute(lambda: _analysis_of(_first_game(record)))

    async def record(self, analysis: Analysis) -> str:
        return await self._compute(lambda: _game_of(analysis).record())

    async def open(self, id: str, key: str | None) -> OpenedAnalysis:
        game = (await self._rooms.open(id)).game
        game.check_help_allowed()
        analysis = await self._compute(lambda: _analysis_of(game.annotated_game()))
        own = game.is_analysis and await self._is_held(id, key)
        return {**analysis, "saved": _saved(game) if own else None}

    async def save(self, analysis: Analysis, saved: SavedAnalysis | None, key: str | None) -> SavedAnalysis:
        """Replaces the analysis `saved`, or adds one if that has changed or gone since: no work is lost.

        Sending the same again adds nothing.
        """
        if not key:
            raise ServiceError(
                428, msg("Pearwood needs a cookie to keep your games; allow cookies and try again")
            )
        new, record = await self._compute(partial(_hosted, analysis, self._rooms.time.now()))
        new.id = id_from(hmac.digest(key.encode(), f"analysis {record}".encode(), "sha256"))
        if saved and (room := await self._own_analysis(saved["id"], key)):
            async with room.lock:
                if await self._holds(room, record):
                    return _saved(room.game)
                if (room.game.version, room.game.history.start) == (saved["version"], new.history.start):
                    current_quota().take_games(1)  # it can store as much as a new game does
                    game = room.successor()
                    game.replace_record(new)
                    await self._rooms.commit(room, game, self._rooms.uptime.now())
                    return _saved(game)
        async with self._adding:
            if await self._storage.header(new.id):
                if (room := await self._own_analysis(new.id, key)) and await self._holds(room, record):
                    return _saved(room.game)
                new.id = new_id()
            current_quota().take_games(1)
            _, seat = issue_token(key, new.id, new.first_seat)
            await self._storage.save(save_game(new, self._rooms.time.now()), SaveSeat(seat))
        return _saved(new)

    async def _own_analysis(self, id: str, key: str) -> GameRoom | None:
        if not await self._is_held(id, key):
            return None
        try:
            await self._rooms.refresh(id)  # another tab's service may have saved it
            room = await self._rooms.open(id)
        except (NoSuchGameError, DamagedGameError):
            return None
        return room if room.game.is_analysis else None

    async def _is_held(self, id: str, key: str | None) -> bool:
        return bool(key) and any(held.browser == digest(key or "") for held in await self._storage.seats(id))

    async def _holds(self, room: GameRoom, record: str) -> bool:
        game = room.game
        return record == await self._compute(lambda: game.annotated_game().record())

    async def _compute(self, work: Callable[[], _T]) -> _T:
        return await run_import(self._rooms.runner, self._rooms.time, work)


def _saved(game: HostedGame) -> SavedAnalysis:
    return {"id": game.id, "version": game.version}


def _check_size(words: list[str]) -> list[str]:
    if sum(map(is_move, words)) > MOST_MOVES:
        raise RecordError(msg("the analysis board holds at most {most:,} moves", most=MOST_MOVES))
    return words


def _analysis_of(game: Game) -> Analysis:
    on_board = game.plies[-1].outcome if game.ply_count else Game(position=game.start).outcome
    return {
        "rules": str(game.rules),
        "position": str(game.start),
        "words": _check_size(list(map(str, game.words()))),
        "tags": game.tags,
        "declared": None if on_board else outcome_data(game.outcome),
    }


def _game_of(analysis: Analysis) -> Game:
    """By way of its record, so that whatever is stored can be exported and read again."""
    start = start_position(analysis["rules"], analysis["position"] or None)
    try:
        game = read_words(start, _check_size(analysis["words"])).mainline_game()
    except MoveError as error:
        cause = msg("one of the moves cannot be played: {cause}", cause=message_of(error))
        raise RecordError(cause) from error
    game.tags = analysis["tags"]
    if (declared := analysis["declared"]) and not game.outcome:
        game.end(declared["result"], declared["reason"])
    return _first_game(game.record())


def _first_game(record: str) -> Game:
    for game in read_games(io.StringIO(record)):
        return game
    raise RecordError(msg("there is no game in that record"))


def _hosted(analysis: Analysis, now: float) -> tuple[HostedGame, str]:
    game = _game_of(analysis)
    if not any(name.lower() == ANALYSIS_TAG.lower() for name in game.tags):
        game.tags[ANALYSIS_TAG] = "1"
    hosted = HostedGame.resumed(game, "local", "light", now)
    return hosted, hosted.annotated_game().record()
