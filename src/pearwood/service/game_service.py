"""A front end's commands. Each returns once its change is stored, or raises and changes nothing.

A `key` is a browser's secret, from which its tokens are derived. A program has none.
"""

import math
import secrets
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Literal

from pearwood.engine.levels import level_name
from pearwood.errors import quoted
from pearwood.game import MAX_PLIES, Game
from pearwood.messages import msg
from pearwood.service import offers
from pearwood.service.analysis import AnalysisService
from pearwood.service.annotations import MATCH_ME_TAG
from pearwood.service.backups import BackupService
from pearwood.service.clock import Clock, Uptime
from pearwood.service.data import (
    GameList,
    ImportReport,
    MatchMeProgress,
    OfferKind,
    Seat,
    SeatToken,
    Snapshot,
    WantedHeadStart,
)
from pearwood.service.errors import NoSuchGameError, ServiceError
from pearwood.service.game_list import GAMES_A_PAGE, list_games
from pearwood.service.game_state import Sent
from pearwood.service.head_starts import head_start_position
from pearwood.service.hosted_game import HostedGame
from pearwood.service.importing import Repairs, read_hosted_games
from pearwood.service.interfaces import Bot, Events, SearchRunner, Storage, Time
from pearwood.service.match_me import level_for_new_game, progress_of
from pearwood.service.names import bot_named
from pearwood.service.quota import current_quota
from pearwood.service.room import GameRoom, Watcher
from pearwood.service.rooms import Rooms
from pearwood.service.saving import save_game
from pearwood.service.searches import LONG_PLIES, run_import
from pearwood.service.seats import SeatHolder, SeatService
from pearwood.service.serializers import snapshot
from pearwood.service.stored import Change, DeleteSeat, SaveSeat, SaveUptime
from pearwood.service.study import StudyService
from pearwood.service.timers import run_timers
from pearwood.service.tokens import issue_token
from pearwood.values import PLAYERS, Player, other

MATCH_ME = "match-me"  # as an opponent; the game is stored with the level that it comes to
MOVES_A_PAGE = 1000
LONG_ANNOTATION_BYTES = 100_000


class GameService:
    """`seats`, `study`, `analyses` and `backups` have further commands."""

    def __init__(
        self,
        storage: Storage,
        runner: SearchRunner,
        time: Time,
        uptime: float = 0.0,
        bots: Mapping[str, Bot] | None = None,
    ) -> None:
        """`uptime` is the latest that `storage` holds, from SaveUptime or as a running clock's `since`."""
        self._storage = storage
        self._runner = runner
        self._time = time
        self._uptime = Uptime(uptime, time.monotonic)
        self.rooms = Rooms(storage, runner, time, self._uptime, bots or {})
        self.seats = SeatService(self.rooms)
        self.study = StudyService(self.rooms)
        self.analyses = AnalysisService(self.rooms)
        self.backups = BackupService(self.rooms)

    @property
    def bot_names(self) -> list[str]:
        return list(self.rooms.bots)

    def uptime(self) -> float:
        """The time that games' clocks are read at."""
        return self._uptime.now()

    def start(self) -> None:
        """Sets the clocks going, on the running event loop."""
        self.rooms.spawn(run_timers(self.rooms))

    async def close(self) -> None:
        """Stops the clocks and the searches. The storage and the runner are for the caller to close."""
        await self.rooms.close()

    async def check_storage(self) -> None:
        """Raises unless games can be both read and saved."""
        await self._storage.out_of_time(math.inf, 1)
        await self._storage.save(SaveUptime(self._uptime.now()))

    async def refresh(self, id: str) -> None:
        """Takes up what another service on the same storage has done to the game."""
        await self.rooms.refresh(id)

    def pause(self, id: str) -> None:
        """Stops the searches about a game until `resume`."""
        self.rooms.pause(id)

    def resume(self, id: str) -> None:
        self.rooms.resume(id)

    # Adding and deleting games

    async def create(
        self,
        rules: str,
        opponent: str = "friend",
        side: Player | Literal["random"] = "light",
        *,
        position: str | None = None,
        name: str = "",
        clock: Clock | None = None,
        head_start: WantedHeadStart | None = None,
        key: str | None = None,
    ) -> SeatToken:
        """`opponent` is friend, local, a level's name, player:NAME or MATCH_ME."""
        if (bot := bot_named(opponent)) and bot not in self.rooms.bots:
            raise ServiceError(422, msg("this server has no player named {name}", name=quoted(bot)))
        player = secrets.choice(PLAYERS) if side == "random" else side
        if head_start:
            if position is not None:
                raise ServiceError(422, msg("give a head start or a position, not both"))
            position = head_start_position(rules, head_start, player)
        start = Game(rules, position)
        if opponent == MATCH_ME:
            opponent = level_name(await level_for_new_game(self._storage, key, start.rules.game))
            start.tags[MATCH_ME_TAG] = "yes"
        game = HostedGame.begin(start, opponent, player, self._time.now(), clock)
        if name:
            game.rename(game.first_seat, name)
        if game.computer_to_move:
            current_quota().check_thinking()
        (token,) = await self._add([game], key)
        self.rooms.open_new(game)
        return {"id": game.id, "token": token}

    async def import_records(self, file: bytes, rules: str | None, key: str | None) -> list[str]:
        """Adds every game of a file, or none. They take memory and the computer's time only once opened."""
        return (await self._import(file, rules, None, key))["ids"]

    async def import_with_help(
        self, file: bytes, rules: str | None, repairs: str, key: str | None
    ) -> ImportReport:
        """A bad game that `repairs` does not settle is described in the report, and then none is added."""
        return await self._import(file, rules, Repairs.parse(repairs), key)

    async def join(self, room: GameRoom, name: str = "", key: str | None = None) -> SeatToken:
        """Takes the free seat."""
        token, seat = issue_token(key, room.game.id, other(room.game.side))
        async with self.rooms.transaction(room, [SaveSeat(seat)]) as game:
            game.join()
            game.rename(seat.seat, name)
        return {"id": room.game.id, "token": token}

    async def delete(self, id: str, token: str | None) -> None:
        """Gives up the seat, even in a damaged game. A friend keeps the game until they do so too."""
        if await self._storage.header(id) is None:
            raise NoSuchGameError
        seat = await self.seats.seat_of(id, token)
        async with self.rooms.deleting(id) as room:
            if room and room.game.opponent == "friend" and room.game.joined and not room.game.over:
                raise ServiceError(409, msg("your friend is still playing this game; resign it first"))
            if room and (offer := room.game.offer):
                game = room.successor()
                offers.dismiss(game, seat, offer["kind"])
                await self.rooms.commit(room, game, self._uptime.now(), DeleteSeat(id, seat))
            else:
                await self._storage.save(DeleteSeat(id, seat))
            if room:
                room.seats.clear()

    # Reading, which needs no token

    async def open(self, id: str) -> GameRoom:
        return await self.rooms.open(id)

    async def list_games(self, key: str | None, skip: int = 0, count: int = GAMES_A_PAGE) -> GameList:
        return await list_games(self.rooms, key, skip, count)

    async def match_me_progress(self, key: str | None) -> list[MatchMeProgress]:
        return await progress_of(self._storage, key)

    async def watch(self, id: str, token: str | None, events: Events, changes: bool = False) -> None:
        """Sends the GameState now and after every change, until this is cancelled or the game has gone.

        Without a token of the game, the page is a spectator's. With `changes` it is spared what it holds.
        """
        room = await self.open(id)
        watcher = Watcher(
            await self.seats.find(id, token, room) if token else None, Sent() if changes else None
        )
        with room.watched_by(watcher):
            while True:
                await watcher.stale.wait()
                watcher.stale.clear()
                room.check_open()
                if message := room.message_for(watcher, self._uptime.now(), events.encode):
                    await events.send(message)
                    del message  # or each waiting page would hold 10 kB

    async def follow(
        self, room: GameRoom, seat: Seat | None, tell: Callable[[HostedGame], Awaitable[None]]
    ) -> None:
        """As `watch`, for a program: it is told the game itself, and only until that is over."""
        watcher = Watcher(seat)
        with room.watched_by(watcher):
            while True:
                await watcher.stale.wait()
                watcher.stale.clear()
                room.check_open()
                if watcher.version != (game := room.game).version:
                    watcher.version = game.version
                    await tell(game)
                    if game.over:
                        return

    def moves(self, room: GameRoom, start: int = 0, stop: int = MAX_PLIES) -> list[str]:
        """The moves from index `start` to before `stop`, but at most MOVES_A_PAGE."""
        return room.game.history.moves(start, min(stop, start + MOVES_A_PAGE))

    def snapshot(self, room: GameRoom, plies: int) -> Snapshot:
        """The board after some plies, with its comments whole."""
        history = room.game.history
        if not 0 <= plies <= len(history):
            raise ServiceError(404, msg("the game has no such ply"))
        last = history.ply(plies - 1) if plies else None
        return snapshot(history.start, plies, last, room.game.comments_after(plies))

    async def export_record(self, room: GameRoom) -> tuple[str, str]:
        """A name for its file, and its text."""
        game = room.game
        long = len(game.history) > LONG_PLIES or game.annotations.size > LONG_ANNOTATION_BYTES
        text = await self._runner.compute(lambda: game.annotated_game().record(), "long" if long else "short")
        return f"{game.history.rules.game}-{game.id}.pgn", text

    # Playing, by a holder that `seats.authorize` has given

    async def play(self, player: SeatHolder, move: str, ply: int) -> None:
        """`ply` is the number of moves played so far."""
        async with self.rooms.transaction(player.room) as game:
            game.play(player.seat, move, ply)

    async def play_in_line(self, player: SeatHolder, move: str, line_version: int) -> None:
        """A copy of this command never plays, however late it comes."""
        async with self.rooms.transaction(player.room) as game:
            game.play_in_line(player.seat, move, line_version)

    async def undo(self, player: SeatHolder, seen: int) -> None:
        """`seen` is the number of plies that the player has seen."""
        async with self.rooms.transaction(player.room) as game:
            game.undo(player.seat, seen)

    async def resign(self, player: SeatHolder) -> None:
        async with self.rooms.transaction(player.room) as game:
            game.resign(player.seat)

    async def retry(self, player: SeatHolder) -> None:
        """Asks a bot that has failed for its move again. If it is being asked already, this does nothing."""
        if player.room.game.failure:
            async with self.rooms.transaction(player.room) as game:
                game.failure = None

    async def call_off(self, player: SeatHolder) -> None:
        async with self.rooms.transaction(player.room) as game:
            game.call_off()

    async def rename(self, player: SeatHolder, name: str) -> None:
        if player.room.game.club:
            raise ServiceError(403, msg("in the club's games you have your profile's name"))
        async with self.rooms.transaction(player.room) as game:
            game.rename(player.seat, name)

    async def propose(self, player: SeatHolder, kind: OfferKind, seen: int) -> None:
        also: list[Change] = []
        async with self.rooms.transaction(player.room, also) as game:
            seated = {held.seat for held in await self._storage.seats(game.id)}
            if offers.propose(game, player.seat, kind, seen, seated):
                also += await self._agree(game, player, kind)

    async def accept(self, player: SeatHolder, kind: OfferKind) -> None:
        also: list[Change] = []
        async with self.rooms.transaction(player.room, also) as game:
            also += await self._agree(game, player, kind)

    async def dismiss(self, player: SeatHolder, kind: OfferKind) -> None:
        """Declines the friend's offer, or withdraws one's own."""
        async with self.rooms.transaction(player.room) as game:
            offers.dismiss(game, player.seat, kind)

    async def _agree(self, game: HostedGame, player: SeatHolder, kind: OfferKind) -> list[Change]:
        now = self._time.now()
        if rematch := offers.accept(game, player.seat, kind, now):
            current_quota().take_games(1)
            return [save_game(rematch, now), *await self.seats.swapped_reservations(game.id, rematch.id)]
        return []

    async def _import(
        self, file: bytes, rules: str | None, repairs: Repairs | None, key: str | None
    ) -> ImportReport:
        read = partial(read_hosted_games, file, rules, self._time.now(), repairs)
        games, report = await run_import(self._runner, self._time, read)
        if games:
            await self._add(games, key)
        return report

    async def _add(self, games: list[HostedGame], key: str | None) -> list[str]:
        """Stores new games, and gives the token of each one's first seat."""
        current_quota().take_games(len(games))
        issued = [issue_token(key, game.id, game.first_seat) for game in games]
        saves = [save_game(game, self._time.now()) for game in games]
        await self._storage.save(*saves, *(SaveSeat(seat) for _, seat in issued))
        return [token for token, _ in issued]
