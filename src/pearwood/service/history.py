"""A game that is never changed in place. Each version shares nearly all of its plies with the one before.

So a move costs the same however long the game is, a move that cannot be stored leaves nothing to undo,
and a thread can read one version while the event loop makes the next.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pearwood.game import MAX_PLIES, Game, Ply, too_long
from pearwood.position import Position
from pearwood.rules import Rules
from pearwood.values import PASS_MOVE, Key, Move, Outcome, Player

CHUNK_PLIES = 100  # stored games are cut the same way, so a change needs a migration
_BUCKETS = 32
_CYCLE_PLIES = 200  # how far back a search looks for cycles, where repetition ends no game


class Occurrences(Mapping[Key, int]):
    """How often each position has stood: a persistent hash table, in which a change copies one bucket."""

    __slots__ = ("_buckets",)

    def __init__(self, buckets: tuple[dict[Key, int], ...] = ({},) * _BUCKETS) -> None:
        self._buckets = buckets

    def __getitem__(self, key: Key) -> int:
        return self._buckets[hash(key) % _BUCKETS][key]

    def __contains__(self, key: object) -> bool:
        return key in self._buckets[hash(key) % _BUCKETS]

    def __iter__(self) -> Iterator[Key]:
        return (key for bucket in self._buckets for key in bucket)

    def __len__(self) -> int:
        return sum(map(len, self._buckets))

    def changed(self, keys: Iterable[Key], by: int) -> Occurrences:
        buckets = list(self._buckets)
        for key in keys:
            index = hash(key) % _BUCKETS
            if buckets[index] is self._buckets[index]:
                buckets[index] = buckets[index].copy()
            bucket = buckets[index]
            bucket[key] = bucket.get(key, 0) + by
            if not bucket[key]:
                del bucket[key]
        return Occurrences(tuple(buckets))


class _Overlay(dict[Key, int]):
    """A trial's own counts, over those of the game. It answers for single keys, and lists only its own."""

    __slots__ = ("_earlier",)

    def __init__(self, earlier: Occurrences) -> None:
        self._earlier = earlier

    def __missing__(self, key: Key) -> int:
        return self._earlier[key]

    def get(self, key: Key, default: Any = None) -> Any:
        return self[key] if key in self or key in self._earlier else default


@dataclass(frozen=True, slots=True, eq=False)
class Chunk:
    """CHUNK_PLIES plies, with their moves spelled once and for all."""

    plies: tuple[Ply, ...]
    json: bytes  # an array's items


@dataclass(slots=True, eq=False)  # not frozen, which would make each version slower to build
class History:
    """It reads like a Game, and has a length: its number of plies."""

    start: Position
    start_text: str  # every change stores it
    position: Position
    chunks: tuple[Chunk, ...]
    tail: tuple[Ply, ...]  # fewer than fill a chunk
    tail_text: str  # their moves, separated by spaces
    counts: Occurrences
    outcome: Outcome | None
    _legal: dict[Move, int] | None = None  # if the move that led here has found them
    rules: Rules = field(init=False)  # these four are read many times for each move
    turn: Player = field(init=False)
    occurrences: int = field(init=False)
    _length: int = field(init=False)

    def __post_init__(self) -> None:
        self.rules, self.turn = self.start.rules, self.position.turn
        self.occurrences = self.counts[self.position.key]
        self._length = len(self.chunks) * CHUNK_PLIES + len(self.tail)

    @classmethod
    def of(cls, game: Game) -> History:
        counts = Occurrences().changed([game.start.key], 1)
        unplayed = cls(game.start, str(game.start), game.start, (), (), "", counts, None)
        return unplayed.extended(game.plies, game.outcome)

    def __len__(self) -> int:
        return self._length

    @property
    def outcome_on_board(self) -> Outcome | None:
        return self.ply(len(self) - 1).outcome if len(self) else Game.restore(self.start).outcome

    def legal_codes(self) -> dict[Move, int]:
        """As a Game's."""
        return self._legal or self.trial().legal_codes()

    def moves(self, start: int = 0, stop: int = MAX_PLIES) -> list[str]:
        return [str(ply.move) for ply in self.plies(start, stop)]

    def moves_json(self, start: int = 0) -> bytes:
        number, skipped = divmod(start, CHUNK_PLIES)
        parts = [chunk.json for chunk in self.chunks[number:]]
        items = b",".join([*parts, _as_json(self.tail_text)] if self.tail else parts)
        return b"[%b]" % items.split(b",", skipped)[-1]

    def ply(self, index: int) -> Ply:
        number, within = divmod(index, CHUNK_PLIES)
        return (self.chunks[number].plies if number < len(self.chunks) else self.tail)[within]

    def plies(self, start: int = 0, stop: int = MAX_PLIES) -> list[Ply]:
        skipped = start - start % CHUNK_PLIES
        chunks = self.chunks[start // CHUNK_PLIES : stop // CHUNK_PLIES + 1]
        found = [ply for chunk in chunks for ply in chunk.plies]
        if start < len(self):
            found += self.tail
        return found[start - skipped : max(0, stop - skipped)]

    def played(self, move: str | None = None) -> History:
        """After the move, if one is given, and the pass that is then forced, if one is."""
        trial = self.trial()
        if move is not None:
            if len(self) >= MAX_PLIES:
                raise too_long()
            trial.play(move)
        # Two passes in a row would be a deadlock, which has ended the game already.
        if not trial.outcome and PASS_MOVE in trial.legal_codes() and len(self) + trial.ply_count < MAX_PLIES:
            trial.play(PASS_MOVE)
        return self.extended(trial.plies, trial.outcome, trial.legal_codes())

    def rewound(self, plies: int) -> History:
        """The first `plies` plies, with no ending."""
        whole = plies // CHUNK_PLIES
        counts = self.counts.changed((ply.key for ply in self.plies(plies)), -1)
        tail = tuple(self.plies(whole * CHUNK_PLIES, plies))
        position = self.ply(plies - 1).after if plies else self.start
        return History(
            self.start, self.start_text, position, self.chunks[:whole], tail, spelled(tail), counts, None
        )

    def ended(self, result: str, reason: str) -> History:
        trial = self.trial()
        trial.end(result, reason)
        return replace(self, outcome=trial.outcome)

    def trial(self) -> Game:
        """A Game to try moves in. It starts here, and knows which positions have stood before."""
        return Game.restore(self.position, (), _Overlay(self.counts), self.outcome, self._legal)

    def for_search(self) -> Game:
        """A Game that starts here, and knows only the positions that can come back."""
        position = self.position
        first = -1 if position.new_board().reversible else len(self) - position.quiet - 1
        if not self.rules.repeat:
            first = max(first, len(self) - _CYCLE_PLIES)
        keys = [ply.key for ply in self.plies(first)] if first >= 0 else self.counts
        return Game.restore(position, position_counts={key: self.counts[key] for key in keys})

    def whole(self) -> Game:
        """The Game with all its plies. This takes time, so it is not for the event loop."""
        return Game.restore(self.start, self.plies(), dict(self.counts), self.outcome)

    def extended(
        self, plies: list[Ply], outcome: Outcome | None, legal: dict[Move, int] | None = None
    ) -> History:
        chunks, tail = self.chunks, self.tail + tuple(plies)
        if full := len(tail) - len(tail) % CHUNK_PLIES:
            parts = [tail[first : first + CHUNK_PLIES] for first in range(0, full, CHUNK_PLIES)]
            chunks += tuple(Chunk(part, _as_json(spelled(part))) for part in parts)
            tail, text = tail[full:], spelled(tail[full:])
        else:
            text = f"{self.tail_text} {spelled(plies)}".strip()
        counts = self.counts.changed([ply.key for ply in plies], 1)
        position = plies[-1].after if plies else self.position
        return History(self.start, self.start_text, position, chunks, tail, text, counts, outcome, legal)


def spelled(plies: Iterable[Ply]) -> str:
    return " ".join([ply.move for ply in plies])


def _as_json(moves: str) -> bytes:
    """No move holds a comma, or a character that JSON escapes."""
    return b'"%b"' % moves.replace(" ", '","').encode()
