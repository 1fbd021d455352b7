"""A room's GameState as JSON. It is spliced from parts, each of which is encoded once for all who watch."""

from dataclasses import dataclass, fields
from operator import attrgetter

from pearwood.game import Ply
from pearwood.service.data import MovingState, PlyData, Seat, SettledState
from pearwood.service.head_starts import head_start_data
from pearwood.service.history import History
from pearwood.service.hosted_game import HostedGame
from pearwood.service.offers import takeback_to
from pearwood.service.previews import Encode, encoded_previews
from pearwood.service.serializers import position_data, result, setup, snapshot, warning
from pearwood.values import PLAYERS

RECENT_SNAPSHOTS = 3  # enough to animate a move, a forced pass and the next move
RECENT_MOVES = 100
COMMENT_LENGTH = 4000  # of a pushed snapshot's comments in all; `GameService.snapshot` gives them whole

_CHANGED_BY_A_MOVE = ("history", "version", "line_version", "clock")
_other_fields = attrgetter(
    *(field.name for field in fields(HostedGame) if field.name not in _CHANGED_BY_A_MOVE)
)


@dataclass(slots=True)
class Sent:
    """What a page that asked for changes has been told."""

    settled: bytes = b""
    plies: int | None = None
    last: Ply | None = None


class StateEncoder:
    """Each part is a run of an object's members, with no braces."""

    def __init__(self, encode: Encode) -> None:
        self._encode = encode
        self._game: HostedGame | None = None
        self._settled = b""
        self._settled_by: object = None  # all that it depends on
        self._moving = b""
        self._moves = b""
        self._snapshots: dict[Ply | None, bytes] = {}  # by the ply that led there
        self._previews: dict[str, bytes] = {}  # by move
        self._can_end = False  # whether one of them ends the game
        self._warnings: dict[bool, bytes] = {}  # for the player to move, and for the others

    def state(self, game: HostedGame, seat: Seat | None, own: bytes, sent: Sent | None = None) -> bytes:
        """A GameState with the members `own`, and without what was `sent` before, if that is given."""
        if game is not self._game:
            self._update(game)
        to_move = game.is_turn_of(seat)
        warned = self._warnings.get(to_move) or self._look_ahead(game, to_move)
        legal = b",".join(self._previews.values()) if to_move else b""
        history, snapshots = game.history, list(self._snapshots.values())
        parts = [b'{"legal":[', legal, b'],"warning":', warned, b",", self._moving, b",", own]
        if sent is None or sent.settled != self._settled:
            parts += b",", self._settled
        if sent and (added := _plies_added(history, sent)) is not None:
            parts += b',"added":[', b",".join(snapshots[len(snapshots) - added :]), b"]}"
        else:
            parts += (
                b",",
                self._moves or self._list_moves(history),
                b',"scenes":[',
                b",".join(snapshots),
                b"]}",
            )
        if sent:
            sent.settled, sent.plies, sent.last = self._settled, len(history), next(reversed(self._snapshots))
        return b"".join(parts)

    def _update(self, game: HostedGame) -> None:
        history = game.history
        settled_by = _other_fields(game), history.outcome and (history.outcome, history.position)
        if settled_by != self._settled_by:
            self._settled, self._settled_by = self._encode(_settled(game))[1:-1], settled_by
        self._moving = self._encode(_moving(game))[1:-1]
        known, self._snapshots = self._snapshots, {}
        for plies in range(len(history) + 1)[-RECENT_SNAPSHOTS:]:
            last = history.ply(plies - 1) if plies else None
            self._snapshots[last] = known.get(last) or self._snapshot(game, plies, last)
        self._game, self._moves, self._previews, self._warnings = game, b"", {}, {}

    def _snapshot(self, game: HostedGame, plies: int, last: Ply | None) -> bytes:
        comments = _shortened(game.comments_after(plies))
        if last and not comments and (move := self._preview_of(last)):
            position = self._encode(position_data(last.after))
            return b'{"ply":%d,"position":%b,"last":%b,"comments":[]}' % (plies, position, move)
        return self._encode(snapshot(game.history.start, plies, last, comments))

    def _preview_of(self, ply: Ply) -> bytes | None:
        """From the version before. One that shows an ending may have looked past a forced pass."""
        previewed = self._game and self._game.history.position.state == ply.before.state
        return self._previews.get(ply.move) if previewed and not (self._can_end or ply.outcome) else None

    def _look_ahead(self, game: HostedGame, to_move: bool) -> bytes:
        """Gives the warning. For the player to move, that takes the previews."""
        history = game.history
        final: list[PlyData] = []
        if to_move:
            self._previews, final = encoded_previews(history, self._encode)
            self._can_end = bool(final)
        danger = None if game.over else warning(history.position, history.occurrences, final)
        self._warnings[to_move] = self._encode(danger)
        return self._warnings[to_move]

    def _list_moves(self, history: History) -> bytes:
        first = max(0, len(history) - RECENT_MOVES)
        self._moves = b'"moves_from":%d,"moves":%b' % (first, history.moves_json(first))
        return self._moves


def _plies_added(history: History, sent: Sent) -> int | None:
    """None unless the game has gone on from what the page holds, by no more than the snapshots show."""
    if sent.plies is None or not 0 <= len(history) - sent.plies <= RECENT_SNAPSHOTS:
        return None
    return None if sent.plies and history.ply(sent.plies - 1) is not sent.last else len(history) - sent.plies


def _shortened(comments: list[str]) -> list[str]:
    kept: list[str] = []
    space = COMMENT_LENGTH
    for text in comments:
        if len(text) > space:
            return [*kept, text[: max(0, space)] + "…"]
        kept.append(text)
        space -= len(text) + 1
    return kept


def _settled(game: HostedGame) -> SettledState:
    history = game.history
    return {
        **setup(history.start),
        **result(history.position, history.outcome),
        "id": game.id,
        "opponent": game.opponent,
        "side": game.side,
        "match_me": game.match_me,
        "head_start": head_start_data(history.start),
        "club": game.club,
        "joined": game.joined,
        "names": game.names,
        "offer": game.offer,
        "ended_offer": game.ended_offer,
        "rematch": game.rematch,
        "free_move": {player: player in game.free_moves for player in PLAYERS},
        "called_off": game.called_off,
        "failure": game.failure.data() if game.failure else None,
    }


def _moving(game: HostedGame) -> MovingState:
    history = game.history
    occurrences, repeat, stall = history.occurrences, history.rules.repeat, history.rules.stall
    return {
        "version": game.version,
        "line_version": game.line_version,
        "plies": len(history),
        "takeback_to": takeback_to(game),
        "occurrences": occurrences,
        "repeats_left": repeat - occurrences if repeat else None,
        "quiet_left": stall - history.position.quiet if stall else None,
    }
