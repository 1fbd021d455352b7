"""`standalone/build`. It runs on any Python, and starts itself again on the toolchain's."""

import argparse
import os
import re
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

from standalone.builder.toolchain import ToolchainError, ensure_toolchain

CHECKOUT = Path(__file__).parents[2]
MARK = "service-worker.js"  # with this line in it, a folder is an earlier build
MARK_LINE = b"// Pearwood's service worker.\n"


def main() -> int:
    parser = argparse.ArgumentParser(prog="standalone/build", description="Write Pearwood as a static site.")
    parser.add_argument("out", type=_out, metavar="OUT", help="a new or empty folder, or an earlier build")
    parser.add_argument(
        "--server", type=_server, metavar="URL", help="a Pearwood server, for playing by link"
    )
    arguments = parser.parse_args()
    try:
        toolchain = ensure_toolchain()
        if Path(sys.prefix) != toolchain.prefix:
            python, script = str(toolchain.python), str(CHECKOUT / "standalone/build")
            os.execv(python, [python, "-I", "-B", script, *sys.argv[1:]])
        sys.path.insert(0, str(CHECKOUT / "src"))
        from standalone.builder.site import site_files

        files = site_files(toolchain, arguments.server)
        files[MARK] = MARK_LINE + files[MARK]
        _write(arguments.out, files)
    except (ToolchainError, OSError) as error:
        print(f"standalone/build: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {arguments.out}")
    return 0


def _out(text: str) -> Path:
    out = Path(text).resolve()
    if out.exists() and not (out.is_dir() and (not any(out.iterdir()) or _is_build(out))):
        raise argparse.ArgumentTypeError(f"{text} holds something other than a build, and is left alone")
    return out


def _is_build(folder: Path) -> bool:
    return (folder / MARK).is_file() and (folder / MARK).read_bytes().startswith(MARK_LINE)


def _server(text: str) -> str:
    try:
        parts = urlsplit(text)
        plain = parts.scheme in ("http", "https") and not (parts.query or parts.fragment or parts.username)
        if plain and parts.hostname and parts.port != 0 and parts.path in ("", "/") and " " not in text:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        f"a server is like https://games.example.org, with no path; not {text!r}"
    )


def _write(out: Path, files: dict[str, bytes]) -> None:
    """Replaces what an earlier build wrote, and leaves the rest, such as a CNAME or a .git."""
    out.mkdir(parents=True, exist_ok=True)
    # The page and the service worker go last, so that a host which serves `out` never names a missing file.
    for name in sorted(files, key=lambda name: (name == MARK, name == "index.html")):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(files[name])
    own = {name.partition("/")[0] for name in files}
    for folder in out.iterdir():
        if re.fullmatch(r"(app|python)-[0-9a-f]{12}", folder.name) and folder.name not in own:
            shutil.rmtree(folder)
