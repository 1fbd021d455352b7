"""A tournament's course: entries, rounds and its end. Its games end as all the club's do."""

from collections.abc import Callable
from functools import partial

from pearwood.messages import msg
from pearwood.registry import parse_rules
from pearwood.service.club.data import ClubResult
from pearwood.service.club.meetings import Meeting, Pair
from pearwood.service.club.ratings import skill_of
from pearwood.service.club.results import UNPLAYED
from pearwood.service.club.round_robin import pair_round_robin, rounds_left
from pearwood.service.club.rows import ClubGame, Entrant, Tournament
from pearwood.service.club.state import ClubState
from pearwood.service.club.store import ClubStore, Edit
from pearwood.service.club.swiss import pair_swiss
from pearwood.service.club.terms import GameTerms, host
from pearwood.service.errors import ServiceError
from pearwood.service.hosted_game import new_id
from pearwood.service.interfaces import SearchRunner, Time
from pearwood.service.names import plain_text

TITLE_LENGTH = 60
MOST_ENTRANTS = {"round-robin": 40, "swiss": 200}
_OVER = msg("this tournament is over")
_FORFEITS: dict[tuple[bool, bool], ClubResult] = {  # by whether light and dark have withdrawn
    (False, True): "1-0",
    (True, False): "0-1",
    (True, True): "0-0",
}


def meetings_in(state: ClubState, tournament: Tournament) -> list[Meeting]:
    return [
        Meeting(game.round, game.light, game.dark, game.result, game.reason not in UNPLAYED)
        for game in state.games_in[tournament.id]
    ]


def rounds_of(state: ClubState, tournament: Tournament) -> int:
    if tournament.stage == "finished":
        return tournament.round
    if tournament.system == "swiss":
        return tournament.rounds
    entrants = [entrant.member for entrant in state.entrants_in[tournament.id]]
    return tournament.round + rounds_left(entrants, meetings_in(state, tournament), tournament.cycles)


def open_games(state: ClubState, tournament: Tournament) -> list[ClubGame]:
    return [game for game in state.unfinished[None] if game.tournament == tournament.id]


def withdraw(state: ClubState, edit: Edit, entrant: Entrant) -> None:
    """One who has been in a round stays in the standings."""
    stage = state.tournaments[entrant.tournament].stage
    if not any(game.tournament == entrant.tournament for game in state.games_of[entrant.member]):
        edit.deleted.append(entrant)
    elif stage != "finished":
        edit.saved.append(entrant._replace(withdrawn=True))


class TournamentService:
    def __init__(self, store: ClubStore, runner: SearchRunner, time: Time) -> None:
        self._store = store
        self._runner = runner
        self._time = time

    async def create(self, wanted: Tournament) -> None:
        """A repeat with the same id does nothing."""
        if not (name := plain_text(wanted.name)):
            raise ServiceError(422, msg("a tournament needs a name"))
        rules = GameTerms.of(wanted).checked().rules
        async with self._store.transaction() as edit:
            if not self._store.state.tournaments.get(wanted.id):
                edit.saved.append(wanted._replace(name=name, rules=rules))

    async def delete(self, id: str) -> None:
        async with self._store.transaction() as edit:
            tournament = self._store.state.tournaments[id]
            if tournament.stage != "entry":
                raise ServiceError(409, msg("this tournament has begun, so it can only be finished"))
            edit.deleted += [*self._store.state.entrants_in[id], tournament]

    async def enter(self, id: str, member: str) -> None:
        """Late too, or again. They are paired from the next round on."""
        async with self._store.transaction() as edit:
            state, tournament = self._store.state, self._unfinished(id)
            most = MOST_ENTRANTS[tournament.system]
            if not state.entrants.get(id, member) and state.entrants_in.count(id) >= most:
                raise ServiceError(409, msg("this tournament has {most} players already", most=most))
            edit.saved.append(Entrant(id, state.members[member].id))

    async def withdraw(self, id: str, member: str) -> None:
        """From the next round on."""
        async with self._store.transaction() as edit:
            if entrant := self._store.state.entrants.get(self._unfinished(id).id, member):
                withdraw(self._store.state, edit, entrant)

    async def pair_round(self, id: str, number: int) -> None:
        """Or finishes the tournament, if nobody is left to pair. A round that is paired already stays."""
        async with self._store.transaction() as edit:
            state = self._store.state
            if number <= state.tournaments[id].round:
                return
            tournament = self._between_rounds(id)
            if number != tournament.round + 1:
                raise ServiceError(409, msg("the next round is round {round}", round=tournament.round + 1))
            pairs = await self._runner.compute(_pairing(state, tournament), "long")
            if not pairs and tournament.stage == "entry":
                raise ServiceError(409, msg("a tournament needs at least two players"))
            for board, pair in enumerate(pairs, start=1):
                self._seat(edit, tournament, board, pair)
            edit.saved.append(
                tournament._replace(stage="playing", round=number)
                if pairs
                else tournament._replace(stage="finished")
            )

    async def finish(self, id: str, early: bool = True) -> None:
        async with self._store.transaction() as edit:
            state = self._store.state
            if state.tournaments[id].stage == "finished":
                return
            tournament = self._between_rounds(id)
            if tournament.stage == "entry":
                raise ServiceError(409, msg("this tournament has not begun"))
            if early or rounds_of(state, tournament) <= tournament.round:
                edit.saved.append(tournament._replace(stage="finished"))

    def _unfinished(self, id: str) -> Tournament:
        tournament = self._store.state.tournaments[id]
        if tournament.stage == "finished":
            raise ServiceError(409, _OVER)
        return tournament

    def _between_rounds(self, id: str) -> Tournament:
        tournament = self._unfinished(id)
        if open_games(self._store.state, tournament):
            raise ServiceError(409, msg("round {round} still lacks results", round=tournament.round))
        return tournament

    def _seat(self, edit: Edit, tournament: Tournament, board: int, pair: Pair) -> None:
        state, (light, dark) = self._store.state, pair
        place = tournament.id, tournament.round + 1, board
        row = ClubGame(new_id(), tournament.rules, light, dark, tournament.rated, self._time.now(), *place)
        gone = {entrant.member for entrant in state.entrants_in[tournament.id] if entrant.withdrawn}
        if dark is None:
            result: ClubResult = "1-0" if tournament.system == "swiss" else "0-0"
            edit.saved.append(row._replace(hosted=False, result=result, reason="bye"))
        elif forfeited := _FORFEITS.get((light in gone, dark in gone)):
            edit.saved.append(row._replace(hosted=False, result=forfeited, reason="forfeit"))
        elif tournament.wooden:
            edit.saved.append(row._replace(hosted=False))
        else:
            host(state, edit, row, GameTerms.of(tournament))


def _pairing(state: ClubState, tournament: Tournament) -> Callable[[], list[Pair]]:
    """The work of pairing the next round, for a thread."""
    entrants, meetings = state.entrants_in[tournament.id], meetings_in(state, tournament)
    if tournament.system == "round-robin":
        return partial(
            pair_round_robin, [entrant.member for entrant in entrants], meetings, tournament.cycles
        )
    game = parse_rules(tournament.rules).game
    present = [entrant.member for entrant in entrants if not entrant.withdrawn]
    seeded = sorted(present, key=lambda member: -skill_of(state, member, game).mu)
    left = tournament.rounds - tournament.round
    return partial(pair_swiss, seeded if left else [], meetings, last=left == 1)
