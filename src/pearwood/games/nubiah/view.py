"""Nubiah as text, as a picture and in words."""

from collections.abc import Sequence

from pearwood.drawing import svg
from pearwood.drawing.view import Line, Span, View, piece
from pearwood.games.nubiah.layout import FILES, LANE_TITLES, RANKS, TILE_SET, TRACKS
from pearwood.games.nubiah.position import Lane, NubiahPosition, Push
from pearwood.messages import Language, Message, msg, nmsg
from pearwood.values import PLAYER_NAMES, Event, Outcome, Player

_ARROWS = {"a2": ">", "a4": ">", "e2": "<", "e4": "<", "b1": "^", "d1": "^", "b5": "v", "d5": "v"}
_LANE_ROWS = {"rank 4": 2, "rank 2": 4, "file b": 5, "file d": 6}  # a rank's sums stand beside it


class NubiahView(View[NubiahPosition]):
    def __init__(self, example: int) -> None:
        """`example` is the pips of a tile that the players have."""
        self.legend = msg(
            "({pips}) is a light tile, [{pips}] a dark one, 0 a blank; . is a plain tile and # is fixed. "
            "Type {pips}@a2 or {pips}a2 to push your {pips} in at the arrow by a2. * marks the last push.",
            pips=example,
        )

    def board(
        self,
        position: NubiahPosition,
        last: Sequence[Event],
        seat: Player,
        language: Language,
        with_sums: bool = True,
    ) -> list[Line]:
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
        if with_sums:
            heading, *sums = _sums(position, language)
            lines[1].append((heading, "faint"))
            for lane, text in zip(position.lanes, sums, strict=True):
                lines[_LANE_ROWS[lane.name]].append((text, "plain"))
        return [*lines, [], *_hands(position, language)]

    def picture(
        self, position: NubiahPosition, last: Sequence[Event], seat: Player, arrows: Sequence[Sequence[Event]]
    ) -> svg.Picture:
        tiles = position.tiles
        picture = svg.Picture(FILES, RANKS, seat, margin=0.6)
        for square in (file + rank for rank in RANKS for file in FILES):
            x, y = picture.centre(square)
            if tile := tiles.get(square):
                picture.piece(x, y, 0.9, tile.player, tile.pips)
            elif square in tiles:
                picture.block(x, y, 0.92, svg.PEAR)
            else:
                picture.block(x, y, 0.96, svg.DEEP_PEAR)
        pushes = [(svg.MARK, push) for push in _pushes(last)]
        pushes += [(svg.IDEA, push) for events in arrows for push in _pushes(events)]
        for track in TRACKS:
            entering = [(colour, push.tile.pips) for colour, push in pushes if push.entry == track[0]]
            _draw_entry(picture, track, entering)
        for player, hand in position.hands.items():
            picture.hand(player, hand)
        return picture

    def tell(self, events: Sequence[Event]) -> list[Message]:
        return list(map(_tell_push, _pushes(events)))

    def ending(self, position: NubiahPosition, outcome: Outcome, with_sums: bool) -> Message:
        assert outcome.winner
        player = PLAYER_NAMES[outcome.winner]
        if position.tile_set == TILE_SET:
            return msg("{Player} has all nine tiles on the board.", player=player)
        return nmsg(
            "{Player} has their {count} tile on the board.",
            "{Player} has all {count} tiles on the board.",
            len(position.tile_set),
            player=player,
        )


def _pushes(events: Sequence[Event]) -> list[Push]:
    return [event for event in events if isinstance(event, Push)]


def _draw_entry(picture: svg.Picture, track: Sequence[str], entering: Sequence[tuple[str, int]]) -> None:
    """Beside the board: an arrow for each colour and pips in `entering`, or else a notch."""
    (x, y), (next_x, next_y) = map(picture.centre, track[:2])
    east, south = next_x - x, next_y - y

    def at(out: float, aside: float) -> svg.Point:
        return x - east * out + abs(south) * aside, y - south * out + abs(east) * aside

    if not entering:
        picture.polygon([at(0.62, 0), at(0.8, 0.13), at(0.8, -0.13)], svg.PEAR)
    width = min(0.56, 1.96 / max(1, len(entering)))
    for index, (colour, pips) in enumerate(entering):
        middle, half = width * (index - (len(entering) - 1) / 2), 0.44 * width
        body = [at(out, middle + side * half) for out, side in ((0.74, 1), (1.1, 1), (1.1, -1), (0.74, -1))]
        picture.polygon([at(0.5, 0.4 * middle), *body], colour)  # all point at the entry
        picture.text(*at(0.87, middle), pips, min(0.32, width), svg.BODY["light"], bold=True)


def _spaced(spans: list[Span]) -> Line:
    space: Span = (" ", "plain")
    return [part for span in spans for part in (space, span)][1:]


def _tell_push(push: Push) -> Message:
    if push.dropped is None:
        return msg("A plain tile drops out.")
    player, pips = PLAYER_NAMES[push.dropped.player], push.dropped.pips
    if not pips:
        return msg("{Player} gets a blank back.", player=player)
    return msg("{Player} gets the {pips} back.", player=player, pips=pips)


def _sums(position: NubiahPosition, language: Language) -> list[str]:
    """A table: its heading, and a row for each lane."""
    turn, highest = position.turn, max(position.tile_set)
    heading = msg("lane"), *PLAYER_NAMES.values(), msg("{player} needs", player=PLAYER_NAMES[turn])
    table: list[Sequence[Message | str]] = [heading]
    for lane in position.lanes:
        table.append([LANE_TITLES[lane.name], *map(str, lane.sums.values()), _need(lane, turn, highest)])
    rows = [list(map(language.render, row)) for row in table]
    names, sums = max(len(row[0]) for row in rows), 1 + max(map(len, rows[0][1:3]))
    return [f"    {name:{names}} {light:>{sums}}{dark:>{sums}}   {need}" for name, light, dark, need in rows]


def _need(lane: Lane, player: Player, highest: int) -> Message:
    least = lane.needs[player]
    if least > highest:
        return msg("{pips} (closed)", pips=least)
    return msg("{pips} or more", pips=least) if least > 0 else msg("any tile")


def _hands(position: NubiahPosition, language: Language) -> list[Line]:
    labels = [language.render(msg("{player} holds", player=name)) for name in PLAYER_NAMES.values()]
    width = 1 + max(map(len, labels))
    nothing: Span = language.render(msg("nothing")), "faint"
    return [
        [(f" {label:{width}}", "plain"), *_spaced([piece(player, pips) for pips in hand] or [nothing])]
        for label, (player, hand) in zip(labels, position.hands.items(), strict=True)
    ]
