"""Checks a refutation's English against a replay of its lines, counting from position text alone."""

import re

from pearwood import Battle, Push, solve
from pearwood.values import other

P = "(light|dark)"
NUBIAH_LANES = [[(y, x) for x in range(5)] for y in (1, 3)] + [[(y, x) for y in range(5)] for x in (1, 3)]


def rows(game):
    """From the highest rank down, a character a square."""
    return re.sub(r"\d", lambda run: "." * int(run[0]), str(game.position).split()[0]).split("/")


def owns(player, letter):
    return letter.isupper() if player == "light" else letter.islower()


def to_go(game, player):
    ranks = rows(game) if player == "light" else rows(game)[::-1]
    return [left for left, rank in enumerate(ranks) for letter in rank if owns(player, letter)]


def points(game, player):
    goal = rows(game)[0 if player == "light" else -1]
    return sum((ord(letter.lower()) - ord("a")) // 4 + 1 for letter in goal if owns(player, letter))


def pips(player, letters):
    return ["oabcdef".index(letter.lower()) for letter in letters if owns(player, letter)]


def hand(game, player):
    tiles = [0, 0, 0, 1, 2, 3, 4, 5, 6]
    for tile in pips(player, "".join(rows(game))):
        tiles.remove(tile)
    return tiles


def open_lanes(game, player):
    lanes = ([rows(game)[y][x] for y, x in lane] for lane in NUBIAH_LANES)
    sides = [(pips(player, lane), pips(other(player), lane)) for lane in lanes]
    return sum(
        any(not theirs or sum(mine) + tile > sum(theirs) for tile in hand(game, player))
        for mine, theirs in sides
    )


# What follows "That leaves", how to count it, and whether more (1) or less (-1) is better.
TALLIES = [
    (r"\w+ \d+ tiles? to place", lambda game, player: len(hand(game, player)), -1),
    (r"\d+ lanes? open", open_lanes, 1),
    (r"\w+ \d+ (die|dice),", lambda game, player: len(to_go(game, player)), 1),
    (r"\w+'s dice \d+ ranks? forward", lambda game, player: sum(6 - n for n in to_go(game, player)), 1),
    (r"\w+ \d+ (die|dice) halfway", lambda game, player: sum(n <= 3 for n in to_go(game, player)), 1),
    (r"\w+'s dice \d+ ranks? to go", lambda game, player: sum(to_go(game, player)), -1),
    (r"\w+'s last die", lambda game, player: max(to_go(game, player)), -1),
    (r"\w+ \d+ points?", points, 1),
]


def after(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def winner(game):
    return game.outcome and game.outcome.winner


def check(game, move, refutation):
    """Fails on a sentence that is untrue, or that it does not know."""
    me, you, line = game.turn, other(game.turn), refutation.line
    slip, better = after(game, [move, *line]), after(game, refutation.better_line)
    events = [event for ply in slip.plies[-2:] for event in ply.events]
    sentences = re.split(r"(?<=\.) ", str(refutation.explanation))
    for sentence in sentences if refutation.cost else sentences[:1]:
        numbers = list(map(int, re.findall(r"\b\d+\b", sentence)))
        if found := re.fullmatch(r"(\w+) (?:can reply with (\S+)|has no move and (pass)es)\.", sentence):
            assert (found[1].lower(), found[2] or found[3]) == (you, line[0])
        elif sentence.startswith("Play could go on"):
            assert numbers == [len(line) // 2]
        elif sentence.startswith("That leaves"):
            ((count, way),) = [
                tally[1:] for tally in TALLIES if re.match(f"That leaves {tally[0]}", sentence)
            ]
            assert re.findall(P, sentence) == [me, you] and slip.ply_count == better.ply_count
            assert numbers == [count(slip, me), count(slip, you)]
            gap = way * (count(better, me) - count(better, you) - numbers[0] + numbers[1])
            compared = [count(better, me), count(better, you), gap]
        elif sentence.startswith("In the best move's line it is"):
            assert numbers == compared and numbers[2] > 0
        elif found := re.fullmatch(rf"Then {me} loses the die on (\w+), \d+ to \d+\.", sentence):
            lost = [event for event in events if isinstance(event, Battle) and event.removed == found[1]]
            assert numbers in [sorted([battle.attack, battle.defence], reverse=True) for battle in lost]
        elif re.fullmatch(rf"Then {me}'s (\d|blank) is pushed out\.", sentence):
            dropped = [event.dropped for event in events if isinstance(event, Push) and event.dropped]
            assert (me, sum(numbers)) in [(tile.player, tile.pips) for tile in dropped]
        elif re.fullmatch(rf"Then {you} gains \d+ ranks in one move\.", sentence):
            assert [abs(int(line[-1][1]) - int(line[-1][-1]))] == numbers
        elif found := re.match(rf"Then {P} wins", sentence):
            assert winner(slip) == found[1] == you != winner(better)
        elif sentence in ("Then the game is drawn.", "Then the game is still going on."):
            assert not winner(slip) and bool(slip.outcome) == ("drawn" in sentence)
        elif sentence == f"In the best move's line {me} wins.":
            assert winner(better) == me
        elif sentence in (
            "The best move's line ends in a draw.",
            "In the best move's line the game goes on.",
        ):
            assert not winner(better) and bool(better.outcome) == ("draw" in sentence)
        elif sentence == "That wins the game.":
            assert (len(line), winner(slip)) == (1, you)
        elif sentence == f"That forces a win for {you}.":
            assert solve(after(game, [move, line[0]]), nodes=3_000_000, exact=False).value == "loss"
            assert winner(slip) == you
        elif sentence.startswith(f"That forces a win for {you}"):
            assert solve(after(game, [move, line[0]]), depth=2 * numbers[0]).value == "loss"
            assert (winner(slip), numbers) == (you, [(len(line) + 1) // 2])
        elif sentence == "That forces a draw.":
            assert solve(after(game, [move]), depth=60).value == "draw"
        elif sentence.startswith("It passes up a forced win"):
            assert solve(game, depth=2 * numbers[0]).value == "win"
            assert solve(after(game, [move]), depth=max(1, 2 * numbers[0] - 2)).value != "loss"
        else:
            found = re.match("It (loses|draws) the game", sentence)
            assert found and slip.outcome and winner(slip) == {"loses": you, "draws": None}[found[1]], (
                sentence
            )
