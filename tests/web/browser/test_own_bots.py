"""The guide in docs/bots.md from end to end, and a named player's screens."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.messages import msg, pmsg

from ..server import Server
from .screens import ENGLISH_AS_REPEAT, LONG_NAME, Screens

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[3]
MOODY = """import pathlib
def choose(game):
    assert pathlib.Path(__file__).with_name("mended").exists()
    return game.legal_moves()[0]"""


def test_the_guide_leads_from_a_folder_of_bots_to_a_game_against_the_winner(tmp_path, monkeypatch, visit):
    guide = (ROOT / "docs" / "bots.md").read_text("utf-8")
    blocks = re.findall(r"^```sh\n(.*?)^```", guide, re.M | re.S)
    arena, rate, serve = (shlex.split(block.replace("\\\n", "")) for block in blocks)
    monkeypatch.chdir(shutil.copytree(ROOT / "examples" / "class", tmp_path / "class"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    played = subprocess.run(arena, capture_output=True, text=True, check=True)
    ranks = re.findall(r"^\d  (\w+) +\d+ +\d+ +\d+ +[\d.]+%", played.stdout, re.M)
    assert (ranks[0], set(ranks[1:3]), ranks[3:]) == ("Lookahead", {"Greedy", "Random"}, ["Slow", "Broken"])
    assert "Slow lost on time" in played.stderr
    assert re.search(r"Broken failed to load: FileNotFoundError.*\(broken.py, line 7\)", played.stderr)
    rated = subprocess.run(rate, capture_output=True, text=True, check=True)
    assert rated.stdout.split("\n\n")[:3] == played.stdout.split("\n\n")[:3]

    assert serve[:2] == ["pearwood", "serve"]
    with closing(Server(tmp_path / "data", *serve[2:])) as server:
        visitor = visit(server, device="touch")
        visitor.open("/")
        visitor.press(visitor.button("Play Nubiah"))
        visitor.press(visitor.dialog.get_by_label("Lookahead"))
        expect(visitor.dialog.get_by_label("Match me")).to_be_hidden()
        visitor.press(visitor.button("Start"))
        seat, game = visitor.seat(), pearwood.Game("nubiah")
        while not game.outcome:
            visitor.play(game, min(game.legal_moves()))
            visitor.until(lambda: (now := seat.read())["result"] != "*" or len(now["moves"]) > game.ply_count)
            for move in seat.moves[game.ply_count :]:
                game.play(move)
        expect(visitor.notice).to_contain_text("Lookahead wins")
        visitor.answer("Rematch")
        expect(visitor.status).to_contain_text("Your turn")
        assert visitor.seat().read()["names"] == {"light": "Lookahead", "dark": ""}
        visitor.page.goto("about:blank")


@pytest.mark.parametrize("language", ENGLISH_AS_REPEAT)
def test_a_player_that_fails_on_a_small_phone(tmp_path, visit, axe, catalogues, language):
    (tmp_path / "bot.py").write_text(MOODY)
    names = [LONG_NAME, "Ana", "<b>1</b>", "0" * 30]
    options = [f"--player={name}=python:{tmp_path / 'bot.py'}:choose" for name in names]
    with closing(Server(tmp_path / "data", *options, catalogues=catalogues)) as server:
        visitor = visit(server, language, device="touch")
        screens = Screens(visitor)
        visitor.open("/")
        visitor.press(visitor.button(msg("Play {game}", game="Cublino Pur")))
        expect(visitor.dialog).to_contain_text("<b>1</b>")
        visitor.press(visitor.dialog.get_by_label(LONG_NAME))
        visitor.check_small_phone(axe, fits=False)
        screens.look("new-game-bots", True, quoting="b", start=visitor.button(pmsg("button", "Start")))
        visitor.press(visitor.button(pmsg("button", "Start")))
        seat = visitor.seat()
        visitor.play(game := pearwood.Game("pur"), "d1-d2")
        told = visitor.say("{name} could not move", name=LONG_NAME)
        expect(visitor.notice).to_contain_text(told)
        screens.look("bot-failed", again=visitor.notice.get_by_role("button"))
        visitor.page.reload()
        tab = visitor.new_tab()
        expect(tab.notice).to_contain_text(visitor.say("Its program stopped with an error."))
        visitor.page.bring_to_front()
        (tmp_path / "mended").touch()
        visitor.lose("**/retry")
        visitor.press(visitor.notice.get_by_role("button"))
        expect(visitor.toast).to_be_visible()
        visitor.double_tap(visitor.notice.get_by_role("button"))
        game.play("a7-a6")
        for one in visitor, tab:
            one.sees(game.position)
            expect(one.notice).to_be_hidden()
            one.page.goto("about:blank")
        assert seat.moves == game.moves
        screens.check()


def test_an_arena_games_times_are_not_shown_as_comments(site, visit):
    visitor = visit(site)
    visitor.open("/")
    visitor.press(visitor.button("Import"))
    visitor.dialog.locator("textarea").fill(
        '[Variant "pur"] 1. d1-d2 {[%eval 0.12] [%emt 0:00:00.0100]} {bold} *'
    )
    visitor.answer("Import")
    expect(visitor.status.locator("q")).to_have_text(["bold"])
