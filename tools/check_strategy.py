"""Checks a Nubiah strategy: python tools/check_strategy.py FILE

It plays every defence against the file's moves, by rules of its own. It needs nothing but Python.
A board is the 25 letters of its position text, from a5 to e1.
"""

import sys
from collections.abc import Iterator
from functools import cache
from operator import itemgetter

PIPS = {
    letter: pips
    for pips, letters in enumerate(("Oo", "Aa", "Bb", "Cc", "Dd", "Ee", "Ff"))
    for letter in letters
}
LANES = {"a4": range(5, 10), "a2": range(15, 20), "b5": range(1, 25, 5), "d5": range(3, 25, 5)}
LANES |= {far: LANES[near][::-1] for far, near in (("e4", "a4"), ("e2", "a2"), ("b1", "b5"), ("d1", "d5"))}
IMAGES = [
    itemgetter(*(a * row + b * column for row in rows for column in columns))
    for a, b in ((5, 1), (1, 5))
    for rows in (range(5), range(4, -1, -1))
    for columns in (range(5), range(4, -1, -1))
]


class FlawError(Exception):
    pass


def canonical(board: str) -> str:
    """The same for all eight ways to turn and mirror a board."""
    return "".join(min(image(board) for image in IMAGES))


def hand(board: str, light: bool, tiles: str) -> list[str]:
    letters = ["OABCDEF"[int(pips)] if light else "oabcdef"[int(pips)] for pips in tiles]
    for letter in board:
        if letter in PIPS and letter.isupper() == light:
            letters.remove(letter)
    return letters


def pushes(board: str, light: bool, tiles: str) -> Iterator[tuple[str, str]]:
    """Each legal move but a pass, and the board after it."""
    letters = set(hand(board, light, tiles))
    for entry, lane in LANES.items():
        held = [board[square] for square in lane]
        mine = sum(PIPS[tile] for tile in held if tile in PIPS and tile.isupper() == light)
        theirs = [PIPS[tile] for tile in held if tile in PIPS and tile.isupper() != light]
        for letter in letters:
            if not theirs or mine + PIPS[letter] > sum(theirs):
                after = list(board)
                for square, tile in zip(lane, [letter, *held], strict=False):
                    after[square] = tile
                yield f"{PIPS[letter]}@{entry}", "".join(after)


def check(lines: Iterator[str]) -> str:
    """What the strategy proves. If it proves nothing, raises FlawError."""
    heading = dict(next(lines).strip().split(" ", 1) for _ in range(4))
    game, *switches = heading["rules"].split(",")
    if (heading["pearwood-strategy"], game) != ("1", "nubiah") or heading["winner"] not in ("light", "dark"):
        raise FlawError("this is no Nubiah strategy of version 1")
    rules = {"tiles": "000123456", "stuck": "pass", "stall": "100"} | dict(one.split("=") for one in switches)
    tiles, winner = rules["tiles"], heading["winner"] == "light"
    plan = {}
    for line in lines:
        text, turn, move = line.split()
        if (turn == "l") == winner:
            plan[canonical(text.replace("/", ""))] = text.replace("/", ""), move
    path = set()

    @cache
    def plies_to_win(board: str, light: bool) -> int:
        """No position comes twice on the way, so repetition never ends the game."""
        where = f"{'/'.join(board[at : at + 5] for at in range(0, 25, 5))} {'l' if light else 'd'}"
        if not hand(board, not winner, tiles) or (board, light) in path:
            raise FlawError(f"the game is lost, or goes round in a circle, at {where}")
        if not hand(board, winner, tiles):
            return 0
        image, move = plan.get(board, (board, "no move")) if light == winner else (board, "")
        moves = dict(pushes(image, light, tiles))
        if not moves and rules["stuck"] == "lose" and light != winner:
            return 0
        if not moves and rules["stuck"] == "pass" and any(pushes(board, not light, tiles)):
            moves = {"pass": board}
        if not moves or (light == winner and move not in moves):
            raise FlawError(f"the strategy has no legal move at {where}")
        path.add((board, light))
        afterwards = [moves[move]] if light == winner else moves.values()
        longest = max(plies_to_win(canonical(after), not light) for after in afterwards)
        path.remove((board, light))
        return 1 + longest

    text, turn, quiet = heading["position"].split()
    plies = plies_to_win(canonical(text.replace("/", "")), turn == "l")
    if 0 < int(rules["stall"]) < int(quiet) + plies:
        raise FlawError(f"a stall might end the game within the {plies} plies")
    checked = plies_to_win.cache_info().currsize
    claim = f"{heading['winner']} wins {heading['rules']} from {heading['position']}"
    return f"{claim} within {plies} plies ({checked:,} positions)"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        with open(sys.argv[1], encoding="ascii") as file:
            print(f"Accepted: {check(file)}.")
    except FlawError as flaw:
        sys.exit(f"Rejected: {flaw}.")
    except (OSError, ValueError, LookupError, RuntimeError) as error:
        sys.exit(f"Rejected: the file cannot be read as a strategy ({error!r}).")


if __name__ == "__main__":
    main()
