"""Nubiah's lessons."""

from typing import cast

from pearwood.definition.lesson import Lesson
from pearwood.game import Ply
from pearwood.games.nubiah.position import Lane, NubiahPosition, Push, Tile
from pearwood.messages import Message, msg, nmsg, sentences
from pearwood.position import Position


def _push(ply: Ply) -> Push:
    return cast(Push, ply.events[0])


def _lane(position: Position, name: str) -> Lane:
    return next(lane for lane in cast(NubiahPosition, position).lanes if lane.name == name)


def _pushed_out(tile: Tile | None) -> Message:
    if tile is None:
        return msg("That pushed out a plain tile.")
    if not tile.pips:
        own = tile.player == "light"
        return msg("That pushed out your blank.") if own else msg("That pushed out dark's blank.")
    if tile.player == "light":
        return msg("That pushed out your {pips}.", pips=tile.pips)
    return msg("That pushed out dark's {pips}.", pips=tile.pips)


def _pushes_six(ply: Ply) -> Message | None:
    pips = _push(ply).tile.pips
    if not pips:
        return msg("A good push, but that was a blank. Find the tile with six pips.")
    fault = msg("A good push, but that was your {pips}. Find the tile with six pips.", pips=pips)
    return None if pips == 6 else fault


def _just_enough(ply: Ply) -> Message | None:
    push = _push(ply)
    lane = _lane(ply.before, push.lane)
    if not lane.sums["dark"]:
        return msg("Dark has no tile in that lane, so anything fits. Try the lane with dark's tile in it.")
    if push.tile.pips == lane.needs["light"]:
        return None
    total = lane.sums["light"] + push.tile.pips
    return msg(
        "That makes {total}, which beats {theirs}. But a smaller tile is enough.",
        total=total,
        theirs=lane.sums["dark"],
    )


def _drops_darks_five(ply: Ply) -> Message | None:
    dropped = _push(ply).dropped
    if dropped == Tile("dark", 5):
        return None
    return sentences(_pushed_out(dropped), msg("Push into the 5's lane from the left, so the 5 falls out."))


def _swaps_blank_for_six(ply: Ply) -> Message | None:
    push = _push(ply)
    if push.dropped != Tile("light", 6):
        return sentences(_pushed_out(push.dropped), msg("Push into the 6's lane from the right."))
    fault = msg("The 6 is back, but it cost your {pips}. A blank will do.", pips=push.tile.pips)
    return fault if push.tile.pips else None


def _shuts_file_b(ply: Ply) -> Message | None:
    if _push(ply).lane != "file b":
        return msg("That was another lane. Push into the lane of the 2 with the ring round it.")
    lane = _lane(ply.after, "file b")
    if (need := lane.needs["dark"]) > max(cast(NubiahPosition, ply.after).hands["dark"]):
        return None
    return nmsg(
        "You have {count} pip in that lane, so dark still gets in with a {need}.",
        "You have {count} pips in that lane, so dark still gets in with a {need}.",
        lane.sums["light"],
        need=need,
    )


def _wins(ply: Ply) -> Message | None:
    if ply.outcome:
        return None
    return sentences(_pushed_out(_push(ply).dropped), msg("Now you hold a tile again. Try another arrow."))


LESSONS = (
    Lesson(
        msg("Push a tile"),
        msg("Pick your tile with six pips. Then choose any arrow to push it in."),
        "#.#.#/...../#.#.#/...../#.#.# l 0",
        _pushes_six,
        msg("The whole lane slid along, and the last tile fell out."),
    ),
    Lesson(
        msg("More than dark"),
        msg(
            "To join dark's 3 in its lane you need more pips. The same is not enough! Use the smallest tile "
            "that gets in."
        ),
        "#.#.#/...../#.#.#/..c../#.#.# l 0",
        _just_enough,
        msg("4 is more than 3. You keep your big tiles for later."),
        ("c2",),
    ),
    Lesson(
        msg("Add them up"),
        msg(
            "Count before you push: your 4 in the lane and your new tile must make more than dark's 6. Use "
            "the smallest tile that gets in."
        ),
        "#.#.#/.Df../#.#.#/...../#.#.# l 0",  # neither push drops a tile, so the lane shows the sum
        _just_enough,
        msg(
            "4 and 3 make 7, and 7 is more than 6. You count before the push, so even a tile that will fall "
            "out counts."
        ),
        ("b4", "c4"),
    ),
    Lesson(
        msg("Push dark out"),
        msg(
            "A tile that falls out goes back to its owner. Push dark's 5 off the board. It counts until it "
            "is out!"
        ),
        "#.#.#/...../#.#.#/..C.e/#.#.# l 0",
        _drops_darks_five,
        msg("You had more than 5 before it fell. Now dark has to play that tile all over again."),
        ("e2",),
    ),
    Lesson(
        msg("Take a tile back"),
        msg("Your own tiles come back too. Push in a blank tile so that your 6 falls out."),
        "#.#.#/F..../#.#.#/..b../#.#.# l 0",
        _swaps_blank_for_six,
        msg("The weak blank is on the board, and you can use the strong 6 again."),
        ("a4",),
    ),
    Lesson(
        msg("Shut a lane"),
        msg(
            "Your 2 is on the board already. Add another tile to its lane, so that even dark's 6 cannot get "
            "in."
        ),
        "#.#.#/...../#B#.#/....a/#.#.# l 0",
        _shuts_file_b,
        msg("No tile of dark's is big enough now. The lane is shut!"),
        ("b3",),
    ),
    Lesson(
        msg("All nine win"),
        msg(
            "You win when all nine of your tiles are on the board. Push in your last one, and keep the rest "
            "on."
        ),
        "#O#A#/BC..D/#E#F#/e.O.d/#o#a# l 0",
        _wins,
        msg("Your hand is empty. You win!"),
    ),
)
