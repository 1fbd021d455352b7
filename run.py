"""Sets Pearwood up in this folder, and starts it. It needs only Python, and the network only the first time.

python3 run.py                  opens the games in your browser
python3 run.py play nubiah      any other `pearwood` command
python3 run.py test             runs the tests; further arguments go to pytest
"""

# This file also runs on Python 3.9, which macOS has; uv then finds a newer one for Pearwood.
from __future__ import annotations

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
UV_FOLDER = ROOT / ".uv"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
FAILED_COMPILER = ENVIRONMENT / "failed-compiler.txt"  # one that seemed to work, and built nothing
OLDEST_PYTHON = (3, 11)

DESCRIBE_CORE = """
import json, sysconfig, pearwood
print(json.dumps([pearwood.COMPILED, sysconfig.get_config_var("CC"), sysconfig.get_path("include")]))
"""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(ENVIRONMENT)
    os.environ.pop("VIRTUAL_ENV", None)
    uv = [find_uv() or install_uv(), "--project", str(ROOT)]
    sync = [*uv, "sync", "--inexact", *([] if testing else ["--no-dev"])]
    # A platform for which the extra has no wheels still gets the games.
    if not (install([*sync, "--extra", "pictures"]) or install(sync)):
        if (
            output_of([str(PYTHON), "-c", "import pytest, pearwood" if testing else "import pearwood.cli"])
            is None
        ):
            sys.exit("run.py: Pearwood could not be set up. The first start needs the network.")
        say("could not bring the installation up to date, so it starts as it was")
    else:
        compile_if_possible(sync)
    if testing:
        os.chdir(ROOT)
    return hand_over(
        [*uv, "run", "--no-sync", *(["pytest", *arguments[1:]] if testing else ["pearwood", *arguments])]
    )


def find_uv() -> str | None:
    return shutil.which("uv", path=os.pathsep.join(str(UV_FOLDER / name) for name in ("bin", "Scripts")))


def install_uv() -> str:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(UV_FOLDER), "uv"]
    subprocess.run(pip, stdout=sys.stderr)
    return find_uv() or sys.exit("run.py: could not fetch uv. The first start needs pip and the network.")


def install(sync: list[str]) -> bool:
    """Does what is needed, if anything is: from what uv has kept, or else from the network."""
    if not PYTHON.exists():
        python = ["--python", sys.executable] if sys.version_info >= OLDEST_PYTHON else []
        return subprocess.run([*sync, *python]).returncode == 0
    return output_of([*sync, "--offline"]) is not None or subprocess.run(sync).returncode == 0


def compile_if_possible(sync: list[str]) -> None:
    """Rebuilds an interpreted core once there is a compiler, and only once for each compiler."""
    compiled, compiler = inspect_core()
    if compiled or not compiler:
        return
    if FAILED_COMPILER.exists() and FAILED_COMPILER.read_text("utf-8") == compiler:
        return
    say("found a C compiler, and is compiling the core")
    if not install([*sync, "--reinstall-package", "pearwood"]):
        say("could not compile the core now, and will try again at the next start")
    elif not inspect_core()[0]:
        FAILED_COMPILER.write_text(compiler, "utf-8")


def inspect_core() -> tuple[bool, str | None]:
    """Whether the core is compiled; and if it is not, the name of a compiler that could do it."""
    description = output_of([str(PYTHON), "-c", DESCRIBE_CORE])
    compiled, usual_compiler, headers = json.loads(description) if description else (False, "cc", "")
    if compiled:
        return True, None
    if sys.platform == "win32":
        return False, visual_c()
    return False, unix_compiler(shlex.split(os.environ.get("CC") or usual_compiler), headers)


def unix_compiler(command: list[str], headers: str) -> str | None:
    # Without Apple's tools `cc` exists all the same, and opens a window that offers them.
    if sys.platform == "darwin" and output_of(["xcode-select", "--print-path"]) is None:
        return None
    # Python's headers are often a package of their own.
    if (
        output_of([*command, "-fsyntax-only", f"-I{headers}", "-x", "c", "-"], "#include <Python.h>\n")
        is None
    ):
        return None
    return f"{shlex.join(command)}\n{output_of([*command, '--version'])}"


def visual_c() -> str | None:
    """Asks as setuptools does, since Microsoft's compiler is not on the PATH."""
    vswhere = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio/Installer/vswhere.exe")
    tools = [f"Microsoft.VisualStudio.Component.VC.Tools.{chip}" for chip in ("x86.x64", "ARM64")]
    query = ["-prerelease", "-products", "*", "-requiresAny", "-requires", *tools]
    return output_of([str(vswhere), *query, "-property", "installationVersion"])


def output_of(command: list[str], typed: str = "") -> str | None:
    """None if the command is missing or fails."""
    try:
        ran = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", errors="replace")
    except OSError:
        return None
    return None if ran.returncode else ran.stdout.strip()


def hand_over(command: list[str]) -> int:
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the child too, which needs a moment to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


def say(news: str) -> None:
    print(f"run.py: {news}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
