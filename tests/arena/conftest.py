import pytest

BOTS = """
import os, random, time
with open("loads.txt", "a") as loads: print(os.getpid(), file=loads)
def chatty(game):
    print("thinking")
    return random.choice(game.legal_moves())
def slow(game):
    time.sleep(0.005)
    return random.choice(game.legal_moves())
def first(game): return game.legal_moves()[0]
def cheats(game):
    game.play(game.legal_moves()[0])
    return "a1-g7"
def raises(game): return 1 / 0
def exits(game): os._exit(3)
def hangs(game):
    with open("hung.txt", "a") as hung: print(os.getpid(), file=hung)
    time.sleep(600)
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_bots(tmp_path, monkeypatch):
    (tmp_path / "bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
