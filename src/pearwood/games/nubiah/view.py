"""Nubiah as text, as a picture and in words."""

from collections.abc import Sequence

from pearwood.drawing import svg
from pearwood.drawing.view import Line, Span, View, piece
from pearwood.games.nubiah.layout import FILES, RANKS, TILE_SET
from pearwood.games.nubiah.position import Lane, NubiahPosition, Push
from pearwood.values import Event, Outcome, Player

_ARROWS = {"a2": ">", "a4": ">", "e2": "<", "e4": "<", "b1": "^", "d1": "^", "b5": "v", "d5": "v"}
_LANE_ROWS = {"rank 4": 2, "rank 2": 4, "file b": 5, "file d": 6}  # a rank's sums stand beside it
_FIXED = "#a8743f"


class NubiahView(View[NubiahPosition]):
    legend = (
        "(6) is a light tile, [6] a dark one, 0 a blank; . is neutral and # is fixed. "
        "Type 6@a2 or 6a2 to push your 6 in at the arrow by a2. * marks the last push."
    )

    def board(self, position: NubiahPosition, last: Sequence[Event], seat: Player = "light") -> list[Line]:
        tiles, entered = position.tiles, [push.entry for push in _pushes(last)]

        def arrow(square: str, way: str) -> Span:
            if _ARROWS.get(square) != way:
                return "   ", "plain"
            return (f"*{way}*", "marked") if square in entered else (f" {way} ", "faint")

        def cell(square: str) -> Span:
            if tile := tiles.get(square):
                return piece(tile.player, tile.pips)
            return (" . ", "plain") if square in tiles else (" # ", "faint")

        def row(label: str, west: Span, cells: list[Span], east: Span) -> Line:
            return [(f" {label} ", "faint"), west, *_spaced(cells), east]

        gap: Span = ("   ", "plain")
        lines = [row(" ", gap, [arrow(file + "5", "v") for file in FILES], gap)]
        for rank in reversed(RANKS):
            cells = [cell(file + rank) for file in FILES]
            lines.append(row(rank, arrow("a" + rank, ">"), cells, arrow("e" + rank, "<")))
        lines.append(row(" ", gap, [arrow(file + "1", "^") for file in FILES], gap))
        lines.append(row(" ", gap, [(f" {file} ", "faint") for file in FILES], gap))
        lines[1].append((f"    lane    light  dark   {position.turn} needs", "faint"))
        for lane in position.lanes:
            sums = f"{lane.sums['light']:>6}{lane.sums['dark']:>6}"
            lines[_LANE_ROWS[lane.name]].append(
                (f"    {lane.name} {sums}   {_need(lane, position.turn)}", "plain")
            )
        lines.append([])
        for player, hand in position.hands.items():
            held = _spaced([piece(player, pips) for pips in hand] or [("nothing", "faint")])
            lines.append([(f" {player + ' holds':<12}", "plain"), *held])
        return lines

    def svg(self, position: NubiahPosition, last: Sequence[Event]) -> str:
        tiles, entered = position.tiles, [push.entry for push in _pushes(last)]
        picture = svg.Picture(FILES, RANKS, footer=1.2)
        for square in (file + rank for rank in RANKS for file in FILES):
            x, y = picture.centre(square)
            if square in entered:
                picture.block(x, y, 1.04, svg.MARK)
            if tile := tiles.get(square):
                picture.piece(x, y, 0.86, tile.player, tile.pips)
            else:
                picture.block(x, y, 0.92, svg.PEAR if square in tiles else _FIXED)
        for level, (player, hand) in zip((6.45, 7.1), position.hands.items(), strict=True):
            for index, pips in enumerate(hand):
                picture.piece(0.76 + 0.56 * index, level, 0.48, player, pips)
        return picture.titled(f"{position.rules.title}: {position}")

    def tell(self, events: Sequence[Event]) -> list[str]:
        told = []
        for push in _pushes(events):
            if tile := push.dropped:
                fate = f"{tile.player}'s {tile.pips or 'blank'} drops out at {push.exit}, back to hand"
            else:
                fate = f"a neutral tile drops out at {push.exit}"
            told.append(fate)
        return told

    def ending(self, position: NubiahPosition, outcome: Outcome, with_sums: bool) -> str:
        return f"{str(outcome.winner).capitalize()} has all nine tiles on the board."


def _pushes(events: Sequence[Event]) -> list[Push]:
    return [event for event in events if isinstance(event, Push)]


def _spaced(spans: list[Span]) -> Line:
    space: Span = (" ", "plain")
    return [part for span in spans for part in (space, span)][1:]


def _need(lane: Lane, player: Player) -> str:
    least = lane.needs[player]
    if least > max(TILE_SET):
        return f"{least} (closed)"
    return f"{least} or more" if least > 0 else "any tile"
