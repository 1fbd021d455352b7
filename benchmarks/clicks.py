"""How soon the board answers a click: from the browser's input event to the next frame on screen.

python -m benchmarks.clicks
"""

import os
import random
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

import pearwood
from benchmarks.serving import percentile, serving

PLIES = 16
REPORTED_FROM_MS = 16  # the Event Timing API reports nothing quicker, and rounds to 8 ms
WATCH = f"""() => {{
    window.slow = [];
    new PerformanceObserver((list) => {{
        slow.push(...list.getEntriesByName("click").map((entry) => entry.duration));
    }}).observe({{type: "event", durationThreshold: {REPORTED_FROM_MS}}});
}}"""


def measure(page: Page, rules: str) -> list[float]:
    page.goto("/")
    page.request.get("/app/catalogue")
    created = page.request.post("/api/games", data={"rules": rules, "opponent": "local"}).json()
    page.goto(f"/game/{created['id']}")
    page.evaluate(WATCH)
    game, chance, clicks = pearwood.Game(rules), random.Random(1), 0
    while len(game.moves) < PLIES and not game.outcome:
        expect(page.locator(".board")).to_have_attribute("data-position", str(game.position))
        move = chance.choice(game.legal_moves())
        for target in (f"{game.turn}-{move[0]}" if "@" in move else move[:2], move[-2:]):
            page.hover(f"[data-target={target}]")
            page.wait_for_timeout(250)
            page.click(f"[data-target={target}]", delay=60)
            clicks += 1
        game.play(move)
        if game.legal_moves() == ["pass"]:
            game.play("pass")
    page.wait_for_timeout(500)
    slow: list[float] = page.evaluate("slow")
    return slow + [REPORTED_FROM_MS] * (clicks - len(slow))


def main() -> None:
    chromium = shutil.which(os.environ.get("PEARWOOD_CHROMIUM", "chromium-headless-shell")) or shutil.which(
        "chromium"
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as (port, _),
        sync_playwright() as tool,
    ):
        page = tool.chromium.launch(executable_path=chromium).new_page(base_url=f"http://127.0.0.1:{port}")
        for rules in ("nubiah", "pur", "contra"):
            times = measure(page, rules)
            print(
                f"{rules}: {len(times)} clicks, median {percentile(times, 0.5)} ms, slowest {max(times)} ms"
            )


if __name__ == "__main__":
    main()
