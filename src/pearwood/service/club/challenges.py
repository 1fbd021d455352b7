"""How two members come to a game: by a challenge, or paired by the organiser."""

import secrets
from typing import Literal

from pearwood.messages import msg
from pearwood.service.club.credentials import SignedIn, still_signed_in
from pearwood.service.club.rows import Challenge, ClubGame
from pearwood.service.club.state import ClubState
from pearwood.service.club.store import ClubStore
from pearwood.service.club.terms import GameTerms, host, players_of
from pearwood.service.data import WantedHeadStart
from pearwood.service.errors import ServiceError
from pearwood.service.head_starts import head_start_position
from pearwood.service.hosted_game import new_id
from pearwood.service.interfaces import Time
from pearwood.service.quota import current_quota
from pearwood.values import PLAYERS, Player, other

CHALLENGE_SECONDS = 86_400
CHALLENGES_A_MEMBER = 10
_NOT_ONESELF = msg("a game needs two different members")


def head_start_of(challenge: Challenge) -> WantedHeadStart | None:
    return {"size": challenge.head_start, "to": challenge.head_start_to} if challenge.head_start else None


class ChallengeService:
    def __init__(self, store: ClubStore, time: Time) -> None:
        self._store = store
        self._time = time

    async def send(
        self,
        who: SignedIn,
        to: str | None,
        terms: GameTerms,
        side: Player | Literal["random"] = "random",
        head_start: WantedHeadStart | None = None,
    ) -> Challenge:
        """The same terms again renew the challenge that stands."""
        terms = terms.checked()
        if terms.rated and head_start:
            raise ServiceError(422, msg("a rated game has no head start"))
        if terms.rated and side != "random":
            raise ServiceError(422, msg("in a rated game the club chooses the colours"))
        if to == who.member.id:
            raise ServiceError(422, _NOT_ONESELF)
        if head_start:
            head_start_position(terms.rules, head_start, "light")  # these rules may have none
        async with self._store.transaction() as edit:
            state = self._store.state
            sender = still_signed_in(state, who).id
            recipient = None if to is None else state.members[to].id
            wanted = Challenge("", sender, recipient, *terms, side)
            if head_start:
                wanted = wanted._replace(head_start=head_start["size"], head_start_to=head_start["to"])
            own = [sent for sent in state.challenges_of[sender] if sent.sender == sender]
            id = next(
                (sent.id for sent in own if sent._replace(id="", declined=False, expires=0) == wanted), None
            )
            if id is None and sum(not sent.declined for sent in own) >= CHALLENGES_A_MEMBER:
                raise ServiceError(
                    409, msg("you have {most} challenges open already", most=CHALLENGES_A_MEMBER)
                )
            current_quota().take_games(1)
            challenge = wanted._replace(id=id or new_id(), expires=self._time.now() + CHALLENGE_SECONDS)
            edit.saved.append(challenge)
            return challenge

    async def accept(self, who: SignedIn, id: str) -> Player:
        """The seat in the game, which has the challenge's id. So a repeat finds it again."""
        async with self._store.transaction() as edit:
            state = self._store.state
            own = still_signed_in(state, who).id
            if game := state.games.get(id):
                for player, member in players_of(game).items():
                    if member == own and game.hosted:
                        return player
                raise ServiceError(409, msg("somebody else has taken that challenge"))
            challenge = state.challenges[id]
            if challenge.sender == own:
                raise ServiceError(403, _NOT_ONESELF)
            _check_addressed_to(challenge, own)
            side = _fair_side(state, challenge, own) if challenge.side == "random" else challenge.side
            light, dark = (challenge.sender, own) if side == "light" else (own, challenge.sender)
            head_start = head_start_of(challenge)
            position = head_start_position(challenge.rules, head_start, side) if head_start else None
            row = ClubGame(id, challenge.rules, light, dark, challenge.rated, self._time.now())
            host(state, edit, row, GameTerms.of(challenge), position)
            edit.deleted.append(challenge)
            return other(side)

    async def dismiss(self, who: SignedIn, id: str) -> None:
        """Withdraws one's own challenge, or declines another's."""
        async with self._store.transaction() as edit:
            challenge = self._store.state.challenges[id]
            if challenge.sender == who.member.id:
                edit.deleted.append(challenge)
            elif challenge.recipient == who.member.id:
                edit.saved.append(challenge._replace(declined=True))
            else:
                raise ServiceError(403, msg("that challenge is not yours"))

    async def pair(self, id: str, light: str, dark: str, terms: GameTerms) -> None:
        """A repeat with the same `id` does nothing."""
        terms = terms.checked()
        if light == dark:
            raise ServiceError(422, _NOT_ONESELF)
        async with self._store.transaction() as edit:
            state = self._store.state
            if not state.games.get(id):
                players = state.members[light].id, state.members[dark].id
                host(state, edit, ClubGame(id, terms.rules, *players, terms.rated, self._time.now()), terms)

    async def expire(self) -> None:
        async with self._store.transaction() as edit:
            edit.deleted += [
                sent for sent in self._store.state.challenges if sent.expires <= self._time.now()
            ]


def _check_addressed_to(challenge: Challenge, member: str) -> None:
    if challenge.recipient not in (None, member):
        raise ServiceError(403, msg("that challenge is not yours"))
    if challenge.declined:
        raise ServiceError(409, msg("that challenge is no longer open"))


def _fair_side(state: ClubState, challenge: Challenge, opponent: str) -> Player:
    """The sender's. Light has the better chances, so two who have met take turns."""
    for game in reversed(state.games_of[challenge.sender]):
        if opponent in (game.light, game.dark) and game.rules == challenge.rules and game.result != "0-0":
            return "light" if game.light == opponent else "dark"
    return secrets.choice(PLAYERS)
