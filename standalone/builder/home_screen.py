"""What a phone needs to install the site: a manifest, and the app's icon as pictures."""

import json
import tempfile
from pathlib import Path

from pearwood.web.page import DESCRIPTION
from standalone.builder.toolchain import Toolchain

THEME_COLOUR = "#f5eee1"  # the light theme's paper
SIZES = (180, 192, 512)  # Apple's, and the two that Android asks for
# The pear stays inside the circle that Android may cut an icon to.
_MARGIN = 7


def home_screen_files(toolchain: Toolchain, icon: Path) -> dict[str, bytes]:
    manifest = {
        "name": "Pearwood",
        "short_name": "Pearwood",
        "description": str(DESCRIPTION),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": [
            {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in SIZES[1:]
            for purpose in ("any", "maskable")
        ],
    }
    side = 32 + 2 * _MARGIN
    drawing = icon.read_text("utf-8").replace(
        'viewBox="0 0 32 32"', f'viewBox="-{_MARGIN} -{_MARGIN} {side} {side}"'
    )
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "icon.svg")).write_text(drawing, "utf-8")
        icons = {
            f"icons/{size}.png": toolchain.run(
                "resvg", "--width", str(size), "--background", THEME_COLOUR, source, "-c"
            )
            for size in SIZES
        }
    return icons | {"manifest.webmanifest": json.dumps(manifest, indent=2).encode()}
