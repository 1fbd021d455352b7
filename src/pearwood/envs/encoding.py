"""Actions, observations and symmetries: one encoding for each game, whatever its switches."""

from array import array
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from operator import index as as_index
from typing import Any, SupportsIndex

from pearwood.compiled.native import PASS
from pearwood.definition import definition_of
from pearwood.envs.compiled import COMMON_PLANES, CompiledEncoding
from pearwood.errors import IllegalMoveError, PearwoodError, UnreadableMoveError, quoted
from pearwood.extras import needs_extra
from pearwood.game import Game
from pearwood.registry import parse_rules
from pearwood.rules import Rules
from pearwood.values import PLAYERS, Move, Player

with needs_extra("batch"):
    import numpy as np
    from numpy.typing import NDArray

LARGEST_VALUE = 8  # in any plane


@dataclass(frozen=True, eq=False)
class Symmetry:
    """A way to turn or mirror the board under which every move keeps its worth."""

    name: str
    real: bool  # false if real pieces cannot make the image, as a mirrored die is left-handed
    _marks: NDArray[np.intp]  # for each mark of the image, the mark that it comes from
    _actions: NDArray[np.intp]  # the image of each action

    def observation(self, observations: NDArray[Any]) -> NDArray[Any]:
        """The image of an observation, or of each in an array."""
        flat = observations.reshape(*observations.shape[:-3], len(self._marks))
        return flat[..., self._marks].reshape(observations.shape)

    def action(self, actions: Any) -> Any:
        """The image of an action, or of each in an array."""
        return self._actions[actions]

    def policy(self, values: NDArray[Any]) -> NDArray[Any]:
        """The image of a mask, or of anything else whose last axis is by action."""
        return values[..., np.argsort(self._actions)]


class Encoding:
    """The encoding of the game that `rules` names."""

    def __init__(self, rules: str | Rules) -> None:
        rules = parse_rules(rules)
        self._game = rules.game
        self._spec = definition_of(rules).encoding()
        self._compiled = compiled_encoding(rules)
        self.planes = (*(plane.name for plane in self._spec.planes), *COMMON_PLANES)
        self.shape = (self._spec.side, self._spec.side, len(self.planes))
        self.action_count = self._spec.actions + 1

    def legal_actions(self, game: Game) -> dict[int, Move]:
        """Each legal move under its action."""
        legal = self._legal(game)
        return self._compiled.by_action(game.compiled_board.side, legal)

    def action(self, game: Game, move: str) -> int:
        move = self._checked(game).preview(move).move
        return next(action for action, legal in self.legal_actions(game).items() if legal == move)

    def move(self, game: Game, action: SupportsIndex) -> Move:
        try:
            return self.legal_actions(game)[as_index(action)]
        except TypeError:
            raise UnreadableMoveError(f"an action is a whole number, not {quoted(action)}") from None
        except KeyError:
            cause = f"the game is over: {game.outcome}" if game.outcome else "the mask shows those that are"
            raise IllegalMoveError(f"action {action} is not legal in {game.position}; {cause}") from None

    def mask(self, game: Game) -> NDArray[np.int8]:
        legal = self._legal(game)
        return np.frombuffer(self._compiled.mask(game.compiled_board.side, legal), np.int8)

    def observation(self, game: Game, player: Player | None = None) -> NDArray[np.int8]:
        """The position as `player` sees it; by default, the player to move."""
        if player is not None and player not in PLAYERS:
            raise PearwoodError(f"a player is light or dark, not {quoted(player)}")
        viewer = PLAYERS.index(player or self._checked(game).turn)
        compiled = compiled_encoding(self._checked(game).rules)  # the hands are those of the game's own rules
        planes = compiled.observation(game.compiled_board, viewer, game.occurrences)
        return np.ndarray(self.shape, np.int8, planes)

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The identity first."""
        found = []
        for symmetry in self._spec.symmetries:
            marks = np.array([symmetry.mark(*mark) for mark in product(*map(range, self.shape))])
            sources = np.argsort(np.ravel_multi_index(tuple(marks.T), self.shape))
            actions = [*map(symmetry.action, range(self._spec.actions)), self._spec.actions]
            found.append(Symmetry(symmetry.name, symmetry.real, sources, np.array(actions)))
        return tuple(found)

    def __reduce__(self) -> tuple[type["Encoding"], tuple[str]]:
        return Encoding, (self._game,)

    def __deepcopy__(self, memo: dict[int, object]) -> "Encoding":
        return self

    def _checked(self, game: Game) -> Game:
        if not isinstance(game, Game) or game.rules.game != self._game:
            raise PearwoodError(f"this encoding is for a Game of {self._game}")
        return game

    def _legal(self, game: Game) -> dict[Move, int]:
        return {} if self._checked(game).outcome else game.legal_codes()


@lru_cache(maxsize=256)
def compiled_encoding(rules: str | Rules) -> CompiledEncoding:
    """The game's EncodingSpec as look-up tables, in the layout that envs/compiled.py gives."""
    rules = parse_rules(rules)
    return _tables(rules.game, tuple(definition_of(rules).encoding().full_hand(rules)))


@lru_cache(maxsize=32)  # half a megabyte each, so rules with the same hands share one
def _tables(game: str, full_hand: tuple[int, ...]) -> CompiledEncoding:
    spec = definition_of(game).encoding()
    planes = len(spec.planes) + len(COMMON_PLANES)
    actions, pieces = array("h", [-1]) * (2 << 17), array("h", [0]) * (2 << 14)
    for side in range(2):
        for code, action in (*spec.moves(side), (PASS, spec.actions)):
            actions[side << 17 | code] = action
        for piece, marks, hand in spec.pieces(side):
            offsets = [(row * spec.side + column) * planes + plane for row, column, plane in marks]
            at = (side << 12 | piece) << 2
            pieces[at : at + 4] = array("h", [*(offsets * 3)[:3], hand])
    full_hands = bytearray(full_hand.count(plane.pips) if plane.in_hand else 0 for plane in spec.planes)
    full_hands += bytes(len(COMMON_PLANES))
    return CompiledEncoding(spec.side, spec.actions + 1, bytearray(actions), bytearray(pieces), full_hands)
