"""The commands in the systemd unit, the Dockerfile and docs/deploy.md, run without systemd or Docker."""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
import typer

from pearwood.cli import build_app, main
from pearwood.web.data_folder import default_folder
from tests.web.server import Server

ROOT = Path(__file__).parents[2]
UNIT, DOCKERFILE, MANUAL = (
    (ROOT / name).read_text("utf-8").replace("\\\n", "")
    for name in ("deploy/pearwood.service", "Dockerfile", "docs/deploy.md")
)
FOLDER = "/var/lib/pearwood"


def line(text, start):
    return re.search(rf"^{start}(.*)", text, re.M)[1]


def unit_command():
    options = line(UNIT, 'Environment="OPTIONS=').rstrip('"')
    return line(UNIT, "ExecStart=/opt/pearwood/bin/").replace("$OPTIONS", options).split()


def image_command():
    return json.loads(line(DOCKERFILE, "ENTRYPOINT ")) + json.loads(line(DOCKERFILE, "CMD "))


@pytest.mark.parametrize("command", [unit_command(), image_command()], ids=["systemd", "docker"])
def test_the_server_starts_and_the_health_check_tells_whether_it_runs(command, tmp_path):
    assert command[:2] == ["pearwood", "serve"]
    here = {"0.0.0.0": "127.0.0.1", "7327": "0", FOLDER: str(tmp_path / "data")}
    with closing(Server(tmp_path / "data", *(here.get(word, word) for word in command[2:]))) as server:
        _, *check = json.loads(line(DOCKERFILE, "HEALTHCHECK .* CMD ").replace("7327", str(server.port)))
        assert subprocess.run([sys.executable, *check], check=False).returncode == 0
        if sys.platform != "win32":
            server.database.unlink()
            assert subprocess.run([sys.executable, *check], check=False).returncode == 1


@pytest.mark.skipif(sys.platform != "linux", reason="the image is Linux")
def test_the_images_default_folder_is_its_volume(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", line(DOCKERFILE, "ENV .*XDG_DATA_HOME="))
    assert str(default_folder()) == line(DOCKERFILE, "VOLUME ") == FOLDER


def test_the_image_is_given_what_the_package_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    kept = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text("utf-8"), re.M)
    assert {project["readme"], "pyproject.toml", "setup.py", "src"} <= set(kept)
    assert all((ROOT / name).exists() for name in kept)
    extras = re.findall(r'pip install .*\[(\w+)\]"', DOCKERFILE + MANUAL)
    assert len(extras) == 2 and set(extras) <= project["optional-dependencies"].keys()


def test_the_manuals_commands_and_options_exist():
    commands = typer.main.get_command(build_app()).commands
    blocks = "".join(re.findall(r"^```\n(.*?)^```", MANUAL, re.M | re.S))
    found = re.findall(r"(?:^|[ /])pearwood (?!pearwood)([a-z]+) (.*)", blocks, re.M)
    assert {name for name, _ in found} == {"serve", "organiser", "backup", "restore"}
    for name, arguments in found:
        commands[name].make_context(name, shlex.split(arguments))  # which raises at a wrong one


def test_the_documented_backup_works_every_time_and_restores(tmp_path, monkeypatch):
    def run(name):
        arguments = line(MANUAL, f"pearwood {name} ").replace(FOLDER, "data").replace("/backup", "backup")
        return main([name, *arguments.split()])

    monkeypatch.chdir(tmp_path)
    Path("backup").mkdir()
    with closing(Server(tmp_path / "data")) as server:
        seat = server.create()
        for move in ("d1-d2", "d7-d6"):
            seat.play(move)
            assert run("backup") == 0
        server.kill()
        assert run("backup") == 0
        server.database.unlink()
        assert run("backup") == 2
        assert run("restore") == 0
        server.start()
        assert seat.move("a1-a2", 2).status_code == 200
