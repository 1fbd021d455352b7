"""The standalone site in Chromium: its size, its start, its search beside the native one, clicks and memory.

python -m benchmarks.standalone [--slowdown 4]
"""

import argparse
import gzip
import os
import pickle
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import Page, Playwright, expect, sync_playwright

import pearwood
from benchmarks.clicks import REPORTED_FROM_MS, WATCH
from benchmarks.slowing import browser_processes, slowed
from pearwood.registry import GAMES
from pearwood.service.jobs import EngineCache, SearchJob, find_best_lines
from tests.web.browser.standalone_visitor import SPY_ON_WORKERS, StandaloneVisitor
from tests.web.browser.static_host import StaticHost, build_site
from tests.web.browser.visitor import PHONE
from tests.web.samples import whole_game

ROUNDS = 5
SEARCHES = 25  # on each side, by turns, since the machine's speed drifts
NODES = 1_000_000
PATIENCE_MS = 180_000
# Presses Play and Start as soon as each shows, and notes when the home page and then the board were ready.
HURRY = """new MutationObserver(() => {
    const play = document.querySelector(".about .primary");
    if (play && !window.home) {
        window.home = performance.now();
        play.click();
        document.querySelector("dialog [type=submit]").click();
    }
    const status = document.querySelector(".status")?.textContent;
    if (status?.includes("Your turn")) window.playable ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""
BEFORE_HOME = """performance.getEntriesByType("resource")
    .filter(({startTime}) => startTime < home).map(({name}) => name)"""
# Through the site's own worker, which polls its stop flag as in any search.
SEARCH = """async (job) => {
    const flag = URL.createObjectURL(new Blob(["go"]));
    const [began, count] = [performance.now(), found.length];
    workers[1].postMessage({kind: "search", job, flag, control: flag});
    const hear = (go) => workers[1].addEventListener("message", go, {once: true});
    while (found.length === count) await new Promise(hear);
    return [(performance.now() - began) / 1000, found.at(-1)];
}"""
UNDO = """async (position) => {
    const until = async (holds) => {
        while (!holds()) await new Promise((go) => setTimeout(go));
        return performance.now();
    };
    const [undo, board] = [".toolbar button", ".board"].map((selector) => document.querySelector(selector));
    if (jobs.length === found.length) return [];
    const began = performance.now();
    undo.click();
    const back = until(() => board.dataset.position === position);
    const ends = await Promise.all([back, until(() => jobs.length === found.length)]);
    return [ends.map((end) => end - began)];
}"""


@contextmanager
def browser(tool: Playwright, profile: Path, slowdown: int, script: str) -> Iterator[Page]:
    """Started anew each time, on a profile that keeps what the last one stored."""
    names = os.environ.get("PEARWOOD_CHROMIUM", "chromium"), "chromium-headless-shell"
    path = next(filter(None, map(shutil.which, names)))
    with tool.chromium.launch_persistent_context(
        profile, executable_path=path, args=["--disable-quic"], **PHONE
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(script)
        time.sleep(1)  # the browser's own start is not the site's
        with slowed(slowdown):
            yield context.pages[0]


def compressed(files: list[Path]) -> int:
    return sum(min(len(data), len(gzip.compress(data))) for data in map(Path.read_bytes, files))


def measure_starts(tool: Playwright, host: StaticHost, profile: Path, slowdown: int) -> None:
    starts = []
    for visit in range(1 + ROUNDS):
        with browser(tool, profile, slowdown, HURRY) as page:
            page.goto(host.href("/"))
            page.wait_for_function("() => window.playable", polling=200)
            starts.append(page.evaluate("[home / 1000, playable / 1000]"))
            if not visit:
                root = host.href("").removesuffix("#")
                paths = {url.removeprefix(root) for url in page.evaluate(BEFORE_HOME) if url.startswith(root)}
                files = [host.folder / path for path in (*paths, "index.html")]
                plain, packed = sum(file.stat().st_size for file in files), compressed(files)
                print(f"until the home page responds: {packed / 1e3:.0f} kB ({plain / 1e3:.0f} kB plain)")
                page.wait_for_function("() => navigator.serviceWorker.controller")
    (first_home, first_move), *later = starts
    print(f"first visit, on loopback: home page {first_home:.2f} s, first move {first_move:.2f} s")
    homes, moves = zip(*later, strict=True)
    print(f"later: home {median(homes):.2f} s, first move {median(moves):.2f} s (at most {max(moves):.2f})")


def middle_game(rules: str, number: int) -> pearwood.Game:
    """A third of the way through a game of level 5 against itself."""
    game, engine = pearwood.Game(rules), pearwood.Engine(5, seed=number)
    while not game.outcome:
        game.play(engine.search(game).move)
    for _ in range(game.ply_count * 2 // 3):
        game.undo()
    return game


def measure_search(page: Page, slowdown: int) -> None:
    page.wait_for_function("() => workers.length === 2")
    for rules in GAMES:
        pairs = []
        for number in range(1 + SEARCHES // slowdown):  # the first warms both up
            job = SearchJob(partial(find_best_lines, middle_game(rules, number), 1, NODES))
            began = time.perf_counter()
            expected = job.run(EngineCache(), threading.Event())
            native = time.perf_counter() - began
            seconds, answer = page.evaluate(SEARCH, pickle.dumps(job).hex())
            assert pickle.loads(bytes.fromhex(answer))[0]["line"] == expected[0]["line"]
            pairs.append((native, seconds))
        natives, browsers = (NODES / 1e6 / median(times) for times in zip(*pairs[1:], strict=True))
        low, middle, high = quantiles(native / seconds for native, seconds in pairs[1:])
        share = f"{middle:.2f} of it (quartiles {low:.2f} and {high:.2f})"
        print(f"search, {rules}: {browsers:.2f} M nodes/s against {natives:.2f} native, {share}")


def thinking(visitor: StandaloneVisitor, rules: str) -> pearwood.Game:
    """Plays a first move against level 8, and returns the game once the board shows it."""
    seat, game = visitor.begin(rules, "level8"), pearwood.Game(rules)
    expect(visitor.status).to_contain_text("Your turn")
    seat.play(game.play(game.legal_moves()[0]).move)
    shows = "(position) => document.querySelector('.board').dataset.position === position"
    visitor.page.wait_for_function(shows, arg=str(game.position), polling=20)
    return game


def measure_clicks(visitor: StandaloneVisitor) -> None:
    page = visitor.page
    clicks: dict[str, list[float]] = {"on a piece": [], "on Flip": []}
    undos = []
    page.evaluate(WATCH)
    for rules in [*GAMES] * ROUNDS:
        for kind, times in clicks.items():
            move = thinking(visitor, rules).moves[0]
            piece = "light-3" if "@" in move else "g1"
            control = visitor.target(piece) if kind == "on a piece" else visitor.tool("Flip")
            box = control.bounding_box()
            assert box
            searching = page.evaluate("(slow.length = 0, jobs.length > found.length)")
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(1200)
            if searching:
                times.append(max(page.evaluate("slow"), default=REPORTED_FROM_MS))
        undos += page.evaluate(UNDO, str(thinking(visitor, rules).start))
    for kind, times in clicks.items():
        print(
            f"{len(times)} clicks {kind} as level 8 thinks: median {median(times):.0f} ms, most {max(times)}"
        )
    board, stop = (max(times) for times in zip(*undos, strict=True))
    print(f"{len(undos)} undos: the board is back within {board:.0f} ms, the search ends within {stop:.0f}")


def use_everything(visitor: StandaloneVisitor) -> None:
    """Level 8, a hint and analysis in each game, and then a whole game's review."""
    page = visitor.page
    for rules in GAMES:
        thinking(visitor, rules)
        expect(visitor.status).to_contain_text("Your turn")
        visitor.press(visitor.tool("Hint"))
        expect(visitor.status).to_contain_text("Hint:")
        searches = page.evaluate("found.length")
        visitor.open(f"/analysis/{rules}")
        page.wait_for_function(f"() => found.length === {searches + 2}", polling=200)
    visitor.begin("contra", moves=whole_game("contra")[0])
    visitor.answer("Review")
    expect(page.locator(".summary")).to_be_attached()


def memory() -> dict[str, int]:
    processes = browser_processes(os.getpid())
    tabs = [one.memory_info() for one in processes if "--type=renderer" in " ".join(one.cmdline())]
    return {
        "the tab's own": max(tab.rss - tab.shared for tab in tabs),
        "the tab with Chromium's code and shared pages (RSS)": max(tab.rss for tab in tabs),
        "the whole browser (PSS)": sum(one.memory_full_info().pss for one in processes),
    }


@contextmanager
def peak_memory() -> Iterator[None]:
    blank, done = memory(), threading.Event()
    samples = [blank]

    def sample() -> None:
        while not done.wait(0.5):
            with suppress(psutil.NoSuchProcess):
                samples.append(memory())

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield
    finally:
        done.set()
        sampler.join()
    for name, start in blank.items():
        peak = max(one[name] for one in samples)
        print(f"peak memory, {name}: {peak / 1e6:.0f} MB ({start / 1e6:.0f} with a blank page)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=int, default=1, help="how many times slower the browser runs")
    slowdown = parser.parse_args().slowdown
    expect.set_options(timeout=PATIENCE_MS)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as tool:
        site, profile = build_site(Path(folder, "site")), Path(folder, "profile")
        files = [path for path in site.rglob("*") if path.is_file()]
        print(f"in all: {compressed(files) / 1e6:.2f} MB compressed")
        with StaticHost(site) as host:
            measure_starts(tool, host, profile, slowdown)
            with browser(tool, profile, slowdown, SPY_ON_WORKERS) as page:
                page.goto(host.href("/"))
                measure_search(page, slowdown)
                measure_clicks(StandaloneVisitor(page, host, "touch", []))
            with browser(tool, profile, slowdown, SPY_ON_WORKERS) as page, peak_memory():
                use_everything(StandaloneVisitor(page, host, "touch", []))


if __name__ == "__main__":
    main()
