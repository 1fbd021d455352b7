"""How the club's games end: by themselves, or by the organiser's word. This is the service's Referee."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from pearwood.messages import msg
from pearwood.service.club.data import ClubResult
from pearwood.service.club.ratings import rate
from pearwood.service.club.rows import ClubGame, Entrant
from pearwood.service.club.store import ClubStore, Edit
from pearwood.service.club.terms import players_of
from pearwood.service.errors import DamagedGameError, NoSuchGameError, ServiceError, StaleGameError
from pearwood.service.hosted_game import HostedGame
from pearwood.service.room import GameRoom
from pearwood.service.rooms import Rooms
from pearwood.service.stored import Change
from pearwood.values import DRAW, WIN_FOR

UNPLAYED = ("forfeit", "bye", "called_off")  # among a ClubGame's reasons
_SCORES = {"1-0": 1.0, DRAW: 0.5, "0-1": 0.0}
_WOODEN_TAG = "Wooden"  # on a game that was called off here to be played on a wooden board


def declare(game: HostedGame, result: ClubResult, reason: str) -> None:
    """Ends a game from outside, or gives one that was so ended another ending."""
    if outcome := game.history.outcome:
        if outcome.reason not in ("forfeit", "adjudication"):
            raise ServiceError(409, msg("this game was played to its end here, so its result stands"))
        game.rewind(len(game.history))
    game.called_off = result == "0-0"
    if not game.called_off:
        game.history = game.history.ended(result, reason)


class ResultService:
    def __init__(self, store: ClubStore, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms

    async def record(self, game: HostedGame, changes: Sequence[Change]) -> None:
        async with self._store.transaction() as edit:
            edit.also += changes
            row = self._store.state.games.get(game.id)
            if row and game.rematch and not self._store.state.games.get(game.rematch):
                edit.saved.append(self._rematch_of(row, game.rematch))
            if row is None or not row.hosted:
                return
            if outcome := game.history.outcome:
                # To resign before both have moved is to decline the game.
                begun = not game.free_moves or outcome.reason == "adjudication"
                self._conclude(edit, row, cast(ClubResult, outcome.result), outcome.reason, begun)
            elif _WOODEN_TAG in game.annotations.tags:
                edit.saved.append(row._replace(hosted=False))
            else:
                absent = row.tournament and game.free_moves
                self._conclude(edit, row, "0-0", "forfeit" if absent else "called_off")

    async def decide(self, id: str, result: ClubResult, forfeit: bool = False) -> None:
        """Adjudicates a game, takes a wooden board's result, or corrects one of these."""
        if forfeit and result == DRAW:
            raise ServiceError(422, msg("a forfeit cannot be a draw"))
        if self._store.state.games[id].dark is None:
            raise ServiceError(409, msg("a bye has no result to enter"))
        if room := await self.room_of(id):
            async with self._rooms.transaction(room) as game:
                if not self._store.state.games[id].hosted:
                    raise StaleGameError
                declare(game, result, "forfeit" if forfeit else "adjudication")
            return
        async with self._store.transaction() as edit:
            reason = "forfeit" if forfeit else "called_off" if result == "0-0" else "wooden"
            self._conclude(edit, self._store.state.games[id]._replace(hosted=False), result, reason)

    async def move_to_wood(self, id: str) -> None:
        if room := await self.room_of(id):
            async with self._rooms.transaction(room) as game:
                game.check_running()
                if not game.free_moves:
                    raise ServiceError(409, msg("both have moved, so this game stays on the screen"))
                game.annotations, game.called_off = game.annotations.tagged(_WOODEN_TAG, "yes"), True

    async def room_of(self, id: str) -> GameRoom | None:
        """A damaged game has none, and takes its result as a wooden board does."""
        if self._store.state.games[id].hosted:
            with suppress(DamagedGameError, NoSuchGameError):
                return await self._rooms.open(id)
        return None

    def _rematch_of(self, row: ClubGame, id: str) -> ClubGame:
        light, dark = (self._store.state.members[member].id for member in players_of(row).values())
        return ClubGame(id, row.rules, dark, light, row.rated, self._rooms.time.now())

    def _conclude(
        self, edit: Edit, row: ClubGame, result: ClubResult, reason: str, begun: bool = True
    ) -> None:
        if (row.result, row.reason) == (result, reason):
            return
        state = self._store.state
        edit.saved.append(row._replace(result=result, reason=reason))
        counts = row.rated and begun and reason not in UNPLAYED
        rate(state, edit, row, _SCORES[result] if counts else None, self._rooms.time.now())
        tournament = state.tournaments.get(row.tournament)
        if reason == "forfeit" and row.result == "*" and tournament and tournament.system == "swiss":
            # Or someone else would wait for them in every round.
            absent = (member for player, member in players_of(row).items() if result != WIN_FOR[player])
            edit.saved += [Entrant(tournament.id, member, withdrawn=True) for member in absent]
