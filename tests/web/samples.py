"""Games and positions that the tests start from."""

import json
from pathlib import Path

_GAMES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/games.jsonl").read_text().splitlines()
]

FORCES_A_PASS = ("#.#.#/FdEeA/#.#.#/B..Co/#c#f# l 2", "4@a4")  # Nubiah
CHAIN = ("1v1vvvv/2i4/2w4/7/1B5/2L4/W2WWWW l 1", "e1-c1-c3-a3")  # Pur
TWO_WAYS = ("1CV4/I1x4/1e1N3/H1k2eP/1F1wb2/1j5/7 l 2", "b3-a3-a5", "b3-c3-c5-a5")  # classic Pur
BATTLE = ("vv3vv/7/2n2r1/3cT2/2E2K1/1B5/W4WW l 0", "c3-d3")  # Contra: dark loses d4, 1 to 9
FINISHES_BEHIND = ("AAAAAA1/6A/7/7/7/6v/vvvvvv1 l 0", "g6-g7")  # Pur: light's seventh die, and dark has 36
SHUT_LANE = "#.#.#/...../#.#.#/f..../#.#.# l 0"  # Nubiah: dark's 6 is in rank 2
SCORED_AS_IT_STANDS = (
    "d1-d2 d7-d6 a1-a2 d6-d5 d2-e2 d5-e5 e2-d2 e5-d5 d2-e2 d5-e5 e2-d2 e5-d5"  # Pur: 36 to 30
)
LOSES_THRICE = ("7/7/3v3/2v1v2/3A3/7/W6 l 0", "d3-d4")  # classic Contra: one die, in three fights
MARKUP = "<img src=x onerror=alert(1)><b>x</b>"


def whole_game(rules):
    """The shortest conformance game that ends at the goal, without its forced passes."""
    games = (game for game in _GAMES if game["rules"] == rules and game["reason"] == "goal")
    case = min(games, key=lambda game: len(game["moves"]))
    return [move for move in case["moves"] if move != "pass"], case


ENDLESS = "pur,repeat=0,stall=0"


def shuffle(plies):
    """Moves under the rules ENDLESS: each side steps forward once, and then from side to side."""
    steps = ["d2-e2", "d6-e6", "e2-d2", "e6-d6"]
    return ["d1-d2", "d7-d6", *steps * (plies // 4 + 1)][:plies]


def long_record(plies, tags=""):
    return f'[Variant "{ENDLESS}"]\n{tags}\n{" ".join(shuffle(plies))} *\n'
