"""Someone at a browser, who plays as people do."""

import re
import time
from pathlib import Path

from playwright.sync_api import expect

from pearwood.messages import ENGLISH, msg

from ..server import PATIENCE, Seat, wait_until

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALLEST = [(320, 568), (568, 320)]
DESKTOP = {"viewport": {"width": 900, "height": 600}}
# Chromium logs each refused or failed request, which some tests bring about on purpose.
NETWORK_NOISE = re.compile("Failed to load resource|WebSocket connection to")
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, select, summary, input, textarea")]
    .filter((control) => control.checkVisibility() && !control.closest("[inert]"))
    .map((control) => [control.outerHTML.slice(0, 80), control.getBoundingClientRect()])
    .filter(([, box]) => box.width < 43.9 || box.height < 43.9)"""
LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text("utf-8")
# How long a tap on this place would still count as the second half of the last one.
DOUBLE_TAP_MS_LEFT = """([x, y, onBoard]) => {
    const last = window.lastTap;
    if (!last || Math.hypot(last.x - x, last.y - y) > 30 || (onBoard && last.onBoard)) return 0;
    return Math.max(0, last.time + 520 - Date.now());
}"""
NOTE_TAPS = """{
    try { window.lastTap = JSON.parse(window.name); } catch {}
    addEventListener("pointerdown", ({clientX: x, clientY: y, target}) => {
        window.lastTap = {x, y, time: Date.now(), onBoard: Boolean(target.closest(".board"))};
        window.name = JSON.stringify(lastTap);
    }, {capture: true});
}"""


class Visitor:
    def __init__(self, page, server, device, faults):
        self.page, self.server, self.device, self.faults = page, server, device, faults
        self.expects_failed_requests = False
        self.language = ENGLISH
        self.status = page.locator(".status")
        self.commentary = page.locator(".commentary")
        self.notice = page.locator(".notice")
        self.dialog = page.locator("dialog")
        self.banner = page.locator(".banner")
        self.board = page.locator(".board-area .board")
        self.toast = page.locator(".toast")
        page.add_init_script(NOTE_TAPS)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", self._on_console)
        page.on("request", self._on_request)

    @classmethod
    def arrive(cls, browser, server, device="mouse", animated=False, **options):
        screen = PHONE if device == "touch" else DESKTOP
        motion = "no-preference" if animated else "reduce"
        context = browser.new_context(base_url=server.url, reduced_motion=motion, **screen | options)
        return cls(context.new_page(), server, device, [])

    def new_tab(self):
        tab = type(self)(self.page.context.new_page(), self.server, self.device, self.faults)
        tab.language = self.language
        tab.page.goto(self.page.url)
        return tab

    def _on_console(self, message):
        if "409" in message.text and message.location["url"].endswith("/moves"):
            return  # a slow move is sent twice, also by a tab that opens meanwhile, and played once
        if message.type == "error" and not (
            self.expects_failed_requests and NETWORK_NOISE.search(message.text)
        ):
            self.faults.append(message.text)

    def _on_request(self, request):
        if not request.url.removeprefix("blob:").startswith(self.server.url):
            self.faults.append(f"a request left the origin: {request.url}")

    def open(self, address):
        self.page.goto(self.server.href(address))

    def begin(self, rules, opponent="local", moves=(), **fields):
        """Opens a game that is this browser's own, without going through the home page."""
        requests = self.page.request
        requests.get("/app/catalogue")
        created = requests.post("/api/games", data={"rules": rules, "opponent": opponent, **fields})
        assert created.status == 201, created.text()
        seat = Seat(self.server, **created.json())
        seat.play(*moves)
        self.page.goto(f"/game/{seat.id}")
        expect(self.status).not_to_be_empty()
        return seat

    def seat(self):
        """The game that the page is on."""
        self.page.wait_for_url(re.compile("/game/"))
        game = self.page.url.rsplit("/", 1)[1]
        return Seat(
            self.server,
            game,
            self.page.request.get(f"{self.server.url}/app/games/{game}/seat").json()["token"],
        )

    def say(self, text, /, **values):
        """English, or a Message, as this visitor reads it."""
        return self.language.render(msg(text, **values) if isinstance(text, str) else text)

    def target(self, name):
        return self.board.locator(f"[data-target='{name}']")

    def button(self, name):
        return self.page.get_by_role("button", name=self.say(name), exact=True)

    def tool(self, name):
        return self.page.locator(".toolbar").get_by_role("button", name=self.say(name), exact=True)

    def answer(self, name):
        """Presses a button of the open dialog, or else of the notice."""
        buttons = self.page.locator("dialog, .notice").get_by_role("button", name=self.say(name), exact=True)
        self.press(buttons.last)

    def press(self, control):
        if self.device != "keyboard":
            self._aim(self._middle(control))
        if self.device == "touch":
            control.tap()
        elif self.device == "mouse":
            control.click()
        else:
            control.wait_for()
            for _ in range(30):
                if control.evaluate("control => control === document.activeElement"):
                    return self.page.keyboard.press("Enter")
                self.page.keyboard.press("Tab")
            raise AssertionError(f"the Tab key does not reach {control}")

    def double_tap(self, control):
        """Two taps on one place, 200 ms apart by their own clock however busy the machine is."""
        x, y = self.centre(control) if isinstance(control, str) else self._middle(control)
        self._aim((x, y))
        device, began = self.page.context.new_cdp_session(self.page), time.time()
        for delay in (0, 0.2):
            time.sleep(delay)
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": began + delay}
                device.send("Input.dispatchTouchEvent", event)
        self.page.wait_for_timeout(600)  # for whatever the second tap would set off

    def _middle(self, control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _aim(self, point, on_board=False):
        """People look before they press a new thing where the last one was."""
        self.page.wait_for_timeout(self.page.evaluate(DOUBLE_TAP_MS_LEFT, [*point, on_board]))
        return point

    def lose(self, pattern, times=1, how="abort"):
        """Loses the next requests to an address: at once, in silence, or on the way back."""
        self.expects_failed_requests = True
        lost = []

        def lose_one(route):
            lost.append(route)
            if how == "answer":
                route.fetch()
            if how != "swallow":
                route.abort()

        self.page.route(pattern, lose_one, times=times)
        return lost

    def until(self, condition):
        """Unlike sleeping, this lets Playwright handle the page's requests meanwhile."""
        wait_until(lambda: self.page.wait_for_timeout(1) or condition())

    def centre(self, name):
        measure = """async (name) => {
            const target = () => document.querySelector(`[data-position] [data-target=${name}]`);
            while (!target()?.offsetWidth) await new Promise(requestAnimationFrame);
            const box = target().getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }"""
        return self.page.evaluate(measure, name)

    def touch(self, *names):
        """Presses places on the board at once, without Playwright's waiting for them to be ready."""
        for name in names:
            if self.device == "keyboard":
                self._steer_to(name)
                self.page.keyboard.press("Enter")
            elif self.device == "touch":
                self.page.touchscreen.tap(*self._aim(self.centre(name), on_board=True))
            else:
                self.page.mouse.click(*self._aim(self.centre(name), on_board=True))

    def _steer_to(self, name):
        for _ in range(40):
            way = self.page.evaluate(
                """async (name) => {
                    const goal = document.querySelector(`[data-target=${name}]`);
                    while (!goal.offsetWidth) await new Promise(requestAnimationFrame);
                    const here = document.activeElement;
                    if (here === goal) return null;
                    if (!here.dataset.target) return "Tab";
                    const [a, b] = [here, goal].map((button) => button.getBoundingClientRect());
                    const [x, y] = [b.x - a.x, b.y - a.y];
                    if (Math.abs(x) > Math.abs(y)) return x > 0 ? "ArrowRight" : "ArrowLeft";
                    return y > 0 ? "ArrowDown" : "ArrowUp";
                }""",
                name,
            )
            if way is None:
                return
            self.page.keyboard.press(way)
        raise AssertionError(f"the arrow keys do not reach {name}")

    def sees(self, position):
        expect(self.board).to_have_attribute("data-position", str(position))

    def try_move(self, game, move):
        """Makes the move on any page's board, and in `game`."""
        self.sees(game.position)
        rivals = [other for other in game.legal_moves() if (other[:2], other[-2:]) == (move[:2], move[-2:])]
        ply = game.play(move)
        first = f"{ply.player}-{move[0]}" if "@" in move else move[:2]
        self.touch(first, move[-2:])
        previews_first = "@" in move or any(getattr(event, "removed", None) for event in ply.events)
        if self.device == "touch" and previews_first:
            expect(self.status.or_(self.commentary)).to_contain_text(
                self.say("Tap again to push." if "@" in move else "Tap again to move.")
            )
            self.touch(move[-2:])
        if len(rivals) > 1:
            self.press(self.dialog.locator(f"[data-move='{move}']"))
        return ply

    def play(self, game, move):
        """The same in a real game, where passes are played for you and a losing move is questioned."""
        ply = self.try_move(game, move)
        if game.legal_moves() == ["pass"]:
            game.play("pass")
        if game.outcome and game.outcome.winner not in (None, ply.player):
            self.answer("Play it anyway")

    def check_small_phone(self, axe, fits=True):
        """Large targets and no panning on a phone, and axe's verdict on any device."""
        if self.device == "touch":
            assert self.page.evaluate(SMALL_TARGETS) == []
            assert self.page.evaluate("document.documentElement.scrollWidth") == 360
            assert not fits or self.page.evaluate("document.documentElement.scrollHeight") == 640
        self.check_accessibility(axe)

    def layout_faults(self, may_scroll=False):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self.page.evaluate(f"({LAYOUT_FAULTS.rstrip().rstrip(';')})({str(may_scroll).lower()})")

    def check_accessibility(self, axe):
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate(axe)
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in found
            if violation["impact"] in ("serious", "critical")
        ] == []
