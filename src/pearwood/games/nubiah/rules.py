"""Nubiah's switches and notation, and why a push is refused."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import TYPE_CHECKING, ClassVar, cast

from pearwood.compiled.board import Board
from pearwood.errors import IllegalMoveError, PositionError, UnreadableMoveError, quoted
from pearwood.games.nubiah.features import NubiahFeatures
from pearwood.games.nubiah.layout import (
    ENTRIES,
    FILES,
    LANE_NAMES,
    LANE_TITLES,
    RANKS,
    SHORT_SET,
    SQUARES,
    TILE_SET,
    TILE_SETS,
    TRACKS,
)
from pearwood.games.nubiah.position import TILE_OF_CELL, NubiahPosition, Push, Slide, Tile
from pearwood.messages import Message, msg, nmsg
from pearwood.rules import Rules, Switch, ending_switches
from pearwood.values import PLAYER_NAMES, PLAYERS, Event, Move, other

if TYPE_CHECKING:
    from pearwood.drawing.view import View

_LETTERS = ".OABCDEF.oabcdef"  # by the board's code for a tile
_FIELDS = {square: f"{{{number}}}" for number, square in enumerate(SQUARES)}
_BOARD_TEXT = "/".join("".join(_FIELDS.get(file + rank, "#") for file in FILES) for rank in reversed(RANKS))
_CELLS_ON_TRACK = [itemgetter(*map(SQUARES.index, track)) for track in TRACKS]
_STANDARD, _SHORT = ("".join(map(str, tiles)) for tiles in (TILE_SET, SHORT_SET))
_TILES = Switch(
    "tiles",
    _STANDARD,
    tuple(TILE_SETS),
    msg("a part of {tiles} with a digit for each tile, such as {example}", tiles=_STANDARD, example=_SHORT),
    likely=(_STANDARD, _SHORT),
    is_set=True,
)


class NubiahRules(Rules):
    game = "nubiah"
    title = "Nubiah"
    switch_table = (_TILES, Switch.choice("stuck", "pass", "lose"), *ending_switches(stall=100))
    presets: ClassVar[Mapping[str, Mapping[str, str]]] = {"nubiah": {}}
    start_text = "#.#.#/...../#.#.#/...../#.#.# l 0"
    move_pattern = r"[0-9]\s{0,8}(?:@\s{0,8})?[a-z][0-9]"
    position_type = NubiahPosition

    @property
    def tile_set(self) -> tuple[int, ...]:
        """The pips of each player's tiles, lowest first."""
        return TILE_SETS[self._values["tiles"]]

    def new_board(self) -> Board:
        return NubiahFeatures(self.repeat, self.stall, self._values["stuck"] == "lose", self.tile_set)

    def view(self) -> "View[NubiahPosition]":
        from pearwood.games.nubiah.view import NubiahView

        return NubiahView(self.tile_set[-1])

    def read_cells(self, text: str) -> bytes:
        rows = text.split("/")
        if [len(row) for row in rows] != [5] * 5:
            raise PositionError(
                msg("a Nubiah board has five ranks of five squares; found {text}", text=quoted(text))
            )
        cells = bytearray(len(SQUARES))
        for rank, row in zip(reversed(RANKS), rows, strict=True):
            for file, letter in zip(FILES, row, strict=True):
                square = file + rank
                if square not in SQUARES:
                    if letter != "#":
                        raise PositionError(
                            msg(
                                "{square} is a fixed square, written #, not {letter}",
                                square=square,
                                letter=quoted(letter),
                            )
                        )
                elif letter in _LETTERS:
                    cells[SQUARES.index(square)] = _LETTERS.index(letter)
                else:
                    raise PositionError(
                        msg(
                            "{letter} on {square} is not a tile: use ., O or A to F",
                            letter=quoted(letter),
                            square=square,
                        )
                    )
        check_tiles(cells, self.tile_set)
        return bytes(cells)

    def write_cells(self, cells: bytes) -> str:
        return _BOARD_TEXT.format(*[_LETTERS[cell] for cell in cells])

    def find_move(self, text: str, position: NubiahPosition, legal: Mapping[Move, int]) -> Move:
        match = re.fullmatch(r"([0-9])\s*@?\s*([a-z][0-9])", text)
        if not match:
            raise UnreadableMoveError(
                msg(
                    "cannot read {text} as a move: give a tile's pips and an entry, such as {pips}@a2",
                    text=quoted(text),
                    pips=self.tile_set[-1],
                )
            )
        pips, entry = int(match[1]), match[2]
        move = Move(f"{pips}@{entry}")
        if move not in legal:
            raise IllegalMoveError(_refusal(position, pips, entry))
        return move

    def events(self, position: NubiahPosition, move: Move, code: int) -> tuple[Event, ...]:
        entry, pips = divmod(code, 8)
        track, (cells, side, _) = TRACKS[entry], position.state
        in_lane = _CELLS_ON_TRACK[entry](cells)
        tile = cast(Tile, TILE_OF_CELL[8 * side + pips + 1])
        slid, dropped = _slides(entry, in_lane[:-1]), TILE_OF_CELL[in_lane[-1]]
        return (Push(tile, LANE_NAMES[entry // 2], track[0], track[-1], slid, dropped),)


@lru_cache(maxsize=256)  # a preview of every move asks for the same ones with each tile in hand
def _slides(entry: int, cells: tuple[int, ...]) -> tuple[Slide, ...]:
    steps = zip(cells, pairwise(TRACKS[entry]), strict=True)
    return tuple(Slide(TILE_OF_CELL[cell], origin, target) for cell, (origin, target) in steps)


def check_tiles(cells: bytearray, tile_set: tuple[int, ...]) -> None:
    on_board = Counter(filter(None, cells))
    for cell, count in on_board.items():
        player, pips = PLAYERS[cell >> 3], (cell & 7) - 1
        if pips not in tile_set:
            raise PositionError(
                nmsg(
                    "{player} has a tile with {count} pip on {square}, and the set has none: it is {tiles}",
                    "{player} has a tile with {count} pips on {square}, and the set has none: it is {tiles}",
                    pips,
                    player=PLAYER_NAMES[player],
                    square=SQUARES[cells.index(cell)],
                    tiles=_listed(tile_set),
                )
            )
        if count > tile_set.count(pips):
            raise PositionError(
                nmsg(
                    "{player} has {tiles} tiles with {count} pip on the board, and the set has only {most}",
                    "{player} has {tiles} tiles with {count} pips on the board, and the set has only {most}",
                    pips,
                    player=PLAYER_NAMES[player],
                    tiles=count,
                    most=tile_set.count(pips),
                )
            )


def _listed(tiles: tuple[int, ...]) -> str:
    return " ".join(map(str, tiles))


def _no_such_tile(pips: int, tile_set: tuple[int, ...]) -> Message:
    if set(tile_set) == set(TILE_SET):
        return msg("there is no tile with {pips} pips; tiles have 0 to 6", pips=pips)
    return nmsg(
        "there is no tile with {count} pip in this game; the set is {tiles}",
        "there is no tile with {count} pips in this game; the set is {tiles}",
        pips,
        tiles=_listed(tile_set),
    )


def _refusal(position: NubiahPosition, pips: int, entry: str) -> Message:
    player = position.turn
    if entry not in ENTRIES:
        return msg(
            "{entry} is not an entry; the entries are {entries}", entry=entry, entries=" ".join(ENTRIES)
        )
    if pips not in position.tile_set:
        return _no_such_tile(pips, position.tile_set)
    hand = position.hands[player]
    if pips not in hand:
        held = _listed(hand)
        if not pips:
            return msg("you have no blank in hand; you hold {hand}", hand=held)
        return msg("you have no {pips} in hand; you hold {hand}", pips=pips, hand=held)
    lane = position.lanes[ENTRIES.index(entry) // 2]
    addition = f"{lane.sums[player]} + {pips} = {lane.sums[player] + pips}"
    return msg(
        "{lane}: your {sum} is not more than {player}'s {theirs}",
        lane=LANE_TITLES[lane.name],
        sum=addition,
        player=PLAYER_NAMES[other(player)],
        theirs=lane.sums[other(player)],
    )
