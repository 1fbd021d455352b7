"""The least that a UGI program needs, in any language. This one moves at random."""

import random
import sys

from pearwood import Game

rules = "nubiah"
for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            print(f"option name Variant type string default {rules}\nugiok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["setoption", "name", "Variant", "value", value]:
            rules = value
        case ["position", *words]:
            start, _, moves = " ".join(words).partition(" moves ")
            game = Game(rules, None if start == "startpos" else start.removeprefix("fen "))
            for move in moves.split():
                game.play(move)
        case ["go", *_]:
            print("bestmove", random.choice(game.legal_moves()), flush=True)
        case ["quit"]:
            break
