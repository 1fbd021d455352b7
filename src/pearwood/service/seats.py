"""Which tokens and browsers hold a game's seats, and the commands that give out more of them.

A rematch gives seats to browsers that are away, and their tokens cannot be derived without their keys.
Such a seat is reserved under a digest that no token has, and is claimed when its browser next asks for it.
"""

from typing import NamedTuple

from pearwood.messages import msg
from pearwood.service.data import Seat, SeatToken
from pearwood.service.errors import ServiceError
from pearwood.service.quota import current_quota
from pearwood.service.room import GameRoom
from pearwood.service.rooms import Rooms
from pearwood.service.stored import Change, Handover, SaveSeat, StoredSeat
from pearwood.service.tokens import digest, issue_token, new_secret, reserved_seat
from pearwood.values import other

HANDOVER_SECONDS = 600
_SPENT_LINK = msg("this link has been used or is too old; make a new one on your other device")


class SeatHolder(NamedTuple):
    """Someone who has shown a token of the game."""

    room: GameRoom
    seat: Seat


class SeatService:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._storage = rooms.storage
        self._time = rooms.time

    async def authorize(self, id: str, token: str | None) -> SeatHolder:
        """Refuses for the game before it refuses for the token."""
        room = await self._rooms.open(id)
        return SeatHolder(room, await self.seat_of(id, token, room))

    async def seat_of(self, id: str, token: str | None, room: GameRoom | None = None) -> Seat:
        seat = await self.find(id, _given(token), room)
        if seat is None:
            raise ServiceError(403, msg("that is not a token of this game"))
        return seat

    async def find(self, id: str, token: str, room: GameRoom | None = None) -> Seat | None:
        """The token's seat, if it has one. The game's room remembers the answer."""
        wanted, known = digest(token), room.seats if room else {}
        if wanted not in known:
            stored = await self._storage.seats(id)
            known.update({held.digest: held.seat for held in stored if held.digest == wanted})
        return known.get(wanted)

    async def own_token(self, id: str, key: str | None) -> str | None:
        """The token that the browser with this key holds in the game, if any."""
        held = await self._held_by(id, key)
        if held is None:
            return None
        token, seat = issue_token(key, id, held.seat)
        if seat != held:
            await self._storage.save(SaveSeat(seat, replace_only=True))
        return token

    async def take_rematch_seat(self, player: SeatHolder, key: str | None) -> SeatToken:
        """The other colour's seat in the rematch that both have agreed on."""
        rematch = player.room.game.rematch
        if rematch is None or player.seat == "both":
            raise ServiceError(409, msg("no rematch has been agreed"))
        room = await self._rooms.open(rematch)
        token, seat = issue_token(key, rematch, other(player.seat))
        async with room.lock:
            await self._add_token(room, seat)
        return {"id": rematch, "token": token}

    async def hand_over(self, player: SeatHolder) -> str:
        """A code that gives the seat to one more device. It ends the seat's last code."""
        id, code = player.room.game.id, new_secret()
        handover = Handover(id, digest(code), player.seat, self._time.now() + HANDOVER_SECONDS)
        async with player.room.lock:  # the seat may just have been given up
            if any(held.seat == player.seat for held in await self._storage.seats(id)):
                await self._storage.save(handover)
        return code

    async def take_over(self, room: GameRoom, code: str | None, key: str | None) -> SeatToken:
        """A code works once, so an old link or photo is worth nothing.

        The browser that used it may send it again, since its answer may have been lost.
        """
        id = room.game.id
        async with room.lock:
            handover = await self._storage.handover(id, digest(_given(code)))
            if handover is None or not self._is_valid(handover, key):
                raise ServiceError(403, _SPENT_LINK)
            held = await self._held_by(id, key)
            if held and held.seat != handover.seat:
                raise ServiceError(409, msg("this browser plays the other side of this game"))
            token, seat = issue_token(key, id, handover.seat)
            used = handover._replace(used_by=seat.browser or seat.digest)
            await self._add_token(room, seat, *([] if handover.used_by else [used]))
        return {"id": id, "token": token}

    async def swapped_reservations(self, id: str, rematch: str) -> list[Change]:
        """Reserves the other colour in `rematch` for everyone who holds a seat in the game."""
        holders = {(held.seat, held.browser) for held in await self._storage.seats(id)}
        return [
            SaveSeat(reserved_seat(rematch, other(seat), browser))
            for seat, browser in holders
            if seat != "both"
        ]

    def _is_valid(self, handover: Handover, key: str | None) -> bool:
        if handover.used_by is None:
            return handover.expires > self._time.now()
        return key is not None and handover.used_by == digest(key)

    async def _held_by(self, id: str, key: str | None) -> StoredSeat | None:
        """A browser that has joined its own invitation holds both seats, and is given light's."""
        if not key:
            return None
        browser = digest(key)
        own = [held for held in await self._storage.seats(id) if held.browser == browser]
        return max(own, key=lambda held: held.seat, default=None)

    async def _add_token(self, room: GameRoom, seat: StoredSeat, *also: Change) -> None:
        current_quota().take_games(1)  # it is stored for good, as a game is
        room.check_open()
        await self._storage.save(*also, SaveSeat(seat))


def _given(secret: str | None) -> str:
    if secret is None:
        raise ServiceError(401, msg("send your token as 'Authorization: Bearer TOKEN'"))
    return secret
