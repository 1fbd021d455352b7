"""The service runs where there is no web framework, no database and no thread, as in a browser's worker."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import _thread, asyncio, importlib, pkgutil, sys, threading

def refuse(*arguments, **options):
    raise RuntimeError("there are no threads here")

threading.Thread.start = _thread.start_new_thread = refuse
for name in ("fastapi", "starlette", "pydantic", "pydantic_core", "anyio", "sqlite3", "_sqlite3"):
    sys.modules[name] = None

if interpreted := sys.argv[1] == "interpreted":  # a module's source is found before its compiled form
    from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, FileFinder, SourceFileLoader
    loaders = (SourceFileLoader, [".py"]), (ExtensionFileLoader, EXTENSION_SUFFIXES)
    sys.path_hooks.insert(0, FileFinder.path_hook(*loaders))
    sys.path_importer_cache.clear()

import pearwood.service
assert not (interpreted and pearwood.COMPILED)
for module in pkgutil.walk_packages(pearwood.service.__path__, "pearwood.service."):
    importlib.import_module(module.name)

from tests.service.fakes import Page, new_service, settle

async def play():
    service = new_service()
    seat = await service.create("contra", "level2", key="browser")
    player, page = await service.seats.authorize(**seat), Page(service, **seat)
    await settle()
    hint = await service.study.hint(player)
    assert hint["move"] in [ply["move"] for ply in page.messages[-1]["legal"]]
    while not (state := page.messages[-1])["outcome"]:
        await service.play_in_line(player, state["legal"][-1]["move"], state["line_version"])
        await settle()
    _, record = await service.export_record(player.room)
    await service.import_records(record.encode(), None, "browser")
    results = [game["result"] for game in (await service.list_games("browser"))["games"]]
    assert results == [state["outcome"]["result"]] * 2
    await service.close()

asyncio.run(play())
"""


@pytest.mark.parametrize("core", ["as installed", "interpreted"])
def test_a_whole_game_is_played_with_no_web_framework_database_or_thread(core):
    command, root = [sys.executable, "-c", SCRIPT, core], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
