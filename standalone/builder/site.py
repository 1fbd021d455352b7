"""The site's files. All but the page, the manifest, the icons and the licences have a hash in their path."""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from pearwood.messages import ENGLISH
from pearwood.standalone.routes import fixed_answers
from pearwood.web.page import STATIC, browser_catalogues, document
from standalone.builder.home_screen import THEME_COLOUR, home_screen_files
from standalone.builder.licences import licence_files
from standalone.builder.runtime import runtime_files
from standalone.builder.toolchain import Toolchain

STANDALONE = Path(__file__).parents[1]
BINARY = "pyodide.asm.wasm"
PART_BYTES = 256_000  # as much as an interrupted download can lose of a file
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; "
    "img-src 'self' blob:; connect-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
SERVERS_OWN = (
    "pages/club/*",
    "pages/tournament/*",
    "css/club.css",
    "css/tournament.css",
    "css/projector.css",
)
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".part": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
Files = dict[str, bytes]


def site_files(toolchain: Toolchain, server: str | None) -> Files:
    runtime = runtime_files(toolchain)
    scripts = _in_hashed_folder(
        "python", {name: data for name, data in runtime.items() if name.endswith("js")}
    )
    python = {PurePosixPath(path).name: {path: data} for path, data in scripts.items()}
    python |= {name: _parts(name, data) for name, data in runtime.items() if name not in python}
    binary = {"path": _folder_of(python[BINARY]) + BINARY, "parts": list(python[BINARY])}
    build = {
        "binary": binary["path"],
        "server": server,
        "answers": fixed_answers(),
        "scripts": _folder_of(scripts),
        "python": {name: [_download(*part) for part in parts.items()] for name, parts in python.items()},
    }
    app = _in_hashed_folder("app", _app_files(toolchain) | {"build.json": _json(build).encode()})
    hashed = app | {path: data for parts in python.values() for path, data in parts.items()}
    licences = {f"licences/{name}": text for name, text in licence_files(toolchain).items()}
    named = {
        "index.html": _page(_folder_of(app)),
        **home_screen_files(toolchain, STATIC / "icon.svg"),
        **licences,
    }
    return hashed | named | {"service-worker.js": _service_worker(hashed, named, binary)}


def _app_files(toolchain: Toolchain) -> Files:
    folders = {"static": STATIC, "web": STANDALONE / "web"}
    catalogues = {f"static/{path}": content for path, content in browser_catalogues().items()}
    fetched = {"web/gifenc.js": (toolchain.page_package("gifenc") / "dist/gifenc.esm.js").read_bytes()}
    return (
        catalogues
        | fetched
        | {
            f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes()
            for name, folder in folders.items()
            for path in sorted(folder.rglob("*"))
            if path.suffix in TYPES
            and path.name not in ("index.html", "types.js")
            and not any(map(path.match, SERVERS_OWN))
        }
    )


def _page(app: str) -> bytes:
    """The server's own page, with another entry and what a host's headers would say."""
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        f'<meta name="theme-color" content="{THEME_COLOUR}">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="apple-touch-icon" href="icons/180.png">',
        f'<script src="{app}web/check-browser.js"></script>',
    )
    entry = (
        f'<link rel="stylesheet" href="{app}web/style.css">',
        f'<script type="module" src="{app}web/main.js">',
    )
    page = document(ENGLISH)
    for old, new in {
        "<html ": '<html data-addresses="hash" ',
        "<title>": "\n    ".join([*head, "<title>"]),
        '<script type="module" src="/static/js/main.js">': "\n    ".join(entry),
        '"/static/': f'"{app}static/',
    }.items():
        if old not in page:
            raise ValueError(f"index.html no longer has {old}")
        page = page.replace(old, new)
    return page.encode()


def _service_worker(hashed: Files, named: Files, binary: object) -> bytes:
    files = [
        {
            "path": path,
            "key": path if path in hashed else f"{path}?{_hash(data)}",
            "integrity": _integrity(data),
        }
        for path, data in (hashed | named).items()
    ]
    build = _json({"files": files, "binary": binary, "types": TYPES, "policy": POLICY})
    return (
        f"const BUILD = {build};\n\n".encode()
        + (STANDALONE / "service-worker/service-worker.js").read_bytes()
    )


def _parts(name: str, data: bytes) -> Files:
    """Gzipped here, since many hosts would send it as it is."""
    packed = gzip.compress(data, 9, mtime=0)
    starts = range(0, len(packed), PART_BYTES)
    parts = {f"{name}.{number:02}.part": packed[at : at + PART_BYTES] for number, at in enumerate(starts)}
    return _in_hashed_folder("python", parts)


def _in_hashed_folder(prefix: str, files: Mapping[str, bytes]) -> Files:
    """No cache can then mix two builds, and an update fetches only the folders that have changed."""
    digest = _hash(_json({name: _hash(data) for name, data in files.items()}).encode())
    return {f"{prefix}-{digest}/{name}": data for name, data in files.items()}


def _folder_of(files: Files) -> str:
    return next(iter(files)).partition("/")[0] + "/"


def _download(path: str, data: bytes) -> dict[str, object]:
    return {"path": path, "size": len(data), "integrity": _integrity(data)}


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
