"""The README's two commands, typed in a fresh copy of the project."""

import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
START, TEST = re.findall(r"^```\n(.*?)\n```", (ROOT / "README.md").read_text("utf-8"), re.M | re.S)[:2]
BUILT = shutil.ignore_patterns("*.so", "*.pyd", "*.egg-info", "__pycache__")


@pytest.mark.parametrize("command", [START, TEST])
def test_a_command_is_one_line_of_plain_words_which_every_shell_reads_alike(command):
    assert re.fullmatch(r"python3( [\w.]+)+", command)


class Clone:
    """A copy of the project, on a machine that has no compiler yet."""

    def __init__(self, folder):
        self.folder, self.compiler, self.cache = folder / "a clone", folder / "cc", folder / "cache"
        shutil.copytree(ROOT / "src", self.folder / "src", ignore=BUILT)
        for path in [*ROOT.glob("*.py"), *ROOT.glob("*.toml"), ROOT / "README.md"]:
            shutil.copy(path, self.folder)
        (self.folder / "tests").mkdir()
        (self.folder / "tests/test_one.py").write_text("import pearwood\ndef test(): pearwood.Game('pur')\n")

    def install_compiler(self, script):
        self.compiler.write_text(f"#!/bin/sh\n{script}\n")
        self.compiler.chmod(0o755)

    def type(self, command, **settings):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
        # The tests' own environment has no pip, and is not on a newcomer's PATH.
        environment["PATH"] = os.pathsep.join([str(Path(sys.base_prefix, "bin")), os.environ["PATH"]])
        environment |= {"CC": str(self.compiler), "UV_CACHE_DIR": str(self.cache), **settings}
        ran = subprocess.run(
            command, shell=True, cwd=self.folder, env=environment, capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    def core(self, **settings):
        return re.search(r"\((\w+)\)", self.type(f"{START} --version", **settings))[1]

    def installed_at(self):
        (record,) = self.folder.glob(".venv/lib/*/site-packages/pearwood-*.dist-info/RECORD")
        return record.stat().st_ctime_ns


@pytest.fixture
def offline():
    """Settings that send every request to a port on which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{closed.getsockname()[1]}"
        proxies = {"http_proxy": proxy, "https_proxy": proxy, "all_proxy": proxy, "no_proxy": ""}
        hurry = {"PIP_RETRIES": "0", "UV_HTTP_RETRIES": "0"}
        yield proxies | {name.upper(): value for name, value in proxies.items()} | hurry


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="its compilers are shell scripts")
def test_both_commands_work_offline_after_a_first_run(tmp_path, offline):
    clone = Clone(tmp_path)
    assert clone.core() == "interpreted"
    assert clone.core(**offline) == "interpreted"
    assert "1 passed" in clone.type(TEST)
    shutil.rmtree(clone.cache)
    assert clone.core(**offline) == "interpreted"
    assert "1 passed" in clone.type(TEST, **offline)

    # With nothing kept and no network there can be no build, whatever calls for one.
    clone.install_compiler('exec cc "$@"')
    assert clone.core(**offline) == "interpreted"
    (clone.folder / "setup.py").touch()
    assert clone.core(**offline) == "interpreted"


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="its compilers are shell scripts")
def test_a_compiler_that_comes_later_is_used_and_nothing_is_built_twice(tmp_path, offline):
    clone = Clone(tmp_path)

    def starts_without_building(core):
        before = clone.installed_at()
        return clone.core() == core and clone.installed_at() == before

    assert clone.core() == "interpreted"
    assert starts_without_building("interpreted")

    clone.install_compiler("case $* in *-fsyntax-only*) exit 0;; *) exit 1;; esac")  # it only seems to work
    clone.core()
    assert starts_without_building("interpreted")

    clone.install_compiler('exec cc "$@" -O0')
    assert clone.core() == "compiled"
    assert starts_without_building("compiled")

    for module in clone.folder.glob("src/**/*.so"):
        module.unlink()
    assert clone.core(**offline) == "compiled"
