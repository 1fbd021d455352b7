"""Nubiah's lessons."""

from typing import cast

from pearwood.definition.lesson import Lesson
from pearwood.game import Ply
from pearwood.games.nubiah.position import Lane, NubiahPosition, Push, Tile
from pearwood.position import Position


def _push(ply: Ply) -> Push:
    return cast(Push, ply.events[0])


def _lane(position: Position, name: str) -> Lane:
    return next(lane for lane in cast(NubiahPosition, position).lanes if lane.name == name)


def _name(tile: Tile | None) -> str:
    if tile is None:
        return "a plain tile"
    owner = "your" if tile.player == "light" else "dark's"
    return f"{owner} {tile.pips or 'blank'}"


def _pushes_six(ply: Ply) -> str | None:
    tile = _push(ply).tile
    fault = f"A good push, but that was {_name(tile)}. Find the tile with six pips."
    return None if tile.pips == 6 else fault


def _just_enough(ply: Ply) -> str | None:
    push = _push(ply)
    lane = _lane(ply.before, push.lane)
    if not lane.sums["dark"]:
        return "Dark has no tile in that lane, so anything fits. Try the lane with dark's tile in it."
    if push.tile.pips == lane.needs["light"]:
        return None
    total = lane.sums["light"] + push.tile.pips
    return f"That makes {total}, which beats {lane.sums['dark']}. But a smaller tile is enough."


def _drops_darks_five(ply: Ply) -> str | None:
    dropped = _push(ply).dropped
    if dropped == Tile("dark", 5):
        return None
    return f"That pushed out {_name(dropped)}. Push from the far end of the 5's lane, so the 5 falls out."


def _swaps_blank_for_six(ply: Ply) -> str | None:
    push = _push(ply)
    if push.dropped != Tile("light", 6):
        return f"That pushed out {_name(push.dropped)}. Push from the far end of the 6's lane."
    return f"The 6 is back, but it cost {_name(push.tile)}. A blank will do." if push.tile.pips else None


def _shuts_file_b(ply: Ply) -> str | None:
    lane = _lane(ply.after, "file b")
    if (need := lane.needs["dark"]) > max(cast(NubiahPosition, ply.after).hands["dark"]):
        return None
    return f"You have {lane.sums['light']} pips in that lane, so dark still gets in with a {need}."


def _wins(ply: Ply) -> str | None:
    if ply.outcome:
        return None
    return f"That pushed out {_name(_push(ply).dropped)}, so you hold a tile again. Try another arrow."


LESSONS = (
    Lesson(
        "Push a tile",
        "Pick your tile with six pips. Then choose any arrow to push it in.",
        "#.#.#/...../#.#.#/...../#.#.# l 0",
        _pushes_six,
        "The whole lane slid along, and the last tile fell out.",
    ),
    Lesson(
        "More than dark",
        "To join dark's 3 in its lane you need more pips. The same is not enough! Use the smallest tile "
        "that gets in.",
        "#.#.#/...../#.#.#/..c../#.#.# l 0",
        _just_enough,
        "4 is more than 3. You keep your big tiles for later.",
        ("c2",),
    ),
    Lesson(
        "Add them up",
        "Your tiles in a lane count too. You have 4 and dark has 6: which is the smallest tile that gets in?",
        "#.#.#/D.f../#.#.#/...../#.#.# l 0",
        _just_enough,
        "4 and 3 make 7, and 7 is more than 6.",
        ("a4", "c4"),
    ),
    Lesson(
        "Push dark out",
        "A tile that falls out goes back to its owner. Push dark's 5 off the board.",
        "#.#.#/...../#.#.#/..C.e/#.#.# l 0",
        _drops_darks_five,
        "Now dark has to play that tile all over again.",
        ("e2",),
    ),
    Lesson(
        "Take a tile back",
        "Your own tiles come back too. Push in a blank tile so that your 6 falls out.",
        "#.#.#/F..../#.#.#/..b../#.#.# l 0",
        _swaps_blank_for_six,
        "The weak blank is on the board, and you can use the strong 6 again.",
        ("a4",),
    ),
    Lesson(
        "Shut a lane",
        "Dark's biggest tile is a 6. Add to the lane with your 2, so that even a 6 cannot get in.",
        "#.#.#/...../#B#.#/....a/#.#.# l 0",
        _shuts_file_b,
        "No tile of dark's is big enough now. The lane is shut!",
        ("b3",),
    ),
    Lesson(
        "All nine win",
        "You win when all nine of your tiles are on the board. Push in your last one, and keep the rest on.",
        "#O#A#/BC..D/#E#F#/e.O.d/#o#a# l 0",
        _wins,
        "Your hand is empty. You win!",
    ),
)
