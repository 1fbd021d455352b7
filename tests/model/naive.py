"""Dice, Pur's paths and Nubiah's pushes, worked out from the rules with none of the core's tables."""

from collections import Counter
from dataclasses import replace

STEPS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
AXES = {1: (0, 0, 1), 2: (0, 1, 0), 3: (-1, 0, 0)}  # with 1 on top and 2 north, 3 is west
AXES |= {7 - face: tuple(-part for part in axis) for face, axis in AXES.items()}


def is_right_handed(die):
    (a, b, c), (d, e, f) = AXES[die.east], AXES[die.north]
    return (b * f - c * e, c * d - a * f, a * e - b * d) == AXES[die.top]


def tipped(die, direction, times=1):
    for _ in range(times):
        die = {
            "north": replace(die, top=die.south, north=die.top),
            "south": replace(die, top=die.north, north=die.bottom),
            "east": replace(die, top=die.west, east=die.top),
            "west": replace(die, top=die.east, east=die.bottom),
        }[direction]
    return die


def beyond(square, direction, distance=1):
    """The square so far away, or None off the board."""
    east, north = STEPS[direction]
    file, rank = chr(ord(square[0]) + east * distance), chr(ord(square[1]) + north * distance)
    return file + rank if file in "abcdefg" and rank in "1234567" else None


def pur_paths(position):
    """Every legal path, with the die as it lands."""
    on = {name for name, value in position.rules.switches.items() if value == "on"}
    backward = "south" if position.turn == "light" else "north"
    directions = [way for way in STEPS if way != backward or "backward" in on]
    dice = position.dice

    def chains(path, die):
        others = dice.keys() - {path[0]}
        for way in directions:
            landing = beyond(path[-1], way, 2)
            if landing and beyond(path[-1], way) in others and landing not in others and landing not in path:
                turned = tipped(die, way, 2 if "jump-turn" in on else 0)
                yield [*path, landing], turned
                yield from chains([*path, landing], turned)

    for start, die in dice.items():
        if die.player == position.turn:
            yield from chains([start], die)
            for way in directions:
                if (target := beyond(start, way)) and target not in dice:
                    yield [start, target], tipped(die, way)
                    if "tip-jump" in on:
                        yield from chains([start, target], tipped(die, way))


def nubiah_moves(position):
    """Every legal push, with the hand taken from the rules string and the board."""
    tiles, mover = position.tiles, position.turn
    placed = Counter(tile.pips for tile in tiles.values() if tile and tile.player == mover)
    hand = Counter(map(int, position.rules.switches["tiles"])) - placed
    for line in "24bd":
        lane = sorted(square for square in tiles if line in square)
        standing = [tiles[square] for square in lane if tiles[square]]
        mine = [tile.pips for tile in standing if tile.player == mover]
        theirs = [tile.pips for tile in standing if tile.player != mover]
        for pips in hand:
            if not theirs or sum(mine) + pips > sum(theirs):
                yield from (f"{pips}@{lane[0]}", f"{pips}@{lane[-1]}")
