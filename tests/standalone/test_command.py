"""What `standalone/build` refuses, before it sets anything up."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the build needs Linux or macOS")
BUILD = Path(__file__).parents[2] / "standalone/build"


def build(*arguments, **options):
    done = subprocess.run([sys.executable, BUILD, *arguments], capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stderr


@pytest.mark.parametrize("name", ["index.html", "service-worker.js"])
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    for out in tmp_path, tmp_path / name:
        status, message = build(out)
        assert (status, "left alone" in message) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("url", ["games.example.org", "javascript:go()", "https://a.example/b", "http://a:b"])
def test_a_server_is_an_origin(tmp_path, url):
    status, message = build(tmp_path, "--server", url)
    assert (status, "a server is like https://" in message) == (2, True)


def test_without_an_installer_it_says_what_it_needs(tmp_path):
    status, message = build(
        tmp_path / "site", env={"PATH": "", "PEARWOOD_TOOLCHAIN": str(tmp_path / "tools")}
    )
    assert (status, "needs micromamba" in message, (tmp_path / "site").exists()) == (1, True, False)
