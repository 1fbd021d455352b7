"""The players that `serve --player` offers. Only the command line makes one; a request can only name it."""

import asyncio
import logging
import secrets
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from pearwood.arena.entrants import Entrant, with_distinct_names
from pearwood.arena.errors import BadMoveError, HungError, LoadError, PlayerError
from pearwood.arena.time_control import Budget
from pearwood.errors import PearwoodError, message_of, printable, quoted
from pearwood.game import Game
from pearwood.messages import Message, joined, msg
from pearwood.registry import example_preset
from pearwood.service.errors import ServiceError
from pearwood.service.interfaces import BotAnswer
from pearwood.service.names import NAME_LENGTH, checked_name

log = logging.getLogger(__name__)


class ServedBot:
    """The service's Bot. Its games take turns at one player, which is loaded again after it has failed."""

    def __init__(self, entrant: Entrant, seconds: float) -> None:
        self._name = entrant.name
        self._player = entrant.new_player()
        self._budget = Budget(seconds)
        self._thread = ThreadPoolExecutor(1, "pearwood-bot")
        self._game: str | None = None  # the id of the one that the player is ready for
        self._closed = False

    def load(self) -> None:
        """One that is mistyped is bad input. One that fails is offered still, since it may be mended."""
        try:
            self._player.start(Game(example_preset()), 0)
        except PlayerError as error:
            if isinstance(error, LoadError) and error.missing:
                raise PearwoodError(f"cannot load {self._name}: {error.cause}") from None
            self._log(error)

    async def choose(self, id: str, game: Game, stop: asyncio.Event) -> BotAnswer:
        return await asyncio.wrap_future(self._thread.submit(self._choose, id, game, stop))

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._player.close()

    def _choose(self, id: str, game: Game, stop: asyncio.Event) -> BotAnswer:
        if stop.is_set() or self._closed:
            return BotAnswer(None, None, 0.0)
        began, player = monotonic(), self._player
        try:
            if id != self._game or (player.process and not player.process.alive):
                self._game = id
                player.start(game, secrets.randbits(32))
            return BotAnswer(player.choose(game, self._budget).move, None, monotonic() - began)
        except PlayerError as error:
            player.close()  # so that the next try runs the code as it is then
            if not self._closed:
                self._log(error)
            return BotAnswer(None, _cause(error), monotonic() - began)

    def _log(self, error: PlayerError) -> None:
        log.warning("the player %s %s", self._name, printable(str(error)))


def named_bots(texts: Iterable[str], seconds: float) -> dict[str, ServedBot]:
    """From each NAME=PLAYER. None is started yet."""
    entrants = with_distinct_names(map(_named, texts))
    return {entrant.name: ServedBot(entrant, seconds) for entrant in entrants}


def _named(text: str) -> Entrant:
    entrant = Entrant.parse(text)
    if entrant.given_name is None or len(entrant.name) > NAME_LENGTH:
        raise PearwoodError(
            msg(
                "--player takes NAME=PLAYER, with a name of at most {most} characters; not {text}",
                most=NAME_LENGTH,
                text=quoted(text),
            )
        )
    try:
        return Entrant(entrant.player, checked_name(entrant.name))
    except ServiceError as error:
        raise PearwoodError(joined(": ", [quoted(entrant.name), message_of(error)])) from None


def _cause(error: PlayerError) -> Message:
    """For anyone who sees the game. The details may show code and paths, so they go to the log."""
    if isinstance(error, HungError):
        return msg("It took too long.")
    if isinstance(error, BadMoveError):
        return msg("It tried a move that is not allowed.")
    return msg("Its program stopped with an error.")
